import { expect, test } from 'vitest';
import { inTurn } from '@shared/games/kill-team/engine/attack-step';
import { shootStep } from '@shared/games/kill-team/engine/shoot/shoot';
import { startOf } from '@shared/games/kill-team/state';
import { shootOf } from './scenarios';

test('steps carry wounds and the uses of a limited rule from one attack to the next', () => {
  const shot = shootOf({ attacks: 1, rules: { autoCrits: 1 } }, { dice: 0, wounds: 10, rules: { saintlyRelics: 1 } });
  const ends = [];
  inTurn(Array(3).fill(shootStep(shot)), startOf(shot)).forEach(([, { wounds, used }], p) =>
    ends.push([wounds, used.saintlyRelics ?? 0, p * 216]),
  );
  // No 6 in three tries, one, or two, after which there is no third try.
  expect(ends.sort(([a], [b]) => a - b)).toEqual([
    [-2, 0, expect.closeTo(125, 9)],
    [2, 1, expect.closeTo(75, 9)],
    [6, 2, expect.closeTo(16, 9)],
  ]);
});
