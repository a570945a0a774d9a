// The limits on a team, in the one form that the legality check and the search both read.
import type { Entry, Pack } from '../teams/schema';
import { hasItem, loadoutsOf } from './loadouts';
import type { Cap, List, Selected } from './schema';

/** One way to build the team. */
export interface Variant {
  /** Empty where the pack names none. An operative that needs another makes two ways of one name. */
  name: string;
  lists: List[];
  /** The pack's caps, and one for each operative. */
  caps: Cap[];
}

export const costOf = ({ selection }: Pack, name: string): number => selection?.operatives?.[name]?.cost ?? 1;

/** The piece of equipment that an entry is, or is one use of. */
export const pieceOf = ({ name, group, partOf }: Entry): string => partOf ?? group ?? name;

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

/** Caps alone can say that one operative needs another: either it is left out, or the other is taken. */
function splitByNeed(pack: Pack, variants: Variant[], operative: string): Variant[] {
  const needs = pack.selection!.operatives?.[operative]?.needs;
  if (!needs) return variants;
  const ways: Cap[] = [
    { name: `${operative} without ${needs}`, most: 0, of: [{ operative }] },
    { name: needs, fewest: 1, of: [{ operative: needs }] },
  ];
  return variants.flatMap((variant) => ways.map((cap) => ({ ...variant, caps: [...variant.caps, cap] })));
}

export function variantsOf(pack: Pack): Variant[] {
  const { lists, caps = [], variants = [{ name: '', lists: [] }] } = pack.selection!;
  return variants.flatMap((variant) => {
    const all = [...lists, ...variant.lists];
    const operatives = [...new Set(all.flatMap(({ from }) => from))];
    const whole: Variant = {
      name: variant.name,
      lists: all,
      caps: [...caps, ...(variant.caps ?? []), ...operatives.flatMap((name) => capsOn(pack, name))],
    };
    return operatives.reduce((ways, name) => splitByNeed(pack, ways, name), [whole]);
  });
}

export const countsTowards = ({ of }: Cap, { name, loadout = [] }: Selected): boolean =>
  of.some(({ operative = name, with: item }) => operative === name && (!item || hasItem(loadout, item)));
