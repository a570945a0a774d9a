import { InputError, within } from '@shared/base/errors';
import { readSource } from '@shared/publish/notes/note';
import { noteHtml, noteMarkdown, renderBlocks, svgAddress } from '@shared/publish/notes/render';
import { writeNote } from '../../export/write-note';
import { readText } from '../input';
import type { OutputOptions } from '../options';
import { print } from '../print';

export default async function note(file: string, { format, out }: OutputOptions): Promise<void> {
  if (format !== 'markdown' && format !== 'html')
    throw new InputError(`--format is "${format}"; allowed: markdown, html`);
  const { name, text } = await readText(file);
  const source = within(name, () => readSource(text));
  if (out) return writeNote(source, format, out);
  const blocks = within(name, () => renderBlocks(source));
  // With no file to put them beside, the images go inside.
  await print(
    format === 'html'
      ? [...noteHtml(source, blocks)].join('')
      : noteMarkdown(source, blocks, (_, svg) => svgAddress(svg)),
  );
}
