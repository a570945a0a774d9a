import { check } from '../../../base/check';
import { InputError } from '../../../base/errors';
import { maxBy, sum, unique } from '../../../base/lists';
import { firstFew, plural } from '../../../base/words';
import { numbered } from '../../../import/names';
import { orSkip, type Warn } from '../../../import/source';
import { noteArmy } from '../import/roster';
import { sizesOf } from '../library/choices';
import type { Datasheet, Faction } from '../library/datasheet';
import { buildListed } from '../library/listed';
import { armySchema, type Army, type ArmyUnit } from '../roster/army';
import { contentsOf, enhancementKey } from './contents';
import { factionOf, HOW_TO_GET, shelfOf, shortName, type Shelf } from './faction';
import { bodyguardsOf } from './leaders';
import { nearest } from './near';
import { parseList, type ArmyList, type Entry } from './parse';
import { keyOf, unmatchedNote, type Picks, type Unmatched } from './unmatched';
import { WORDS } from './words';

/** What the units of one list share while they are read. */
interface Context {
  shelf: Shelf;
  pick(key: string): string | undefined;
  miss(unmatched: Unmatched): void;
}

/** For a unit whose models the list does not count. */
function sizeByPoints(datasheet: Datasheet, points: number, warn: Warn): number | undefined {
  const sizes = sizesOf(datasheet);
  if (sizes.length < 2) return undefined;
  const { models } = maxBy(sizes, (size) => -Math.abs(size.points - points))!;
  warn(`the list does not count its models; took ${models}, going by its points`);
  return models;
}

function unitOf(entry: Entry, { shelf, pick, miss }: Context, warn: Warn): ArmyUnit | undefined {
  const datasheet = shelf.datasheet(pick(entry.name) ?? entry.name, warn);
  if (!datasheet) return void miss({ key: entry.name, kind: 'unit', near: shelf.near(entry.name) });
  const rename = (name: string): string => pick(keyOf(entry.name, name)) ?? name;
  const { models, wargear, enhancements } = contentsOf(entry, datasheet, shelf.enhancements, rename);

  const [enhancement, ...extra] = enhancements.flatMap((name) => {
    const found = shelf.enhancements.find((each) => enhancementKey(each.name) === enhancementKey(rename(name)));
    const all = shelf.enhancements.map((each) => each.name);
    if (!found) miss({ key: keyOf(entry.name, name), kind: 'enhancement', near: nearest(name, all) });
    return found ?? [];
  });
  for (const { name } of extra) warn(`a unit takes one enhancement, so ${name} is left out`);

  const counted = sum(models.map(({ count }) => count));
  if (counted && entry.count && entry.count > counted)
    warn(`the list gives it ${entry.count} models, but names ${counted}`);
  const size = counted
    ? undefined
    : (entry.count ?? sizeByPoints(datasheet, entry.points - (enhancement?.points ?? 0), warn));
  const { unit, notFound } = buildListed(datasheet, { models, size, wargear, enhancement }, warn);
  for (const { kind, name, near } of notFound) miss({ key: keyOf(entry.name, name), kind, near });
  return { ...unit, points: entry.points };
}

function noteList({ total, entries, strays }: ArmyList, warn: Warn): void {
  const points = sum(entries.map((entry) => entry.points));
  if (total && total !== points)
    warn(`it says it has ${plural(total, 'point')}, but its units add up to ${points.toLocaleString('en')}`);
  for (const stray of unique(strays)) warn(`passed over "${stray}", which is part of no unit`);
}

export interface ListReading {
  army: Army;
  /** Whether the army's name is the list's own. */
  isTitled: boolean;
  unmatched: Unmatched[];
  lack?: string;
}

/** A text list as an army, with the catalogues' stats and its own points. One with no title takes `name`, or its faction's. */
export function readList(
  text: string,
  factions: Faction[],
  warn: Warn,
  { name, picks = {} }: { name?: string; picks?: Picks } = {},
): ListReading {
  const list = parseList(text);
  if (list.entries.length === 0) throw new InputError('the list holds no unit');
  if (factions.length === 0)
    throw new InputError(`a list holds no stats, and there are no 40k catalogues to take them from; ${HOW_TO_GET}`);
  const faction = factionOf(list, factions, warn);
  const missed = new Map<string, Unmatched>();
  const shelf = shelfOf(faction, factions, list.header);
  const context: Context = {
    shelf,
    pick: (key) => (Object.hasOwn(picks, key) ? picks[key] : undefined),
    miss: (unmatched) => missed.set(unmatched.key, unmatched),
  };

  const notes: string[] = [];
  if (list.title && shelf.datasheet(list.title, () => {}))
    notes.push(`took "${list.title}" for its title, not for a unit`);
  const built = list.entries.flatMap((entry) =>
    orSkip(
      entry.name,
      (note) => notes.push(note),
      () => unitOf(entry, context, (note) => notes.push(`${entry.name}: ${note}`)),
    ).flatMap((unit) => (unit ? { entry, unit } : [])),
  );
  const unmatched = [...missed.values()];
  const lack = unmatched.some(({ kind }) => kind === 'unit' || kind === 'enhancement') ? shelf.lack : undefined;
  if (built.length === 0) {
    const lost = firstFew(unique(list.entries.map((entry) => entry.name)), 3);
    throw new InputError(
      `none of its units could be read (${lost}): ${lack ? `${lack}; ${HOW_TO_GET}` : (notes[0] ?? unmatchedNote(unmatched[0]))}`,
    );
  }

  const units = new Map(numbered(built.map(({ unit }) => unit)).map((unit, i) => [built[i].entry, unit]));
  const isCharacter = (entry: Entry): boolean => !!units.get(entry)?.keywords.includes('Character');
  for (const [leader, host] of bodyguardsOf(list.entries, isCharacter, (note) => notes.push(note))) {
    if (!units.has(leader)) continue;
    if (units.has(host)) units.get(leader)!.leads = units.get(host)!.name;
    else notes.push(`${leader.name}: not attached, because ${host.name} is left out`);
  }

  const title = (list.title || name || shortName(faction.name)).slice(0, 200);
  const army = check(
    armySchema,
    { name: title, game: 'warhammer-40k', edition: faction.edition, units: [...units.values()] },
    'the army',
  );
  if (lack) warn(`${lack}, and may hold what was not found; ${HOW_TO_GET}`);
  for (const note of [...unmatched.map(unmatchedNote), ...notes]) warn(note);
  noteList(list, warn);
  noteArmy(army, warn);
  warn('army and detachment rules not modelled: a list does not hold their text');
  return { army, isTitled: !!list.title && !WORDS.untitled.test(list.title), unmatched, lack };
}
