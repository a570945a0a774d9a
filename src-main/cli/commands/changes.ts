import { changesBetween, paired } from '@shared/analysis/changes/changes';
import { changesReport } from '@shared/analysis/changes/report';
import { readRosters } from '@shared/analysis/rosters/read';
import { unique } from '@shared/base/lists';
import { readSources } from '../../files/read';
import type { OutputOptions } from '../options';
import { outputTo } from '../output';
import { warn } from '../print';

export default async function changes(
  earlier: string,
  later: string,
  options: OutputOptions & { eachTarget?: boolean },
): Promise<void> {
  const write = outputTo(options);
  const was = await readRosters(await readSources([earlier]));
  const now = await readRosters(await readSources([later]));
  warn(unique([...was.warnings, ...now.warnings]));
  const found = changesBetween([earlier, later], paired(was.rosters, now.rosters));
  await write(changesReport({ ...found, eachTarget: options.eachTarget }));
}
