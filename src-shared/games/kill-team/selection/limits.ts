// The limits on a team, in the one form that the legality check and the search both read.
import type { Pack } from '../teams/schema';
import { hasItem, loadoutsOf } from './loadouts';
import type { Cap, List, Selected } from './schema';

/** One way to build the team. */
export interface Variant {
  /** Empty where there is only one. */
  name: string;
  lists: List[];
  /** The pack's caps, and one for each operative. */
  caps: Cap[];
}

export const costOf = ({ selection }: Pack, name: string): number => selection?.operatives?.[name]?.cost ?? 1;

function capsOn(pack: Pack, operative: string): Cap[] {
  const { most = 1, distinct } = pack.selection!.operatives?.[operative] ?? {};
  const loadouts = distinct ? loadoutsOf(pack, operative) : [];
  const ownItem = (loadout: string[]): string =>
    loadout.find((item) => loadouts.filter((other) => hasItem(other, item)).length === 1) ?? loadout[0];
  return [
    { name: operative, most, of: [{ operative }] },
    ...loadouts
      .map(ownItem)
      .map((item) => ({ name: `${operative} with ${item}`, most: 1, of: [{ operative, with: item }] })),
  ];
}

export function variantsOf(pack: Pack): Variant[] {
  const { lists, caps = [], variants = [{ name: '', lists: [] }] } = pack.selection!;
  return variants.map((variant) => {
    const all = [...lists, ...variant.lists];
    const operatives = new Set(all.flatMap(({ from }) => from));
    return {
      name: variant.name,
      lists: all,
      caps: [...caps, ...(variant.caps ?? []), ...[...operatives].flatMap((name) => capsOn(pack, name))],
    };
  });
}

export const countsTowards = ({ of }: Cap, { name, loadout = [] }: Selected): boolean =>
  of.some(({ operative = name, with: item }) => operative === name && (!item || hasItem(loadout, item)));
