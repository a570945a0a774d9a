import fc from 'fast-check';
import { test } from 'vitest';
import { evaluate } from '@shared/games';
import { expectFigures } from '../../reference/figures';
import { slowShoot } from '../../reference/shoot';
import { int } from './arbitraries';
import { anyState, holds, KINDS, shootsWith } from './effect-arbitraries';
import { expectSlowMatch } from './slow-match';

const REROLLS = ['balanced', 'ceaseless', 'relentless', 'rerollOnes'];
const COVER = ['cover', 'vantageCover', 'saturate', 'obscured', 'hypersense', 'piercing', 'piercingCrits'];

test.each([
  ['rule edits', { kinds: ['rule'], rules: 12 }],
  [
    'edits to cover and Piercing',
    { kinds: ['rule'], only: [...COVER, 'autoCrits', 'normsToCrits'], rules: 5, habits: 3 },
  ],
  ['stat edits', { kinds: ['stat'], dice: 2 }],
  ['re-rolls given and denied', { kinds: ['reroll'], only: [...REROLLS, 'soulstrike', 'curseOfRot'], habits: 3 }],
  [
    'dice edits',
    { kinds: ['dice'], only: [...REROLLS, 'accurate', 'cover', 'obscured', 'severe', 'rending'], habits: 2 },
  ],
  ['damage edits', { kinds: ['damage'], only: ['devastating', 'saintlyRelics', 'feelNoPain', 'justAScratch'] }],
  ['any effects', { kinds: KINDS.filter((kind) => kind !== 'move'), rules: 6, habits: 3 }],
])('a Shoot equals the slow solver under %s', (_, options) =>
  holds(40, shootsWith(options), (scenario) => void expectSlowMatch(scenario)),
);

test('conditions on wounds are read afresh in each round', () => {
  const only = ['feast', 'toxic', 'lethal', 'hot', 'devastating', 'feelNoPain', 'hardy'];
  const options = {
    kinds: ['rule', 'stat'],
    only,
    condition: anyState,
    optional: fc.constant(false),
    attacks: 2,
    wounds: 12,
    rounds: int(2, 3),
  };
  holds(50, shootsWith(options), (any) => {
    const scenario = { ...any, play: {} };
    expectFigures(evaluate(scenario).expectedDamage, slowShoot(scenario).expectedDamage);
  });
});
