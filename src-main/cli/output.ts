import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { InputError } from '@shared/base/errors';
import { FORMAT_FILES, FORMATS } from '@shared/tables/formats';
import type { Report } from '@shared/tables/report';
import { writeReport } from '../export/write-report';
import { fileFailure } from '../files/failures';
import { writeWhole } from '../files/write';
import type { OutputOptions } from './options';
import { print, warn } from './print';

/** Checks the options and gives the function that writes. Call it first, so that a typo does not waste a long run. */
export function outputTo({ format: name, out }: OutputOptions): (report: Report) => Promise<void> {
  const format = FORMATS.find((known) => known === name);
  if (!format) throw new InputError(`--format is "${name}"; allowed: ${FORMATS.join(', ')}`);
  if (!out) {
    return async (report) => {
      for await (const piece of writeReport(report, format)) await print(piece);
    };
  }
  try {
    accessSync(existsSync(out) ? out : dirname(out), constants.W_OK);
  } catch (error) {
    throw fileFailure('write', out, error);
  }
  const named = FORMATS.find((known) => known !== 'table' && `.${FORMAT_FILES[known].extension}` === extname(out));
  if (format === 'table' && named && extname(out) !== '.txt')
    warn([`${out} will hold plain text; add --format ${named} for that format`]);
  return (report) => writeWhole(out, writeReport(report, format));
}
