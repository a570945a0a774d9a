import { z } from 'zod';
import type { MatchupModel as GameModel } from '../model/matchup-model';
import type { Scenario } from './scenario';
import { type AnyTypes, GAMES, gameOf } from './any-game';
import type { Roster } from './roster';
import type { GameMatchups } from '../model/game';

export type MatchupModel = GameModel<Scenario>;
export type Switches = AnyTypes['switches'];

/** The matchup side of each game that has one. */
export const GAME_MATCHUPS = GAMES.flatMap(({ matchups }) => matchups ?? []);

/** How matchups work in the roster's game. */
export const matchupsOf = (roster: Roster): GameMatchups<AnyTypes> => gameOf(roster).matchups!;

/** Every game's switches in one object, so that a form keeps them when its rosters change game. */
export const switchesSchema = z.strictObject(
  Object.assign({}, ...GAME_MATCHUPS.map(({ switchesShape }) => switchesShape)),
) as z.ZodType<Switches>;
