import { unique } from '../../../base/lists';
import type { Team } from '../roster/team';
import { hasChanged, sortCards } from './cards';
import { entriesFor, nameKey, operativeIn, unknownReason } from './match';
import type { Entry, Pack } from './schema';

/** A test checks each against the schema, so that no start-up has to. */
const FILES = import.meta.glob<Pack>('./packs/*.json', { eager: true, import: 'default' });
const UNIVERSAL = 'universal';
const MOST_UNKNOWN = 20;

/** The packs that ship with Critmap: one for each team, and one for what any team may take. */
export const SHIPPED_PACKS: Pack[] = Object.values(FILES);

export const UNIVERSAL_PACK = SHIPPED_PACKS.find(({ id }) => id === UNIVERSAL)!;

/**
 * Release 1.0 kept no team for a list or a copy. It is known by its datacards: the pack has every operative, and one of
 * their abilities, which a spreadsheet never has. Of two such packs, the larger only borrows these operatives.
 */
function packOfList({ operatives }: Team, packs: Pack[]): Pack | undefined {
  const abilities = operatives.flatMap((operative) => operative.abilities ?? []);
  if (!abilities.length) return undefined;
  return packs
    .filter((pack) => operatives.every((operative) => operativeIn(pack, operative)))
    .filter((pack) => abilities.some((name) => entriesFor(pack, name).length))
    .sort((a, b) => a.operatives.length - b.operatives.length)[0];
}

/** The pack that a team holds or was given, or else that of its catalogue or its datacards. Its name says nothing. */
export function packFor(team: Team, packs = SHIPPED_PACKS): Pack | undefined {
  const { pack, packId, catalogue } = team;
  if (pack) return pack;
  if (packId !== undefined) return packs.find(({ id }) => id === packId);
  return catalogue ? packs.find((each) => each.catalogue === catalogue) : packOfList(team, packs);
}

/** The pack of a team that a file names, as a New Recruit roster or a KTDash file does. */
export const packNamed = (name: string, packs = SHIPPED_PACKS): Pack | undefined =>
  packs.find((pack) => [pack.name, ...(pack.aliases ?? [])].some((each) => nameKey(each) === nameKey(name)));

/** The pack of a catalogue, or of a list made from it. A fork of the catalogues may keep the names and not the ids. */
export const packOfCatalogue = (id: string, name: string): Pack | undefined =>
  SHIPPED_PACKS.find(({ catalogue }) => catalogue === id) ?? packNamed(name);

/** A team's pack with the universal entries. */
export function fullPackOf(team: Team, packs = SHIPPED_PACKS): Pack | undefined {
  const pack = packFor(team, packs);
  if (!pack) return undefined;
  const universal = packs.find(({ id }) => id === UNIVERSAL);
  const entries = [
    ...pack.entries,
    ...(universal?.entries ?? []).filter(({ id }) => !pack.entries.some((own) => own.id === id)),
  ];
  return { ...pack, groups: { ...universal?.groups, ...pack.groups }, entries };
}

/**
 * A team with a copy of its full pack, and without its cards' text. Only such a team plays with team rules, so a run or
 * a note keeps the rules that it was made with, and those of release 1.0 stay bare.
 */
export function withPack(team: Team, packs = SHIPPED_PACKS): Team {
  const { cards, ...rest } = team;
  const pack = fullPackOf(team, packs);
  if (!pack) return cards ? rest : team;
  const { known, unknown } = sortCards(pack, cards);
  const entries = pack.entries.map((entry): Entry => {
    const { wording: _, ...rule } = entry;
    return hasChanged(entry, known.get(entry.id)) ? { ...rule, wordingChanged: true } : rule;
  });
  // A faction rule that is newer than the pack may bear on any figure.
  const newer = unique(unknown.filter(({ kind }) => kind === 'faction').map(({ name }) => name))
    .slice(0, MOST_UNKNOWN)
    .map((name, i): Entry => ({
      id: `unknown${i}`,
      name,
      kind: 'faction',
      status: 'not-modelled',
      reason: unknownReason(pack),
    }));
  return { ...rest, pack: { ...pack, entries: [...entries, ...newer] } };
}

/** A copy has no catalogue, so it keeps its team by the pack's id. */
export function teamCopy(team: Team, packs = SHIPPED_PACKS): Team {
  const { catalogue: _, ...copy } = team;
  const packId = team.packId ?? packFor(team, packs)?.id;
  return packId === undefined ? copy : { ...copy, packId };
}
