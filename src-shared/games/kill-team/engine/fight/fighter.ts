// A fighter in mid-fight, as one integer. Its low byte is laid out as a dice result is (dice-step/result.ts).
//
//     30    29      16   15      14    13     8 7       4 3     0
//  | mover | counters | again | early | wounds | normals | crits |
//
// Each rule with limited uses has a counter, as wide as it needs. `mover` is set only in a table's keys.
import { assertFits } from '../../../../base/bits';
import { BudgetError } from '../../../../base/errors';
import { LIMITS } from '../../../../base/limits';
import type { MoveName } from '../../effects/edits';
import { successesOf } from '../dice-step/result';
import type { DamageRule, Mitigation, Offence } from '../resolved-operative';

assertFits('A count of dice', LIMITS.attackDice, 4);
assertFits('Wounds', LIMITS.wounds, 6);

export const ONE_CRIT = 1;
export const ONE_NORMAL = 1 << 4;
export const ONE_WOUND = 1 << 8;
export const DICE_MASK = 0xff;
export const WOUND_MASK = 63 * ONE_WOUND;
/** May block before the normal order. */
export const EARLY = 1 << 14;
/** May strike again at once. */
export const AGAIN = 1 << 15;
const FIRST_COUNTER = 16;
const MOVER_BIT = 30;
export const COUNTERS = (1 << MOVER_BIT) - (1 << FIRST_COUNTER);

export const critsLeft = (fighter: number): number => fighter & 15;
export const normalsLeft = (fighter: number): number => (fighter >> 4) & 15;
export const woundsLeft = (fighter: number): number => (fighter >> 8) & 63;
export const fighterOf = (result: number, wounds: number, fresh: number): number =>
  successesOf(result) + Math.max(0, wounds) * ONE_WOUND + fresh;
/** Half of a position's key: a fighter, and who is to move. */
export const withMover = (fighter: number, who: number): number => fighter + (who << MOVER_BIT);

/** Where an ability's uses are counted. One with no limit has a `unit` of 0 and is always at hand. */
export interface Counter {
  unit: number;
  mask: number;
}

export const canUse = (counter: Counter | undefined, fighter: number): boolean =>
  counter !== undefined && (counter.unit === 0 || (fighter & counter.mask) !== 0);

export interface CountedEdit {
  edit: DamageRule;
  counter: Counter;
}

/** A resolved operative's rules, each with its counter, for the strike-and-block game. */
export interface FighterRules {
  offence: Offence;
  mitigation: Mitigation;
  moves: Partial<Record<MoveName, Counter>>;
  bonuses: CountedEdit[];
  edits: CountedEdit[];
  /** The marks and counters that it starts a fight with. */
  fresh: number;
}

export const fightBudgetError = (): BudgetError =>
  new BudgetError('The Fight', 'Use fewer dice, wounds, rounds or rules.');

export function fighterRulesOf({ offence, mitigation }: { offence: Offence; mitigation: Mitigation }): FighterRules {
  let bit = FIRST_COUNTER;
  let fresh = offence.moves['early-block'] ? EARLY : 0;
  const counterFor = (uses: number): Counter => {
    if (uses >= LIMITS.attackDice) return { unit: 0, mask: 0 };
    const width = 32 - Math.clz32(uses);
    const counter = { unit: 1 << bit, mask: ((1 << width) - 1) << bit };
    bit += width;
    if (bit > MOVER_BIT) throw fightBudgetError();
    fresh += uses * counter.unit;
    return counter;
  };
  const counted = (edit: DamageRule): CountedEdit => ({ edit, counter: counterFor(edit.uses) });
  const moves: FighterRules['moves'] = {};
  for (const [name, uses] of Object.entries(offence.moves))
    moves[name as MoveName] = counterFor(name === 'strike-on-death' ? 1 : uses);
  const [bonuses, edits] = [offence.bonuses.map(counted), mitigation.edits.map(counted)];
  return { offence, mitigation, moves, bonuses, edits, fresh };
}

export const hasDice = (fighter: number): boolean => (fighter & DICE_MASK) !== 0;

/** A fighter without the uses that have nothing left to act on. */
export function withoutIdleUses({ edits, moves }: FighterRules, fighter: number, enemy: number): number {
  for (let i = 0; i < edits.length; i++) {
    const { edit, counter } = edits[i];
    if (!(edit.die === 'normal' ? normalsLeft(enemy) : edit.die === 'crit' ? critsLeft(enemy) : enemy & DICE_MASK))
      fighter &= ~counter.mask;
  }
  return moves.shock && !(critsLeft(fighter) && hasDice(enemy)) ? fighter & ~moves.shock.mask : fighter;
}

/** The limited rules that a fighter has spent, as bits of its `limits`. */
export function spentIn({ bonuses, edits, fresh }: FighterRules, fighter: number): number {
  let spent = 0;
  for (const { edit, counter } of bonuses) if ((fighter ^ fresh) & counter.mask) spent |= edit.spends;
  for (const { edit, counter } of edits) if ((fighter ^ fresh) & counter.mask) spent |= edit.spends;
  return spent;
}
