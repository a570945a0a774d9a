import type { z } from 'zod';
import type { Steps } from '../base/steps';
import type { MatchupModel } from './matchup-model';
import type { Section } from './field';
import type { Change } from './merge';
import type { Metric } from './metrics';
import type { Distribution } from '../dice/distribution';
import type { GameSides } from './sides';
import type { Registry } from './registry';

/** The types that one game works with. Each game narrows these, and games/ joins them into unions. */
export interface GameTypes {
  scenario: { game: string };
  /** The ids of its kinds of attack. They are stored, and no two games may share one. */
  kind: string;
  odds: object;
  notes: Notes;
  roster: { game: string; name: string };
  /** What holds throughout a matchup. Every game's switches are stored in one object, so each reads only its own keys. */
  switches: object;
  /** Always import/'s `FileReaders`, which this layer is below and cannot name. */
  readers: unknown;
}

/**
 * All that the rest of the program knows of a game. Code outside games/ finds one with `gameOf(scenario)` and asks it,
 * and never tests which game it has. Each function is given only this game's scenarios and rosters, already parsed.
 *
 * The required members are enough for `evaluate`, sweeps and tables: test/games/third-game has a whole small game.
 */
export interface Game<T extends GameTypes> {
  /** The `game` of its scenarios and rosters. */
  id: T['scenario']['game'];
  name: string;
  /** Checks each field by itself. Datacard text comes out as rules. */
  schema: z.ZodType<T['scenario']>;
  /** The checks that span fields, which throw an InputError. They must be cheap: a sweep makes them on every cell. */
  checkTogether(scenario: T['scenario']): void;
  solve(scenario: T['scenario']): T['odds'];
  /** The rules in a scenario that are not modelled, by name. */
  unmodelledIn(scenario: T['scenario']): string[];
  /** What `evaluate` reports beside the odds. */
  notesOn(scenario: T['scenario'], odds: T['odds']): T['notes'];

  kinds: Record<T['kind'], AttackKind<T>>;
  kindOf(scenario: T['scenario']): T['kind'];

  /** Its rules, if it has any. */
  rules?: Registry;
  /** Every input of a scenario. Forms, axes and captions are all made from these. */
  sectionsOf(scenario: T['scenario']): Section[];
  /** Where a scenario holds what attacks and what is attacked, and the other inputs that are the defender's to choose. */
  paths: { attacker: string; defender: string; defenderChoices: string[] };
  /** Where a profile brings more than its own part holds, as a unit does its modifiers: how to carry that along with the part. */
  brought?: {
    schema: z.ZodType<object>;
    at(scenario: T['scenario'], path: string): object;
    into(scenario: T['scenario'], brought: object): T['scenario'];
  };
  /** Who attacks whom and how it ends, as one sentence with no full stop. */
  summarise(scenario: T['scenario'], odds: T['odds']): string;
  /** A caption's sentences on the rules that no field words. A sweep gives its base first, then each value of each axis. */
  describeRules?(scenarios: T['scenario'][], varied: string[]): string[];
  /** The same in a few words, for a summary. */
  remarksOn?(scenario: T['scenario']): string[];
  /** What a summary calls the play when no setting is changed. */
  defaultPlay?: string;

  /** The scenario with best play by both sides, and that scenario with each common habit in turn. */
  habitsIn?(scenario: T['scenario']): { best: T['scenario']; habits: Variant<T['scenario']>[] };
  /** A's attack and then B's, at A's target. Nothing when these two cannot be combined. */
  combine?(a: T['scenario'], b: T['scenario']): CombinedOdds | undefined;

  sides?: GameSides<T['scenario'], T['odds']>;
  rosters?: GameRosters<T>;
  matchups?: GameMatchups<T>;
}

