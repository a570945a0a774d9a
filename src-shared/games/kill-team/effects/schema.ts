import { z } from 'zod';
import { nameSchema, refuse } from '../../../base/check';
import { LIMITS } from '../../../base/limits';
import { count, roll, schemaOf, type Value } from '../../../model/values';
import { killTeamRules } from '../rules';
import { conditionSchema, keysOf, switchName, whose } from './condition-schema';
import { EDITABLE_STATS, MOVES, NEEDS, ROLES, TRIGGERS, WEAPON_RULES, type Effect } from './edits';
import { effectProblem } from './problems';

const amount = schemaOf(count(0, LIMITS.damage)).optional();
const face = schemaOf(count(1, 6));
const flag = z.boolean().optional();
const die = z.enum(['fail', 'normal', 'crit']);
const random = z.enum(['D3', 'D6']).optional();
const ruleKeys = [...killTeamRules.byKey.keys()];

const editSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('rule'),
    whose,
    op: z.enum(['grant', 'have', 'swap', 'ignore', 'weaken']),
    rule: z.enum([...ruleKeys, WEAPON_RULES]),
    value: z.custom<Value>().optional(),
    to: z.enum(ruleKeys).optional(),
    unlessCrit: flag,
  }),
  z.strictObject({
    kind: z.literal('stat'),
    whose,
    stat: keysOf(EDITABLE_STATS),
    by: schemaOf(count(-6, 6)).optional(),
    upTo: amount,
    asInjury: flag,
    to: amount,
    atMost: amount,
    ignoreWorse: flag,
  }),
  z.strictObject({
    kind: z.literal('reroll'),
    right: z.enum(['one', 'any', 'ones', 'one-result', 'face', 'deny', 'force']),
    face: face.optional(),
  }),
  z.strictObject({ kind: z.literal('face'), whose, face, as: die }),
  z.strictObject({
    kind: z.literal('dice'),
    wording: z.enum(['retain', 'change']),
    from: z.enum(['fail', 'normal', 'crit', 'either']),
    to: z.enum(['normal', 'crit']),
    needs: keysOf(NEEDS).optional(),
    discard: die.optional(),
    ones: flag,
    face: face.optional(),
  }),
  z.strictObject({ kind: z.literal('enemy-dice'), op: z.enum(['downgrade', 'discard']) }),
  z.strictObject({
    kind: z.literal('damage'),
    op: z.enum(['add', 'roll-off', 'as-normal', 'halve', 'reduce', 'cap', 'ignore']),
    die: z.enum(['any', 'normal', 'crit']),
    amount,
    dice: random,
    maximum: amount,
    minimum: amount,
    from: amount,
    roll: schemaOf(roll()).optional(),
    rolls: schemaOf(count(1, 3)).optional(),
    retry: flag,
  }),
  z.strictObject({
    kind: z.literal('inflict'),
    on: keysOf(TRIGGERS),
    amount,
    dice: random,
    from: amount,
    roll: schemaOf(roll()).optional(),
    rolls: schemaOf(count(1, 3)).optional(),
  }),
  z.strictObject({ kind: z.literal('survive') }),
  z.strictObject({ kind: z.literal('move'), move: keysOf(MOVES) }),
]);

/** An effect but for its name. A team rule is a list of these. */
export const clauseShape = {
  when: z.array(z.enum(ROLES)).max(ROLES.length),
  condition: conditionSchema.optional(),
  edit: editSchema,
  optional: flag,
  uses: schemaOf(count(1, LIMITS.attackDice)).optional(),
  per: z.strictObject({ token: switchName, of: whose, sixes: flag }).optional(),
};

export const effectSchema: z.ZodType<Effect> = z
  .strictObject({ name: nameSchema, ...clauseShape })
  .superRefine((effect, context) => {
    const problem = effectProblem(effect);
    if (problem) refuse(context, `"${effect.name}" makes no sense: ${problem}`);
  });

export const effectsSchema = z.array(effectSchema).max(LIMITS.effects);
