import { z } from 'zod';
import { LIMITS } from '../../../base/limits';
import { nameSchema, refuse } from '../../../base/check';
import { ruleAllows } from '../../../model/registry';
import { allowedText, count, roll, schemaOf, type Value } from '../../../model/values';
import {
  EDITABLE_STATS,
  MOVES,
  ROLES,
  OPPOSITE,
  addsDamage,
  type DamageEdit,
  type DiceEdit,
  type Effect,
  type MoveName,
  type Role,
  type RuleEdit,
  type StatEdit,
} from './edits';
import { STATES } from './conditions';
import { killTeamRules } from '../rules';
import { ATTACK, HURT, MELEE } from '../rules/rule';

const keysOf = <T extends object>(labels: T): z.ZodEnum<{ [K in keyof T & string]: K }> =>
  z.enum(Object.keys(labels)) as never;
const whose = z.enum(['own', 'enemy']).optional();
const amount = schemaOf(count(0, LIMITS.damage)).optional();

/** No dot, because the name is part of a sweep's path. */
export const switchName = z
  .string()
  .regex(/^\p{L}[^.]{0,39}$/u, 'a name of up to 40 characters that starts with a letter and has no full stop');

const editSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('rule'),
    whose,
    op: z.enum(['grant', 'ignore', 'weaken']),
    rule: z.enum([...killTeamRules.byKey.keys()]),
    value: z.custom<Value>().optional(),
  }),
  z.strictObject({ kind: z.literal('stat'), whose, stat: keysOf(EDITABLE_STATS), by: schemaOf(count(-6, 6)) }),
  z.strictObject({ kind: z.literal('reroll'), right: z.enum(['one', 'any', 'ones', 'one-result', 'deny']) }),
  z.strictObject({
    kind: z.literal('dice'),
    wording: z.enum(['retain', 'change']),
    from: z.enum(['fail', 'normal', 'crit', 'either']),
    to: z.enum(['normal', 'crit']),
    needs: z.enum(['crit', 'no-crit', 'two-normals', 'two-successes']).optional(),
    discard: z.enum(['fail', 'normal', 'crit']).optional(),
    ones: z.boolean().optional(),
  }),
  z.strictObject({
    kind: z.literal('damage'),
    op: z.enum(['add', 'roll-off', 'as-normal', 'halve', 'reduce', 'cap', 'ignore']),
    die: z.enum(['any', 'normal', 'crit']),
    amount,
    minimum: amount,
    from: amount,
    roll: schemaOf(roll()).optional(),
  }),
  z.strictObject({ kind: z.literal('move'), move: keysOf(MOVES) }),
]);

/** Moves that are a standing fact of the fight, and moves that are the owner's to make or not. */
const AUTOMATIC: MoveName[] = ['brutal', 'shock', 'resolve-first'];
const COUNTED: MoveName[] = [
  'block-two',
  'crit-block-extra',
  'normals-block-crits',
  'extra-strike',
  'riposte',
  'shock',
];

/** Whether `optional` is the author's to set (undefined) or follows from the edit, and whether `uses` means anything. */
export function freedomOf({ edit }: Pick<Effect, 'edit'>): { optional?: boolean; counted: boolean } {
  if (edit.kind === 'move') return { optional: !AUTOMATIC.includes(edit.move), counted: COUNTED.includes(edit.move) };
  if (edit.kind === 'reroll') return { optional: edit.right !== 'deny', counted: edit.right === 'one' };
  return { counted: edit.kind === 'dice' || edit.kind === 'damage' };
}

function reaches(when: Role[], edit: RuleEdit | StatEdit, roles: readonly Role[]): boolean {
  return when.some((role) => roles.includes(edit.whose === 'enemy' ? OPPOSITE[role] : role));
}

