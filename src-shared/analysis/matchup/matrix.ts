import { LIMITS } from '../../base/limits';
import type { Scenario } from '../../games/scenario';
import { budgetWarning, type OverBudget } from '../../model/over-budget';
import { checkCellCount } from '../sweep/sweep';
import type { Shown, WeaponChoice } from '../../model/matchup-model';
import type { Matchup } from './matchup';
import { modelOf, matchupPlan } from './plan';
import type { MatchupModel } from '../../games/matchups';

/** The weapons that two entrants use on each other, and where that cell's figures are. */
export interface Pick {
  choice: number;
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
    readonly model: MatchupModel,
    readonly figures: Float64Array,
  ) {}

  /** The attacker picks its best weapon unless `only` names one, and the defender answers. Nothing if it has none. */
  pick(attacker: number, defender: number, only?: number): Pick | undefined {
    const { model, figures } = this;
    const { choices } = model.attackers[attacker];
    const answers = model.defenders[defender].choices;
    let best: Pick | undefined;
    for (let choice = only ?? 0; choice < (only === undefined ? choices.length : only + 1); choice++) {
      let [answer, worst] = [0, -1];
      for (let i = 0; i < answers.length; i++) {
        const at = (choices[choice].profile * model.columns.length + answers[i].profile) * model.stored.length;
        // With one pairing unknown, so is the best.
        if (Number.isNaN(figures[at])) return { choice, answer: i, at };
        if (worst < 0 || model.prefers(1, figures, at, worst)) [answer, worst] = [i, at];
      }
      if (!best || model.prefers(0, figures, worst, best.at)) best = { choice, answer, at: worst };
    }
    return best;
  }

  /** Picks an attacker's weapons once, so that another metric or order costs little. -1 is no weapon. */
  bestOf(attacker: number): Int32Array {
    return (this.best[attacker] ??= new Int32Array(this.model.defenders.length).map(
      (_, defender) => this.pick(attacker, defender)?.at ?? -1,
    ));
  }

  /** NaN, never zero, for an attacker with no weapon or a cell over budget. */
  value(metric: Shown, attacker: number, defender: number, only?: number): number {
    const at = only === undefined ? this.bestOf(attacker)[defender] : this.pick(attacker, defender, only)!.at;
    return at < 0 || Number.isNaN(this.figures[at])
      ? NaN
      : metric.of(this.figures, at, this.model.attackers[attacker], this.model.defenders[defender]);
  }

  isOverBudget(attacker: number, defender: number, only?: number): boolean {
    const at = only === undefined ? this.bestOf(attacker)[defender] : this.pick(attacker, defender, only)?.at;
    return Number.isNaN(this.figures[at ?? -1]);
  }

  /** Counts the pairs that are over budget. Empty if none is. */
  get warning(): string {
    if (this.counted !== undefined) return this.counted;
    const { attackers, defenders } = this.model;
    let count = 0;
    for (let a = 0; a < attackers.length; a++)
      for (let d = 0; d < defenders.length; d++) if (this.isOverBudget(a, d)) count++;
    const warning = budgetWarning(count, attackers.length * defenders.length);
    return (this.counted = warning && `${warning} Averages leave those cells out.`);
  }

  /** The attacker's weapon and the defender's in a cell, quickly enough to ask of every cell. */
  weapons(attacker: number, defender: number, only?: number): WeaponChoice[] | undefined {
    const { attackers, defenders, columns, stored } = this.model;
    const at = only === undefined ? this.bestOf(attacker)[defender] : this.pick(attacker, defender, only)!.at;
    if (at < 0) return undefined;
    const cell = at / stored.length;
    const [row, column] = [Math.floor(cell / columns.length), cell % columns.length];
    const { choices } = attackers[attacker];
    return [
      only === undefined ? choices.find(({ profile }) => profile === row)! : choices[only],
      defenders[defender].choices.find(({ profile }) => profile === column)!,
    ];
  }

  /** The weapons used in a cell, and the rules among them that are not modelled. */
  choices(
    attacker: number,
    defender: number,
    only?: number,
  ): { weapon: string | null; answer: string | null; unmodelled: string[] } | undefined {
    const pick = this.pick(attacker, defender, only);
    if (!pick) return undefined;
    const [own, other] = [
      this.model.attackers[attacker].choices[pick.choice],
      this.model.defenders[defender].choices[pick.answer],
    ];
    return { weapon: own.weapon, answer: other.weapon, unmodelled: [...own.unmodelled, ...other.unmodelled] };
  }

  /** A cell's attacks, in turn. None for an attacker with no weapon. */
  scenarios(attacker: number, defender: number, only?: number): Scenario[] {
    const pick = this.pick(attacker, defender, only);
    return pick ? this.model.scenariosOf(attacker, pick.choice, defender, pick.answer) : [];
  }

  /** The first of those. */
  scenario(attacker: number, defender: number, only?: number): Scenario | undefined {
    return this.scenarios(attacker, defender, only).at(0);
  }
}

/** Works a small matchup out on the spot. */
export function solveMatrix(matchup: Matchup, overBudget?: OverBudget): Matrix {
  const model = modelOf(matchup);
  const plan = matchupPlan(model);
  checkCellCount(plan.cells, LIMITS.viewCells, 'one table or chart');
  return new Matrix(matchup, model, plan.compute(0, plan.cells, overBudget));
}
