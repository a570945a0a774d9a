import { check } from '../../../base/check';
import { InputError } from '../../../base/errors';
import { unique } from '../../../base/lists';
import { firstFew } from '../../../base/words';
import { itemsOf, nameOf, revisionOf, type Catalogue } from '../../../import/catalogue';
import { absentFrom, follow, linksFrom, rootsOf, type Place } from '../../../import/catalogue-links';
import { gameName, WARHAMMER_10 } from '../../../import/game-system';
import type { Progress, RostersRead } from '../../../import/readers';
import { ForeignFile, orSkip, type Warn } from '../../../import/source';
import { defaultChoices, modelsOf, pointsOf } from '../library/choices';
import { factionSchema, type Datasheet, type Faction } from '../library/datasheet';
import { wordsOf } from '../library/names';
import { countOf, isFielded, slotsOf } from '../library/options';
import type { Army } from '../roster/army';
import { detachmentsIn, enhancementsUnder } from './enhancements';
import { entryFrom } from './entry';
import { expand, isNeverShown } from './expand';
import { attachmentsOf } from './leaders';
import { nameAt, nodeAt } from './nodes';
import type { Context } from './rows';

const LEGENDS = /\s*[[(]Legends[\])]/i;
/** Entries at the top of a catalogue that are no units. Without their file, only the name shows it. */
const SETTINGS = /^(Show\/Hide Options|Order of Battle|Detachments?)$/;
const NAMES_SHOWN = 5;

const isLibrary = ({ root }: Catalogue): boolean => root.attributes.library === 'true';

/** None for an entry that is no unit, such as the choice of detachment, or that is only for a campaign. */
function datasheetAt(place: Place, context: Context): Datasheet[] {
  const top = nodeAt(place, '0');
  if (top.kind === 'group' || isNeverShown(top, { ...context, open: 'army' })) return [];
  const isUnit = top.kind !== 'upgrade';
  if (!isUnit && !itemsOf(place.element, 'profiles').some(({ attributes }) => attributes.typeName === 'Unit'))
    return [];
  expand(top, context.links, context);
  const { entry, lost } = entryFrom(top, context);
  const slots = slotsOf(entry);
  const beyondReach = `could not reach ${lost.join(', ')}`;
  if (!slots.some(({ option }) => option.rows?.some(({ type }) => type === 'Unit')))
    throw new InputError(lost.length > 0 ? beyondReach : 'it has no Unit profile');
  const choices = defaultChoices({ entry });
  const taken = slots.filter((slot) => countOf(slot, choices) > 0 && isFielded(slot)).map(({ option }) => option);
  const owners = taken.filter(({ kind }) => kind !== 'upgrade');
  return [
    {
      id: place.element.attributes.id ?? '',
      name: entry.name.replace(LEGENDS, '').slice(0, 200) || 'Unit',
      keywords: unique([entry, ...owners].flatMap(({ keywords = [] }) => keywords)),
      ...(LEGENDS.test(entry.name) && { legends: true }),
      models: modelsOf({ entry }, choices),
      points: pointsOf({ entry }, choices),
      ...attachmentsOf(taken.flatMap(({ rows = [] }) => rows)),
      ...(lost.length > 0 && { notes: [`${beyondReach}; import all the catalogues together to include them`] }),
      entry,
    },
  ];
}

/** Some options depend on the army. A library's are read as in the army that it is named after. */
function armyOf(catalogue: Catalogue, all: Catalogue[]): Catalogue {
  const words = wordsOf(nameOf(catalogue.root));
  const isNamesake = (other: Catalogue): boolean =>
    !isLibrary(other) && wordsOf(nameOf(other.root)).every((word) => words.includes(word));
  return (isLibrary(catalogue) && all.find(isNamesake)) || catalogue;
}

function factionOf(catalogue: Catalogue, all: Catalogue[], detachments: Set<string>, warn: Warn): Faction {
  const { root, system } = catalogue;
  const links = linksFrom(catalogue, all);
  const core = all.find((each) => each.root.name === 'gameSystem')?.ids;
  const context: Context = { faction: armyOf(catalogue, all).root.attributes.id, links, core };
  const places = itemsOf(root, 'selectionEntries', 'entryLinks').map((item) => follow(item, { element: root }, links));
  const found = places.flatMap((place) => orSkip(nameAt(place), warn, () => datasheetAt(place, context)).flat());
  const datasheets = found.filter(({ id }, i) => found.findIndex((other) => other.id === id) === i);
  const roots = rootsOf(catalogue, links);
  const lenders = roots.flatMap((each) => itemsOf(each, 'catalogueLinks'));
  const missing = unique([...absentFrom([root], links), ...(core ? [] : [`the game system of ${gameName(system)}`])]);
  if (missing.length > 0) {
    const lost = places
      .filter(({ element }) => element.name === 'entryLink')
      .map(nameAt)
      .filter((name) => !SETTINGS.test(name));
    const partial = datasheets.filter(({ notes }) => notes).map(({ name }) => name);
    const costs = [
      lost.length > 0 ? `; left out ${firstFew(lost, NAMES_SHOWN)}` : '',
      partial.length > 0 ? `; some wargear or abilities are missing from ${firstFew(partial, NAMES_SHOWN)}` : '',
    ];
    warn(`needs catalogues that were not imported with it: ${missing.join(', ')}${costs.join('')}`);
  }
  const faction: Faction = {
    id: root.attributes.id,
    name: nameOf(root),
    revision: revisionOf(catalogue),
    edition: system === WARHAMMER_10 ? 10 : 11,
    ...(isLibrary(catalogue) && { library: true }),
    uses: unique(
      lenders
        .filter(({ attributes }) => attributes.importRootEntries === 'true')
        .map(({ attributes }) => attributes.targetId),
    ).filter((id) => id !== root.attributes.id),
    missing,
    datasheets,
    enhancements: enhancementsUnder(places, links, detachments),
  };
  return check(factionSchema, faction, 'the catalogue');
}

/** Adds a faction to `into` for each catalogue, with links resolved among all those of its edition. */
export function readFactions(
  opened: Catalogue[],
  into: RostersRead<Army> & { factions?: Faction[] },
  refuse: (file: string, error: InputError) => void,
  onProgress?: Progress,
): void {
  const catalogues = opened.filter(({ root }) => root.name === 'catalogue');
  if (catalogues.length === 0) {
    const reason = "holds the core rules and no datasheet; open it together with the armies' catalogues";
    for (const { file } of opened) refuse(file, new ForeignFile(reason));
  }
  const detachments = detachmentsIn(opened.flatMap(({ ids }) => [...ids.values()]));
  catalogues.forEach((catalogue, i) => {
    const edition = opened.filter(({ system }) => system === catalogue.system);
    try {
      const warn: Warn = (note) => void into.warnings.push(`${nameOf(catalogue.root)}: ${note}`);
      const faction = factionOf(catalogue, edition, detachments, warn);
      (into.factions ??= []).push(faction);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refuse(catalogue.file, error);
    }
    onProgress?.(i + 1, catalogues.length, catalogue.file);
  });
}
