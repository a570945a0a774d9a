import { z } from 'zod';
import { nameSchema, refuse } from '../../../base/check';
import { count, schemaOf } from '../../../model/values';
import { conditionSchema } from '../effects/condition-schema';
import { effectProblem } from '../effects/problems';
import { clauseShape } from '../effects/schema';
import { killTeamRules } from '../rules';
import { selectionSchema } from '../selection/schema';

export const PACK_FORMAT = 'critmap-team-rules';
export const PACK_VERSION = 1;
export const ENTRY_KINDS = ['faction', 'ability', 'choice', 'ploy', 'equipment', 'weapon'] as const;
export const STATUSES = ['modelled', 'no-dice', 'not-modelled'] as const;

/** No dot, because it is part of a sweep's path. */
export const idSchema = z
  .string()
  .regex(/^[a-z][a-zA-Z\d]{0,39}$/, 'up to 40 letters and digits, starting in lower case');
const names = z.array(nameSchema).min(1).max(100);
const weapons = names.optional();

/** One more attack in an activation. Weapons are named by a part of their name, or as "psychic". */
const extraAttackSchema = z.strictObject({
  action: z.enum(['shoot', 'fight']),
  /** It costs no action point. Otherwise the operative may merely pay for the action twice. */
  free: z.boolean().optional(),
  condition: conditionSchema.optional(),
  /** Both attacks must use one of these; at least one must; exactly one must; not both may. */
  both: weapons,
  atLeastOne: weapons,
  exactlyOne: weapons,
  notBoth: weapons,
  /** None of these may be used for both. */
  notTwice: weapons,
  /** It costs 1 more action point if both attacks use one of these, or if either does. */
  dearerIfBoth: weapons,
  dearerIfEither: weapons,
  sameTarget: z.boolean().optional(),
});

/** What a scenario needs of an entry. */
const ruleShape = {
  id: idSchema,
  name: nameSchema,
  kind: z.enum(ENTRY_KINDS),
  status: z.enum(STATUSES),
  reason: z.string().min(1).max(300).optional(),
  /** The only roles in which a rule that is not modelled could matter. */
  when: clauseShape.when.optional(),
  cp: schemaOf(count(0, 9)).optional(),
  limit: z
    .strictObject({ uses: schemaOf(count(1, 9)), per: z.enum(['activation', 'turning point', 'battle']) })
    .optional(),
  group: nameSchema.optional(),
  clauses: z.array(z.strictObject(clauseShape)).max(24).optional(),
  /** In one action only one of its dice edits can be used, and its moves share their uses. */
  exclusive: z.boolean().optional(),
  attacks: z.array(extraAttackSchema).max(8).optional(),
  /** The team's equipment weapons that it gives. */
  gives: weapons,
  /** The imported card differs from the one that it was written from. Set by `withPack`. */
  wordingChanged: z.boolean().optional(),
  /** The key of the weapon rule that models it. */
  rule: z.enum([...killTeamRules.byKey.keys()]).optional(),
};

function checkEntry(entry: z.output<z.ZodObject<typeof ruleShape>>, context: z.RefinementCtx): void {
  const { name, status, reason, clauses = [], attacks, gives, rule, kind, group } = entry;
  const doesSomething = Boolean(clauses.length || attacks?.length || gives || rule);
  if (doesSomething !== (status === 'modelled'))
    refuse(
      context,
      `"${name}" is ${status}, so it ${doesSomething ? 'can have no' : 'needs'} clauses, attacks, weapons or rule`,
    );
  if (status === 'not-modelled' && !reason) refuse(context, `"${name}" is not modelled, so it needs a reason`);
  if (kind === 'choice' && !group) refuse(context, `"${name}" is a choice, so it needs a group`);
  clauses.forEach((clause, i) => {
    const problem = effectProblem(clause);
    if (problem) refuse(context, `"${name}" makes no sense: ${problem}`, ['clauses', i]);
  });
}

/** An entry as an operative holds it in a scenario. `take` is how many of its group may be on, and a `shared` limit is another operative's. */
export const teamRuleSchema = z
  .strictObject({ ...ruleShape, take: schemaOf(count(1, 9)).optional(), shared: z.boolean().optional() })
  .superRefine(checkEntry);

const entrySchema = z
  .strictObject({
    ...ruleShape,
    /** Other names that its card goes by. */
    aliases: names.optional(),
    /** The operatives on whose datacards it is. */
    of: names.optional(),
    /** The operatives or keywords that it applies to: by default those in `of`, or else everyone. */
    covers: names.optional(),
    except: names.optional(),
    /** The piece of equipment that it comes with, where that has another name. */
    partOf: nameSchema.optional(),
    /** Fingerprints of the wordings that it was written from. */
    wording: z.array(z.string().max(16)).max(12).optional(),
  })
  .superRefine(checkEntry);

const keywords = z.array(z.string().min(1).max(60)).max(40);

export const packSchema = z
  .strictObject({
    format: z.literal(PACK_FORMAT),
    version: z.literal(PACK_VERSION),
    id: z.string().regex(/^[a-z\d-]{1,60}$/, 'lower-case letters, digits and hyphens'),
    name: nameSchema,
    aliases: names.optional(),
    /** The id of its BSData catalogue. */
    catalogue: z.string().max(200).optional(),
    /** Those that every operative has. */
    keywords,
    operatives: z.array(z.strictObject({ name: nameSchema, aliases: names.optional(), keywords })).max(200),
    /** By name: how many of a group's entries may be on, and whether the team picks them or each operative does. */
    groups: z
      .record(nameSchema, z.strictObject({ take: schemaOf(count(1, 9)), per: z.enum(['team', 'operative']) }))
      .optional(),
    selection: selectionSchema.optional(),
    entries: z.array(entrySchema).max(400),
  })
  .superRefine(({ entries, groups = {} }, context) =>
    entries.forEach(({ id, group }, i) => {
      if (entries.findIndex((other) => other.id === id) < i) refuse(context, `the id ${id} is taken`, ['entries', i]);
      if (group && !Object.hasOwn(groups, group))
        refuse(context, `"${group}" is not one of its groups`, ['entries', i]);
    }),
  );

/** Which team rules are on or off, by id, where that is not their default. */
export const picksSchema = z.record(idSchema, z.boolean());

export type TeamRule = z.output<typeof teamRuleSchema>;
export type Entry = z.output<typeof entrySchema>;
export type ExtraAttack = z.output<typeof extraAttackSchema>;
export type Pack = z.output<typeof packSchema>;
