import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalogue, model, weapon } from '../test/analysis/rosters/invent-files';

const pack = JSON.parse(readFileSync('src-shared/games/kill-team/teams/packs/plague-marines.json', 'utf8'));
/** Invented stats under a pack's names. The Icon Bearer has the worst gun. */
const TEAM = catalogue(
  pack.catalogue,
  pack.operatives.map(({ name }) =>
    model(name, [weapon('⌖ Gun', { ATK: name.includes('Icon') ? 2 : 4 }), weapon('⚔ Knife')]),
  ),
);

/** Imports a team that has a pack, and leaves the report open. */
export async function importTeam(app) {
  const path = join(app.home, 'Team.cat');
  writeFileSync(path, TEAM.bytes);
  await app.stubOpenDialog(path);
  await app.chooseMenu('import');
}
