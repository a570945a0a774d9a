import { changesBetween, paired } from '@shared/analysis/changes/changes';
import { changesReport } from '@shared/analysis/changes/report';
import { unique } from '@shared/base/lists';
import { libraryOf, readPaths } from '../data';
import type { DataOptions, OutputOptions } from '../options';
import { outputTo } from '../output';
import { warn } from '../print';

export default async function changes(
  earlier: string,
  later: string,
  options: OutputOptions & DataOptions & { eachTarget?: boolean },
): Promise<void> {
  const write = outputTo(options);
  const library = await libraryOf(options);
  const was = await readPaths([earlier], library);
  const now = await readPaths([later], library);
  warn(unique([...was.warnings, ...now.warnings]));
  const found = changesBetween([earlier, later], paired(was.rosters, now.rosters));
  await write(changesReport({ ...found, eachTarget: options.eachTarget }));
}
