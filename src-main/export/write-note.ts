import { createHash } from 'node:crypto';
import { lstat, readFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { writeSource, type Note } from '@shared/publish/notes/note';
import { noteHtml, noteMarkdown, renderBlocks } from '@shared/publish/notes/render';
import { writeWhole } from '../files/write';

/** Ends an image with a checksum of itself and its note's file name, by which the next export knows it. */
function stamped(svg: string, notePath: string): string {
  return `${svg}\n<!-- Critmap ${createHash('sha256').update(basename(notePath)).update(svg).digest('hex')} -->\n`;
}

/** Whether the path is unused, or holds an unchanged image from an earlier export of the same note. */
async function isFree(path: string, notePath: string): Promise<boolean> {
  const stats = await lstat(path).catch(() => undefined);
  if (!stats) return true;
  const text = stats.isFile() ? await readFile(path, 'utf8').catch(() => '') : '';
  return text === stamped(text.slice(0, text.lastIndexOf('\n<!-- Critmap ')), notePath);
}

/** The user agreed to replace the note alone, so an image whose name is taken gets a number. */
async function imagePath(notePath: string, name: string, used: string[]): Promise<string> {
  const stem = `${notePath.slice(0, notePath.length - extname(notePath).length)}-${name}`;
  for (let number = 1; ; number++) {
    const path = number === 1 ? `${stem}.svg` : `${stem}-${number}.svg`;
    // Some file systems ignore case.
    if (!used.some((other) => other.toLowerCase() === path.toLowerCase()) && (await isFree(path, notePath)))
      return path;
  }
}

/** Markdown's charts go beside it as SVG files, and first, so that the note never points at a missing image. */
export async function writeNote(note: Note, format: 'html' | 'markdown' | 'source', path: string): Promise<void> {
  if (format === 'source') return writeWhole(path, [writeSource(note)]);
  const blocks = renderBlocks(note);
  if (format === 'html') return writeWhole(path, noteHtml(note, blocks));
  const images = new Map<string, string>();
  for (const [name, { image }] of blocks) {
    if (!image) continue;
    images.set(name, await imagePath(path, name, [...images.values()]));
    await writeWhole(images.get(name)!, [stamped(image.svg, path)]);
  }
  await writeWhole(path, [
    noteMarkdown(note, blocks, (name) => `<${encodeURIComponent(basename(images.get(name)!))}>`),
  ]);
}
