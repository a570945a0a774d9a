import { expect, onTestFinished, test } from 'vitest';
import { clearCaches } from '@shared/base/cache';
import { BudgetError } from '@shared/base/errors';
import { roundOf } from '@shared/games/kill-team/engine/fight/fight';
import { BUDGET } from '@shared/base/limits';
import { evaluate } from '@shared/games';
import { parseScenario } from '@shared/games/scenario';
import { expectFigures } from '../../reference/figures';
import { FIGHT_GUARDS } from './worst-cases';

function mirror(fields, rounds = 1) {
  const fighter = { attacks: 4, hit: 3, damage: [3, 4], wounds: 12, ...fields };
  return { game: 'kill-team', action: 'fight', attacker: fighter, defender: fighter, rounds };
}

const total = (scenario) => Object.values(evaluate(scenario).endings).reduce((sum, p) => sum + p);

/** Reaching the real budget takes too long for a test. */
function lowerBudget(lower) {
  const real = { ...BUDGET };
  Object.assign(BUDGET, lower);
  clearCaches();
  onTestFinished(() => void Object.assign(BUDGET, real));
}

test('8 dice and 25 wounds run with every guard', () =>
  expectFigures(total(mirror({ attacks: 8, wounds: 25, damage: [1, 2], rules: FIGHT_GUARDS })), 1));

test('12 dice and 60 wounds run with the rules that players bring', () =>
  expectFigures(total(mirror({ attacks: 12, wounds: 60, rules: 'Lethal 5+, Rending, Balanced, Brutal' })), 1));

test('ten rounds with Feel No Pain run', () => expectFigures(total(mirror({ rules: { feelNoPain: 5 } }, 10)), 1));

test('a Fight runs at exactly its count of states and is refused below it, whatever is cached', () => {
  const scenario = mirror({ attacks: 3, rules: FIGHT_GUARDS });
  clearCaches();
  const states = roundOf(parseScenario(scenario)).table.states.size;
  const odds = evaluate(scenario);
  const shareTable = () => evaluate(mirror({ attacks: 1, wounds: 2, rules: FIGHT_GUARDS }));

  lowerBudget({ smallFightStates: states });
  shareTable();
  expect(evaluate(scenario)).toEqual(odds);

  BUDGET.smallFightStates--;
  clearCaches();
  expect(() => evaluate(scenario)).toThrow(BudgetError);
  shareTable();
  expect(() => evaluate(scenario)).toThrow(BudgetError);
});

test('only a Fight past 8 dice or 25 wounds is held to the lower count of states', () => {
  const rules = { justAScratch: true };
  lowerBudget({ fightStates: 100 });
  expectFigures(total(mirror({ attacks: 8, wounds: 25, rules })), 1);
  for (const fields of [{ attacks: 9 }, { wounds: 26 }]) {
    clearCaches();
    expect(() => evaluate(mirror({ ...fields, rules }))).toThrow(BudgetError);
  }
});

test('rounds that each fit the budget are refused together, whatever is cached', () => {
  const rounds = (count) => mirror({ rules: { feelNoPain: 5 } }, count);
  lowerBudget({ steps: 1_000_000 });
  expect(() => evaluate(rounds(10))).toThrow(BudgetError);
  expectFigures(total(rounds(1)), 1);
  expect(() => evaluate(rounds(10))).toThrow(BudgetError);
});
