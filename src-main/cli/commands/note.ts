import { InputError, within } from '@shared/base/errors';
import { readSource } from '@shared/publish/notes/note';
import { readText } from '../input';
import type { OutputOptions } from '../options';
import { outputNote } from '../output-note';

export default async function note(file: string, { format, out }: OutputOptions): Promise<void> {
  if (format !== 'markdown' && format !== 'html')
    throw new InputError(`--format is "${format}"; allowed: markdown, html`);
  const { name, text } = await readText(file);
  await outputNote(
    name,
    within(name, () => readSource(text)),
    format,
    out,
  );
}
