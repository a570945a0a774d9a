// A side's picks go by id, and reach every operative of the side that may take them.
import { onceEach } from '../../../base/cache';
import { unique } from '../../../base/lists';
import { asTarget } from '../roster/combatant';
import type { Operative, Team, Weapon } from '../roster/team';
import { testsOf } from '../effects/clauses';
import { ROLES, ROLES_IN, type Role } from '../effects/edits';
import { nameKey } from '../teams/match';
import type { Combatant } from '../schema';
import { isOn, isOnByDefault, rulesOn } from '../teams/as-played';
import type { TeamRule } from '../teams/schema';

export type Picks = Combatant['picks'];

/** A side's pick in a group takes the place of those that the roster made there, as far as it must. */
export function withPicks(who: Combatant, given: Picks = {}): Combatant {
  const { teamRules = [] } = who;
  const set = teamRules.filter(({ id }) => given[id] !== undefined);
  if (!set.length) return who;
  const picks = { ...who.picks, ...Object.fromEntries(set.map(({ id }) => [id, given[id]])) };
  for (const { id, group, take = Infinity } of teamRules) {
    if (!group || !picks[id] || given[id]) continue;
    if (teamRules.filter((rule) => rule.group === group && picks[rule.id]).length > take) picks[id] = false;
  }
  return { ...who, picks };
}

/** A team's operatives with their team rules. None, if it has no pack. */
export const holdersIn = onceEach((team: Team): Combatant[] =>
  team.pack ? team.operatives.map((operative) => asTarget(team, operative)) : [],
);

/** The team rules that some operative of a team holds, each once. */
export const rulesOfTeam = onceEach((team: Team): TeamRule[] => [
  ...new Map(holdersIn(team).flatMap(({ teamRules = [] }) => teamRules.map((rule) => [rule.id, rule]))).values(),
]);

/** Its choices, ploys, equipment and limited abilities: all that is off until picked. */
export const optionsOfTeam = (team: Team): TeamRule[] => rulesOfTeam(team).filter((rule) => !isOnByDefault(rule));

/** The team's equipment weapons that some rules hand out, in each of their profiles. */
export function weaponsGivenBy(rules: TeamRule[], { equipment = [] }: Team): Weapon[] {
  const given = rules.flatMap(({ gives = [] }) => gives.map(nameKey));
  if (!given.length) return [];
  return equipment.filter(({ name, importedAs = name }) =>
    [importedAs, importedAs.split('(')[0]].some((each) => given.includes(nameKey(each))),
  );
}

/** The weapons that an operative's equipment hands it, unless it carries them already. */
export function givenTo(team: Team, operative: Operative, picks: Picks): Weapon[] {
  if (!team.pack) return [];
  const holder = holdersIn(team)[team.operatives.indexOf(operative)] ?? asTarget(team, operative);
  const firstName = ({ name, importedAs = name }: Weapon): string => importedAs;
  const isCarried = (item: Weapon): boolean =>
    operative.weapons.some((own) => !own.stowed && own.type === item.type && firstName(own) === firstName(item));
  return weaponsGivenBy(rulesOn(withPicks(holder, picks)), team)
    .filter((item) => !isCarried(item))
    .map((item) => ({ ...item, stowed: undefined }));
}

/** As when a catalogue is read without the .gst that holds the grenades. */
export const lacksWeapons = (rule: TeamRule, team: Team): boolean =>
  Boolean(rule.gives) && !weaponsGivenBy([rule], team).length;

/** A team's clauses that ask whether another rule is on, with the id of each one's own rule and of those that it asks about. */
const followersIn = onceEach((team: Team) =>
  rulesOfTeam(team).flatMap(({ id, clauses = [] }) =>
    clauses.flatMap((clause) => {
      const asked = testsOf(clause).flatMap(({ fact, name }) => (fact === 'using' ? [name] : []));
      return asked.length ? [{ id, clause, asked }] : [];
    }),
  ),
);

/** The clauses that a rule brings into play: its own, and those of others that ask whether it is on. */
export function clausesFollowing(rule: TeamRule, team: Team): NonNullable<TeamRule['clauses']> {
  const others = followersIn(team).filter(({ id, asked }) => id !== rule.id && asked.includes(rule.id));
  return [...(rule.clauses ?? []), ...others.map(({ clause }) => clause)];
}

/** The roles in which a rule can change one attack. */
export function rolesChangedBy(rule: TeamRule, team: Team): Role[] {
  const changed = [
    ...clausesFollowing(rule, team).flatMap(({ when }) => when),
    ...weaponsGivenBy([rule], team).flatMap(({ type }) => (type === 'ranged' ? 'shooting' : ROLES_IN.fight)),
  ];
  return ROLES.filter((role) => changed.includes(role));
}

/** The picks that some of these teams can take, so that one team's do not pass to the next that is chosen. */
export function picksFor(teams: Team[], picks: Picks = {}): Picks {
  const ids = new Set(teams.flatMap(rulesOfTeam).map(({ id }) => id));
  const kept = Object.entries(picks).filter(([id]) => ids.has(id));
  return kept.length ? Object.fromEntries(kept) : undefined;
}

export const withCost = ({ name, cp }: TeamRule): string => (cp ? `${name} (${cp} CP)` : name);

/** The rules that are not at their default for some operative, whether the side's picks or its rosters say so. */
export function picksInWords(teams: Team[], picks: Picks, detail: 'names' | 'full' = 'full'): string[] {
  return unique(
    teams.flatMap((team) => {
      const holders = holdersIn(team).map((who) => withPicks(who, picks));
      const picked = new Set(holders.flatMap((who) => Object.keys(who.picks ?? {})));
      if (!picked.size) return [];
      return rulesOfTeam(team).flatMap((rule) => {
        if (!picked.has(rule.id)) return [];
        const able = holders.filter(({ teamRules }) => teamRules?.some(({ id }) => id === rule.id));
        const changed = able.filter((who) => isOn(rule, who.picks) !== isOnByDefault(rule));
        if (!changed.length) return [];
        const name = isOnByDefault(rule) ? `no ${rule.name}` : detail === 'full' ? withCost(rule) : rule.name;
        if (detail === 'full' && lacksWeapons(rule, team)) return `${name} (${team.name} lacks its weapons)`;
        const isPartial = changed.length < able.length || (teams.length > 1 && picks?.[rule.id] === undefined);
        return detail === 'full' && isPartial ? `${name} for some of ${team.name}` : name;
      });
    }),
  );
}
