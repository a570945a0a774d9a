import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { InputError } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import type { SourceFile } from '@shared/roster/roster';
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
