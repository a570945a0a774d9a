import { groupBy } from '../../../base/lists';
import { setAt } from '../../../base/paths';
import { firstFew } from '../../../base/words';
import { policyField, type Field, type Section } from '../../../model/field';
import type { MatchupAction } from '../../../model/game';
import { switchField, sideRuleFields } from '../../../model/switch-fields';
import { count, FLAG } from '../../../model/values';
import { ROLES_IN, sideIn, type Role } from '../effects/edits';
import { FACTS, type FactInput, type FactName } from '../effects/facts';
import type { Team } from '../roster/team';
import { killTeamRules } from '../rules';
import { INITIATIVE } from '../fields';
import { POLICIES, type Combatant } from '../schema';
import { isOn, isLeftOut, isOnByDefault, placesMet, rulesOn } from '../teams/as-played';
import { pickFields } from '../teams/pick-fields';
import type { TeamRule } from '../teams/schema';
import { hasPacks } from './caption';
import { asFielded } from './legal-teams';
import { inputsAsked } from './lineup';
import { holdersIn, picksFor, rolesChangedBy, rulesOfTeam, withPicks } from './picks';
import { PER, type KillTeamMatchup, type KillTeamSwitches, type Side } from './switches';

const BARE = switchField('bare', 'Bare datacards', "Turns off both sides' team rules, and keeps what is picked.");
const NO_LIMITED = switchField(
  'noLimited',
  'No Limited weapons',
  'Leaves out weapons that can be used only a few times a battle.',
);

const FIGURES_PER = policyField(
  'per',
  'Figures per',
  PER,
  "One attack, or all that an operative's APL and rules allow in one activation, such as two Shoots.",
  true,
);

const ATTACKS_TO_KILL = switchField(
  'attacksToKill',
  'Count attacks to kill',
  'Adds the metric “Attacks needed to kill”. The run takes two or three times as long.',
);

const SITUATION: Record<MatchupAction, Field[]> = {
  shoot: [
    policyField(
      'play.objective',
      'Objective',
      POLICIES.objective,
      'Decides the best weapon, and how both sides play.',
      true,
    ),
    policyField('vantage', 'Vantage', count(0, 2), 'The Accurate that shooters get from height.', true),
    policyField(
      'distance',
      'Distance',
      count(0, 99),
      'In inches. Weapons with a shorter Range are left out, and rules can ask about it. 0 is not given.',
      true,
    ),
    switchField('cover', 'Cover', 'Each target has one cover save.'),
    switchField('obscured', 'Obscured', 'Each target is obscured.'),
    NO_LIMITED,
    policyField('vantageCover', 'Vantage cover', FLAG, 'With Cover: one critical cover save or two normal ones.'),
    policyField('play.cover', 'Take cover', POLICIES.habit, 'Best play decides after seeing the attack dice.'),
  ],
  fight: [
    policyField(
      'play.attackerStance',
      "Attacker's stance",
      POLICIES.stance,
      'Decides its weapon, and every choice it makes.',
      true,
    ),
    policyField(
      'play.defenderStance',
      "Defender's stance",
      POLICIES.stance,
      'Decides its weapon, and every choice it makes.',
      true,
    ),
    NO_LIMITED,
    { ...INITIATIVE, common: false },
  ],
};

/**
 * A toggle for each team rule that can change this role, and for any other that is set. A side of many teams shows the
 * options that they all have. The rest are found by search, and reach the teams that have them.
 */
function sidePickFields(teams: Team[], role: Role, { picks = {} }: Side, isWhole: boolean): Field[] {
  const action = role === 'shooting' ? 'shoot' : 'fight';
  const addsAttack = ({ attacks = [] }: TeamRule): boolean =>
    isWhole && attacks.some((extra) => extra.action === action);
  const held = teams.flatMap((team) => rulesOfTeam(team).map((rule) => ({ team, rule })));
  const offered = held.filter(({ team, rule }) => {
    if (picks[rule.id] !== undefined) return true;
    if (isOnByDefault(rule) && (teams.length > 1 || rule.status !== 'modelled')) return false;
    return isLeftOut(rule, [role]) || addsAttack(rule) || rolesChangedBy(rule, team).includes(role);
  });
  const heldById = groupBy(held, ({ rule }) => rule.id);
  const rules = new Map(offered.map(({ rule }) => [rule.id, rule]));
  const withPacks = teams.filter(({ pack }) => pack).length;
  return pickFields([...rules.values()], sideIn(role)).map((field) => {
    const rule = rules.get(field.path.split('.').at(-1)!)!;
    const owners = heldById.get(rule.id)!.map(({ team }) => team);
    const isShared = owners.length === withPacks;
    const names = owners.map(({ name }) => name);
    const isOnIfHeld = (who: Combatant): boolean =>
      isOn(rule, who.picks) || !who.teamRules?.some(({ id }) => id === rule.id);
    return {
      ...field,
      label: teams.length > 1 && !isShared ? `${field.label} (${firstFew(names, 2)})` : field.label,
      common: isShared || picks[rule.id] !== undefined,
      // What the rosters have picked already.
      fallback: owners.every((team) => holdersIn(team).every(isOnIfHeld)),
    };
  });
}

