/** The 40k lists among the files of an import. They hold no stats, so they are read after any catalogues. */
import { InputError } from '../../base/errors';
import { decode } from '../../base/text';
import type { Reading } from '../../games/roster';
import type { Faction } from '../../games/warhammer-40k/library/datasheet';
import { listTextOf } from '../../games/warhammer-40k/lists/export-text';
import { isList } from '../../games/warhammer-40k/lists/parse';
import { readList } from '../../games/warhammer-40k/lists/read';
import type { Picks } from '../../games/warhammer-40k/lists/unmatched';
import { systemOf, WARHAMMER_10, WARHAMMER_11 } from '../../import/game-system';
import { extensionOf, ForeignFile, stemOf, type SourceFile, type Warn } from '../../import/source';
import { PASTED } from './library';
import { NoStats } from './roster-file';

export interface ListFile {
  name: string;
  text: string;
}

export interface ListOptions {
  /** What lists take their stats from, besides the catalogues that come with them. */
  library?: Faction[];
  picks?: Picks;
}

/** The list in a file that was refused as a roster or a spreadsheet, if it holds one. */
export function listIn({ name, bytes }: SourceFile, refusal: InputError, warn: Warn): ListFile | undefined {
  if (refusal instanceof NoStats) {
    const system = systemOf(refusal.roster.get('gameSystemId'), refusal.roster.get('gameSystemName'));
    const is40k = [WARHAMMER_10, WARHAMMER_11].includes(system);
    return is40k ? { name, text: listTextOf(refusal.roster, warn) } : undefined;
  }
  if (!(refusal instanceof ForeignFile) || !['txt', 'tsv'].includes(extensionOf(name))) return undefined;
  const text = decode(bytes);
  return isList(text) ? { name, text } : undefined;
}

export function readLists(
  files: ListFile[],
  into: Reading,
  refuse: (file: string, error: InputError) => void,
  { library = [], picks = {} }: ListOptions,
): void {
  const fresh = into.factions ?? [];
  const factions = [...fresh, ...library.filter(({ id }) => !fresh.some((each) => each.id === id))];
  for (const { name, text } of files) {
    const stem = stemOf(name);
    const place = stem === PASTED ? 'Pasted list' : name;
    try {
      const notes: string[] = [];
      const options = { picks, ...(stem !== PASTED && { name: stem }) };
      const { army, isTitled, ...missed } = readList(text, factions, (note) => void notes.push(note), options);
      into.rosters.push(army);
      into.warnings.push(...notes.map((note) => `${place}: ${note}`));
      // Two opponents may play one faction, so a nameless paste never replaces another.
      if (stem === PASTED && !isTitled) (into.copies ??= []).push(army);
      (into.lists ??= []).push({ roster: army, list: { file: `${stem}.txt`, place, text, picks, ...missed } });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refuse(place, error);
    }
  }
}
