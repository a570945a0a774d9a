import { BudgetError } from '../../../../base/errors';
import { BUDGET } from '../../../../base/limits';
import type { DiceEdit, Die } from '../../effects/edits';
import { countOf, critsIn, failsIn, HAND, HANDS, normalsIn, resultIn } from './hand';
import { withSpent } from './result';

/** A rule that retains or changes one die at each use. */
export interface Retain extends DiceEdit {
  name: string;
  uses: number;
  /** Must be used as soon as it can be. */
  forced: boolean;
  /** Its bit among the roller's limited rules, or 0. */
  spends: number;
  /** Using it rules out the others of this name. */
  shares?: string;
  /** It has only these uses, and one for each 6 rolled. */
  banked?: number;
}

/** One use of a rule: a die leaves one slot of the hand for another, and one more may be discarded. */
export interface Use {
  rule: number;
  from: number;
  to: number;
  discard: number;
}

export const applyUse = (hand: number, { from, to, discard }: Use): number => hand - from + to - discard;

export const diceBudgetError = (): BudgetError =>
  new BudgetError('The dice step', 'Use fewer dice, or fewer re-roll and retention rules.');

export function isMet({ needs }: Retain, hand: number): boolean {
  if (needs === 'crit') return critsIn(hand) > 0;
  if (needs === 'no-crit') return critsIn(hand) === 0;
  if (needs === 'two-normals') return normalsIn(hand) >= 2;
  return needs !== 'two-successes' || critsIn(hand) + normalsIn(hand) >= 2;
}

/** Whether the dice, before any was retained or changed, are what a rule needs. */
export function wasRolled({ needs }: Retain, hand: number): boolean {
  const successes = critsIn(hand) + normalsIn(hand);
  if (needs === 'three-fails') return failsIn(hand) >= 3;
  return needs === 'three-successes' ? successes >= 3 : needs !== 'one-success-at-most' || successes <= 1;
}

/** The slots that a die may come from, the least useful first. */
function slotsOf(die: Die, face: number | undefined, lockedToo: boolean): number[] {
  if (die === 'fail') return face ? [HAND.marked] : [HAND.fail, HAND.marked];
  if (die === 'crit') return [HAND.crit];
  return lockedToo ? [HAND.locked, HAND.free] : [HAND.free];
}

/** Whether `wide` can stand in for `narrow` at any time, so that nothing is lost by spending `narrow` first. */
function covers(wide: Retain, narrow: Retain): boolean {
  if (
    wide.needs ||
    wide.discard ||
    wide.face ||
    wide.severe ||
    wide.shares ||
    narrow.shares ||
    narrow.discard ||
    narrow.severe === 'is'
  )
    return false;
  if (wide.from !== narrow.from || wide.to !== narrow.to) return false;
  return wide.wording === narrow.wording || (wide.wording === 'change' && wide.to === 'crit');
}

/** Step 4 of the dice step: which (crits, normals) a hand can end as, using its rules in any order. */
export class Retention {
  /** The uses left of every rule are one number, in mixed radix. */
  private readonly radix: number[] = [];
  private readonly reached = new Map<number, bigint>();
  private readonly priced = new Map<number, Set<number>>();
  /** With nothing forced, a use that leaves less for later can be skipped. */
  private readonly prunes: boolean;
  private readonly onlyLifts: boolean;

  constructor(readonly rules: Retain[]) {
    let size = 1;
    for (const { uses } of rules) {
      this.radix.push(size);
      size *= uses + 1;
    }
    if (size * HANDS > Number.MAX_SAFE_INTEGER) throw diceBudgetError();
    this.prunes = !rules.some(({ forced }) => forced);
    this.onlyLifts = !rules.some(({ from }) => from === 'crit');
  }

  /** The uses that a hand starts with. */
  usesFor(hand: number, sixes: number): number {
    return this.rules.reduce((uses, rule, i) => {
      if (!wasRolled(rule, hand)) return uses;
      return uses + Math.min(rule.uses, (rule.banked ?? Infinity) + sixes) * this.radix[i];
    }, 0);
  }

  /** The uses left after one. */
  after(uses: number, { rule }: Use): number {
    const { shares } = this.rules[rule];
    if (shares)
      this.rules.forEach(
        (other, i) => i !== rule && other.shares === shares && (uses -= this.left(uses, i) * this.radix[i]),
      );
    return uses - this.radix[rule];
  }

