import { z } from 'zod';
import { noteSchema } from './notes/note';
import { FORMAT_FILES, FORMATS } from '../tables/formats';
import { blockSchema } from './block';

export const NOTE_FILES = {
  html: { name: 'HTML, in one file', extension: 'html' },
  markdown: { name: 'Markdown, with images', extension: 'md' },
  pdf: { name: 'PDF', extension: 'pdf' },
  source: { name: 'Source, still live', extension: 'critmap.md' },
};
export type NoteFormat = keyof typeof NOTE_FILES;

/** What the window can ask to have saved. All but a picture are worked out afresh from their inputs, or read from the store. */
export const exportSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('block'), block: blockSchema, format: z.enum(FORMATS) }),
  z.strictObject({ kind: z.literal('run'), id: z.int().positive(), format: z.enum(FORMATS) }),
  z.strictObject({
    kind: z.literal('note'),
    note: noteSchema,
    format: z.enum(Object.keys(NOTE_FILES) as NoteFormat[]),
  }),
  z.strictObject({ kind: z.literal('png'), bytes: z.instanceof(Uint8Array) }),
]);

export type Export = z.output<typeof exportSchema>;

export function fileTypeOf(request: Export): { name: string; extension: string } {
  if (request.kind === 'png') return { name: 'PNG', extension: 'png' };
  return request.kind === 'note' ? NOTE_FILES[request.format] : FORMAT_FILES[request.format];
}
