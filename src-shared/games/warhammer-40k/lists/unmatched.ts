import { z } from 'zod';
import { either } from '../../../base/words';

/** The names that the user picked for those of a list that were not found, by `Unmatched.key`. */
export const picksSchema = z.record(z.string().max(5000), z.string().max(500));
export type Picks = z.output<typeof picksSchema>;

/** A name in a list that the catalogues do not have. */
export interface Unmatched {
  /** The name, after that of its unit if it is not a unit's own. */
  key: string;
  kind: 'unit' | 'model' | 'wargear' | 'enhancement';
  /** Likeliest first. */
  near: string[];
}

/** A list as it was read, with all that is needed to read it again with other picks. */
export interface ListRead {
  file: string;
  /** What its warnings start with. */
  place: string;
  text: string;
  picks: Picks;
  unmatched: Unmatched[];
  /** Why they may not have been found. */
  lack?: string;
}

export const keyOf = (unit: string, name: string): string => `${unit}: ${name}`;

const NAMED = 3;

export const INSTEAD: Record<Unmatched['kind'], string> = {
  unit: 'it is left out',
  model: "one of the datasheet's stands in",
  wargear: "it is left out, and the datasheet's default may stand in",
  enhancement: 'it is left out',
};

export function unmatchedNote({ key, kind, near }: Unmatched): string {
  const guesses = near.length ? `; did you mean ${either(near.slice(0, NAMED))}?` : '';
  return `${key}: no such ${kind} was found, so ${INSTEAD[kind]}${guesses}`;
}
