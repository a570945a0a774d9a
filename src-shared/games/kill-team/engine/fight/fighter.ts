// A fighter in mid-fight, as one integer. Its low byte is laid out as a dice result is (dice-step/result.ts).
//
//     30    29      16   15      14    13     8 7       4 3     0
//  | mover | counters | again | early | wounds | normals | crits |
//
// Each rule with limited uses has a counter, as wide as it needs, and so have the few marks that most fighters never
// need. `early` and `again` together mean that the fight has been ended. `mover` is set only in a table's keys.
import { assertFits } from '../../../../base/bits';
import { BudgetError } from '../../../../base/errors';
import { LIMITS } from '../../../../base/limits';
import type { MoveName } from '../../effects/edits';
import { spentOf, successesOf } from '../dice-step/result';
import { mostInflictedOn } from '../damage';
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
/** May resolve another success at once. */
export const AGAIN = 1 << 15;
export const ENDED = EARLY | AGAIN;
const FIRST_COUNTER = 16;
const MOVER_BIT = 30;
export const COUNTERS = (1 << MOVER_BIT) - (1 << FIRST_COUNTER);

export const critsLeft = (fighter: number): number => fighter & 15;
export const normalsLeft = (fighter: number): number => (fighter >> 4) & 15;
export const woundsLeft = (fighter: number): number => (fighter >> 8) & 63;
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
  moves: Partial<Record<MoveName, Counter & { spends: number }>>;
  bonuses: CountedEdit[];
  edits: CountedEdit[];
  /** Holds the rule that gave an extra move, as a place in FOLLOW_UPS (moves.ts). */
  followUp: Counter;
  /** Holds 1 until its damage at the end of the fight is dealt. */
  parting: Counter;
  /** Holds 1 until its damage on being incapacitated is dealt. */
  dying: Counter;
  /** Holds the limited rules that it has spent, as bits of its `limits`. */
  spent: Counter;
  /** The marks and counters that it starts a fight with. */
  fresh: number;
}

export const fightBudgetError = (): BudgetError =>
  new BudgetError('The Fight', 'Use fewer dice, wounds, rounds or rules.');

const NO_COUNTER: Counter = { unit: 0, mask: 0 };
const ONCE: MoveName[] = ['strike-on-death', 'first-normal-as-crit'];

export function fighterRulesOf({ offence, mitigation }: { offence: Offence; mitigation: Mitigation }): FighterRules {
  let bit = FIRST_COUNTER;
  let fresh = offence.moves['early-block'] || offence.moves['early-last-die'] ? EARLY : 0;
  const field = (width: number): Counter => {
    const counter = { unit: 1 << bit, mask: ((1 << width) - 1) << bit };
    if ((bit += width) > MOVER_BIT) throw fightBudgetError();
    return width ? counter : NO_COUNTER;
  };
  const counterFor = (uses: number): Counter => {
    if (uses >= LIMITS.attackDice) return NO_COUNTER;
    const counter = field(32 - Math.clz32(uses));
    fresh += uses * counter.unit;
    return counter;
  };
  const counted = (edit: DamageRule): CountedEdit => ({ edit, counter: counterFor(edit.uses) });
  const moves: FighterRules['moves'] = {};
  const shared = new Map<string, Counter>();
  const sharedCounter = (entry: string): Counter => {
    const uses = Object.values(offence.moves).flatMap(({ uses, shares }) => (shares === entry ? uses : []));
    return shared.get(entry) ?? shared.set(entry, counterFor(Math.min(...uses))).get(entry)!;
  };
  for (const [name, { uses, spends, shares }] of Object.entries(offence.moves)) {
    const counter = shares ? sharedCounter(shares) : counterFor(ONCE.includes(name as MoveName) ? 1 : uses);
    moves[name as MoveName] = { ...counter, spends };
  }
  const [bonuses, edits] = [offence.bonuses.map(counted), mitigation.edits.map(counted)];
  // The two plain extra strikes are alike, unless one is limited.
  const toldApart =
    moves['resolve-after-die'] ||
    moves['normal-after-strike'] ||
    moves['extra-strike']?.spends ||
    moves['strike-after-strike']?.spends;
  const followUp = field(toldApart ? 2 : 0);
  const parting = counterFor(Math.min(1, mostInflictedOn(offence, 'end')));
  const dying = counterFor(Math.min(1, mostInflictedOn(offence, 'death')));
  return { offence, mitigation, moves, bonuses, edits, followUp, parting, dying, spent: field(offence.tracked), fresh };
}

/** A fighter as the dice leave it, with `wounds` left after any damage before the first strike. */
export function fighterOf(rules: FighterRules, result: number, wounds: number): number {
  const fighter = successesOf(result) + rules.fresh + spentOf(result) * rules.spent.unit;
  return wounds > 0 ? fighter + wounds * ONE_WOUND : killed(rules, fighter);
}

/** A fighter that has just lost its last wound: as it is, unless it survives on 1 and so ends the fight. */
export function killed({ mitigation: { survive }, spent }: FighterRules, fighter: number): number {
  return survive ? fighter | ONE_WOUND | ENDED | (survive.spends * spent.unit) : fighter;
}

export const hasEnded = (fighter: number): boolean => (fighter & ENDED) === ENDED;
export const hasDice = (fighter: number): boolean => (fighter & DICE_MASK) !== 0;

/** Whether a fighter with no wounds left strikes once more. */
export const strikesOnDeath = ({ moves }: FighterRules, fighter: number): boolean =>
  hasDice(fighter) && canUse(moves['strike-on-death'], fighter);

/** A fighter without the uses that have nothing left to act on. */
export function withoutIdleUses({ edits, moves, offence }: FighterRules, fighter: number, enemy: number): number {
  for (let i = 0; i < edits.length; i++) {
    const { edit, counter } = edits[i];
    if (!(edit.die === 'normal' ? normalsLeft(enemy) : edit.die === 'crit' ? critsLeft(enemy) : enemy & DICE_MASK))
      fighter &= ~counter.mask;
  }
  if (offence.moves.shock?.shares) return fighter;
  return moves.shock && !(critsLeft(fighter) && hasDice(enemy)) ? fighter & ~moves.shock.mask : fighter;
}

/** The limited rules that a fighter has spent, as bits of its `limits`. */
export const spentIn = ({ spent }: FighterRules, fighter: number): number =>
  spent.unit && (fighter & spent.mask) / spent.unit;
