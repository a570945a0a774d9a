import type { Team } from '../roster/team';
import type { Entry } from '../teams/schema';
import type { Points } from './points';

/** How much lower the best team without a pick scores, and what that team takes instead. */
export interface Margin {
  margin: number;
  instead: string[];
}

/** Its points are for one of it, with the team's equipment and choices. It has no margin if no legal team can do without it. */
export interface BroughtOperative extends Points, Partial<Margin> {
  name: string;
  count: number;
  weapons: string[];
  /** The part of its weapons and gear that was chosen. */
  loadout: string[];
  /** Those that it makes for itself, such as its Mark of Chaos. */
  choices: ({ name: string } & Margin)[];
}

/** A piece of equipment or a team's choice, taken or not. One that is locked or not taken has no margin. */
export interface BroughtOption extends Partial<Margin> {
  name: string;
  group: string;
  isTaken: boolean;
  /** With `no-weapons`, the roster lacks the weapons that it hands out. */
  status: Entry['status'] | 'no-weapons';
  /** For the operatives that were picked. */
  gain: number;
  /** It comes with one of these operatives, and none was picked. */
  needs?: string[];
  /** It waits on a place, a token, an order or an injury. */
  waits: boolean;
}

export interface PloyGain {
  name: string;
  /** Points of the score for one command point. */
  gain: number;
  isOneUse: boolean;
  waits: boolean;
}

export interface BringResult {
  operatives: BroughtOperative[];
  equipment: string[];
  choices: string[];
  score: number;
  ploys: PloyGain[];
  /** No legal team has a higher score. */
  exact: true;
  parts: Points;
  opponents: { name: string; score: number; fielded: string }[];
  options: BroughtOption[];
  unmodelled: string[];
  roster: Team;
}
