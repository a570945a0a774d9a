import { z } from 'zod';
import { InputError } from '../../base/errors';
import { mayLead } from '../../games/warhammer-40k/library/build';
import {
  withAllies,
  type Datasheet,
  type Enhancement,
  type Faction,
} from '../../games/warhammer-40k/library/datasheet';

export const datasheetKeySchema = z.strictObject({ factionId: z.string(), id: z.string() });
export type DatasheetKey = z.output<typeof datasheetKeySchema>;

export const searchSchema = z.strictObject({
  /** Each word starts a word of the datasheet's name, faction or keywords. */
  text: z.string().max(500),
  /** Only what this faction may take, its own datasheets first. */
  factionId: z.string().optional(),
  most: z.int().min(1).max(500),
});

/** A datasheet as a list shows it. Its size and points are those of its default choices. */
export interface DatasheetLine extends DatasheetKey, Pick<Datasheet, 'name' | 'legends' | 'models' | 'points'> {
  faction: string;
}

export interface Found {
  /** The best matches first. */
  lines: DatasheetLine[];
  /** How many match in all. */
  total: number;
}

export interface OpenedDatasheet extends DatasheetKey {
  faction: string;
  edition: Faction['edition'];
  datasheet: Datasheet;
  /** The characters that may be attached to it, as its Leader and as Support. */
  leaders: DatasheetLine[];
  supports: DatasheetLine[];
  /** Its faction's, if it is a character who may have one. */
  enhancements: Enhancement[];
}

interface Held {
  faction: Faction;
  sheet: Datasheet;
  /** Its name, and all that a search reads, both `spaced`. */
  name: string;
  words: string;
}

/** Words with a space before each, whatever their case, accents and apostrophes. */
const spaced = (text: string): string =>
  ` ${text}`
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’‘`]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ');

const indexed = new WeakMap<Faction, Held[]>();

function indexOf(faction: Faction): Held[] {
  const held = (sheet: Datasheet): Held => {
    const words = [sheet.name, faction.name, ...sheet.keywords, sheet.legends ? 'Legends' : ''];
    return { faction, sheet, name: spaced(sheet.name), words: spaced(words.join(' ')) };
  };
  if (!indexed.has(faction)) indexed.set(faction, faction.datasheets.map(held));
  return indexed.get(faction)!;
}

const sheetsOf = (factions: Faction[]): Held[] => factions.flatMap(indexOf);

/** The first of each datasheet that factions share. */
function once(all: Held[]): Held[] {
  const seen = new Set<string>();
  return all.filter(({ sheet }) => !seen.has(sheet.id) && seen.add(sheet.id));
}

const lineOf = ({ faction, sheet: { id, name, legends, models, points } }: Held): DatasheetLine => ({
  factionId: faction.id,
  faction: faction.name,
  id,
  name,
  legends,
  models,
  points,
});

const byName = (a: Held, b: Held): number =>
  Number(a.sheet.legends ?? false) - Number(b.sheet.legends ?? false) || a.sheet.name.localeCompare(b.sheet.name, 'en');

export function findDatasheets({ text, factionId, most }: z.output<typeof searchSchema>, factions: Faction[]): Found {
  const phrase = spaced(text).trimEnd();
  const words = phrase.split(/(?= )/);
  const chosen = factions.find(({ id }) => id === factionId);
  const matching = sheetsOf(chosen ? withAllies(chosen, factions) : factions).filter((each) =>
    words.every((word) => each.words.includes(word)),
  );
  // Armies may price a shared datasheet differently, so each is listed, but not the catalogue that lends it.
  const inArmies = new Set(matching.filter(({ faction }) => !faction.library).map(({ sheet }) => sheet.id));
  const listed = chosen
    ? once(matching)
    : matching.filter(({ faction, sheet }) => !faction.library || !inArmies.has(sheet.id));
  const rankOf = (each: Held): number => {
    const { name } = each;
    const tests = [name === phrase, name.startsWith(phrase), words.every((word) => name.includes(word)), true];
    return 2 * tests.indexOf(true) + Number(each.faction !== chosen);
  };
  const ranked = listed.map((each) => ({ ...each, rank: rankOf(each) }));
  ranked.sort((a, b) => a.rank - b.rank || byName(a, b));
  return { lines: ranked.slice(0, most).map(lineOf), total: ranked.length };
}

export function openDatasheet({ factionId, id }: DatasheetKey, factions: Faction[]): OpenedDatasheet {
  const faction = factions.find((each) => each.id === factionId);
  const datasheet = faction?.datasheets.find((each) => each.id === id);
  if (!faction || !datasheet) throw new InputError('That datasheet is no longer in the unit library.');
  // A chapter's characters lead the squads of the faction that it borrows from.
  const borrowers = factions.filter(({ uses }) => uses.includes(factionId));
  const near = sheetsOf([...withAllies(faction, factions), ...borrowers]);
  const ownFirst = (a: Held, b: Held): number => Number(b.faction === faction) - Number(a.faction === faction);
  const attachedBy = (way: 'leads' | 'supports'): DatasheetLine[] =>
    once(near.filter(({ sheet }) => mayLead({ [way]: sheet[way] }, datasheet)))
      .sort((a, b) => ownFirst(a, b) || byName(a, b))
      .map(lineOf);
  const has = (keyword: string): boolean => datasheet.keywords.some((each) => each.toLowerCase() === keyword);
  return {
    factionId,
    id,
    faction: faction.name,
    edition: faction.edition,
    datasheet,
    leaders: attachedBy('leads'),
    supports: attachedBy('supports'),
    enhancements: has('character') && !has('epic hero') ? faction.enhancements : [],
  };
}