/** The inputs that a side has set, whether or not anything asks about them. */
function inputsSet({ switches = {}, tokens = {}, facts = {} }: Side): FactInput[] {
  const namesOn = (record: object): string[] => Object.entries(record).flatMap(([name, value]) => (value ? name : []));
  return [
    ...namesOn(switches).map((name) => ({ fact: 'switch' as const, name })),
    ...namesOn(tokens).map((name) => ({ fact: 'token' as const, name })),
    ...namesOn(facts).map((fact) => ({ fact: fact as FactName })),
  ].flatMap((test) => FACTS[test.fact].inputs!(test, {}));
}

function sideFactFields(asked: FactInput[], role: Role, side: Side, met: string[], isCrowded: boolean): Field[] {
  const kept = inputsSet(side).filter(({ key }) => !asked.some((input) => input.key === key));
  return [...asked.filter(({ ofScenario }) => !ofScenario), ...kept].map((input) => {
    const isMet = met.some((name) => input.key === `switches.${name}`);
    return {
      path: `${sideIn(role)}.${input.key}`,
      label: input.label,
      spec: input.spec,
      fallback: isMet || input.fallback,
      // The whole game asks about a hundred places and tokens.
      common: !isCrowded || isMet || input.key.startsWith('facts.'),
      fact: true,
      help: kept.includes(input)
        ? 'Nothing asks about this here, but it holds for this side the other way round too.'
        : 'A rule or effect in play asks about this, and the dice cannot know it.',
    };
  });
}

/** The form for a matchup's switches, with each side's team rules and the facts that the rules in play ask about. */
export function switchSections(matchup: KillTeamMatchup): Section[] {
  const { action, attackers, defenders, switches } = asFielded(matchup);
  const asked = inputsAsked(matchup);
  const isCrowded = !switches.bare && [...attackers, ...defenders].filter(({ pack }) => pack).length > 2;
  const sideSection = (role: Role, index: number): Section => {
    const path = sideIn(role);
    const side = switches[path] ?? {};
    const teams = switches.bare ? [] : [attackers, defenders][index];
    const met = placesMet(teams.flatMap(holdersIn).flatMap((who) => rulesOn(withPicks(who, side.picks))));
    return {
      title: `All ${path}s`,
      holder: { path, registry: killTeamRules, role },
      fields: [
        switchField(`${path}.injured`, 'Injured', 'Each has just under half its wounds left, and its Hit is 1 worse.'),
        ...sideFactFields(asked[index], role, side, Object.keys(met), isCrowded),
        ...sidePickFields(teams, role, side, switches.per === 'activation' && index === 0),
        ...sideRuleFields(killTeamRules, path, role, switches),
      ],
    };
  };
  const rerolls = policyField('play.rerolls', 'Re-rolls', POLICIES.rerolls, 'Best play may re-roll successes.');
  const toKill = action === 'fight' && switches.per !== 'activation' ? [ATTACKS_TO_KILL] : [];
  const bare = switches.bare || hasPacks(matchup) ? [BARE] : [];
  return [
    { title: 'Situation', fields: [...bare, FIGURES_PER, ...SITUATION[action], ...toKill, rerolls] },
    ...ROLES_IN[action].map(sideSection),
  ];
}

export function switchesKept({ attackers, defenders, switches }: KillTeamMatchup): KillTeamSwitches {
  return (['attacker', 'defender'] as const).reduce((kept, path, side) => {
    const picks = switches[path]?.picks;
    return picks ? setAt(kept, [path, 'picks'], picksFor(side ? defenders : attackers, picks)) : kept;
  }, switches);
}
