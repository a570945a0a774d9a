import fc from 'fast-check';
import { test } from 'vitest';
import { BudgetError } from '@shared/base/errors';
import { roundOf } from '@shared/games/kill-team/engine/fight/fight';
import { evaluate } from '@shared/games';
import { parseScenario } from '@shared/games/scenario';
import { slowFight } from '../../reference/fight';
import { expectFigures } from '../../reference/figures';
import { int } from './arbitraries';
import { anyState, fightsWith, holds, KINDS } from './effect-arbitraries';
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
    { kinds: ['reroll', 'dice'], only: ['accurate', 'balanced', 'severe'], attacks: 2, habits: 3 },
  ],
  ['damage edits', { kinds: ['damage'], only: MELEE, rules: 2 }],
  ['moves', { kinds: ['move'], only: MELEE, rules: 2, effects: 7 }],
  ['any effects', { kinds: KINDS, rules: 6, attacks: 2, habits: 3 }],
])('a Fight equals the slow solver under %s', (_, options) =>
  holds(35, fightsWith(options), withinBudget(expectSlowMatch)),
);

test('conditions on wounds and roles are read afresh in each round', () => {
  const only = ['feast', 'toxic', 'lethal', 'resolvesFirst', 'hammerhand', 'shock'];
  const options = {
    kinds: ['rule', 'stat'],
    only,
    condition: anyState,
    optional: fc.constant(false),
    attacks: 2,
    wounds: 11,
    rounds: int(2, 3),
  };
  holds(30, fightsWith(options), (scenario) => expectFigures(evaluate(scenario), slowFight(scenario)));
});

test('with effects, a round played forwards gives the worth that was solved backwards', () =>
  holds(
    50,
    fightsWith({ kinds: ['move', 'damage'], only: MELEE, attacks: 4, wounds: 14, effects: 4, rules: 1 }),
    withinBudget((scenario) => {
      const { attacker, defender } = evaluate(scenario);
      expectFigures(
        [attacker.killChance, defender.killChance, attacker.expectedDamage, defender.expectedDamage],
        roundOf(parseScenario(scenario)).payoff,
      );
    }),
  ));
