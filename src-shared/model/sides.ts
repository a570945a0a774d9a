import type { Player } from './metrics';

/** One side of a scenario at a glance. */
export interface SideCard {
  /** What the scenario calls it, if anything. */
  name?: string;
  stats: string;
  /** The rules in force, by name. */
  rules: string[];
  /** The input that falls as it is hurt. Left out of the scenario, it is at `full`. */
  left?: { path: string; label: string; value: number; full?: number };
}

/** The least damage that has an effect, such as "Kills". */
export interface Threshold {
  name: string;
  at: number;
}

/** Who wins and why: the two halves of one sentence. */
export interface Verdict {
  outcome: string;
  reason: string;
}

/** A scenario as two sides, for the Calculator. */
export interface GameSides<Scenario, Odds> {
  card(scenario: Scenario, player: Player): SideCard;
  verdict(scenario: Scenario, odds: Odds, names: Record<Player, string>): Verdict;
  /** Those of the distribution at this path of the odds. */
  thresholds(scenario: Scenario, distribution: string): Threshold[];
  /** The keys of a side's part that stay with it from weapon to weapon. */
  lasting: string[];
}
