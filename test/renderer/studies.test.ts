import { expect, test } from 'vitest';
import { comparisonOf, FIRST_FINDER, twoWeaponsIn } from '@shared/analysis/compare/finder';
import { comparing, finderBlock, formScenario, withFormScenario } from '../../src-renderer/studies/finder-view';
import { movedTo, optionFigures } from '../../src-renderer/studies/selected-cell';

const shot = {
  game: 'kill-team',
  action: 'shoot',
  attacker: { attacks: 4, hit: 3, damage: [3, 4], rules: { lethal: 5 } },
  defender: { save: 4, wounds: 10 },
};

test('selecting a cell moves the inputs there, and takes off a rule that is off', () => {
  const axes = [
    { path: 'attacker.rules.lethal', values: [6, 4], labels: ['off', '4+'] },
    { path: 'defender.save', values: [3, 5] },
  ];
  expect(movedTo(shot, axes, [1, 1])).toMatchObject({ attacker: { rules: { lethal: 4 } }, defender: { save: 5 } });
  expect(movedTo(shot, axes, [0, 0]).attacker.rules?.lethal).toBeUndefined();
});

test('the best option is the best for the player advised, and ties share it', () => {
  const labels = ['Cover', 'Roll', 'Best play'];
  const cube = {
    dimensions: [{ labels: ['3+', '4+'] }, { labels }],
    metrics: [{ label: 'Damage' }, { label: 'Damage to self', low: true }],
    values: Float64Array.of(0, 0, 0, 0, 0, 0, 2, 1, 3, 5, 2, 4),
  };
  const best = (player, column) => optionFigures({ player, options: { labels } }, cube, [1], column).map((o) => o.best);
  expect(best('defender', 0)).toEqual([true, false, true]);
  expect(best('attacker', 0)).toEqual([false, true, false]);
  expect(best('attacker', 1)).toEqual([true, false, false]);
});

test('in the finder, an edit to weapon B leaves weapon A alone', () => {
  const finder = twoWeaponsIn(shot);
  const b = formScenario(finder, 1);
  const edited = withFormScenario(finder, 1, { ...b, attacker: { ...b.attacker, attacks: 7 } });
  expect(formScenario(edited, 1).attacker.attacks).toBe(7);
  expect(formScenario(edited, 0)).toEqual(formScenario(finder, 0));
});

test('the finder’s export takes the side that was chosen', () => {
  const finder = { ...FIRST_FINDER, metric: 'expectedDamage', player: 'defender' };
  expect(finderBlock(finder)).toMatchObject({
    source: { comparison: comparisonOf(finder) },
    look: { better: 'lower' },
  });
  expect(finderBlock({ ...finder, player: 'attacker' }).look.better).toBe('higher');
});

test('the finder keeps both weapons while it compares something else', () => {
  const attacks = (finder) => [0, 1].map((i) => formScenario(finder, i).attacker.attacks);
  const withAttacks = (finder, n) =>
    withFormScenario(finder, 1, { ...shot, attacker: { ...shot.attacker, attacks: n } });
  const twoWeapons = (finder) => comparing(finder, 0, 'attacker', [shot.attacker, shot.attacker]);
  const two = withAttacks(twoWeaponsIn(shot), 7);
  expect(attacks(twoWeapons(two))).toEqual([4, 7]);
  expect(attacks(comparing(two, 0, 'play.cover', ['always', 'never']))).toEqual([4, 4]);
  const other = comparing(comparing(two, 1, 'play.cover', ['always', 'never']), 1, 'defender.save', [3, 4]);
  expect(attacks(twoWeapons(other))).toEqual([4, 7]);
  expect(attacks(twoWeapons(withAttacks(other, 6)))).toEqual([4, 6]);
});
