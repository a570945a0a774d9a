// Making a list, or one operative of it, from a roster's datacards.
import { freeName } from '../../../base/lists';
import type { Operative, Team } from '../roster/team';
import { keepingDatacard } from '../roster/team-rules';
import { fullPackOf } from '../teams/packs';
import type { Pack } from '../teams/schema';
import { datacardOf } from './fielded';
import { legalityOf } from './legality';
import { loadoutOf, loadoutsOf, nameInPack, withLoadout } from './loadouts';

export const loadoutName = (loadout: string[]): string => loadout.join(', ') || 'Nothing more';

/** The loadouts that its datacard has the weapons for. One from a list has only those that were chosen for it. */
export const loadoutsFor = (pack: Pack, operative: Operative): string[][] =>
  loadoutsOf(pack, nameInPack(pack, operative) ?? '').filter(
    (loadout) => String(loadoutOf(pack, withLoadout(pack, operative, loadout))) === String(loadout),
  );

/** With a legal loadout: the one that it has, or else its commonest in the typical team, or else its first. */
export function withUsualLoadout(pack: Pack, operative: Operative): Operative {
  if (loadoutOf(pack, operative)) return operative;
  const name = nameInPack(pack, operative);
  const loadouts = loadoutsFor(pack, operative);
  const usual = pack
    .selection!.typical.filter((each) => each.name === name)
    .sort((a, b) => (b.count ?? 1) - (a.count ?? 1))
    .flatMap(({ loadout }) => loadouts.filter((each) => String(each) === String(loadout)));
  const [loadout] = [...usual, ...loadouts];
  return loadout ? withLoadout(pack, operative, loadout) : operative;
}

/**
 * For each of a roster's operatives, a line for each loadout that a new list starts with. A count may be 0.
 * A legal list starts as it is, and a roster that has the datacards for the typical team starts as that.
 */
export function startingLines(team: Team): Operative[][] {
  const pack = fullPackOf(team);
  if (!pack?.selection) return team.operatives.map((operative) => [{ ...operative, count: 0 }]);
  const { typical } = pack.selection;
  if (!legalityOf(team)!.problems.length || !typical.every(({ name }) => datacardOf(team, pack, name)))
    return team.operatives.map((operative) => [withUsualLoadout(pack, operative)]);
  return team.operatives.map((operative) => {
    const lines = typical
      .filter(({ name }) => datacardOf(team, pack, name) === operative)
      .map(({ count = 1, loadout = [] }) => ({ ...withLoadout(pack, operative, loadout), count }));
    return lines.length ? lines : [{ ...withUsualLoadout(pack, operative), count: 0 }];
  });
}

/** The list that some lines make. Namesakes are numbered, since a name that gave the loadout would outlast a change to it. */
export function listFrom(team: Team, lines: Operative[]): Team {
  const operatives: Operative[] = [];
  for (const line of lines.filter(({ count }) => count > 0))
    operatives.push(keepingDatacard(team, line, { ...line, name: freeName(line.name, operatives) }));
  const { from: _, ...list } = team;
  return { ...list, operatives };
}
