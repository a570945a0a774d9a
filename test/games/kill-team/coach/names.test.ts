import { expect, test } from 'vitest';
import { coach } from '@shared/games/kill-team/coach/coach';
import { coachSchema } from '@shared/games/kill-team/coach/schema';
import { SHIPPED_PACKS } from '@shared/games/kill-team/teams/packs';
import { shootOf } from '../scenarios';

const ask = (scenario, attacker, defender = { faces: [] }) =>
  coach(coachSchema.parse({ scenario, attacker, defender }));
const ploy = (when, edit) => ({ effects: [{ name: 'Old Trick', when: [when], edit }] });

test('Command Re-roll goes by its name, and after Balanced, which is free', () => {
  const { wording: _, ...rule } = SHIPPED_PACKS.find(({ id }) => id === 'universal').entries.find(
    ({ name }) => name === 'Command Re-roll',
  );
  const scenario = shootOf({ rules: { balanced: 1 }, teamRules: [rule], picks: { [rule.id]: true } });
  const first = { die: 0, right: 'balanced', face: 4 };
  const faces = [1, 2, 4, 4];
  expect(ask(scenario, { faces, rerolls: [first] }).attacker.rerolls[0].label).toBe('Re-roll a 2 with Command Re-roll');
  expect(ask(scenario, { faces, rerolls: [first, { ...first, die: 1 }] }).attacker.rerolled).toEqual([
    'Balanced re-rolled a 1 into a 4.',
    'Command Re-roll re-rolled a 2 into a 4.',
  ]);
});

test('unrolled dice go by the rule that gives them', () => {
  const scenario = shootOf(ploy('shooting', { kind: 'stat', stat: 'extraUnrolled', by: 1 }));
  expect(ask(scenario, { faces: [] }).attacker.openings[0].label).toBe('Take 1 with Old Trick, roll 3');
});

test("a success that the target's rule discards is a step, and the dice agree with the result", () => {
  const { steps, hand } = ask(shootOf({}, ploy('shot', { kind: 'enemy-dice', op: 'discard' })), {
    faces: [6, 4, 1, 1],
  }).attacker;
  expect(steps).toMatchObject([{ rule: 'Old Trick', text: 'one success is discarded.', die: 1 }]);
  expect(hand).toMatchObject({ crits: 1, normals: 0 });
});

test('a forced re-roll is named, and cannot be declined', () => {
  const scenario = shootOf({}, ploy('shot', { kind: 'reroll', right: 'force', face: 6 }));
  const { notes, rerolls } = ask(scenario, { faces: [6, 4, 1, 1] }).attacker;
  expect(notes).toEqual(['Old Trick: each 6 of the first roll must be re-rolled.']);
  expect(rerolls.map(({ label }) => label)).toEqual(['Re-roll a 6 with Old Trick']);
});

test('the target is told which crits to change', () => {
  const scenario = shootOf({}, ploy('shot', { kind: 'enemy-dice', op: 'downgrade' }));
  expect(ask(scenario, { faces: [6, 6, 1, 1] }).defender.notes).toEqual([
    'Before rolling, use Old Trick to change 2 critical hits to normal.',
  ]);
});