/** One kind of attack, such as a Shoot. Scenarios of one kind have the same metrics, so they can be compared. */
export interface AttackKind<T extends GameTypes> {
  name: string;
  /** What a new scenario starts as. */
  starter: T['scenario'];
  metrics: Metric[];
  /** The few figures that sum a scenario up, starting with the one that its players play for. */
  headline(scenario: T['scenario']): Metric[];
  /** Metrics by key: the first that a question offers, the attacker's kill chance, and those of a new sweep and of A against B. */
  keys: { main: string; killChance: string; sweep: string[]; compared: string[] };
  /** The metrics, by key, that the Calculator shows large, and those that its export starts with. Left out, all. */
  shown?: { tiles: string[]; exported: string[] };
  /** What a reader of this scenario's figures should know, if anything. */
  caveat?(scenario: T['scenario']): string | undefined;
  /** The distributions in its odds, by path. */
  distributions: Record<string, DistributionInfo>;
  /** The range of targets over which A is compared with B. */
  targets: { path: string; title?: string; values: number[]; /** An input to clear first. */ clears?: string }[];
  /** The chance of each pair of wounds left, as `[attacker's][defender's]`, where both sides take damage. */
  woundsLeft?(odds: T['odds']): number[][];
}

export interface DistributionInfo {
  title: string;
  /** What one entry counts, as in "Chance of exactly 4 damage". */
  unit: string;
  /** The last entry that may be asked for as a metric. */
  last: number;
}

export interface Notes {
  /** Each rule that is not modelled, by name. */
  notes: string[];
  /** The paths of any rules that do nothing where they were put. */
  unused?: string[];
  /** Any rules that follow an earlier edition's wording, such as "Just a Scratch (2021)". */
  olderRules?: string[];
}

/** A scenario with one thing changed. */
export interface Variant<S> {
  /** Whose rule, change or habit it is. */
  owner: string;
  label: string;
  scenario: S;
}

export interface CombinedOdds {
  expectedDamage: number;
  killChance: number;
  distribution: Distribution;
}

export interface GameRosters<T extends GameTypes> {
  schema: z.ZodType<T['roster']>;
  /** What several are called: "teams". */
  plural: string;
  /** What one is called, and one of its members: "team" and "operative". */
  nouns: { roster: string; member: string };
  /** What a new roster starts as. */
  blank: T['roster'];
  builtIn: T['roster'][];
  readers: T['readers'];
  /** Its operatives or units. */
  membersOf(roster: T['roster']): RosterMember[];
  /** How large it is, in words: "10 operatives". */
  sizeOf(roster: T['roster']): string;
  contentsOf(roster: T['roster']): RosterContents;
  /** What in a roster can take the place of a section's holder. None, for a role of another game. */
  profilesOf(roster: T['roster'], holder: { path: string; role: string }): Profile<T['scenario']>[];
  /** As on its datacards, for reading. */
  listing(roster: T['roster']): Listing;
  /** Its public shape in `critmap roster --format json`. */
  json(roster: T['roster']): object;
  /** The cells of its CSV. */
  sheet(rosters: T['roster'][]): RosterSheet;
  /** The id of the catalogue that it came from, by which a later import finds it again. */
  catalogueOf?(roster: T['roster']): string | undefined;
  /** A stored or imported roster as a picker, a run or a note takes it: with its team's rules, and no card's text. */
  forPlay?(roster: T['roster']): T['roster'];
  /** The roster without its ties to an import, so that a later one cannot take it for the same team. */
  asCopy?(roster: T['roster']): T['roster'];
  /** What an import amounts to, where it adds to the one before and does not just take its place. */
  nextEdition?(earlier: T['roster'], arrived: T['roster']): T['roster'];
  /** The user's `edited` roster with a newer import's changes, where the plain three-way merge is not enough. */
  merge?(original: T['roster'], edited: T['roster'], update: T['roster']): { merged: T['roster']; changes: Change[] };
  /** For comparing two imports: its stats alone, and its rules in the words of the user's file. */
  statsAndCards?(roster: T['roster']): { stats: T['roster']; cards: RuleCard[] };
  /** The roster with one more member, which holds the weapons that belong to no other, so that they have figures. */
  withEquipmentHeld?(roster: T['roster']): T['roster'];
  /** Its team rules by status, if its game has any. */
  ruleCountsOf?(roster: T['roster']): RuleCounts;
}

