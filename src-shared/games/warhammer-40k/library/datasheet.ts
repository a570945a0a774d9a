/**
 * The unit library as it is stored; `../catalogue/` reads it. A datasheet needs nothing but itself: `choices.ts` sizes
 * and equips it, `build.ts` makes it a unit, and `listed.ts` does both from the names in a list.
 */
import { z } from 'zod';
import { nameSchema } from '../../../base/check';

/** How many of some options are taken: in the whole unit, or for each one of the option `per`. */
const tallyShape = { of: z.array(z.string()), per: z.string().optional() };

export const COMPARISONS = ['atLeast', 'atMost', 'greaterThan', 'lessThan', 'equalTo', 'notEqualTo'] as const;

/** A condition on a unit's own choices. `copy` holds from that copy of the datasheet in an army onwards. */
export type Condition =
  | { of: string[]; per?: string; is: (typeof COMPARISONS)[number]; value: number }
  | { copy: number }
  | { all: Condition[] }
  | { any: Condition[] };

const conditionSchema: z.ZodType<Condition> = z.lazy(() =>
  z.union([
    z.strictObject({ ...tallyShape, is: z.enum(COMPARISONS), value: z.number() }),
    z.strictObject({ copy: z.number() }),
    z.strictObject({ all: z.array(conditionSchema) }),
    z.strictObject({ any: z.array(conditionSchema) }),
  ]),
);

/** A catalogue's modifier that hangs on the unit's choices. The others are worked in on import. */
const changeSchema = z.strictObject({
  /** `points`, `hidden`, `name`, `keyword` or `error`; a profile's column in upper case; or a limit's `value`. */
  field: z.string(),
  /** As BattleScribe has it: `set`, `increment`, `append` and so on. */
  type: z.string(),
  value: z.string(),
  join: z.string().optional(),
  /** The text to replace. */
  arg: z.string().optional(),
  when: conditionSchema.optional(),
  /** It applies `times` times for every `every` of the tally. */
  repeat: z
    .strictObject({ ...tallyShape, every: z.number(), times: z.number(), roundUp: z.boolean().optional() })
    .optional(),
});
const changes = z.array(changeSchema).optional();

/** A row of stats, an ability, or a rule. A rule has the type `Rule`, and its text under `DESCRIPTION`. */
const rowSchema = z.strictObject({
  name: z.string(),
  type: z.string(),
  /** As typed, under upper-case column names. */
  stats: z.record(z.string(), z.string()),
  hidden: z.boolean().optional(),
  changes,
});

const limitSchema = z.strictObject({
  type: z.enum(['min', 'max']),
  /** Below 0 for no limit. */
  value: z.number(),
  /** The option for each one of which it holds. Without it, that is the entry that holds this one. */
  per: z.string().optional(),
  /** The options that count towards it, when they are more than this one. */
  of: z.array(z.string()).optional(),
  changes,
});

export type Change = z.output<typeof changeSchema>;
export type Row = z.output<typeof rowSchema>;
export type Limit = z.output<typeof limitSchema>;

/** A unit, a model or a piece of wargear; or a group of these, whose limits count all that is taken from it. */
export interface Option {
  /** Unique in its datasheet, and good only for that import of it. */
  id: string;
  name: string;
  kind: 'unit' | 'model' | 'upgrade' | 'group';
  limits?: Limit[];
  /** How many are taken at first, for each one of the entry that holds it. */
  amount?: number;
  /** The id of the option that fills this group. */
  default?: string;
  /** For each one taken. */
  points?: number;
  hidden?: boolean;
  keywords?: string[];
  rows?: Row[];
  changes?: Change[];
  options?: Option[];
}

const optionSchema: z.ZodType<Option> = z.lazy(() =>
  z.strictObject({
    id: z.string(),
    name: z.string(),
    kind: z.enum(['unit', 'model', 'upgrade', 'group']),
    limits: z.array(limitSchema).optional(),
    amount: z.number().optional(),
    default: z.string().optional(),
    points: z.number().optional(),
    hidden: z.boolean().optional(),
    keywords: z.array(z.string()).optional(),
    rows: z.array(rowSchema).optional(),
    changes,
    options: z.array(optionSchema).optional(),
  }),
);

export const datasheetSchema = z.strictObject({
  /** The catalogue's id for it. It is unique in a faction, and factions that share a datasheet share its id. */
  id: z.string(),
  /** Without the "[Legends]" mark. */
  name: nameSchema,
  /** Faction keywords too, without "Faction: ". */
  keywords: z.array(z.string()),
  legends: z.boolean().optional(),
  /** The size and points of its default choices, so that a list of datasheets builds none. */
  models: z.number(),
  points: z.number(),
  /** The units that it may be attached to as a Leader, and as Support, by name or keywords. Ask `mayLead`. */
  leads: z.array(z.string()).optional(),
  supports: z.array(z.string()).optional(),
  /** The units whose characters may be attached to this one instead. */
  ledAs: z.array(z.string()).optional(),
  /** What the import could not reach or had to guess. `buildUnit` warns of each. */
  notes: z.array(z.string()).optional(),
  /** The unit itself, with all that it may take. */
  entry: optionSchema,
});

export const enhancementSchema = z.strictObject({
  name: nameSchema,
  points: z.number(),
  text: z.string(),
  detachment: z.string().optional(),
});

export const factionSchema = z.strictObject({
  /** The catalogue's id. */
  id: z.string(),
  /** The catalogue's name, such as "Xenos - Necrons". */
  name: nameSchema,
  revision: z.number(),
  edition: z.union([z.literal(10), z.literal(11)]),
  /** It only lends datasheets to others, and is no army of its own. */
  library: z.boolean().optional(),
  /** The ids of the catalogues whose datasheets and enhancements it may also use, nearest first. Some may be missing. */
  uses: z.array(z.string()),
  /** The names of the catalogues that it links to and that were not imported with it. */
  missing: z.array(z.string()),
  /** May be empty, when all of them are in a missing catalogue. */
  datasheets: z.array(datasheetSchema),
  enhancements: z.array(enhancementSchema),
});

export const MOST_TAKEN = 1000;

/** How many of each option the whole unit has, by the option's id. What is left out is not taken. */
export const choicesSchema = z.record(z.string(), z.number().int().min(0).max(MOST_TAKEN));

export type Datasheet = z.output<typeof datasheetSchema>;
export type Enhancement = z.output<typeof enhancementSchema>;
export type Faction = z.output<typeof factionSchema>;
export type Choices = z.output<typeof choicesSchema>;

/** A faction, then those of `all` that it may also use. */
export function withAllies<F extends Pick<Faction, 'id' | 'uses'>>(faction: F, all: F[]): F[] {
  return [faction, ...faction.uses.flatMap((id) => all.filter((other) => other.id === id))];
}
