import { basename, extname } from 'node:path';
import { writeSource, type Note } from '@shared/notes/note';
import { noteHtml, noteMarkdown, renderBlocks } from '@shared/notes/render';
import { writeWhole } from '../files/write';

/** Markdown's charts go beside it as SVG files, and first, so that the note never points at a missing image. */
export async function writeNote(note: Note, format: 'html' | 'markdown' | 'source', path: string): Promise<void> {
  if (format === 'source') return writeWhole(path, [writeSource(note)]);
  const blocks = renderBlocks(note);
  if (format === 'html') return writeWhole(path, noteHtml(note, blocks));
  const imageOf = (name: string): string => `${path.slice(0, path.length - extname(path).length)}-${name}.svg`;
  for (const [name, { image }] of blocks) if (image) await writeWhole(imageOf(name), [image.svg]);
  await writeWhole(path, [noteMarkdown(note, blocks, (name) => `<${encodeURIComponent(basename(imageOf(name)))}>`)]);
}
