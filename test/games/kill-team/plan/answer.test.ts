import { expect, test } from 'vitest';
import { branchLines } from '@shared/games/kill-team/plan/answer';

const step = (action, name, rest = {}) => ({ action, name, attacks: 4, hit: 3, damage: [3, 4], ...rest });
const plan = {
  attackers: [
    { name: 'Ash', activations: [[step('fight', 'Knife')]] },
    { name: 'Birch', activations: [[step('fight', 'Sabre', { facts: { movement: 'charged' } })]] },
    { name: 'Cedar', activations: [[step('shoot', 'Musket')]] },
  ],
};
const by = (attacker) => attacker && { attacker, activation: 0, step: 0, target: 'Ogre' };
const linesOf = (...rows) =>
  branchLines(plan, {
    next: by('Ash'),
    branches: rows.map(([targetWounds, pointsLeft, attacker]) => ({
      chance: 1 / rows.length,
      attackerWounds: 8,
      targetWounds,
      pointsLeft,
      next: by(attacker),
    })),
  });

test('wounds that lead to the same attack share a line', () => {
  expect(linesOf([0, 1], [2, 0, 'Birch'], [5, 1, 'Birch'], [8, 1, 'Cedar'], [12, 0, 'Cedar'])).toEqual([
    'If Ogre dies (20.0%), stop there.',
    'If Ogre is on 5 or fewer (40.0%), Birch charges Ogre with Sabre.',
    'If Ogre is on 8 or more (40.0%), Cedar shoots Ogre with Musket.',
  ]);
});

test('points are named when they decide it', () => {
  expect(linesOf([4, 0, 'Cedar'], [4, 1, 'Birch'])).toEqual([
    'If you have 0 CP left (50.0%), Cedar shoots Ogre with Musket.',
    'If you have 1 CP left (50.0%), Birch charges Ogre with Sabre.',
  ]);
});
