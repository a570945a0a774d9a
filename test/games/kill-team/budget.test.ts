import { expect, test } from 'vitest';
import { BudgetError } from '@shared/base/errors';
import { expectFigures } from '../../reference/figures';
import { oddsOf } from './scenarios';

// Mid-sized counts are the worst, and Relentless is left out: plenty of anything merges states.
const EVERYTHING = {
  balanced: 3,
  ceaseless: true,
  rending: true,
  punishing: true,
  severe: true,
  waaagh: true,
  normsToCrits: 2,
  changeNormsToCrits: 2,
  failsToNorms: 2,
  retainFailsAsNorms: 2,
  mysticScry: true,
  closeAssault: true,
  curseOfRot: true,
};
const GUARDS = { saintlyRelics: 2, feelNoPain: 5, justAScratch: true, justAScratchNormals: true };

const worst = (attacks, dice) =>
  oddsOf(
    { attacks, hit: 4, rules: { ...EVERYTHING, accurate: attacks, puritySeal: 'ones', devastating: 2 } },
    { dice, save: 4, wounds: 25, rules: { ...EVERYTHING, ...GUARDS, cover: 2, indomitus: 'ones' } },
    { play: { objective: 'kill' } },
  );
const total = ({ distribution }) => distribution.reduce((sum, p) => sum + p);

test('the worst rules on 8 attack dice against 4 defence dice run', () => expectFigures(total(worst(8, 4)), 1));

test('the same rules on 12 dice are refused', () => expect(() => worst(12, 6)).toThrow(BudgetError));

test('12 dice with the rules that players bring run', () => {
  const rules = 'Ceaseless, Balanced 2, Accurate 2, Lethal 5+, Rending, Punishing, Severe';
  expectFigures(total(oddsOf({ attacks: 12, hit: 4, rules }, { dice: 6, rules: 'Cover, Relentless' })), 1);
});
