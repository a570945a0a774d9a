import { z } from 'zod';
import { type AnyTypes, GAMES, gameOf, schemaByGame } from './any-game';
import type { GameRosters, Profile } from '../model/game';
import type { Scenario } from './scenario';
import type { RostersRead } from '../import/readers';
import type { Faction } from './warhammer-40k/library/datasheet';
import type { ListRead } from './warhammer-40k/lists/unmatched';
export type Roster = AnyTypes['roster'];

/** The roster side of each game that has one. */
export const GAME_ROSTERS = GAMES.flatMap(({ rosters }) => rosters ?? []);

/** What the roster's game can do with it. */
export const rostersOf = (roster: Roster): GameRosters<AnyTypes> => gameOf(roster).rosters!;

/** Every roster that goes into a scenario, a run or a note goes through this. What is stored does not. */
export const forPlay = (roster: Roster): Roster => rostersOf(roster).forPlay?.(roster) ?? roster;

export const rosterSchema: z.ZodType<Roster> = schemaByGame(GAME_ROSTERS.map(({ schema }) => schema));

export const BUILT_IN: Roster[] = GAME_ROSTERS.flatMap(({ builtIn }) => builtIn);

/** All that the rosters offer for one place in a scenario. */
export const profilesFor = (rosters: Roster[], holder: { path: string; role: string }): Profile<Scenario>[] =>
  rosters.flatMap((roster) => rostersOf(roster).profilesOf(roster, holder));

export interface Reading extends RostersRead<Roster> {
  /** Those of the rosters that Critmap itself saved. Each is a copy, and no new edition of a stored one. */
  copies?: Roster[];
  /** One for each 40k catalogue. With these, `rosters` may be empty. */
  factions?: Faction[];
  /** Those of the rosters that were 40k lists, each with the names in it that were not found. */
  lists?: { roster: Roster; list: ListRead }[];
  /** How many of the first warnings are for files that could not be read at all. */
  failed?: number;
}
