import type { Metric } from './metrics';

/** A unit's choice is named for the modes that it chose, or this if it had none to choose. */
export const ALL_WEAPONS = 'all weapons';

/** One way for an entrant to take part: with a weapon, or as a target. */
export interface WeaponChoice {
  /** Null for a target, and for a defender with no melee weapon. */
  weapon: string | null;
  /** Its row or column among the distinct profiles. */
  profile: number;
  unmodelled: string[];
}

/** An operative or a unit. */
export interface Entrant {
  name: string;
  team: string;
  teamIndex: number;
  count: number;
  /** Those that it has left. */
  wounds: number;
  points?: number;
  /** Empty for an attacker with no weapon for the action. */
  choices: WeaponChoice[];
}

/** A figure that a matchup can show, worked out from a cell's stored ones. */
export interface Shown extends Metric {
  of(figures: Float64Array, at: number, attacker: Entrant, defender: Entrant): number;
}

/** A matchup boiled down to its distinct profiles, each pair of which is one cell to compute. */
export interface MatchupModel<S> {
  attackers: Entrant[];
  defenders: Entrant[];
  /** A description of each distinct profile. */
  rows: string[];
  columns: string[];
  stored: Metric[];
  /** The first is the one that findings and rankings go by. */
  shown: Shown[];
  /** What an entrant is called. */
  noun: string;
  /** What a cell covers. Left out, one action. */
  per?: 'action' | 'activation';
  /** Whether a defender picks a weapon to answer with. */
  defenderChooses: boolean;
  /** All that was held fixed. A game leaves out the engine's line, which depends on who worked the cells out. */
  caption: string;
  /**
   * All that `figuresAt` reads, as plain data: of each row, of each column, and for every cell alike. A run takes a
   * cell from an earlier run when its three are equal, so whatever is left out here shows as a stale figure.
   */
  inputs: { rows: unknown[]; columns: unknown[]; shared: unknown };
  figuresAt(row: number, column: number): number[];
  /** Whether the attacker (0) or the defender (1) likes the figures at `a` more than those at `b`. */
  prefers(who: number, figures: Float64Array, a: number, b: number): boolean;
  /** A sentence on who plays for one roster of the attackers (0) or the defenders (1). It may be empty. */
  describeRoster?(side: number, teamIndex: number): string;
  /** Sentences on the rules at work in a scenario that `scenariosOf` gave. */
  describeRules?(scenario: S): string[];
  profileScenario(row: number, column: number): S;
  /** The same with its names and inert rules, for the Calculator. Where there are two, the cell is both in turn. */
  scenariosOf(attacker: number, choice: number, defender: number, answer: number): S[];
}

/** Numbers profiles as it meets them, giving equal ones the same number. */
export class Profiles<T> {
  readonly list: T[] = [];
  private readonly numbers = new Map<string, number>();

  add(profile: T): number {
    const key = JSON.stringify(profile);
    if (!this.numbers.has(key)) this.numbers.set(key, this.list.push(profile) - 1);
    return this.numbers.get(key)!;
  }
}

/** Shows a stored figure as it is. */
export function asStored(stored: Metric[], key: string): Shown {
  const column = stored.findIndex((metric) => metric.key === key);
  return { ...stored[column], of: (figures, at) => figures[at + column] };
}
