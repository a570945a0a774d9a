// `npm run bench -- [--peer FILE] [--teams PATH] [--armies PATH] [--only shoot,fight,...]`. docs/performance.md has the method.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { BUILT_IN, forPlay } from '@shared/games/roster';
import { readRosters } from '@shared/analysis/rosters/read';
import { readSources } from '../../src-main/files/read';
import { slowFight } from '../reference/fight';
import { slowShoot } from '../reference/shoot';
import { slowAttack } from '../reference/warhammer';
import { coldFight, shoot, warhammer } from './engines';
import { limits } from './limits';
import { print, type Rival } from './measure';
import { plans } from './plans';
import { bring, library, slowestPair } from './real-data';
import { onePick } from './reuse';
import { matrix, workers } from './runs';
import { scale } from './scale';

const CATALOGUES = '../shared/data/kill-team-catalogues';
const ARMIES = '../shared/data/40k-catalogues';
const { values: options } = parseArgs({
  options: {
    peer: { type: 'string' },
    teams: { type: 'string' },
    armies: { type: 'string' },
    only: { type: 'string' },
  },
});
const wanted = (name: string) => options.only?.split(',').includes(name) ?? true;
const scratch = mkdtempSync(join(tmpdir(), 'critmap-bench-'));

function builtInTeams(): string {
  const file = join(scratch, 'teams.json');
  writeFileSync(
    file,
    JSON.stringify({
      format: 'critmap-roster',
      version: 1,
      rosters: BUILT_IN.filter(({ game }) => game === 'kill-team'),
    }),
  );
  return file;
}

const slow = (solver): Rival => ({ name: 'the slow solver', prepare: (scenario) => () => solver(scenario) });
const peer = options.peer ? await import(pathToFileURL(resolve(process.env.INIT_CWD ?? '.', options.peer)).href) : {};
const source = options.teams ?? (existsSync(CATALOGUES) ? CATALOGUES : builtInTeams());
const { rosters } = await readRosters(await readSources([source]));
const teams = rosters.map(forPlay);
const hasRealTeams = teams.some(({ name }) => name === 'Plague Marines');
const armies = options.armies ?? (existsSync(ARMIES) ? ARMIES : undefined);

console.log(
  `Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model ?? 'an unknown processor'}; ${teams.length} teams\n`,
);
print('Work', 'Result', 'Behind it');
print('---', '---', '---');
try {
  if (wanted('shoot')) shoot(teams, peer.shoot ?? slow(slowShoot), peer.shoot ? 20_000 : 40);
  if (wanted('fight') || wanted('matrix')) {
    const rival = peer.fight ?? slow(slowFight);
    const fightMs = coldFight(teams, rival, peer.fight ? 40 : 10);
    if (wanted('matrix')) matrix(scratch, source, teams, rival, fightMs);
  }
  if (wanted('reuse') && hasRealTeams) await onePick(scratch, teams);
  if (wanted('40k')) warhammer(peer.warhammer ?? slow(slowAttack), !peer.warhammer);
  if (wanted('plan')) plans();
  if (wanted('bring') && hasRealTeams) bring(scratch, source);
  if (wanted('ploys')) slowestPair(scratch, teams);
  if (wanted('library') && armies) library(scratch, armies);
  if (wanted('workers')) workers(scratch);
  if (wanted('scale')) scale(scratch, rosters, armies);
  // These take minutes and gigabytes, so they must be asked for.
  if (options.only && wanted('limits')) limits(scratch);
  if (wanted('app') && process.platform === 'linux' && !process.env.DISPLAY)
    console.error('The app rows need a display: run this under xvfb-run.');
  else if (wanted('app')) await (await import('./app')).app(scratch);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
