import { z } from 'zod';
import { withRuleText, rulesSchema, unmodelledSchema } from '../../model/rules-schema';
import { modifiersSchema, picksSchema } from './modifiers/schema';
import { warhammerRules } from './rules';
import { situationSchema, playSchema } from './schema';

const extraRules = withRuleText(
  warhammerRules,
  z.strictObject({ rules: rulesSchema(warhammerRules).optional(), unmodelled: unmodelledSchema.optional() }),
).optional();

export const matchupSwitchesSchema = z.strictObject({
  noLimited: z.boolean().optional(),
  warhammer: z
    .strictObject({
      situation: situationSchema.optional(),
      play: playSchema.optional(),
      weapons: extraRules,
      target: extraRules,
      /** For every attacker or every target, by their side. */
      modifiers: modifiersSchema.optional(),
      picks: picksSchema.optional(),
      /** Leaves out the armies' own modifiers. */
      bare: z.boolean().optional(),
    })
    .optional(),
});

export type WarhammerSwitches = z.output<typeof matchupSwitchesSchema>;
