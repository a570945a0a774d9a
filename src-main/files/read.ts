import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join, relative, resolve } from 'node:path';
import { InputError, within } from '@shared/base/errors';
import { LIMITS } from '@shared/base/limits';
import { sum } from '@shared/base/lists';
import { isReadable, KINDS } from '@shared/import/kinds';
import type { SourceFile } from '@shared/import/source';
import { decode } from '@shared/base/text';
import { fileFailure } from './failures';

function checkSize(name: string, bytes: number): void {
  if (bytes > LIMITS.fileBytes) {
    throw new InputError(`${name} is too large; allowed: at most ${LIMITS.fileBytes / 1e6} MB a file`);
  }
}

/** Counts as it reads, because a pipe has no size to check beforehand. */
export async function readStream(name: string, stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const parts: Buffer[] = [];
  let bytes = 0;
  for await (const part of stream) {
    checkSize(name, (bytes += part.length));
    parts.push(part);
  }
  return Buffer.concat(parts);
}

export async function readSource(path: string): Promise<SourceFile> {
  try {
    checkSize(path, (await stat(path)).size);
    return { name: basename(path), bytes: await readStream(path, createReadStream(path)) };
  } catch (error) {
    throw fileFailure('read', path, error);
  }
}

export async function readTextFile(path: string): Promise<string> {
  const { name, bytes } = await readSource(path);
  // UTF-16 has zeros too, but it starts with a mark and can be saved again as UTF-8.
  if (bytes.includes(0) && bytes[0] + bytes[1] !== 0xff + 0xfe) throw new InputError(`${name} is not a text file`);
  return within(name, () => decode(bytes));
}

/** Links to folders are not followed, since they can lead in a circle. */
async function rosterFilesIn(folder: string): Promise<string[]> {
  const paths: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.name.startsWith('.')) continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) paths.push(...(await rosterFilesIn(path)));
    else if (isReadable(entry.name) && (await stat(path)).isFile()) paths.push(path);
  }
  return paths.sort();
}

/** The files that a path stands for, each within the limit. */
export async function locate(given: string): Promise<{ path: string; name: string }[]> {
  try {
    const stats = await stat(given);
    if (!stats.isDirectory()) {
      checkSize(given, stats.size);
      return [{ path: given, name: basename(given) }];
    }
    const paths = await rosterFilesIn(given);
    if (paths.length === 0) throw new InputError(`${given} holds no file that Critmap reads (${KINDS})`);
    const sizes = await Promise.all(paths.map(async (path) => (await stat(path)).size));
    paths.forEach((path, i) => checkSize(path, sizes[i]));
    if (sum(sizes) > LIMITS.unzippedBytes)
      throw new InputError(`${given} is too large; allowed: at most ${LIMITS.unzippedBytes / 1e6} MB a folder`);
    return paths.map((path) => ({ path, name: relative(resolve(given), path) }));
  } catch (error) {
    throw fileFailure('read', (error as NodeJS.ErrnoException).path ?? given, error);
  }
}

/** Reads files, and the roster files anywhere under folders. Every size is checked before anything is read. */
export async function readSources(paths: string[]): Promise<SourceFile[]> {
  const located = await Promise.all(paths.map(locate));
  const files: SourceFile[] = [];
  for (const { path, name } of located.flat()) files.push({ ...(await readSource(path)), name });
  return files;
}
