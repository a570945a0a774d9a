import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { InputError } from '@shared/base/errors';
import { FORMAT_FILES, FORMATS, type Format } from '@shared/tables/formats';
import type { Report } from '@shared/tables/report';
import { writeReport } from '../export/write-report';
import { fileFailure } from '../files/failures';
import { writeWhole, type Content } from '../files/write';
import type { OutputOptions } from './options';
import { print, warn } from './print';

interface Destination {
  format: Format;
  write(content: Content): Promise<void>;
}

async function printAll(content: Content): Promise<void> {
  for await (const piece of content) await print(piece);
}

/** Checks the options. Call it first, so that a typo does not waste a long run. */
export function destinationOf({ format: name, out }: OutputOptions): Destination {
  const format = FORMATS.find((known) => known === name);
  if (!format) throw new InputError(`--format is "${name}"; allowed: ${FORMATS.join(', ')}`);
  if (!out) return { format, write: printAll };
  try {
    accessSync(existsSync(out) ? out : dirname(out), constants.W_OK);
  } catch (error) {
    throw fileFailure('write', out, error);
  }
  const named = FORMATS.find((known) => known !== 'table' && `.${FORMAT_FILES[known].extension}` === extname(out));
  if (format === 'table' && named && extname(out) !== '.txt')
    warn([`${out} will hold plain text; add --format ${named} for that format`]);
  return { format, write: (content) => writeWhole(out, content) };
}

/** Checks the options and gives the function that writes a report. */
export function outputTo(options: OutputOptions): (report: Report) => Promise<void> {
  const { format, write } = destinationOf(options);
  return (report) => write(writeReport(report, format));
}
