import { createWriteStream } from 'node:fs';
import { realpath, rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { fileFailure } from './failures';
import { partialBeside, tidyIfStopped } from './partial';

export type Content = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

async function replace(path: string, content: Content, mode?: number): Promise<void> {
  const partial = partialBeside(path);
  try {
    await tidyIfStopped(path, async () => {
      await pipeline(content, createWriteStream(partial, { flags: 'wx', flush: true, mode }));
      await rename(partial, path);
    });
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}

/** Writes all of a file or none of it: a failure leaves whatever was there before, and says why. */
export async function writeWhole(path: string, content: Content): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    if (!existing) await replace(path, content);
    else if (existing.isFile()) await replace(await realpath(path), content, existing.mode);
    // A pipe or a device must be written to, not replaced.
    else await pipeline(content, createWriteStream(path));
  } catch (error) {
    throw fileFailure('write', path, error);
  }
}
