import { LIMITS } from '../limits';
import type { Scenario } from '../scenario/scenario';
import { budgetWarning, type OverBudget } from '../sweep/over-budget';
import { checkCellCount } from '../sweep/sweep';
import type { Contest, Shown } from './contest';
import type { Matchup } from './matchup';
import { contestOf, contestPlan } from './plan';

/** The weapons that two entrants use on each other, and where that cell's figures are. */
export interface Pick {
  arm: number;
  answer: number;
  at: number;
}

/** A matchup's figures, read by entrant. */
export class Matrix {
  /** For each attacker looked at so far, where its best weapon's figures against each defender are. */
  private readonly best: Int32Array[] = [];
  private counted?: string;

  constructor(
    readonly matchup: Matchup,
    readonly contest: Contest,
    readonly figures: Float64Array,
  ) {}

  /** The attacker picks its best weapon unless `only` names one, and the defender answers. Nothing if it has none. */
  pick(attacker: number, defender: number, only?: number): Pick | undefined {
    const { contest, figures } = this;
    const { arms } = contest.attackers[attacker];
    const answers = contest.defenders[defender].arms;
    let best: Pick | undefined;
    for (let arm = only ?? 0; arm < (only === undefined ? arms.length : only + 1); arm++) {
      let [answer, worst] = [0, -1];
      for (let i = 0; i < answers.length; i++) {
        const at = (arms[arm].profile * contest.columns.length + answers[i].profile) * contest.stored.length;
        // With one pairing unknown, so is the best.
        if (Number.isNaN(figures[at])) return { arm, answer: i, at };
        if (worst < 0 || contest.prefers(1, figures, at, worst)) [answer, worst] = [i, at];
      }
      if (!best || contest.prefers(0, figures, worst, best.at)) best = { arm, answer, at: worst };
    }
    return best;
  }

  /** Picks an attacker's weapons once, so that another metric or order costs little. -1 is no weapon. */
  bestOf(attacker: number): Int32Array {
    return (this.best[attacker] ??= new Int32Array(this.contest.defenders.length).map(
      (_, defender) => this.pick(attacker, defender)?.at ?? -1,
    ));
  }

  /** NaN, never zero, for an attacker with no weapon or a cell over budget. */
  value(metric: Shown, attacker: number, defender: number, only?: number): number {
    const at = only === undefined ? this.bestOf(attacker)[defender] : this.pick(attacker, defender, only)!.at;
    return at < 0 || Number.isNaN(this.figures[at])
      ? NaN
      : metric.of(this.figures, at, this.contest.attackers[attacker], this.contest.defenders[defender]);
  }

  isOverBudget(attacker: number, defender: number, only?: number): boolean {
    const at = only === undefined ? this.bestOf(attacker)[defender] : this.pick(attacker, defender, only)?.at;
    return Number.isNaN(this.figures[at ?? -1]);
  }

  /** Counts the pairs that are over budget. Empty if none is. */
  get warning(): string {
    if (this.counted !== undefined) return this.counted;
    const { attackers, defenders } = this.contest;
    let count = 0;
    for (let a = 0; a < attackers.length; a++)
      for (let d = 0; d < defenders.length; d++) if (this.isOverBudget(a, d)) count++;
    const warning = budgetWarning(count, attackers.length * defenders.length);
    return (this.counted = warning && `${warning} Averages leave those cells out.`);
  }

  /** The weapons used in a cell, and the rules among them that are not modelled. */
  arms(
    attacker: number,
    defender: number,
    only?: number,
  ): { weapon: string | null; answer: string | null; unmodelled: string[] } | undefined {
    const pick = this.pick(attacker, defender, only);
    if (!pick) return undefined;
    const [own, other] = [
      this.contest.attackers[attacker].arms[pick.arm],
      this.contest.defenders[defender].arms[pick.answer],
    ];
    return { weapon: own.weapon, answer: other.weapon, unmodelled: [...own.unmodelled, ...other.unmodelled] };
  }

  scenario(attacker: number, defender: number, only?: number): Scenario | undefined {
    const pick = this.pick(attacker, defender, only);
    return pick && this.contest.scenarioOf(attacker, pick.arm, defender, pick.answer);
  }
}

/** Works a small matchup out on the spot. */
export function solveMatrix(matchup: Matchup, overBudget?: OverBudget): Matrix {
  const contest = contestOf(matchup);
  const plan = contestPlan(contest);
  checkCellCount(plan.cells, LIMITS.viewCells, 'one table or chart');
  return new Matrix(matchup, contest, plan.compute(0, plan.cells, overBudget));
}
