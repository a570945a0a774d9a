import { BudgetError } from '../../../../base/errors';
import type { MoveName } from '../../effects/edits';
import type { DamageRule, Mitigation, Offence } from '../resolved-operative';

/** A fighter in mid-fight is one integer: crits, normals, wounds, three marks, then a counter for each limited use. */
export const ONE_NORMAL = 1 << 4;
export const WOUND_SHIFT = 8;
export const DICE_MASK = 0xff;
export const WOUND_MASK = 63 << WOUND_SHIFT;
/** May block before the normal order. */
export const EARLY = 1 << 14;
/** May strike again at once. */
export const AGAIN = 1 << 15;
/** Can still try Saintly Relics. */
export const RELICS = 1 << 16;
const FIRST_COUNTER = 17;
const LAST_BIT = 30;

export const critsLeft = (fighter: number): number => fighter & 15;
export const normalsLeft = (fighter: number): number => (fighter >> 4) & 15;
export const woundsLeft = (fighter: number): number => (fighter >> WOUND_SHIFT) & 63;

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

/** A side laid out for the strike-and-block game. */
export interface FighterRules {
  offence: Offence;
  mitigation: Mitigation;
  moves: Partial<Record<MoveName, Counter>>;
  bonuses: CountedEdit[];
  edits: CountedEdit[];
  /** The marks and counters that it starts a fight with, relics aside. */
  fresh: number;
}

export const fightBudgetError = (): BudgetError =>
  new BudgetError('The Fight', 'Use fewer dice, wounds, rounds or rules.');

export function fighterRulesOf({ offence, mitigation }: { offence: Offence; mitigation: Mitigation }): FighterRules {
  let bit = FIRST_COUNTER;
  let fresh = offence.moves['early-block'] ? EARLY : 0;
  const counterFor = (uses: number): Counter => {
    if (uses >= 12) return { unit: 0, mask: 0 };
    const width = 32 - Math.clz32(uses);
    const counter = { unit: 1 << bit, mask: ((1 << width) - 1) << bit };
    bit += width;
    if (bit > LAST_BIT) throw fightBudgetError();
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
  if (!hasDice(enemy)) fighter &= ~RELICS;
  for (let i = 0; i < edits.length; i++) {
    const { edit, counter } = edits[i];
    if (!(edit.die === 'normal' ? normalsLeft(enemy) : edit.die === 'crit' ? critsLeft(enemy) : enemy & DICE_MASK))
      fighter &= ~counter.mask;
  }
  return moves.shock && !(critsLeft(fighter) && hasDice(enemy)) ? fighter & ~moves.shock.mask : fighter;
}
