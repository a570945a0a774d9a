// Which of an operative's team rules can matter in one scenario, and which facts they ask about.
import { inputsFor, testsAbout, testsOf } from '../effects/clauses';
import { settled, type Condition } from '../effects/conditions';
import { appliesIn, ROLES_IN, type Effect, type Role } from '../effects/edits';
import type { FactInput, Subject, Test } from '../effects/facts';
import type { Combatant, KillTeamScenario } from '../schema';
import { asPlayed, effectsIn, isLeftOut, isOn, isOnByDefault } from './as-played';
import type { TeamRule } from './schema';

export const SIDES = ['attacker', 'defender'] as const;
export type Side = (typeof SIDES)[number];
export const otherSide = (side: Side): Side => (side === 'attacker' ? 'defender' : 'attacker');

/** The sides that play with team rules. */
export const sidesWithRules = (scenario: KillTeamScenario): Side[] =>
  scenario.bare ? [] : SIDES.filter((side) => scenario[side].teamRules);

/** Fighters who take turns to attack have both roles. */
export function rolesOf({ action, play }: KillTeamScenario, side: Side): Role[] {
  return action === 'fight' && play?.alternate ? ROLES_IN.fight : [ROLES_IN[action][SIDES.indexOf(side)]];
}

/** What is left of a condition once the tests that `isKnown` picks are settled, about either operative. */
export function leftOf(
  condition: Condition | undefined,
  own: Subject,
  enemy: Subject,
  isKnown: (test: Test, subject: Subject) => boolean,
): Condition | boolean {
  const rest = condition ? settled(condition, own, (test) => test.of !== 'enemy' && isKnown(test, own)) : true;
  return typeof rest === 'boolean' ? rest : settled(rest, enemy, (test) => test.of === 'enemy' && isKnown(test, enemy));
}

/** Only picking another operative or weapon changes these. */
const isFixed = ({ fact }: Test, { who }: Subject): boolean =>
  (fact === 'weapon' && who.weapon !== undefined) || (fact === 'keyword' && who.keywords !== undefined);

/** The effects that these two operatives and their weapons do not rule out, with what is left of their conditions. */
function possible(effects: Effect[], scenario: KillTeamScenario, side: Side): Effect[] {
  const [own, enemy] = [side, otherSide(side)].map((at) => ({ who: scenario[at], state: { wounds: 0, tokens: {} } }));
  return effects.flatMap((effect) => {
    const rest = appliesIn(effect, rolesOf(scenario, side)) && leftOf(effect.condition, own, enemy, isFixed);
    return rest ? { ...effect, condition: rest === true ? undefined : rest } : [];
  });
}

/** The team rules that can change this action, on or not. One that is not modelled might. */
export function rulesThatMatter(scenario: KillTeamScenario, side: Side): TeamRule[] {
  const { teamRules = [] } = scenario[side];
  const effects = teamRules.map((rule) => possible(effectsIn(rule), scenario, side));
  const needed = effects
    .flat()
    .flatMap(testsOf)
    .filter(({ fact }) => fact === 'using');
  return teamRules.filter(
    (rule, i) =>
      isLeftOut(rule, rolesOf(scenario, side)) || effects[i].length || needed.some(({ name }) => name === rule.id),
  );
}

/** Those, and any other that was picked, since it may fill its group. */
export function rulesOffered(scenario: KillTeamScenario, side: Side): TeamRule[] {
  const { teamRules = [], picks } = scenario[side];
  const matter = rulesThatMatter(scenario, side);
  return teamRules.filter((rule) => matter.includes(rule) || (isOn(rule, picks) && !isOnByDefault(rule)));
}

function inputsWith(scenario: KillTeamScenario, side: Side, effectsOf: (who: Combatant) => Effect[]): FactInput[] {
  const [own, enemy] = [side, otherSide(side)].map((at) => ({
    ...scenario[at],
    effects: possible(effectsOf(scenario[at]), scenario, at),
  }));
  const tests = rolesOf(scenario, side).flatMap((role) => testsAbout([own], [enemy], role));
  // Fighters are always within 1".
  return inputsFor(tests, scenario[side]).filter(({ ofScenario }) => !ofScenario || scenario.action === 'shoot');
}

/** The facts about one side that the rules now on ask about. */
export const factsAsked = (scenario: KillTeamScenario, side: Side): FactInput[] =>
  inputsWith(scenario, side, (who) => asPlayed(who, scenario.bare).effects ?? []);

/** Those that would be asked with every team rule on, as one on a sweep's axis is in some cells. */
export const factsAskable = (scenario: KillTeamScenario, side: Side): FactInput[] =>
  inputsWith(scenario, side, ({ effects = [], teamRules = [] }) => [...effects, ...teamRules.flatMap(effectsIn)]);

export const pathOf = ({ key, ofScenario }: FactInput, side: Side): string => (ofScenario ? key : `${side}.${key}`);