  /** What may be done next, and whether the player may stop here. */
  next(hand: number, uses: number): { options: Use[]; mayStop: boolean } {
    const afterSevere = this.rules.some((rule, i) => rule.severe === 'is' && this.left(uses, i) < rule.uses);
    const options: Use[] = [];
    this.rules.forEach((rule, i) => {
      if (!this.left(uses, i) || !isMet(rule, hand) || (afterSevere && rule.severe === 'bars')) return;
      if (rule.from !== 'either') return this.addUses(options, hand, i, rule.from, rule.to);
      this.addUses(options, hand, i, 'fail', 'normal');
      this.addUses(options, hand, i, 'normal', 'crit');
    });
    const forced = options.filter((use) => this.rules[use.rule].forced);
    return forced.length ? { options: forced, mayStop: false } : { options, mayStop: true };
  }

  /** Each result that a hand can end on, with the untouched hand first so that a tie keeps it. */
  endsOf(hand: number, uses = this.usesFor(hand, 0)): number[] {
    const untouched = resultIn(hand);
    const bits = this.reach(hand, uses).toString(2);
    const ends: number[] = [];
    for (let end = 0; end < bits.length; end++) {
      if (bits[bits.length - 1 - end] === '1') ends[end === untouched ? 'unshift' : 'push'](end);
    }
    return ends;
  }

  /** The same ends, each with every set of limited rules that can be spent on the way to it (result.ts). */
  pricedEndsOf(hand: number, held: number): Set<number> {
    const uses = this.onlyLifts ? this.usable(hand, held) : held;
    const key = uses * HANDS + hand;
    let ends = this.priced.get(key);
    if (ends) return ends;
    const { options, mayStop } = this.next(hand, uses);
    ends = new Set(mayStop ? [resultIn(hand)] : []);
    for (const use of options) {
      for (const end of this.pricedEndsOf(applyUse(hand, use), this.after(uses, use)))
        ends.add(withSpent(end, this.rules[use.rule].spends));
    }
    if (this.priced.set(key, ends).size > BUDGET.diceStates) throw diceBudgetError();
    return ends;
  }

  private left(uses: number, rule: number): number {
    return Math.floor(uses / this.radix[rule]) % (this.rules[rule].uses + 1);
  }

  private addUses(into: Use[], hand: number, index: number, die: Die, result: Die): void {
    const { wording, face, discard: cost } = this.rules[index];
    const to = result === 'crit' ? HAND.crit : wording === 'retain' ? HAND.locked : HAND.free;
    for (const from of slotsOf(die, face, wording === 'change')) {
      if (!countOf(hand, from)) continue;
      for (const discard of cost ? slotsOf(cost, face, true) : [0]) {
        if (discard && !countOf(hand - from, discard)) continue;
        into.push({ rule: index, from, to, discard });
        if (this.prunes) return;
      }
    }
  }

  /** Drops uses that no dice are left for, so that states which differ only in those are one. */
  private usable(hand: number, uses: number): number {
    const fails = failsIn(hand);
    this.rules.forEach(({ from, severe }, i) => {
      if (severe === 'is' || from === 'either') return;
      uses -= Math.max(0, this.left(uses, i) - (from === 'fail' ? fails : fails + normalsIn(hand))) * this.radix[i];
    });
    return uses;
  }

  /** A bit for each end. */
  private reach(hand: number, held: number): bigint {
    const uses = this.onlyLifts ? this.usable(hand, held) : held;
    const key = uses * HANDS + hand;
    let ends = this.reached.get(key);
    if (ends !== undefined) return ends;
    const { options, mayStop } = this.next(hand, uses);
    ends = mayStop ? 1n << BigInt(resultIn(hand)) : 0n;
    for (const use of options) {
      if (this.prunes && options.some((other) => this.replaces(other, use))) continue;
      ends |= this.reach(applyUse(hand, use), this.after(uses, use));
    }
    if (this.reached.set(key, ends).size > BUDGET.diceStates) throw diceBudgetError();
    return ends;
  }

  /** Whether `other` makes the same edit as `use` and keeps the more useful rule for later. */
  private replaces(other: Use, use: Use): boolean {
    if (other.rule === use.rule || other.from !== use.from || other.to !== use.to) return false;
    const [spent, kept] = [this.rules[other.rule], this.rules[use.rule]];
    return covers(kept, spent) && (other.rule < use.rule || !covers(spent, kept));
  }
}
