import { onceEach } from '../../../base/cache';
import { numberNamesakes, unique } from '../../../base/lists';
import { atOnce, mapInSteps, type Steps } from '../../../base/steps';
import { ROLES_IN, sideIn, type Effect, type Role } from '../effects/edits';
import { effectsOf, inputsFor, testsAbout } from '../effects/clauses';
import { readBy, settled, testsIn } from '../effects/conditions';
import { FACTS, type FactInput, type Subject, type Test } from '../effects/facts';
import { startingState } from '../state';
import { asPlayed, rulesOn } from '../teams/as-played';
import { killTeamRules } from '../rules';
import { injuredAt, type Combatant } from '../schema';
import { armed, asTarget } from '../roster/combatant';
import { activationOptions, type Option } from './activation';
import { inPlay } from './legal-teams';
import { givenTo, withPicks } from './picks';
import type { KillTeamMatchup, KillTeamSwitches, Side } from './switches';
import type { Operative, Team, Weapon } from '../roster/team';
import { mergeRules, type Rules } from '../../../model/registry';
import type { Entrant } from '../../../model/matchup-model';

/** An entrant whose choices are still whole combatants. */
export interface Lined extends Omit<Entrant, 'choices'> {
  options: Option[];
}

const NO_DICE: Effect = {
  name: 'No melee weapon',
  when: ['fighting', 'retaliating'],
  edit: { kind: 'stat', stat: 'attacks', by: -1 },
};
export const UNARMED: Weapon = {
  name: 'no melee weapon',
  type: 'melee',
  attacks: 1,
  hit: 6,
  damage: [0, 0],
  rules: {},
  unmodelled: [],
  effects: [NO_DICE],
};

function isUsable({ type, stowed, rules }: Weapon, role: Role, { noLimited, distance }: KillTeamSwitches): boolean {
  if (stowed || (type === 'ranged') !== (role === 'shooting') || (noLimited && rules.limited)) return false;
  return role !== 'shooting' || !distance || !rules.range || Number(rules.range) >= distance;
}

function situational(role: Role, { cover, obscured, vantage, vantageCover }: KillTeamSwitches): Rules {
  if (role === 'shot') return { cover: cover && 1, obscured, vantageCover: cover && vantageCover };
  return role === 'shooting' && vantage ? { accurate: vantage } : {};
}

/** An operative with the picks, facts and rules that hold for its whole side. */
export function withSide(who: Combatant, side: Side): Combatant {
  const facts = Object.entries(side.facts ?? {}).filter(([, value]) => value);
  return {
    ...withPicks(who, side.picks),
    ...(facts.length > 0 && { facts: { ...who.facts, ...Object.fromEntries(facts) } }),
    ...(side.tokens && { tokens: { ...who.tokens, ...side.tokens } }),
    ...(side.injured && { woundsLeft: Math.max(1, injuredAt(who.wounds!)) }),
    rules: mergeRules(killTeamRules, who.rules, side.rules),
    effects: [...(who.effects ?? []), ...(side.effects ?? [])],
    switches: { ...who.switches, ...side.switches },
    unmodelled: [...(who.unmodelled ?? []), ...(side.unmodelled ?? [])],
  };
}

function withSwitches(given: Combatant, role: Role, switches: KillTeamSwitches): Combatant {
  const who = withSide(given, switches[sideIn(role)] ?? {});
  return { ...who, rules: mergeRules(killTeamRules, who.rules, situational(role, switches)) };
}

function optionsOf(team: Team, operative: Operative, role: Role, switches: KillTeamSwitches): Lined['options'] {
  if (role === 'shot') return [{ weapon: null, who: asTarget(team, operative) }];
  const given = givenTo(team, operative, switches[sideIn(role)]?.picks);
  const weapons = [...operative.weapons, ...given].filter((weapon) => isUsable(weapon, role, switches));
  if (!weapons.length && role === 'retaliating') return [{ weapon: null, who: armed(team, operative, UNARMED) }];
  return numberNamesakes(weapons).map((name, i) => ({ weapon: name, who: armed(team, operative, weapons[i]) }));
}

/** A team as release 1.0 knew it. */
const bareTeam = onceEach(({ pack: _, ...team }: Team): Team => ({
  ...team,
  operatives: team.operatives.map(({ keywords: _, ...operative }) => operative),
}));

export function* lineUpInSteps(teams: Team[], role: Role, switches: KillTeamSwitches): Steps<Lined[]> {
  const teamNames = numberNamesakes(teams);
  const playing = yield* mapInSteps(teams, (team) => inPlay(team, switches));
  const lined = yield* mapInSteps(switches.bare ? playing.map(bareTeam) : playing, (team, teamIndex) =>
    numberNamesakes(team.operatives).map((name, i) => {
      const { count, wounds } = team.operatives[i];
      const singles = optionsOf(team, team.operatives[i], role, switches).map(({ weapon, who }) => ({
        weapon,
        who: withSwitches(who, role, switches),
      }));
      const isWhole = switches.per === 'activation' && sideIn(role) === 'attacker';
      const options = isWhole ? activationOptions(singles, role === 'shooting' ? 'shoot' : 'fight', switches) : singles;
      return {
        name,
        team: teamNames[teamIndex],
        teamIndex,
        count,
        wounds: options[0]?.who.woundsLeft ?? wounds,
        options,
      };
    }),
  );
  return lined.flat();
}

