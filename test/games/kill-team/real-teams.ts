import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readRosters } from '@shared/analysis/rosters/read';
import { withPack } from '@shared/games/kill-team/teams/packs';

const FOLDER = '../shared/data/kill-team-catalogues';

export const hasRealTeams = existsSync(FOLDER);

/** The community's catalogues with their packs: all of them, or those of these names. */
export async function realTeams(...wanted) {
  const files = readdirSync(FOLDER)
    .filter((name) => !wanted.length || name.endsWith('.gst') || wanted.includes(name.slice(7, -4)))
    .map((name) => ({ name, bytes: readFileSync(`${FOLDER}/${name}`) }));
  const teams = (await readRosters(files)).rosters.map((team) => withPack(team));
  return wanted.length ? wanted.map((name) => teams.find((team) => team.name === name)) : teams;
}
