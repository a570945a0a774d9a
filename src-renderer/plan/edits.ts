import type { Plan, PlanAttacker, PlanStep } from '@shared/games/kill-team/plan/schema';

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

/** Who stands near whom does not depend on the activation, so every Shoot with the step's weapon changes. */
export function withFurtherToggled(who: PlanAttacker, like: PlanStep, target: string): PlanAttacker {
  const { furtherTargets: names = [] } = like;
  const next = names.includes(target) ? names.filter((other) => other !== target) : [...names, target];
  const isAlike = (step: PlanStep): boolean =>
    like.name ? step.action === 'shoot' && step.name === like.name : step === like;
  return withSteps(who, (step) => (isAlike(step) ? { ...step, furtherTargets: next.length ? next : undefined } : step));
}
