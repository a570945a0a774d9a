import { killTeamRules } from './rules';
import type { Combatant, KillTeamScenario } from './schema';
import { isLeftOut, rulesOn } from './teams/as-played';
import { rulesWithWorth } from './teams/at-work';
import { rolesOf, SIDES, sidesWithRules, type Side } from './teams/in-play';
import { Cache } from '../../base/cache';
import { unique } from '../../base/lists';
import { ROLES, ROLES_IN, type Role } from './effects/edits';
import { idleRulePaths } from '../../model/registry';
import type { KillTeamNotes } from './types';

const OLDER = killTeamRules.list.filter(({ older }) => older);

/** The rules that an operative plays with and the figures leave out. */
export const unmodelledOf = (who: Combatant, roles: readonly Role[] = ROLES, bare?: boolean): string[] => [
  ...(who.unmodelled ?? []),
  ...(bare ? [] : rulesOn(who)).flatMap((rule) => (isLeftOut(rule, roles) ? rule.name : [])),
];

export const unmodelledIn = (scenario: KillTeamScenario): string[] =>
  unique(SIDES.flatMap((side) => unmodelledOf(scenario[side], rolesOf(scenario, side), scenario.bare)));

/** What the notes say of one side, whoever its enemy is. */
interface SideNotes {
  unmodelled: string[];
  unused: string[];
  older: string[];
}

/** `evaluate` asks on every call, and working them out takes longer than a Shoot does. */
const known = {
  attacker: new Cache<number, Combatant, SideNotes>(20_000),
  defender: new Cache<number, Combatant, SideNotes>(20_000),
};

function sideNotes(scenario: KillTeamScenario, side: Side): SideNotes {
  const { action, bare, play } = scenario;
  const who = side === 'attacker' ? scenario.attacker : scenario.defender;
  const key = (action === 'fight' ? 1 : 0) + (bare ? 2 : 0) + (play?.alternate ? 4 : 0);
  return known[side].get(key, who) ?? known[side].set(key, who, findNotes(scenario, side));
}

function findNotes(scenario: KillTeamScenario, side: Side): SideNotes {
  const { action, bare, [side]: who } = scenario;
  // Fighters may swap roles, so a rule for either is in use.
  const used = action === 'fight' ? ROLES_IN.fight : rolesOf(scenario, side);
  const isIdle = (rule: string): boolean => !used.some((role) => killTeamRules.byKey.get(rule)!.on.includes(role));
  return {
    unmodelled: unmodelledOf(who, rolesOf(scenario, side), bare),
    unused: idleRulePaths(who.rules, side, isIdle),
    older: OLDER.filter((rule) => who.rules?.[rule.key]).map(({ name }) => name),
  };
}

/** `unused` are rules that do nothing where they are, such as Brutal on a shooter. `olderRules` follow an earlier edition. */
export function notesOn(scenario: KillTeamScenario, odds: object): KillTeamNotes {
  const [a, b] = [sideNotes(scenario, 'attacker'), sideNotes(scenario, 'defender')];
  const notes: KillTeamNotes = {
    notes: a.unmodelled.length + b.unmodelled.length ? unique([...a.unmodelled, ...b.unmodelled]) : [],
  };
  if (a.unused.length + b.unused.length) notes.unused = [...a.unused, ...b.unused];
  if (a.older.length + b.older.length)
    notes.olderRules = OLDER.map(({ name }) => name).filter((name) => a.older.includes(name) || b.older.includes(name));
  if (sidesWithRules(scenario).length) notes.teamRules = rulesWithWorth(scenario, odds);
  return notes;
}
