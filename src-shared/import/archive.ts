import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { InputError, messageOf } from '../base/errors';
import { LIMITS } from '../base/limits';
import { sum } from '../base/lists';
import { type SourceFile, megabytes } from './source';

/** How many more bytes may be unzipped. An archive shares one allowance with the archives inside it. */
export interface Allowance {
  bytes: number;
}

/** Deflate expands about a thousandfold at most, so one step overshoots the allowance by 16 MB at most. */
const STEP = 16_384;

function join(chunks: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(sum(chunks.map(({ length }) => length)));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/** Streamed, so that the bytes are counted as they come: the sizes that a zip declares may be false. */
function inflate(zip: Uint8Array, names: Set<string>, allowance: Allowance): SourceFile[] {
  const files: SourceFile[] = [];
  const stream = new Unzip((entry) => {
    if (!names.has(entry.name)) return;
    const chunks: Uint8Array[] = [];
    entry.ondata = (error, chunk, final) => {
      if (error) throw error;
      allowance.bytes -= chunk.length;
      chunks.push(chunk);
      if (final) files.push({ name: entry.name, bytes: join(chunks) });
    };
    entry.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += STEP) {
    stream.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
    if (allowance.bytes < 0)
      throw new InputError(`unzips to more than the limit of ${megabytes(LIMITS.unzippedBytes)}`);
  }
  return files;
}

/** The files of a zip whose names are `wanted`. */
export function unzip(zip: Uint8Array, wanted: (name: string) => boolean, allowance: Allowance): SourceFile[] {
  try {
    // The list of contents comes last in a zip, so reading it also shows that the zip is whole.
    const names = new Set<string>();
    unzipSync(zip, {
      filter: ({ name }) => {
        if (wanted(name)) names.add(name);
        return false;
      },
    });
    const files = inflate(zip, names, allowance);
    if (files.length < names.size) throw new Error('a file that it lists is missing');
    return files;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`the zip is cut off or damaged (${messageOf(error)})`);
  }
}
