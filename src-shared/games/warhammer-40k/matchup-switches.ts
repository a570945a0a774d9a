import { z } from 'zod';
import { withRuleText, rulesSchema, unmodelledSchema } from '../../model/rules-schema';
import { modifiersSchema, picksSchema } from './modifiers/schema';
import { warhammerRules } from './rules';
import { situationSchema, playSchema } from './schema';
import type { MatchupFlags, MatchupInputs } from '../../model/game';
import { anyOn, sideRuleFields, switchField } from '../../model/switch-fields';
import { InputError } from '../../base/errors';
import type { Army } from './roster/army';
import type { Section } from '../../model/field';
import { SITUATION, PLAY } from './fields';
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

export function remarksOn({ action, switches: { warhammer } }: MatchupInputs<Army, WarhammerSwitches>): string[] {
  return [
    ...(action === 'shoot' && warhammer?.situation?.cover ? ['cover'] : []),
    ...(anyOn(warhammer?.weapons?.rules, warhammer?.target?.rules) ? ['extra rules'] : []),
  ];
}

export function switchesFor({ cover, noLimited, attacker = {}, defender = {}, ...others }: MatchupFlags): object {
  const enemy = Object.entries(defender).map(([flag, value]) => [`enemy-${flag}`, value]);
  const [idle] =
    [...Object.entries({ ...others, ...attacker }), ...enemy].find(([, value]) => value !== undefined) ?? [];
  const flag = idle?.replace(/[A-Z]/g, (letter: string) => `-${letter.toLowerCase()}`);
  if (flag) throw new InputError(`--${flag} is for Kill Team, and these are Warhammer 40,000 armies`);
  return { warhammer: cover ? { situation: { cover } } : undefined, noLimited };
}

export function switchSections({ action, switches }: MatchupInputs<Army, WarhammerSwitches>): Section[] {
  const settings = [...SITUATION.fields, ...PLAY.fields].map((field) => ({
    ...field,
    path: `warhammer.${field.path}`,
  }));
  const extra = (title: string, path: string, role: string): Section => ({
    title,
    holder: { path, registry: warhammerRules, role },
    fields: sideRuleFields(warhammerRules, path, role, switches),
  });
  return [
    {
      title: 'Situation',
      fields: [
        ...settings,
        switchField('noLimited', 'No One Shot weapons', 'Leaves out weapons that fire once a battle.'),
      ],
    },
    extra('Every weapon', 'warhammer.weapons', action === 'shoot' ? 'ranged' : 'melee'),
    extra('Every target', 'warhammer.target', 'target'),
  ];
}
