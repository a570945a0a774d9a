import { getAt } from '@shared/base/paths';
import { capital } from '@shared/base/words';
import type { SideFlags } from '@shared/model/game';
import { jobFromFlags } from '@shared/analysis/matchup/flags';
import { unique } from '@shared/base/lists';
import type { Matchup } from '@shared/analysis/matchup/matchup';
import { Matrix } from '@shared/analysis/matchup/matrix';
import { modelOf } from '@shared/analysis/matchup/plan';
import { matrixReport } from '@shared/analysis/matchup/report';
import { libraryOf, readPaths } from '../data';
import type { DataOptions, OutputOptions, RunOptions } from '../options';
import { outputTo } from '../output';
import { warn } from '../print';
import { runJob } from '../run-job';

interface MatrixOptions extends DataOptions, OutputOptions, RunOptions {
  action: Matchup['action'];
  per?: string;
  bare?: boolean;
  legalTeams?: boolean;
  reading?: string;
  vantage?: number;
  cover?: boolean;
  obscured?: boolean;
  objective?: string;
  distance?: number;
  limited: boolean;
}

const SIDE_FLAGS = ['use', 'injured', 'movement', 'status', 'order', 'token', 'switch'] satisfies (keyof SideFlags)[];

const sideOf = (options: object, keyOf: (flag: string) => string): SideFlags =>
  Object.fromEntries(SIDE_FLAGS.map((flag) => [flag, getAt(options, keyOf(flag))]));

export default async function matrix(a: string, b: string, options: MatrixOptions): Promise<void> {
  const write = outputTo(options);
  const library = await libraryOf(options);
  const first = await readPaths([a], library);
  const second = a === b ? first : await readPaths([b], library);
  const { action, per, bare, legalTeams, reading, cover, obscured, objective, distance, vantage, limited } = options;
  const [attacker, defender] = [sideOf(options, (flag) => flag), sideOf(options, (flag) => `enemy${capital(flag)}`)];
  const situation = { cover, obscured, objective, distance, vantage, noLimited: !limited };
  const flags = { per, bare, legalTeams, reading, ...situation, attacker, defender };
  const job = jobFromFlags(action, first.rosters, second.rosters, flags);
  warn(unique([...first.warnings, ...second.warnings]));
  const solved = new Matrix(job.matchup, modelOf(job.matchup), await runJob(job, options));
  await write(matrixReport(solved));
  warn([solved.warning].filter(Boolean));
}
