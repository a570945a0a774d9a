import type { Report } from './report';
import { csv, json } from './writers/data';
import { markdown } from './writers/markdown';
import { plainText } from './writers/text';

type Writer = (report: Report) => Iterable<string>;

const WRITERS = { table: plainText, json, csv, markdown } satisfies Record<string, Writer>;

export type Format = keyof typeof WRITERS;
export const FORMATS = Object.keys(WRITERS) as Format[];

const CHUNK = 1 << 16;

/** A report in pieces of a handy size, so that an export of any length takes little memory. */
export async function* writeReport(report: Report, format: Format): AsyncIterable<string | Uint8Array> {
  let pending = '';
  for (const piece of WRITERS[format](report)) {
    pending += piece;
    if (pending.length < CHUNK) continue;
    yield pending;
    pending = '';
  }
  yield pending;
}