function ruleProblem(when: Role[], edit: RuleEdit): string | false {
  const rule = killTeamRules.byKey.get(edit.rule)!;
  const { kind } = rule.value;
  const value = edit.value ?? (kind === 'flag' ? true : rule.bare);
  if (rule.inert) return `${rule.name} has no effect on these dice`;
  if (!reaches(when, edit, rule.on))
    return `${rule.name} does nothing for ${edit.whose === 'enemy' ? 'the enemy' : 'you'} when you are ${when.join(' or ')}`;
  if (edit.op === 'weaken' && kind !== 'count' && kind !== 'roll')
    return `${rule.name} has no number to weaken; ignore it instead`;
  return (
    edit.op === 'grant' &&
    (!value || !ruleAllows(rule, value)) &&
    `${rule.name} needs a value: ${allowedText(rule.value)}`
  );
}

function diceProblem({ from, to, wording, needs, discard, ones }: DiceEdit): string | false {
  if (from === to) return 'the die would end as it began';
  if (from === 'crit' && wording === 'retain')
    return 'a critical success is already retained, so it can only be changed';
  if (needs === 'no-crit' && (from === 'crit' || discard === 'crit'))
    return 'it needs a critical success and also needs you to hold none';
  return Boolean(ones) && from !== 'fail' && discard !== 'fail' && 'only a fail can be required to show 1';
}

function damageProblem(when: Role[], edit: DamageEdit): string | false {
  if (!when.some((role) => (addsDamage(edit) ? ATTACK : HURT).includes(role))) {
    return addsDamage(edit)
      ? 'an operative that is being shot deals no damage'
      : 'an operative that is shooting takes no damage from attack dice';
  }
  if (edit.op === 'as-normal' && edit.die === 'normal') return 'a normal success already deals Normal Damage';
  return ['add', 'reduce', 'cap'].includes(edit.op) && !edit.amount && 'it needs an amount of 1 or more';
}

/** Why an effect makes no sense, if it does not. */
export function effectProblem(effect: Effect): string | false {
  const { when, edit, uses, optional } = effect;
  const freedom = freedomOf(effect);
  if (!when.length) return 'it never applies; choose shooting, shot, fighting or retaliating';
  if (uses !== undefined && !freedom.counted)
    return 'this edit lasts for the whole action, so it takes no limit on uses';
  if (optional !== undefined && optional !== (freedom.optional ?? optional)) {
    return optional
      ? 'this edit is automatic, so it cannot be optional'
      : "this edit is always its owner's choice, so it cannot be compulsory";
  }
  switch (edit.kind) {
    case 'rule':
      return ruleProblem(when, edit);
    case 'stat':
      if (edit.by === 0) return 'a change of 0 does nothing';
      return (
        !reaches(when, edit, edit.stat === 'save' || edit.stat === 'dice' ? ['shot'] : ATTACK) &&
        `that stat is not used by ${edit.whose === 'enemy' ? 'the enemy' : 'you'} when you are ${when.join(' or ')}`
      );
    case 'dice':
      return diceProblem(edit);
    case 'damage':
      return damageProblem(when, edit);
    case 'move':
      if (edit.move === 'resolve-first' && !when.includes('retaliating'))
        return 'only a retaliating operative can gain the first die';
      return (
        !when.some((role) => MELEE.includes(role)) && 'strikes and blocks happen only when fighting or retaliating'
      );
    default:
      return false;
  }
}

export const effectSchema: z.ZodType<Effect> = z
  .strictObject({
    name: nameSchema,
    when: z.array(z.enum(ROLES)).max(ROLES.length),
    condition: z
      .union(
        [z.strictObject({ switch: switchName, of: whose }), z.strictObject({ state: keysOf(STATES) })],
        `{ "switch": a name, "of": "own" or "enemy" } or { "state": one of ${Object.keys(STATES).join(', ')} }`,
      )
      .optional(),
    edit: editSchema,
    optional: z.boolean().optional(),
    uses: schemaOf(count(1, LIMITS.attackDice)).optional(),
  })
  .superRefine((effect, context) => {
    const problem = effectProblem(effect);
    if (problem) refuse(context, `"${effect.name}" makes no sense: ${problem}`);
  });

export const effectsSchema = z.array(effectSchema).max(LIMITS.effects);
export const switchesSchema = z.record(switchName, z.boolean());
