import fc from 'fast-check';
import { test } from 'vitest';
import { BudgetError } from '@shared/base/errors';
import { roundOf } from '@shared/games/kill-team/engine/fight/fight';
import { evaluate } from '@shared/games';
import { parseScenario } from '@shared/games/scenario';
import { slowFight } from '../../reference/fight';
import { expectFigures } from '../../reference/figures';
import { int, oneOf } from './arbitraries';
import { anyCondition, onWounds } from './condition-arbitraries';
import { fightsWith, holds, KINDS, LIMITED } from './effect-arbitraries';
import { expectSlowMatch } from './slow-match';

const MELEE = [
  'lethal',
  'devastating',
  'saintlyRelics',
  'feelNoPain',
  'justAScratch',
  'crush',
  'hammerhand',
  'riposte',
];
const SEQUENCE = [
  ...['extra-strike', 'strike-after-strike', 'resolve-after-die', 'normal-after-strike', 'first-normal-as-crit'],
  ...['early-block', 'early-last-die', 'leave-after-crit', 'leave-with-crit', 'strike-on-death'],
];

/** Several optional edits after several rolls on one die can be refused as too large. Those cases are drawn again. */
const withinBudget = (check) => (scenario) => {
  try {
    check(scenario);
  } catch (error) {
    fc.pre(!(error instanceof BudgetError));
    throw error;
  }
};

test.each([
  ['rule and stat edits', { kinds: ['rule', 'stat'], rules: 8, attacks: 2 }],
  [
    're-rolls and dice edits',
    { kinds: ['reroll', 'dice', 'face'], only: ['accurate', 'balanced', 'severe'], attacks: 2, habits: 3 },
  ],
  ['damage edits', { kinds: ['damage'], only: MELEE, rules: 2 }],
  ['moves', { kinds: ['move'], only: MELEE, rules: 2, effects: 7 }],
  ['extra moves and ways out', { kinds: ['move'], moves: SEQUENCE, only: MELEE, rules: 1, effects: 3 }],
  ['exclusive entries', { kinds: ['move'], only: MELEE, rules: 1, effects: 0, entries: 1, clauses: 4 }],
  ['damage outside the dice, and surviving', { kinds: ['inflict', 'inflict', 'survive'], only: MELEE, attacks: 2 }],
  [
    'moves among damage of every kind',
    { kinds: ['move', 'move', 'inflict', 'damage', 'survive'], only: MELEE, rules: 1, attacks: 2, effects: 4 },
  ],
  [
    'any conditions',
    { kinds: ['stat'], stats: ['damage'], condition: anyCondition, optional: oneOf(false), attacks: 2, entries: 2 },
  ],
  ['any effects', { kinds: KINDS, rules: 6, attacks: 2, habits: 3, effects: 2, entries: 1, clauses: 1 }],
])('a Fight equals the slow solver under %s', (_, options) =>
  holds(35, fightsWith(options), withinBudget(expectSlowMatch)),
);

test('conditions on wounds and roles are read afresh in each round', () => {
  const only = ['feast', 'toxic', 'lethal', 'resolvesFirst', 'hammerhand', 'shock'];
  const options = {
    kinds: ['rule', 'stat'],
    only,
    condition: onWounds,
    optional: fc.constant(false),
    attacks: 2,
    wounds: 11,
    rounds: int(2, 3),
  };
  holds(30, fightsWith(options), (scenario) => expectFigures(evaluate(scenario), slowFight(scenario)));
});

test.each([
  ['stat edits and damage outside the dice', ['stat', 'face', 'inflict', 'survive']],
  ['re-rolls and dice edits', ['reroll', 'dice']],
  ['damage edits', ['damage']],
  ['moves', ['move']],
])('limited %s last for their uses over rounds', (_, kinds) =>
  holds(
    15,
    fightsWith({ ...LIMITED, kinds, only: ['lethal'], clauses: 1, wounds: 8, rounds: oneOf(2) }),
    (scenario) => void expectSlowMatch(scenario),
  ),
);

test('with effects, a round played forwards gives the worth that was solved backwards', () =>
  holds(
    50,
    fightsWith({
      kinds: ['move', 'move', 'damage', 'inflict', 'survive'],
      only: MELEE,
      attacks: 4,
      wounds: 14,
      effects: 4,
      rules: 1,
    }),
    withinBudget((scenario) => {
      const { attacker, defender } = evaluate(scenario);
      expectFigures(
        [attacker.killChance, defender.killChance, attacker.expectedDamage, defender.expectedDamage],
        roundOf(parseScenario(scenario)).payoff,
      );
    }),
  ));
