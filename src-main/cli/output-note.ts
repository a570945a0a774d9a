import { within } from '@shared/base/errors';
import { writeSource, type Note } from '@shared/publish/notes/note';
import { noteHtml, noteMarkdown, renderBlocks, svgAddress } from '@shared/publish/notes/render';
import { writeNote } from '../export/write-note';
import { print } from './print';

/** Writes a note to a file, or else to stdout. `name` is what to call it in a message. */
export async function outputNote(
  name: string,
  note: Note,
  format: Parameters<typeof writeNote>[1],
  out?: string,
): Promise<void> {
  if (out) return writeNote(note, format, out);
  if (format === 'source') return print(writeSource(note));
  const blocks = within(name, () => renderBlocks(note));
  // With no file to put them beside, the images go inside.
  await print(
    format === 'html' ? [...noteHtml(note, blocks)].join('') : noteMarkdown(note, blocks, (_, svg) => svgAddress(svg)),
  );
}
