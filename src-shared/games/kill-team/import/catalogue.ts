import { InputError } from '../../../base/errors';
import type { RostersRead } from '../../../import/readers';
import type { Team } from '../roster/team';
import { ForeignFile } from '../../../import/source';
import { linksFrom } from '../../../import/catalogue-links';
import { readTeam } from './catalogue-team';
import { knownTypes } from './weapon-type';
import { itemsOf, nameOf, revisionOf, type Catalogue } from '../../../import/catalogue';

/** Adds a team to `into` for each catalogue, with links resolved among them all. */
export function readCatalogues(
  all: Catalogue[],
  into: RostersRead<Team>,
  refuse: (file: string, error: InputError) => void,
): void {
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
      if (revisionOf(catalogue) > 0)
        into.revisions = { ...into.revisions, [root.attributes.id]: revisionOf(catalogue) };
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
