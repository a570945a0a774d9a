import type { Measure } from '@shared/analysis/game-sheet/cover-rolls';
import { readRosters } from '@shared/analysis/rosters/read';
import { InputError } from '@shared/base/errors';
import { unique } from '@shared/base/lists';
import { plural } from '@shared/base/words';
import type { Team } from '@shared/games/kill-team/roster/team';
import { withPack } from '@shared/games/kill-team/teams/packs';
import { blockReport } from '@shared/publish/block';
import { joinCaptions } from '@shared/publish/notes/compact';
import { gameSheet } from '@shared/publish/notes/game-sheet';
import { type Note } from '@shared/publish/notes/note';
import { workOut } from '@shared/publish/source';
import { oneLine, plainText } from '@shared/tables/writers/text';
import { readSources } from '../../files/read';
import type { OutputOptions } from '../options';
import { destinationOf } from '../output';
import { outputNote } from '../output-note';
import { warn } from '../print';

function* asText(title: string, note: Note): Iterable<string> {
  const reports = Object.values(note.blocks).map(({ source, look }) => blockReport(workOut(source), look));
  yield `${oneLine(title)}\n\n`;
  for (const report of reports)
    yield* plainText({ ...report, tables: report.tables.filter(({ size }) => size), caption: '' });
  yield `${oneLine(joinCaptions(reports.map(({ caption }) => caption)))}\n`;
}

const FORMATS = ['table', 'markdown', 'html', 'source'] as const;

async function readTeam(path: string): Promise<{ team: Team; warnings: string[] }> {
  const { rosters, warnings } = await readRosters(await readSources([path]));
  const teams = rosters.filter((roster): roster is Team => roster.game === 'kill-team');
  if (teams.length !== 1) throw new InputError(`${path} holds ${plural(teams.length, 'kill team')}; allowed: one`);
  return { team: withPack(teams[0]), warnings };
}

interface SheetOptions extends OutputOptions {
  measure: Measure;
  cover?: boolean;
  whole?: boolean;
}

export default async function sheet(a: string, b: string, options: SheetOptions): Promise<void> {
  const { out, measure, cover, whole } = options;
  const format = FORMATS.find((known) => known === options.format);
  if (!format) throw new InputError(`--format is "${options.format}"; allowed: ${FORMATS.join(', ')}`);
  const [mine, theirs] = [await readTeam(a), await readTeam(b)];
  warn(unique([...mine.warnings, ...theirs.warnings]));
  const note = gameSheet(mine.team, theirs.team, { measure, cover, whole });
  const title = `${mine.team.name} against ${theirs.team.name}`;
  await (format === 'table' ? destinationOf(options).write(asText(title, note)) : outputNote(a, note, format, out));
}