export interface RuleCard {
  name: string;
  text: string;
  /** The members on whose datacards it is. */
  of?: string[];
}

/** Rules by name. Each is in one of the first four lists. */
export interface RuleCounts {
  modelled: string[];
  noDice: string[];
  notModelled: string[];
  /** Imported, but not in the team's pack. */
  unknown: string[];
  wordingChanged: string[];
}

/** The names in a roster, for searches and reports. */
export interface RosterContents {
  /** Its operatives or units. */
  members: string[];
  weapons: string[];
  /** Each rule that is not modelled, once. */
  unmodelled: string[];
}

/** An operative or a unit. */
export interface RosterMember {
  name: string;
  weapons: { name: string }[];
}

export interface Listing {
  title: string;
  columns: string[];
  rows: string[][];
}

export interface RosterSheet {
  columns: string[];
  rows: (string | number)[][];
}

/** Something from a roster that can take a place in a scenario. */
export interface Profile<S> {
  label: string;
  detail: string;
  /** The operative or unit, and what it attacks with. */
  member: string;
  weapon?: string;
  /** Whether the scenario has it by name, whatever has been edited since. */
  isIn(scenario: S): boolean;
  /** The part that it replaces, if that is more than the holder that it was asked for. */
  replaces?: { path: string; title: string };
  apply(scenario: S): S;
}

export type MatchupAction = 'shoot' | 'fight';

export interface MatchupInputs<R, Switches> {
  action: MatchupAction;
  attackers: R[];
  defenders: R[];
  switches: Switches;
}

/** What `critmap matrix` is told of one side. */
export interface SideFlags {
  /** Team rules, by name. */
  use?: string[];
  injured?: boolean;
  movement?: string;
  status?: string;
  order?: string;
  /** Each is NAME or NAME=COUNT. */
  token?: string[];
  /** Each is NAME or NAME=off. */
  switch?: string[];
}

/** The options of `critmap matrix`. */
export interface MatchupFlags {
  per?: string;
  bare?: boolean;
  legalTeams?: boolean;
  reading?: string;
  vantage?: number;
  attacker?: SideFlags;
  defender?: SideFlags;
  cover?: boolean;
  obscured?: boolean;
  objective?: string;
  distance?: number;
  noLimited: boolean;
}

export interface GameMatchups<T extends GameTypes> {
  switchesShape: z.ZodRawShape;
  /** The form for the switches. */
  sectionsOf(matchup: MatchupInputs<T['roster'], T['switches']>): Section[];
  modelInSteps(matchup: MatchupInputs<T['roster'], T['switches']>): Steps<MatchupModel<T['scenario']>>;
  /** A word or two for each switch that is on: enough to tell two runs of the same rosters apart in a list. */
  remarksOn(matchup: MatchupInputs<T['roster'], T['switches']>): string[];
  /** The switches, not yet checked, that the flags stand for. Throws an InputError for a flag that it has no use for. */
  switchesFor(flags: MatchupFlags, sides: Omit<MatchupInputs<T['roster'], never>, 'switches'>): object;
  /** The switches without those that only other rosters had a use for. */
  switchesKept?(matchup: MatchupInputs<T['roster'], T['switches']>): T['switches'];
  /** The switches for the other way round, if any follow a side. */
  swapSides?(switches: T['switches']): T['switches'];
  /** Whether the roster says how a legal team is picked, so that the `legal` switch bears on it. */
  hasLegalTeams?(roster: T['roster']): boolean;
  /** The roster with the weapons that its loadouts leave out, if the findings should weigh those too. */
  withEveryWeapon?(roster: T['roster']): T['roster'];
}
