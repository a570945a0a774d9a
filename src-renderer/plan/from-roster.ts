// A plan stores activations and not where they came from, so that is worked out from the rosters.
import { planAttackerOf } from '@shared/games/kill-team/plan/activations';
import type { PlanAttacker, PlanStep } from '@shared/games/kill-team/plan/schema';
import type { Operative, Team, Weapon } from '@shared/games/kill-team/roster/team';
import { same } from '@shared/model/merge';
import { plain } from '../bridge';
import { withSteps } from './edits';

/** What a roster's activations are made from, besides the attacker's own picks and facts. */
export interface Origin {
  team: Team;
  operative: Operative;
  bare: boolean;
  inControlRange: boolean;
  /** The weapons that it could use from where it stands, and those of them that are unticked. */
  weapons: Weapon[];
  unticked: Weapon[];
}

const isUsedIn = (activations: PlanStep[][], { name, importedAs = name, type }: Weapon): boolean =>
  activations
    .flat()
    .some(({ action, weapon }) => weapon === importedAs && (action === 'shoot') === (type === 'ranged'));

function activationsFrom(who: PlanAttacker, origin: Origin): PlanStep[][] {
  const { team, operative, bare, inControlRange, unticked } = origin;
  const { facts, switches, tokens, teamRules = [] } = who;
  const picks: PlanAttacker['picks'] = bare ? Object.fromEntries(teamRules.map(({ id }) => [id, false])) : who.picks;
  const distance = who.activations.flat().find((step) => step.distance)?.distance;
  const carrying: Operative = { ...operative, weapons: operative.weapons.filter((item) => !unticked.includes(item)) };
  const options = { picks, facts, switches, tokens, distance, inControlRange };
  if (!unticked.length) return planAttackerOf(team, operative, options).activations;
  // An operative's rules are looked up by its place in its team.
  const operatives = team.operatives.map((each) => (each === operative ? carrying : each));
  return planAttackerOf({ ...team, operatives }, carrying, options).activations;
}

const withoutPlace = (activations: PlanStep[][]): unknown =>
  plain(
    activations.map((steps) =>
      steps.map((step) => ({ ...step, targets: undefined, furtherTargets: undefined, distance: undefined })),
    ),
  );

/** None for an attacker that was typed, or whose activations were edited. */
export function originOf(who: PlanAttacker, teams: Team[], bare: boolean): Origin | undefined {
  const held = withoutPlace(who.activations);
  const inControlRange = who.activations
    .flat()
    .every(({ action, facts }) => action === 'fight' && facts?.movement !== 'charged');
  const armedAlike = teams.flatMap((team) =>
    team.operatives
      .filter(({ weapons }) => weapons.some((item) => isUsedIn(who.activations, item)))
      .map((operative): Origin => ({ team, operative, bare, inControlRange, weapons: [], unticked: [] })),
  );
  const named = armedAlike.filter(({ operative }) => who.name.startsWith(operative.name));
  // One that was renamed is known by its wounds and its team's rules.
  const ruleIds = ({ teamRules = [] }: PlanAttacker): string[] => teamRules.map(({ id }) => id);
  const isLike = ({ team, operative }: Origin): boolean =>
    operative.wounds === who.wounds && same(ruleIds(planAttackerOf(team, operative)), ruleIds(who));
  for (const whole of named.length ? named : armedAlike.filter(isLike)) {
    const all = activationsFrom(who, whole);
    const weapons = whole.operative.weapons.filter((item) => isUsedIn(all, item));
    const origin: Origin = { ...whole, weapons, unticked: weapons.filter((item) => !isUsedIn(who.activations, item)) };
    if (same(withoutPlace(activationsFrom(who, origin)), held)) return origin;
  }
  return undefined;
}

/** With the activations that the roster gives it, which may be none. Each step still reaches and hits whom it did. */
export function renewed(who: PlanAttacker, origin: Origin): PlanAttacker {
  const before = who.activations.flat();
  return withSteps({ ...who, activations: activationsFrom(who, origin) }, (step) => {
    const alike = before.filter(({ action }) => action === step.action);
    const furtherTargets = alike.find(({ weapon }) => weapon === step.weapon)?.furtherTargets;
    return { ...step, targets: alike[0]?.targets, furtherTargets };
  });
}

/** A pick, a move or a distance can give or rule out an attack. */
export function changesAttacks(before: PlanAttacker, after: PlanAttacker): boolean {
  const read = ({ picks, facts, switches, tokens, activations }: PlanAttacker): unknown =>
    plain({ picks, facts, switches, tokens, distance: activations.flat().find((step) => step.distance)?.distance });
  return !same(read(before), read(after));
}
