// How a team is picked. Operatives go by their names in the pack.
import { z } from 'zod';
import { nameSchema } from '../../../base/check';
import { count, schemaOf } from '../../../model/values';

export const MOST_EQUIPMENT = 4;

const names = z.array(nameSchema).min(1).max(100);
const number = schemaOf(count(0, 30));

/** Weapons, each by its name without a fire mode, and entries of the pack that come with them. */
const loadoutSchema = z.array(nameSchema).max(10);

/** So many selections from these operatives. `fewest` is given where some may be passed up, or a half one may stand alone. */
const listSchema = z.strictObject({
  size: number,
  fewest: z.number().min(0).max(30).multipleOf(0.5).optional(),
  from: names,
});

/** A limit on the operatives that fit any line of `of`: that operative, one whose loadout has that item, or both. */
const capSchema = z.strictObject({
  /** In the plural, as in "gunners and sharpshooters". */
  name: nameSchema,
  most: number.optional(),
  fewest: number.optional(),
  of: z
    .array(z.strictObject({ operative: nameSchema.optional(), with: nameSchema.optional() }))
    .min(1)
    .max(100),
});

const lists = z.array(listSchema).max(12);
const caps = z.array(capSchema).max(30).optional();

/** Some operatives of one name and one loadout. */
export const selectedSchema = z.strictObject({
  name: nameSchema,
  count: schemaOf(count(1, 30)).optional(),
  loadout: loadoutSchema.optional(),
});

export const selectionSchema = z.strictObject({
  lists,
  caps,
  /** The team takes one of these as well. */
  variants: z
    .array(z.strictObject({ name: nameSchema, lists, caps }))
    .min(1)
    .max(12)
    .optional(),
  /** Left out, an operative takes one selection, may be taken once, and carries its whole datacard. */
  operatives: z
    .record(
      nameSchema,
      z.strictObject({
        /** Over all the lists. */
        most: number.optional(),
        cost: z.union([z.literal(0.5), schemaOf(count(1, 9))]).optional(),
        /** The team can only include it with this operative. */
        needs: nameSchema.optional(),
        /** It takes one. A weapon that is in none of them is always carried. */
        loadouts: z.array(loadoutSchema).min(1).max(60).optional(),
        /** No two of it may have the same loadout. */
        distinct: z.boolean().optional(),
      }),
    )
    .optional(),
  /** By item, the switch that is on for an operative whose loadout has it. */
  switches: z.record(nameSchema, nameSchema).optional(),
  /** The groups that every operative can count on all game, with how many are taken. With `distinct`, no two operatives take the same. */
  choices: z
    .record(nameSchema, z.strictObject({ take: schemaOf(count(1, 9)), distinct: z.boolean().optional() }))
    .optional(),
  /** The legal team that stands for the faction. */
  typical: z.array(selectedSchema).min(1).max(30),
});

export type Selection = z.output<typeof selectionSchema>;
export type List = z.output<typeof listSchema>;
export type Cap = z.output<typeof capSchema>;
export type Selected = z.output<typeof selectedSchema>;
