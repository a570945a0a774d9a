import { NEGLIGIBLE } from '../tally';

/** The one-die re-rolls that are left, a bit for each. */
export type Rerolls = number;

export const MOST_REROLLS = 6;
export const REROLL_SETS = 2 ** MOST_REROLLS;

/** A re-roll is kept unless using it gains more than rounding could. */
export const WORTH_USING = 1e-10;

/** In the steps of `BUDGET.steps`: reading an entry of a Map, and making one that is kept. */
const [MAP_STEPS, KEPT_STEPS] = [10, 40];

export const eachReroll = (rerolls: Rerolls): Rerolls[] =>
  Array.from({ length: MOST_REROLLS }, (_, i) => 1 << i).filter((one) => one & rerolls);

/** One way for a die to fall, and what that adds to its roll's total. */
export interface Result {
  adds: number;
  p: number;
  /** How it falls if it is re-rolled. Left out for a die that has been re-rolled already. */
  again?: Result[];
}

/** The dice that would be re-rolled, best first, and what is decided for each total and set of re-rolls. */
interface Spare {
  dice: number[];
  choices: Map<number, { value: number; uses: Rerolls }>;
}

/** Dice that are rolled together, after which single dice may be re-rolled, one after another. */
export class Roll {
  private readonly rerolls: Rerolls[];
  private readonly results: Result[];
  private readonly spares = new Map<string, Spare>();
  /** For each number of dice: the chance of each total, by the dice that are spare. */
  private readonly pools: Map<Spare, Map<number, number>>[];

  /** `worth` ranks the dice to re-roll. `valueAfter` is the worth of all that follows, with the re-rolls then left. */
  constructor(
    results: Result[],
    worth: (adds: number) => number,
    usable: Rerolls,
    private readonly valueAfter: (total: number, left: Rerolls) => number,
    private readonly spend: (steps: number) => void,
  ) {
    const gain = ({ adds, again }: Result): number =>
      again && usable ? again.reduce((all, next) => all + next.p * worth(next.adds), -worth(adds)) : 0;
    this.results = results
      .filter(({ p }) => p > 0)
      .sort((a, b) => gain(b) - gain(a))
      .map((result) => (gain(result) > WORTH_USING ? result : { ...result, again: undefined }));
    this.rerolls = eachReroll(usable);
    this.pools = [new Map([[this.spareOf([]), new Map([[0, 1]])]])];
  }

  /** The worth of rolling `dice` dice and adding them to `start`, with best play. */
  value(dice: number, start: number, left: Rerolls): number {
    let value = 0;
    this.eachRoll(dice, (total, spare, p) => (value += p * this.choose(start + total, spare, left).value));
    return value;
  }

  /** Visits each total that best play can end on, perhaps more than once. */
  play(dice: number, start: number, left: Rerolls, visit: (total: number, left: Rerolls, p: number) => void): void {
    const follow = (total: number, spare: Spare, left: Rerolls, p: number): void => {
      const { uses } = this.choose(total, spare, left);
      if (!uses) return visit(total, left, p);
      const [{ adds, again }, rest] = this.split(spare);
      for (const next of again!) follow(total - adds + next.adds, rest, left - uses, p * next.p);
    };
    this.eachRoll(dice, (total, spare, p) => follow(start + total, spare, left, p));
  }

  private choose(total: number, spare: Spare, left: Rerolls): { value: number; uses: Rerolls } {
    const key = total * REROLL_SETS + left;
    let best = spare.choices.get(key);
    if (best) return best;
    best = { value: this.valueAfter(total, left), uses: 0 };
    for (const uses of this.rerolls) {
      if (!(uses & left) || !spare.dice.length) continue;
      const [{ adds, again }, rest] = this.split(spare);
      let value = 0;
      for (const next of again!) value += next.p * this.choose(total - adds + next.adds, rest, left - uses).value;
      if (value > best.value + WORTH_USING) best = { value, uses };
    }
    spare.choices.set(key, best);
    return best;
  }

  private split({ dice: [first, ...rest] }: Spare): [Result, Spare] {
    return [this.results[first], this.spareOf(rest)];
  }

  private spareOf(dice: number[]): Spare {
    const key = dice.join();
    if (!this.spares.has(key)) this.spares.set(key, { dice, choices: new Map() });
    return this.spares.get(key)!;
  }

  private eachRoll(dice: number, visit: (total: number, spare: Spare, p: number) => void): void {
    while (this.pools.length <= dice) this.pools.push(this.withOneMore(this.pools.at(-1)!));
    for (const [spare, totals] of this.pools[dice]) {
      this.spend(totals.size * MAP_STEPS);
      for (const [total, p] of totals) visit(total, spare, p);
    }
  }

  private withOneMore(pool: Map<Spare, Map<number, number>>): Map<Spare, Map<number, number>> {
    const next = new Map<Spare, Map<number, number>>();
    for (const [spare, totals] of pool)
      this.results.forEach(({ adds, p, again }, i) => {
        this.spend(totals.size * KEPT_STEPS);
        const dice = again ? [...spare.dice, i].sort((a, b) => a - b) : spare.dice;
        const now = this.spareOf(dice.slice(0, this.rerolls.length));
        const into = next.get(now) ?? next.set(now, new Map()).get(now)!;
        for (const [total, q] of totals)
          if (p * q > NEGLIGIBLE) into.set(total + adds, (into.get(total + adds) ?? 0) + p * q);
      });
    return next;
  }
}
