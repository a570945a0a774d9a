import { z } from 'zod';
import { nameSchema, refuse } from '../../../base/check';
import { LIMITS } from '../../../base/limits';
import { withRuleText } from '../../../model/rules-schema';
import { count, schemaOf } from '../../../model/values';
import { killTeamRules } from '../rules';
import { operativeShape, rulesShape, STATS, weaponShape } from '../schema';

const names = z.array(nameSchema).max(LIMITS.planTargets);
const points = schemaOf(count(0, LIMITS.commandPoints));
const worth = z.number().min(0).max(1000).optional();

/** A weapon in use. Its rules, effects, switches and facts join the operative's. */
const inUse = { name: z.string().max(500).optional(), weapon: operativeShape.weapon, ...weaponShape, ...rulesShape };

const stepSchema = z.strictObject({
  action: z.enum(['shoot', 'fight']),
  ...inUse,
  /** Whom it can reach. Left out, all. */
  targets: names.optional(),
  /** For Blast, Torrent and Salvo: those that are rolled for in turn after the one picked. */
  furtherTargets: names.optional(),
  /** It can pick only the target of the attack before it. */
  sameTarget: z.boolean().optional(),
  distance: schemaOf(STATS.distance).optional(),
});

const { weapon: _, ...operative } = { ...operativeShape, name: nameSchema, wounds: schemaOf(STATS.wounds), worth };

const attackerSchema = z.strictObject({
  ...operative,
  activations: z
    .array(z.array(withRuleText(killTeamRules, stepSchema)).min(1).max(LIMITS.planSteps))
    .min(1)
    .max(LIMITS.planActivations),
});

const targetSchema = z.strictObject({
  ...operative,
  save: schemaOf(STATS.save),
  dice: schemaOf(STATS.dice).optional(),
  melee: withRuleText(killTeamRules, z.strictObject(inUse)).optional(),
});

const woundsLeft = schemaOf(count(0, LIMITS.wounds));

/** An attack that has been made at the table, and what it left. With no `target`, the activation was ended. */
export const playedSchema = z.strictObject({
  attacker: nameSchema,
  /** Places in the attacker's activations and in that one's steps, from 0. */
  activation: z.int().min(0),
  step: z.int().min(0).optional(),
  target: nameSchema.optional(),
  /** Left out, each is unchanged. The attacker's includes any damage from Hot. */
  attackerWounds: woundsLeft.optional(),
  targetWounds: woundsLeft.optional(),
  pointsSpent: points.optional(),
  /** The ids of the limited rules that either operative chose to use. */
  used: z.array(z.string().max(60)).max(24).optional(),
});

const planShape = z.strictObject({
  game: z.literal('kill-team'),
  commandPoints: points.optional(),
  attackers: z.array(withRuleText(killTeamRules, attackerSchema)).min(1).max(LIMITS.planAttackers),
  targets: z.array(withRuleText(killTeamRules, targetSchema)).min(1).max(LIMITS.planTargets),
  /** Datacards only: everyone plays without team rules. */
  bare: z.boolean().optional(),
  played: z.array(playedSchema).max(100).optional(),
});

export type Plan = z.output<typeof planShape>;
export type PlanAttacker = z.output<typeof attackerSchema>;
export type PlanTarget = z.output<typeof targetSchema>;
export type PlanStep = z.output<typeof stepSchema>;
export type Played = z.output<typeof playedSchema>;

function checkNames(plan: Plan, context: z.RefinementCtx): void {
  for (const side of ['attackers', 'targets'] as const) {
    plan[side].forEach(({ name, wounds, woundsLeft = wounds }, i) => {
      if (plan[side].findIndex((other) => other.name === name) < i)
        refuse(context, `two ${side} are named "${name}"`, [side, i, 'name']);
      if (woundsLeft > wounds)
        refuse(context, `${woundsLeft} is more than its ${wounds} wounds`, [side, i, 'woundsLeft']);
    });
  }
  const known = plan.targets.map(({ name }) => name);
  const checkStep = (step: PlanStep, path: (string | number)[]): void => {
    if (step.action === 'fight' && step.furtherTargets?.length)
      refuse(context, 'only a Shoot can have further targets', [...path, 'furtherTargets']);
    for (const field of ['targets', 'furtherTargets'] as const) {
      const unknown = step[field]?.find((name) => !known.includes(name));
      if (unknown) refuse(context, `"${unknown}" is not a target; allowed: ${known.join(', ')}`, [...path, field]);
    }
  };
  plan.attackers.forEach(({ activations }, i) =>
    activations.forEach((steps, j) =>
      steps.forEach((step, k) => checkStep(step, ['attackers', i, 'activations', j, k])),
    ),
  );
}

export const planSchema: z.ZodType<Plan> = planShape.superRefine(checkNames);
