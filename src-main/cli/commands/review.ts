import { isRival } from '@shared/analysis/review/source';
import { readRosters } from '@shared/analysis/rosters/read';
import { InputError } from '@shared/base/errors';
import { unique } from '@shared/base/lists';
import { STANDARD_TARGETS } from '@shared/games/kill-team/roster/built-in';
import type { Team } from '@shared/games/kill-team/roster/team';
import { forPlay } from '@shared/games/roster';
import type { SourceFile } from '@shared/import/source';
import { reviewNote } from '@shared/publish/notes/review';
import { readSources } from '../../files/read';
import { checkOut } from '../check-out';
import type { OutputOptions } from '../options';
import { outputNote } from '../output-note';
import { warn } from '../print';

const isGameSystem = ({ name }: SourceFile): boolean => /\.gstz?$/i.test(name);

export default async function review(
  path: string,
  others: string[],
  { format, out, targets: targetsPath }: OutputOptions & { targets?: string },
): Promise<void> {
  if (format !== 'markdown' && format !== 'html' && format !== 'source')
    throw new InputError(`--format is "${format}"; allowed: markdown, html, source`);
  if (out && targetsPath) await checkOut(out, [targetsPath]);
  const files = others.length ? await readSources(others) : [];
  const warnings: string[] = [];

  async function teamsIn(sources: SourceFile[]): Promise<Team[]> {
    const reading = await readRosters(sources);
    warnings.push(...reading.warnings);
    return reading.rosters.map(forPlay).filter((roster) => roster.game === 'kill-team');
  }

  async function onlyTeamIn(file: string): Promise<Team> {
    // The game system holds the grenades that any team may take.
    const teams = await teamsIn([...(await readSources([file])), ...files.filter(isGameSystem)]);
    if (teams.length !== 1) throw new InputError(`${file} holds ${teams.length} Kill Teams; allowed: exactly one`);
    return teams[0];
  }

  const team = await onlyTeamIn(path);
  const targets = targetsPath === undefined ? STANDARD_TARGETS : await onlyTeamIn(targetsPath);
  const opponents = files.every(isGameSystem) ? [] : (await teamsIn(files)).filter((other) => isRival(team, other));
  warn(unique(warnings));
  await outputNote(path, reviewNote({ team, targets, opponents }), format, out);
}
