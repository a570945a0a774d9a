import { matchupsOf } from '@shared/games/matchups';
import { forPlay } from '@shared/games/roster';
import { parseMatchupJob } from '@shared/analysis/job';
import { unique } from '@shared/base/lists';
import { matchupName, type Matchup } from '@shared/analysis/matchup/matchup';
import { Matrix } from '@shared/analysis/matchup/matrix';
import { modelOf } from '@shared/analysis/matchup/plan';
import { matrixReport } from '@shared/analysis/matchup/report';
import { readRosters } from '@shared/analysis/rosters/read';
import { readSources } from '../../files/read';
import type { OutputOptions, RunOptions } from '../options';
import { outputTo } from '../output';
import { warn } from '../print';
import { runJob } from '../run-job';

interface MatrixOptions extends OutputOptions, RunOptions {
  action: Matchup['action'];
  cover?: boolean;
  obscured?: boolean;
  objective?: string;
  distance?: number;
  limited: boolean;
}

export default async function matrix(a: string, b: string, options: MatrixOptions): Promise<void> {
  const write = outputTo(options);
  const first = await readRosters(await readSources([a]));
  const second = a === b ? first : await readRosters(await readSources([b]));
  const { action, cover, obscured, objective, distance, limited } = options;
  const sides = { action, attackers: first.rosters.map(forPlay), defenders: second.rosters.map(forPlay) };
  const switches = matchupsOf(first.rosters[0]).switchesFor({
    cover,
    obscured,
    objective,
    distance,
    noLimited: !limited,
  });
  const job = parseMatchupJob({ name: matchupName({ ...sides, switches: {} }), ...sides, switches });
  warn(unique([...first.warnings, ...second.warnings]));
  const solved = new Matrix(job.matchup, modelOf(job.matchup), await runJob(job, options));
  await write(matrixReport(solved));
  warn([solved.warning].filter(Boolean));
}
