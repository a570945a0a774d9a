import { expect, test } from 'vitest';
import { coachAnswer } from '@shared/games/kill-team/coach/answer';
import { coach } from '@shared/games/kill-team/coach/coach';
import { coachSchema } from '@shared/games/kill-team/coach/schema';

const questionOf = (action, rules, targetRules, attacker) =>
  coachSchema.parse({
    scenario: {
      game: 'kill-team',
      action,
      attacker: { attacks: 4, hit: 3, damage: [3, 4], wounds: 10, rules },
      defender: {
        wounds: 12,
        rules: targetRules,
        ...(action === 'shoot' ? { save: 4 } : { attacks: 3, hit: 4, damage: [2, 3] }),
      },
    },
    attacker: { faces: [], ...attacker },
    defender: { faces: [1, 1, 1] },
  });
const hand = { crits: 1, normals: 2, cursed: 0 };

test.each([
  ['', 'Obscured', 6],
  ['Rending', '', 11],
  ['Rending', 'Obscured', 6],
])('a crit and two normals with "%s" into "%s" deal %i', (rules, targetRules, damage) => {
  const question = questionOf('shoot', rules, targetRules, { hand: { ...hand, asRolled: true } });
  expect(coach(question).shot.damage).toBe(damage);
});

test.each([
  ['shoot', 'Rending, Punishing', ''],
  ['shoot', 'Accurate 1, Rending, Severe', ''],
  ['shoot', 'Punishing', 'Obscured'],
  ['fight', 'Rending, Punishing, Severe', ''],
])('counts give what the same faces give: %s with %s %s', (action, rules, targetRules) => {
  for (const faces of [
    [6, 4, 2, 2],
    [6, 2, 2, 2],
    [4, 4, 4, 2],
    [2, 2, 2, 2],
    [6, 6, 4, 4],
  ]) {
    const byFaces = coach(questionOf(action, rules, targetRules, { faces })).attacker;
    const count = (result) => byFaces.dice.filter((die) => die.result === result).length;
    const counts = { crits: count('crit'), normals: count('normal'), cursed: 0, asRolled: true };
    expect(coach(questionOf(action, rules, targetRules, { hand: counts })).attacker).toMatchObject({
      hand: byFaces.hand,
      lines: byFaces.lines,
      unused: byFaces.unused,
    });
  }
});

test('final counts, as old notes hold, keep their figure and name what they skip', () => {
  const question = questionOf('shoot', 'Rending', '', { hand });
  expect(coach(question).shot.damage).toBe(10);
  expect(coachAnswer(question).sentences[0]).toContain('taken as final, with Rending already applied');
});
