import { expect, test } from 'vitest';
import { STARTERS } from '@shared/games/kinds';
import { sweepCube } from '@shared/analysis/compare/scenario-grid';
import { fieldsOf } from '@shared/games/fields';
import { setAt } from '@shared/base/paths';
import { parseSweep } from '@shared/analysis/sweep/sweep';
import { axesAfter, axisChoices, axisFor } from '@shared/analysis/sweep/suggest';

test.each(Object.entries(STARTERS))('every input of a %s scenario gives an axis that runs', (_, base) => {
  for (const field of fieldsOf(base)) {
    const { values } = sweepCube({ base, axes: [axisFor(field, base)] });
    expect([field.path, values.length > 0 && values.every(Number.isFinite)]).toEqual([field.path, true]);
  }
});

const army = STARTERS['40k'];
const fieldAt = (path) => fieldsOf(army).find((field) => field.path === path);

test("Anti is swept against the target's keyword, and damage over dice too", () => {
  const cube = sweepCube({
    base: army,
    axes: [axisFor(fieldAt('weapons.0.rules.anti'), army)],
    metrics: ['stages.wounds'],
  });
  expect(cube.dimensions[0].labels.slice(0, 3)).toEqual(['off', 'INFANTRY 5+', 'INFANTRY 4+']);
  // Twenty shots hit on 3+ and wound on 4+, until Anti does better.
  expect([...cube.values]).toEqual([3, 3, 3, 4, 5].map((faces) => expect.closeTo(((40 / 3) * faces) / 6, 9)));
  const [followed] = axesAfter(
    [axisFor(fieldAt('weapons.0.rules.anti'), army)],
    army,
    setAt(army, 'target.keywords', ['VEHICLE']),
  );
  expect(followed.values.slice(0, 2)).toEqual([false, { VEHICLE: 5 }]);
  expect(axisChoices(fieldAt('weapons.0.damage'), army)).toEqual(expect.arrayContaining([2, 'D3', 'D6']));
});

test('an axis follows its weapon, and goes with it', () => {
  const [first, second] = [1, 2].map((damage) => ({ ...army.weapons[0], damage }));
  const pathsAfter = (...weapons) =>
    axesAfter(
      ['weapons.0.ap', 'weapons.1.strength', 'target.save'].map((path) => ({ path, values: [2] })),
      setAt(army, 'weapons', [first, second]),
      setAt(army, 'weapons', weapons),
    ).map(({ path }) => path);
  expect(pathsAfter(second, first)).toEqual(['weapons.1.ap', 'weapons.0.strength', 'target.save']);
  expect(pathsAfter(second)).toEqual(['weapons.0.strength', 'target.save']);
  expect(pathsAfter({ ...first, skill: 2 }, second)).toEqual(['weapons.0.ap', 'weapons.1.strength', 'target.save']);
});

test('a rule’s axis takes the "off" that its label shows', () => {
  const cube = (values) =>
    sweepCube(parseSweep({ base: army, axes: [{ path: 'weapons.0.rules.sustainedHits', values }] }));
  expect(cube(['off', 1]).dimensions[0].labels).toEqual(['off', '1']);
  expect(cube(['off', 1]).values).toEqual(cube([0, 1]).values);
});
