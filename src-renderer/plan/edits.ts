import { planAttackerOf, type ActivationOptions } from '@shared/games/kill-team/plan/activations';
import type { Plan, PlanAttacker, PlanStep } from '@shared/games/kill-team/plan/schema';
import type { Team } from '@shared/games/kill-team/roster/team';
import { same } from '@shared/model/merge';
import { plain } from '../bridge';

export type PlanSide = 'attackers' | 'targets';

export const withSteps = (who: PlanAttacker, change: (step: PlanStep) => PlanStep): PlanAttacker => ({
  ...who,
  activations: who.activations.map((steps) => steps.map(change)),
});

/** Whether any of an attacker's steps of one action can pick a target. */
export const reaches = (who: PlanAttacker, action: PlanStep['action'], target: string): boolean =>
  who.activations.flat().some((step) => step.action === action && (step.targets?.includes(target) ?? true));

export function withReachToggled(plan: Plan, at: number, action: PlanStep['action'], target: string): Plan {
  const who = plan.attackers[at];
  const all = plan.targets.map(({ name }) => name);
  const on = !reaches(who, action, target);
  const next = withSteps(who, (step) => {
    if (step.action !== action) return step;
    const targets = all.filter((name) => (name === target ? on : (step.targets ?? all).includes(name)));
    return { ...step, targets: targets.length < all.length ? targets : undefined };
  });
  return { ...plan, attackers: plan.attackers.with(at, next) };
}

/** Has the steps that name a target follow its new name or, with none, forget it. */
export function withTargetRenamed(plan: Plan, from: string, to?: string): Plan {
  const renamed = (names?: string[]): string[] | undefined =>
    names?.flatMap((name) => (name === from ? (to ?? []) : name));
  const change = (step: PlanStep): PlanStep => ({
    ...step,
    targets: renamed(step.targets),
    furtherTargets: renamed(step.furtherTargets),
  });
  return { ...plan, attackers: plan.attackers.map((who) => withSteps(who, change)) };
}

export function without(plan: Plan, side: PlanSide, at: number): Plan {
  if (side === 'attackers') return { ...plan, attackers: plan.attackers.toSpliced(at, 1) };
  return { ...withTargetRenamed(plan, plan.targets[at].name), targets: plan.targets.toSpliced(at, 1) };
}

const withoutPlace = (who: PlanAttacker): unknown =>
  plain(withSteps(who, (step) => ({ ...step, targets: undefined, distance: undefined })).activations);

function optionsOf({ picks, facts, switches, tokens, activations }: PlanAttacker): ActivationOptions {
  return { picks, facts, switches, tokens, distance: activations.flat().find((step) => step.distance)?.distance };
}

/** A pick, a move or a distance can give or rule out an attack, so activations still as a roster gave them follow. */
export function withActivationsRenewed(before: PlanAttacker, after: PlanAttacker, teams: Team[]): PlanAttacker {
  if (same(optionsOf(before), optionsOf(after))) return after;
  const held = withoutPlace(before);
  const [found] = teams.flatMap((team) =>
    team.operatives
      .filter(({ name }) => before.name.startsWith(name))
      .map((operative) => (who: PlanAttacker) => planAttackerOf(team, operative, optionsOf(who)))
      .filter((made) => same(withoutPlace(made(before)), held)),
  );
  const activations = found?.(after).activations;
  if (!activations?.length) return after;
  return withSteps({ ...after, activations }, (step) => {
    const like = before.activations.flat().find(({ action }) => action === step.action);
    return { ...step, targets: like?.targets };
  });
}
