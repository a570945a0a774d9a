import { readRosters } from '@shared/analysis/rosters/read';
import { InputError } from '@shared/base/errors';
import { rulesReport } from '@shared/games/kill-team/teams/report';
import { readSources } from '../../files/read';
import type { OutputOptions } from '../options';
import { outputTo } from '../output';
import { warn } from '../print';

export default async function rules(paths: string[], options: OutputOptions): Promise<void> {
  const write = outputTo(options);
  const { rosters, warnings, failed = 0 } = await readRosters(await readSources(paths));
  const teams = rosters.filter((roster) => roster.game === 'kill-team');
  if (!teams.length) throw new InputError('Only Kill Team has team rules, and these files hold no kill team');
  // The other warnings are about stats, which `critmap roster` shows.
  warn(warnings.slice(0, failed));
  await write(rulesReport(teams));
}
