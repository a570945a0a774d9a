import { listingJson, listingReport } from '@shared/analysis/rosters/listing';
import { writeCsv } from '@shared/analysis/rosters/write';
import { writeWhole } from '../../files/write';
import { libraryOf, readPaths, readWithFactions } from '../data';
import type { DataOptions, OutputOptions } from '../options';
import { outputTo } from '../output';
import { print, warn } from '../print';

export default async function roster(paths: string[], options: OutputOptions & DataOptions): Promise<void> {
  const write = outputTo(options);
  const isListing = options.format !== 'json' && options.format !== 'csv';
  const reading = await (isListing ? readWithFactions : readPaths)(paths, await libraryOf(options));
  warn(reading.warnings);
  if (isListing) return write(listingReport(reading));
  // JSON and CSV are written in the layouts that Critmap can import.
  const text = options.format === 'json' ? listingJson(reading) : writeCsv(reading.rosters);
  await (options.out ? writeWhole(options.out, [text]) : print(text));
}
