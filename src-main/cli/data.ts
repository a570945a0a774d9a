import { InputError } from '@shared/base/errors';
import { readRosters } from '@shared/analysis/rosters/read';
import type { Reading } from '@shared/games/roster';
import type { Faction } from '@shared/games/warhammer-40k/library/datasheet';
import { readSources } from '../files/read';
import type { DataOptions } from './options';
import { warn } from './print';

/** The factions in the catalogues that `--data` names. None without it. */
export async function libraryOf({ data }: DataOptions): Promise<Faction[]> {
  if (!data) return [];
  const { factions = [], warnings, failed = 0 } = await readRosters(await readSources(data));
  if (factions.length === 0) throw new InputError(`--data ${data.join(', ')} holds no 40k catalogue.`);
  // A list says for itself what it lacks, so only the files that could not be read are news.
  warn(warnings.slice(0, failed));
  return factions;
}

/** Reads files and folders. Their lists take their stats from `library`. */
export const readWithFactions = async (paths: string[], library: Faction[]): Promise<Reading> =>
  readRosters(await readSources(paths), { library });

/** The same, for a command that works on rosters alone. */
export async function readPaths(paths: string[], library: Faction[]): Promise<Reading> {
  const reading = await readWithFactions(paths, library);
  if (!reading.rosters.length)
    throw new InputError(
      `${paths.join(', ')} holds 40k catalogues and no army. Give a list with the catalogues as --data, or use critmap rank`,
    );
  return reading;
}
