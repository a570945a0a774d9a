import { expect, test } from 'vitest';
import { InputError, plan } from '@shared/index';
import { attacker, byHand, planOf, shot, target } from './plans';

test('two dice at 4+ and a point are worth 7/8 against one target, and 11/8 against two', () => {
  const one = plan(byHand('Oak'));
  expect([one.value, one.killChances.Oak, ...one.pointWorths]).toEqual(
    [7 / 8, 7 / 8, 1 / 8].map((x) => expect.closeTo(x, 12)),
  );
  expect(plan(byHand('Oak', 'Pine')).value).toBeCloseTo(11 / 8, 12);
});

test('rules may be datacard text, and those that are not modelled are named', () => {
  const { value, notes } = plan(planOf([attacker('Ash', [shot({ rules: 'Balanced, Wibble' })])], [target('Oak')]));
  expect([value, notes]).toEqual([expect.closeTo(3 / 4, 12), [expect.stringContaining('Wibble')]]);
});

test('a plan is left as it was, and changing it or its result afterwards changes no later answer', () => {
  const make = () =>
    planOf(
      [attacker('Ash', [shot({ rules: { balanced: 1 } })], { picks: {} })],
      [target('Oak', { wounds: 2 }), target('Pine')],
      { commandPoints: 1 },
    );
  const input = make();
  const result = plan(input);
  const expected = structuredClone(result);
  expect(input).toEqual(make());
  const [step] = input.attackers[0].activations[0];
  [step.damage[0], step.rules.balanced, result.openings[0].value, result.killChances.Oak] = [2, 0, 9, 9];
  expect(plan(input).value).toBeCloseTo(3 / 4, 12);
  expect(plan(make())).toEqual(expected);
});

const many = (count, make) => Array.from({ length: count }, (_, i) => make(`Number ${i}`));
const withStep = (fields) => ({ attackers: [attacker('Ash', [shot(fields)])] });

test.each([
  [withStep({ hit: 9 }), 'attackers.0.activations.0.0.hit is 9'],
  [withStep({ targets: ['Elm'] }), 'attackers.0.activations.0.0.targets: "Elm" is not a target'],
  [withStep({ action: 'fight', furtherTargets: ['Oak'] }), 'furtherTargets: only a Shoot'],
  [{ targets: [target('Oak'), target('Oak')] }, 'targets.1.name: two targets'],
  [{ targets: [target('Oak', { woundsLeft: 2 })] }, 'targets.0.woundsLeft'],
  [{ points: 1 }, 'points is not a known field'],
  [{ played: [{ attacker: 'Elm', activation: 0 }] }, 'played.0: "Elm" is not an attacker'],
  [{ commandPoints: 5 }, 'commandPoints is 5'],
  [{ attackers: many(7, attacker) }, /^attackers is .*at most 6/],
  [{ targets: many(5, target) }, /^targets is .*at most 4/],
  [{ attackers: [attacker('Ash', Array(4).fill(shot()))] }, /^attackers.0.activations.0 is .*at most 3/],
])('bad input is refused by its field: %#', (fields, message) => {
  const run = () => plan({ ...byHand('Oak'), ...fields });
  expect(run).toThrow(InputError);
  expect(run).toThrow(message);
});
