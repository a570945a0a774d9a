import fc from 'fast-check';
import { test } from 'vitest';
import { evaluate } from '@shared/games';
import { expectFigures } from '../../reference/figures';
import { slowShoot } from '../../reference/shoot';
import { int, oneOf } from './arbitraries';
import { anyCondition, conditionOn, onWounds } from './condition-arbitraries';
import { holds, KINDS, LIMITED, shootsWith, tokenUses } from './effect-arbitraries';
import { expectSlowMatch } from './slow-match';

const REROLLS = ['balanced', 'ceaseless', 'relentless', 'rerollOnes'];
const COVER = [
  'cover',
  'vantageCover',
  'saturate',
  'obscured',
  'hypersense',
  'piercing',
  'piercingCrits',
  'keepObscuredSuccess',
];
const DICE = [...REROLLS, 'accurate', 'cover', 'obscured', 'severe', 'rending', 'curseOfRot'];
const SOFTENERS = ['devastating', 'saintlyRelics', 'feelNoPain'];
const SMALL = { attacks: 2, dice: 2 };
const SURE = { attacks: 2, dice: 1, optional: oneOf(false) };

test.each([
  ['rule edits', { kinds: ['rule'], rules: 12 }],
  [
    'edits to cover and Piercing',
    { kinds: ['rule'], only: [...COVER, 'autoCrits', 'normsToCrits'], rules: 5, habits: 3 },
  ],
  ['upgrades and swaps', { kinds: ['rule'], only: [...REROLLS, 'accurate', 'lethal', 'hardy'], rules: 4, ...SMALL }],
  ['stat edits', { kinds: ['stat'], dice: 2 }],
  [
    'edits to Hit',
    {
      kinds: ['stat'],
      stats: ['hit', 'hit', 'save'],
      effects: 5,
      optional: oneOf(false),
      only: ['ignoreInjury', 'hardy'],
      ...SMALL,
    },
  ],
  [
    'more unrolled dice',
    { kinds: ['stat'], stats: ['extraUnrolled'], only: [...COVER, 'accurate'], rules: 5, habits: 4, ...SMALL },
  ],
  [
    're-rolls given, denied and forced',
    { kinds: ['reroll', 'reroll', 'face'], only: [...REROLLS, 'soulstrike', 'curseOfRot'], habits: 3 },
  ],
  ['dice edits', { kinds: ['dice'], only: DICE, habits: 2, dice: 2 }],
  ['dice edits that tokens and 6s pay for', { kinds: ['dice', 'dice', 'face'], per: tokenUses, only: DICE, ...SMALL }],
  ['exclusive entries', { kinds: ['dice'], only: DICE, effects: 0, entries: 2, clauses: 3, dice: 1 }],
  ['damage edits', { kinds: ['damage'], only: [...SOFTENERS, 'justAScratch'], dice: 2 }],
  [
    "edits to the enemy's dice, and surviving",
    { kinds: ['enemy-dice', 'enemy-dice', 'survive', 'damage'], only: [...COVER, ...SOFTENERS], rules: 5, dice: 2 },
  ],
  ['any conditions', { kinds: ['stat'], stats: ['damage'], condition: anyCondition, entries: 2, ...SURE }],
  [
    'conditions on a cover save',
    {
      kinds: ['rule', 'stat'],
      stats: ['damage'],
      only: COVER,
      rules: 4,
      condition: conditionOn('cover-save'),
      ...SURE,
    },
  ],
  ['any effects', { kinds: KINDS, rules: 6, habits: 3, effects: 2, entries: 1, clauses: 1, dice: 2 }],
])('a Shoot equals the slow solver under %s', (_, options) =>
  holds(40, shootsWith(options), (scenario) => void expectSlowMatch(scenario)),
);

test('conditions on wounds are read afresh in each round', () => {
  const only = ['feast', 'toxic', 'lethal', 'hot', 'devastating', 'feelNoPain', 'hardy'];
  const options = {
    kinds: ['rule', 'stat'],
    only,
    condition: onWounds,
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

test.each([
  ['rule and stat edits', ['rule', 'stat', 'face']],
  ['re-rolls', ['reroll']],
  ['dice edits', ['dice']],
  ['damage edits', ['damage', 'damage', 'enemy-dice', 'survive']],
  ['any edits', KINDS],
])('limited %s last for their uses over rounds', (_, kinds) =>
  holds(20, shootsWith({ ...LIMITED, kinds, dice: 2, wounds: 14, rounds: int(2, 3) }), (any) => {
    expectSlowMatch({ ...any, play: {} });
  }),
);
