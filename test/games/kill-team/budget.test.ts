import { expect, test } from 'vitest';
import { BudgetError } from '@shared/base/errors';
import { evaluate } from '@shared/games';
import { expectFigures } from '../../reference/figures';
import { oddsOf } from './scenarios';
import { worstShoot } from './worst-cases';

const total = ({ distribution }) => distribution.reduce((sum, p) => sum + p);

test('the worst rules on 8 attack dice against 4 defence dice run', () =>
  expectFigures(total(evaluate(worstShoot(8, 4))), 1));

test('the same rules on 12 dice are refused', () => expect(() => evaluate(worstShoot(12, 6))).toThrow(BudgetError));

test('12 dice with the rules that players bring run', () => {
  const rules = 'Ceaseless, Balanced 2, Accurate 2, Lethal 5+, Rending, Punishing, Severe';
  expectFigures(total(oddsOf({ attacks: 12, hit: 4, rules }, { dice: 6, rules: 'Cover, Relentless' })), 1);
});
