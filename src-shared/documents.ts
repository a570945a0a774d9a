import { z } from 'zod';
import { storedRosterSchema } from './analysis/rosters/stored';
import { scenarioSchema } from './games/scenario';
import { noteSchema } from './publish/notes/note';
import { effectSchema } from './games/kill-team/effects/schema';
import { modifierSchema } from './games/warhammer-40k/modifiers/schema';
import { planSchema } from './games/kill-team/plan/schema';

export const KILL_TEAMS_ADDRESS = 'https://github.com/BSData/wh40k-killteam/archive/refs/heads/master.zip';
export const ARMIES_ADDRESS = 'https://github.com/BSData/wh40k-11e/archive/refs/heads/main.zip';
export const addressSchema = z
  .url({ protocol: /^https?$/, error: 'a web address that starts with http:// or https://' })
  .max(2000);

/** What the user keeps besides runs, by kind. A later release may add fields to these, but never take one away. */
export const DOCUMENTS = {
  scenario: z.strictObject({ a: scenarioSchema, b: scenarioSchema.optional() }),
  roster: storedRosterSchema,
  note: noteSchema,
  effect: effectSchema,
  modifier: modifierSchema,
  plan: planSchema,
  settings: z.strictObject({ killTeamsAddress: addressSchema.optional(), armiesAddress: addressSchema.optional() }),
};

export type DocumentKind = keyof typeof DOCUMENTS;
export type Body<K extends DocumentKind> = z.output<(typeof DOCUMENTS)[K]>;

export interface Saved<K extends DocumentKind = DocumentKind> {
  id: number;
  name: string;
  body: Body<K>;
}

export const documentKind = z.enum(Object.keys(DOCUMENTS) as DocumentKind[]);
