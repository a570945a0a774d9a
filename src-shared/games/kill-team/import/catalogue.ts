import { InputError } from '../../../base/errors';
import type { RostersRead } from '../../../import/readers';
import type { Team } from '../roster/team';
import { type SourceFile, ForeignFile } from '../../../import/source';
import { linksFrom, type Catalogue } from '../../../import/catalogue-links';
import { readTeam } from './catalogue-team';
import { gameName, KILL_TEAM } from '../../../import/game-system';
import { knownTypes } from './weapon-type';
import { everyElement, itemsOf, nameOf, readXml } from '../../../import/xml';

/** Parses a .cat or .gst, and refuses one of another game. */
export function openCatalogue({ name, bytes }: SourceFile): Catalogue {
  const root = readXml(bytes);
  const isSystem = root.name === 'gameSystem';
  if (!isSystem && root.name !== 'catalogue') throw new ForeignFile(`not a catalogue: it starts with <${root.name}>`);
  const system = root.attributes[isSystem ? 'id' : 'gameSystemId'] ?? '';
  if (system !== KILL_TEAM) {
    const game = gameName(system, isSystem ? root.attributes.name : undefined);
    throw new ForeignFile(`made for ${game}; Critmap reads the catalogues of ${gameName(KILL_TEAM)}`);
  }
  const identified = everyElement(root).filter(({ attributes }) => attributes.id);
  return { file: name, root, ids: new Map(identified.map((element) => [element.attributes.id, element])) };
}

const revision = ({ root }: Catalogue): number => Number(root.attributes.revision ?? 0);

/** A folder may hold a catalogue twice, zipped and not, or old and new. */
function newest(catalogues: Catalogue[]): Catalogue[] {
  const kept = new Map<string, Catalogue>();
  for (const catalogue of catalogues) {
    const key = `${catalogue.root.attributes.id} ${nameOf(catalogue.root)}`;
    const other = kept.get(key);
    if (!other || revision(catalogue) > revision(other)) kept.set(key, catalogue);
  }
  return [...kept.values()];
}

/** Adds a team to `into` for each catalogue, with links resolved among them all. */
export function readCatalogues(
  opened: Catalogue[],
  into: RostersRead<Team>,
  refuse: (file: string, error: InputError) => void,
): void {
  const all = newest(opened);
  const elements = all.flatMap(({ ids }) => [...ids.values()]);
  const known = knownTypes(elements.filter(({ attributes }) => attributes.typeName === 'Weapons').map(nameOf));
  const linked = all.flatMap(({ root }) => itemsOf(root, 'catalogueLinks')).map((link) => link.attributes.targetId);
  const shared: string[] = [];
  for (const catalogue of all) {
    const { file, root } = catalogue;
    if (root.name === 'gameSystem' || (root.attributes.library === 'true' && linked.includes(root.attributes.id))) {
      shared.push(file);
      continue;
    }
    const notes: string[] = [];
    try {
      const warn = (note: string): void => void notes.push(note);
      into.rosters.push(readTeam(catalogue, { links: linksFrom(catalogue, all), known, warn }));
      if (revision(catalogue) > 0) into.revisions = { ...into.revisions, [root.attributes.id]: revision(catalogue) };
      for (const note of notes) into.warnings.push(`${nameOf(root)}: ${note}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // The first note is usually the cause: a row that was skipped, or a file that is missing.
      refuse(file, notes.length > 0 ? new InputError(`${error.message} (${notes[0]})`) : error);
    }
  }
  if (shared.length < all.length) return;
  for (const file of shared)
    refuse(file, new ForeignFile("holds shared entries and no team; open it together with a team's .cat file"));
}
