import type { Report } from './report';
import { bbcode } from './writers/bbcode';
import { csv, json } from './writers/data';
import { discord } from './writers/discord';
import { html } from './writers/html';
import { markdown } from './writers/markdown';
import { plainText } from './writers/text';

/** The formats that are text, and so can be copied as well as saved. */
export const TEXT_WRITERS = { table: plainText, json, csv, markdown, discord, bbcode, html } satisfies Record<
  string,
  (report: Report) => Iterable<string>
>;

export type TextFormat = keyof typeof TEXT_WRITERS;
export type Format = TextFormat | 'xlsx' | 'svg';

export const FORMAT_FILES: Record<Format, { name: string; extension: string }> = {
  markdown: { name: 'Markdown', extension: 'md' },
  discord: { name: 'Discord', extension: 'txt' },
  bbcode: { name: 'BBCode', extension: 'txt' },
  html: { name: 'HTML', extension: 'html' },
  table: { name: 'Plain text', extension: 'txt' },
  csv: { name: 'CSV', extension: 'csv' },
  json: { name: 'JSON', extension: 'json' },
  xlsx: { name: 'Excel', extension: 'xlsx' },
  svg: { name: 'SVG', extension: 'svg' },
};

export const FORMATS = Object.keys(FORMAT_FILES) as Format[];

const CHUNK = 1 << 16;

/** A report in pieces of a handy size, so that an export of any length takes little memory. */
export function* writeText(report: Report, format: TextFormat): Generator<string> {
  let pending = '';
  for (const piece of TEXT_WRITERS[format](report)) {
    pending += piece;
    if (pending.length < CHUNK) continue;
    yield pending;
    pending = '';
  }
  yield pending;
}
