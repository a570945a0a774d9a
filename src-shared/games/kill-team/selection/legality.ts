import { onceEach } from '../../../base/cache';
import { maxBy, range, sum } from '../../../base/lists';
import { capital, either, firstFew, listed } from '../../../base/words';
import type { Operative, Team } from '../roster/team';
import { fullPackOf } from '../teams/packs';
import type { Pack } from '../teams/schema';
import { costOf, countsTowards, pieceOf, variantsOf, type Variant } from './limits';
import { loadoutOf, loadoutsOf, nameInPack } from './loadouts';
import { MOST_EQUIPMENT, type List, type Selected } from './schema';

/** A limit, and how much of it a roster uses. */
export interface Usage {
  name: string;
  used: number;
  fewest: number;
  most: number;
}

export interface Legality {
  /** The variant that it comes nearest to, if the team has several. */
  variant: string;
  /** Each list, each cap that the pack names, and the equipment. */
  usage: Usage[];
  /** Empty for a legal team. */
  problems: string[];
}

const MOST_NAMED = 4;
const missBy = ({ used, fewest, most }: Omit<Usage, 'name'>): number => Math.max(0, fewest - used, used - most);
const usageOf = ({ size, fewest = size }: List, used: number): Omit<Usage, 'name'> => ({ used, fewest, most: size });

/** The selections in each list, with an operative that is on several lists put where it fits best. */
function fillLists(pack: Pack, lists: List[], selected: Selected[]): number[] {
  let ways = [lists.map(() => 0)];
  for (const { name, count = 1 } of selected) {
    const places = range(0, lists.length - 1).filter((i) => lists[i].from.includes(name));
    for (let n = 0; n < count && places.length; n++) {
      const next = ways.flatMap((used) => places.map((at) => used.with(at, used[at] + costOf(pack, name))));
      ways = [...new Map(next.map((used) => [used.join(), used])).values()];
    }
  }
  return maxBy(ways, (used) => -sum(lists.map((list, i) => missBy(usageOf(list, used[i])))))!;
}

function problemWith(usage: Usage): string[] {
  const { name, used, fewest, most } = usage;
  if (!missBy(usage)) return [];
  if (!most) return [`${name} is not allowed.`];
  const allowed = used > most ? `the limit is ${most}` : `the team needs ${fewest < most ? 'at least ' : ''}${fewest}`;
  return [`${name}: ${used || 'none'} taken, and ${allowed}.`];
}

/** The leader and the main list go by their place in the team, and any other by its operatives. */
function listName(pack: Pack, lists: List[], list: List): string {
  const isLeader = (name: string): boolean =>
    pack.operatives.some((each) => each.name === name && each.keywords.includes('LEADER'));
  if (list.from.every(isLeader) && list.size === 1) return 'Leader';
  const mixed = lists.filter(({ from }) => from.length > 1 && !from.every(isLeader));
  const main = mixed.length > 1 ? mixed.filter(({ from }) => from.length > MOST_NAMED) : mixed;
  if (main.length > 1 || main[0] !== list)
    return list.from.length > MOST_NAMED ? firstFew(list.from, 2) : either(list.from);
  const noun = list.from.every((name) => costOf(pack, name) === 1) ? 'operatives' : 'selections';
  return lists.length > 1 ? `Other ${noun}` : capital(noun);
}

function against(pack: Pack, { name: variant, lists, caps }: Variant, selected: Selected[]): Legality {
  const filled = fillLists(pack, lists, selected);
  const ofLists = lists.map((list, i): Usage => ({ name: listName(pack, lists, list), ...usageOf(list, filled[i]) }));
  const ofCaps = caps.map((cap): Usage => {
    const used = sum(selected.filter((each) => countsTowards(cap, each)).map(({ count = 1 }) => count));
    return { name: capital(cap.name), used, fewest: cap.fewest ?? 0, most: cap.most ?? Infinity };
  });
  const unlisted = selected.filter(({ name }) => !lists.some(({ from }) => from.includes(name)));
  const named =
    (pack.selection!.caps?.length ?? 0) +
    (pack.selection!.variants?.find(({ name }) => name === variant)?.caps?.length ?? 0);
  return {
    variant,
    usage: [...ofLists, ...ofCaps.slice(0, named)],
    problems: [
      ...[...ofLists, ...ofCaps].flatMap(problemWith),
      ...unlisted.map(({ name }) => `${name} cannot be selected${variant && ` with ${variant}`}.`),
    ],
  };
}

/** How some selections stand against the pack's limits. Their loadouts are taken as given. */
export const legalityOfSelected = (pack: Pack, selected: Selected[]): Legality =>
  maxBy(
    variantsOf(pack).map((variant) => against(pack, variant, selected)),
    ({ problems }) => -problems.length,
  )!;

function loadoutProblem(pack: Pack, operative: Operative): string[] {
  const name = nameInPack(pack, operative);
  if (!name) return [`${operative.name} is not one of the ${pack.name} operatives.`];
  if (loadoutOf(pack, operative)) return [];
  const loadouts = loadoutsOf(pack, name).map((loadout) => listed(loadout) || 'nothing more');
  const allowed = loadouts.length > MOST_NAMED ? `one of its ${loadouts.length} loadouts` : loadouts.join('; or ');
  return [`${operative.name} has no legal loadout. It takes ${allowed}.`];
}

/** Where the pack does not say how the team is picked, there is nothing to check. */
export function legalityOf(team: Team): Legality | undefined {
  const pack = fullPackOf(team);
  if (!pack?.selection) return undefined;
  const selected = team.operatives.flatMap((operative): Selected[] => {
    const name = nameInPack(pack, operative);
    return name ? [{ name, count: operative.count, loadout: loadoutOf(pack, operative) }] : [];
  });
  const { variant, usage, problems } = legalityOfSelected(pack, selected);
  const pieces = pack.entries
    .filter(({ id, kind }) => kind === 'equipment' && [team, ...team.operatives].some(({ picks }) => picks?.[id]))
    .map(pieceOf);
  const equipment = { name: 'Equipment', used: new Set(pieces).size, fewest: 0, most: MOST_EQUIPMENT };
  return {
    variant,
    usage: [...usage, equipment],
    problems: [
      ...problems,
      ...team.operatives.flatMap((operative) => loadoutProblem(pack, operative)),
      ...problemWith(equipment),
    ],
  };
}

/** Whether `legalityOf` finds a problem. A whole faction's first operatives seldom have a legal loadout, which settles it. */
export const isIllegal = onceEach((team: Team): boolean => {
  const pack = fullPackOf(team);
  if (!pack?.selection) return false;
  return team.operatives.some((operative) => !loadoutOf(pack, operative)) || legalityOf(team)!.problems.length > 0;
});
