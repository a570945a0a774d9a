import { z } from 'zod';
import { InputError } from '../../../base/errors';
import type { Effect } from './edits';
import { effectSchema } from './schema';
import { check, parseJson } from '../../../base/check';
import { getAt } from '../../../base/paths';

const FORMAT = 'critmap-effects';
const VERSION = 1;
const fileSchema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  effects: z.array(effectSchema).min(1).max(500),
});

export const writeEffects = (effects: Effect[]): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, effects }, null, 2)}\n`;

export function readEffects(text: string): Effect[] {
  const file = parseJson(text);
  if (getAt(file, 'format') !== FORMAT)
    throw new InputError(
      'That is not a file of Critmap effects. Make one with "Share as a file" in the effect editor.',
    );
  if (Number(getAt(file, 'version')) > VERSION)
    throw new InputError('That file of effects is from a newer Critmap. Update to open it.');
  return check(fileSchema, file, 'the file').effects;
}
