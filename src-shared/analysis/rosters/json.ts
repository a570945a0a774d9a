import { z } from 'zod';
import { InputError } from '../../base/errors';
import { check, parseJson } from '../../base/check';
import { decode } from '../../base/text';
import { rosterSchema, type Roster, rostersOf } from '../../games/roster';
import { PACK_FORMAT } from '../../games/kill-team/teams/schema';
import { type SourceFile, ForeignFile, type Warn } from '../../import/source';
import { readRosterTree } from './roster-file';
import { jsonTree } from '../../import/selections';

export const ROSTER_FILE = { format: 'critmap-roster', version: 1 } as const;

/** Critmap's own file, or the output of `critmap roster`, which has warnings in place of a format and a version. */
const ownSchema = z.strictObject({
  format: z.literal(ROSTER_FILE.format).optional(),
  version: z.literal(ROSTER_FILE.version).optional(),
  rosters: z.array(rosterSchema).min(1),
  warnings: z.array(z.string()).optional(),
});

function readOwn(data: Record<string, unknown>, warn: Warn): Roster[] {
  if (typeof data.version === 'number' && data.version > ROSTER_FILE.version) {
    throw new InputError(
      `a version ${data.version} roster file, from a newer Critmap; this one reads version ${ROSTER_FILE.version}, so update it`,
    );
  }
  const { rosters } = check(ownSchema, data, 'the file');
  for (const roster of rosters) rostersOf(roster).readers.review(roster, warn);
  return rosters;
}

export const openJson = ({ bytes }: SourceFile): Record<string, unknown> =>
  Object(parseJson(decode(bytes, 'export it again, or save it as UTF-8')));

export function readJson(data: Record<string, unknown>, warn: Warn): { rosters: Roster[]; own: boolean } {
  if (data.format === ROSTER_FILE.format || 'rosters' in data) return { rosters: readOwn(data, warn), own: true };
  const root = jsonTree(data.roster ?? data);
  if (data.roster || root.items('forces').length > 0) return { rosters: [readRosterTree(root, warn)], own: false };
  if (data.format === PACK_FORMAT)
    throw new ForeignFile('a pack of team rules, not a roster; open its roster and choose "Import pack"');
  throw new ForeignFile(
    'not a roster from New Recruit or Critmap, or a team from KTDash: it has no "roster", "rosters" or "opTypes"',
  );
}
