import { z } from 'zod';
import type { Game } from '../model/game';
import { GAME_LIST } from './list';
import type { FileReaders } from '../import/readers';
type TypesOf<G> = G extends Game<infer T> ? T : never;
type Listed = TypesOf<(typeof GAME_LIST)[number]>;
/** Turns `A | B` into `A & B`. */
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** The types of all the games together. */
export interface AnyTypes {
  scenario: Listed['scenario'];
  kind: Listed['kind'];
  odds: Listed['odds'];
  notes: AllOf<Listed['notes']>;
  roster: Listed['roster'];
  switches: AllOf<Listed['switches']>;
  readers: FileReaders<Listed['roster']>;
}

/** A game as code outside it sees it. The types allow any game's scenario, so get it by `gameOf` that very scenario. */
export type AnyGame = Game<AnyTypes>;

export const GAMES = GAME_LIST as unknown as AnyGame[];

const BY_ID = new Map(GAMES.map((game) => [game.id, game]));

/** The game of a scenario or a roster that has been parsed. */
export const gameOf = ({ game }: { game: AnyGame['id'] }): AnyGame => BY_ID.get(game)!;

/** Takes whichever of the games' schemas the input's `game` names. */
export function schemaByGame<T>(schemas: z.ZodType<T>[]): z.ZodType<T> {
  return z.discriminatedUnion('game', schemas as unknown as [z.ZodObject]) as unknown as z.ZodType<T>;
}
