import { InputError } from '../../../base/errors';
import { listed } from '../../../base/words';
import type { Operative, Team } from '../roster/team';
import { fullPackOf } from '../teams/packs';
import type { Pack } from '../teams/schema';
import { isIllegal, legalityOf } from './legality';
import { nameInPack, withLoadout } from './loadouts';
import type { Selected } from './schema';

export const datacardOf = (team: Team, pack: Pack, name: string): Operative | undefined =>
  team.operatives.find((operative) => nameInPack(pack, operative) === name);

/** "2 × Trooper", or "Sergeant (Plasma pistol, Chainsword)". */
export const describeSelected = ({ name, count = 1, loadout = [] }: Selected): string =>
  `${count > 1 ? `${count} × ` : ''}${name}${loadout.length ? ` (${loadout.join(', ')})` : ''}`;

/** The team with only these of its datacards. Where one is there with two loadouts, each is named for its own. */
export function teamWith(team: Team, selected: Selected[]): Team {
  const pack = fullPackOf(team)!;
  const operatives = selected.map(({ name, count = 1, loadout = [] }): Operative => {
    const datacard = datacardOf(team, pack, name);
    if (!datacard) throw new InputError(`${team.name} has no datacard for ${name}. Import its catalogue again.`);
    const operative = { ...withLoadout(pack, datacard, loadout), count };
    const others = selected.filter((other) => other.name === name && String(other.loadout ?? []) !== String(loadout));
    const own = loadout.filter((item) => others.some((other) => !other.loadout?.includes(item)));
    return own.length ? { ...operative, name: `${operative.name} (${listed(own)})`, datacard: name } : operative;
  });
  return { ...team, operatives };
}

/** Whether it is a faction's every datacard, and not one player's list. */
export const isWholeFaction = (team: Team): boolean => Boolean(team.catalogue ?? team.from) && isIllegal(team);

/** The typical team's selections, if this roster is a whole faction that has their datacards. */
export function typicalFor(team: Team): Selected[] | undefined {
  if (!isWholeFaction(team)) return undefined;
  const pack = fullPackOf(team)!;
  const { typical } = pack.selection!;
  return typical.every(({ name }) => datacardOf(team, pack, name)) ? typical : undefined;
}

/** A roster as it takes the field: a whole faction as its typical legal team, and a player's list as it is. */
export function fielded(team: Team): Team {
  const typical = typicalFor(team);
  return typical ? teamWith(team, typical) : team;
}

/** A caption's sentence on who `fielded` puts on the table. */
export function describeFielded(team: Team): string {
  const typical = typicalFor(team);
  if (typical) return `${team.name} field a typical legal team: ${typical.map(describeSelected).join(', ')}.`;
  const legality = legalityOf(team);
  const standing = !legality ? '' : legality.problems.length ? ', and is not a legal team' : ', and is a legal team';
  return `${team.name} plays as listed${standing}.`;
}