export const lineUp = (...inputs: Parameters<typeof lineUpInSteps>): Lined[] => atOnce(lineUpInSteps(...inputs));

export const combatantsIn = (lineup: Lined[]): Combatant[] =>
  lineup.flatMap(({ options }) => options.flatMap(({ who, second }) => (second ? [who, second] : [who])));

/** A side's rules and effects. A team's operatives share most of their effects, and each need be read only once. */
function withoutRepeats(side: Combatant[]): Combatant[] {
  const seen = new Set<Effect>();
  return side.map(({ rules, effects = [] }) => ({
    rules,
    effects: effects.filter((effect) => !seen.has(effect) && seen.add(effect)),
  }));
}

/** For the attackers and then the defenders, the tests that look at them. */
export function testsOn(sides: Combatant[][], roles: Role[]): Test[][] {
  const askers = sides.map(withoutRepeats);
  return askers.map((own, side) => testsAbout(own, askers[1 - side], roles[side]));
}

/** For the attackers and then the defenders, what a form must ask so that the rules in play can be answered. */
export function inputsAsked({ action, attackers, defenders, switches }: KillTeamMatchup): FactInput[][] {
  const roles = ROLES_IN[action];
  const held = [attackers, defenders].map((teams, side) =>
    combatantsIn(lineUp(teams, roles[side], { ...switches, per: undefined })),
  );
  const sides = held.map((side) => side.map((who) => asPlayed(who)));
  const asked = testsOn(sides, roles);
  // A move costs an action point, and some extra attacks have a condition.
  if (switches.per === 'activation')
    asked[0].push(
      { fact: 'movement' },
      ...unique(
        held[0].flatMap(rulesOn).flatMap(({ attacks = [] }) => attacks.filter((extra) => extra.action === action)),
      ).flatMap(({ condition }) => testsIn(condition).map(({ test }) => test)),
    );
  return asked.map((tests, side) =>
    inputsFor(tests, sides[side].find(({ keywords }) => !keywords) ?? { keywords: [] }),
  );
}

const CHANGING: Test['fact'][] = ['wounded', 'injured', 'wounds-left', 'token'];

/**
 * An operative as it plays one attack in a role. Every test that its own datacard and the distance answer is settled,
 * so that an effect for bolt weapons leaves no trace on a flamer. With `isRepeated`, what one attack changes for the next is left open.
 */
export function settledFor(given: Combatant, role: Role, distance?: number, isRepeated = false): Combatant {
  const who = asPlayed(given);
  const subject: Subject = { who, state: startingState(who, sideIn(role)), distance };
  const isKnown = ({ fact, of }: Test): boolean =>
    !FACTS[fact].derived && !(isRepeated && CHANGING.includes(fact)) && (of !== 'enemy' || fact === 'distance');
  const effects = effectsOf(who, role).flatMap(({ condition, limit, ...effect }): Effect[] => {
    const rest = !condition || settled(condition, subject, isKnown);
    return rest
      ? [{ ...effect, when: [role], ...(isRepeated && limit && { limit }), ...(rest !== true && { condition: rest }) }]
      : [];
  });
  return { ...who, effects };
}

const inOrder = <T>(record: Record<string, T> = {}, keep: (key: string) => boolean): Record<string, T> =>
  Object.fromEntries(
    Object.keys(record)
      .sort()
      .filter((key) => record[key] && keep(key))
      .map((key) => [key, record[key]]),
  );

/** A settled combatant with only what bears on the dice, so that operatives who play alike share their cells. */
export function canonicalOf(who: Combatant, role: Role, tests: Test[], aplMatters: boolean): Combatant {
  const { attacks, hit, damage, save, wounds, woundsLeft, apl } = who;
  const bears = (key: string): boolean =>
    !killTeamRules.byKey.get(key)!.inert && killTeamRules.byKey.get(key)!.on.includes(role);
  const canonical: Combatant = {
    ...(role === 'shot' ? { save, apl: aplMatters ? apl : undefined } : { attacks, hit, damage }),
    ...((role !== 'shooting' || woundsLeft !== undefined) && { wounds, woundsLeft }),
    rules: inOrder(who.rules, bears),
    effects: effectsOf(who, role),
  };
  return readBy(tests, who).reduce<Combatant>(
    (kept, read) => ({
      ...kept,
      ...read,
      rules: { ...kept.rules, ...read.rules },
      switches: { ...kept.switches, ...read.switches },
      facts: { ...kept.facts, ...read.facts },
    }),
    canonical,
  );
}
