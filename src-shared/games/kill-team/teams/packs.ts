import type { Team } from '../roster/team';
import { nameKey } from './match';
import type { Pack } from './schema';

/** A test checks each against the schema, so that no start-up has to. */
const FILES = import.meta.glob<Pack>('./packs/*.json', { eager: true, import: 'default' });
const UNIVERSAL = 'universal';

/** The packs that ship with Critmap: one for each team, and one for what any team may take. */
export const SHIPPED_PACKS: Pack[] = Object.values(FILES);

/** The pack that a team holds or was given, or else that of its catalogue. A name alone says nothing of a team. */
export function packFor({ pack, packId, catalogue }: Team, packs = SHIPPED_PACKS): Pack | undefined {
  if (pack) return pack;
  return packs.find((pack) => (packId === undefined ? catalogue && pack.catalogue === catalogue : pack.id === packId));
}

/** The pack of a team that a file names, as a New Recruit roster or a KTDash file does. */
export const packNamed = (name: string, packs = SHIPPED_PACKS): Pack | undefined =>
  packs.find((pack) => [pack.name, ...(pack.aliases ?? [])].some((each) => nameKey(each) === nameKey(name)));

/**
 * A team with a copy of its pack, the universal entries included. Only such a team plays with team rules, so a run or
 * a note keeps the rules that it was made with, and those of release 1.0 stay bare.
 */
export function withPack(team: Team, packs = SHIPPED_PACKS): Team {
  const pack = packFor(team, packs);
  if (!pack) return team;
  const universal = packs.find(({ id }) => id === UNIVERSAL);
  const entries = [
    ...pack.entries,
    ...(universal?.entries ?? []).filter(({ id }) => !pack.entries.some((own) => own.id === id)),
  ];
  return { ...team, pack: { ...pack, groups: { ...universal?.groups, ...pack.groups }, entries } };
}

/** A copy has no catalogue, so it keeps its team by the pack's id. */
export function teamCopy(team: Team, packs = SHIPPED_PACKS): Team {
  const { catalogue: _, ...copy } = team;
  const packId = team.packId ?? packFor(team, packs)?.id;
  return packId === undefined ? copy : { ...copy, packId };
}
