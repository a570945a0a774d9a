// Ten times the usual roster, library or run should cost no more than ten times the time and memory.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { command, costOf, describeCost, type Cost } from './command';
import { print, round } from './measure';
import { millionSweep } from './runs';

function printTenfold(work: string, [usual, tenfold]: Cost[]): void {
  print(
    work,
    `${round(tenfold.ms / usual.ms)}x the time, ${round(tenfold.megabytes / usual.megabytes)}x the memory`,
    `${describeCost(tenfold)} against ${describeCost(usual)}`,
  );
}

function rosterFile(scratch: string, teams, size: number): string {
  const operatives = teams
    .flatMap((team) => team.operatives)
    .slice(0, size)
    .map((operative, i) => ({ ...operative, name: `${operative.name} ${i}` }));
  const file = join(scratch, `roster of ${size}.json`);
  const rosters = [{ name: 'Everyone', game: 'kill-team', operatives }];
  writeFileSync(file, JSON.stringify({ format: 'critmap-roster', version: 1, rosters }));
  return file;
}

/** One faction's catalogue so many times over, each copy with ids of its own. */
function libraryFolder(scratch: string, armies: string, copies: number): string {
  const folder = join(scratch, `library of ${copies}`);
  mkdirSync(folder);
  copyFileSync(join(armies, 'Warhammer 40,000.json'), join(folder, 'system.json'));
  const text = readFileSync(join(armies, 'Necrons.json'), 'utf8');
  const own = new Set([...text.matchAll(/"id": ?"([^"]+)"/g)].map(([, id]) => id));
  for (let copy = 0; copy < copies; copy++) {
    const renamed = text.replace(/"([\w-]{15,40})"/g, (all, id) => (own.has(id) ? `"${id}-${copy}"` : all));
    writeFileSync(join(folder, `${copy}.json`), renamed.replace('Xenos - Necrons', `Necrons ${copy}`));
  }
  return folder;
}

export function scale(scratch: string, teams, armies?: string): void {
  const enemy = rosterFile(scratch, teams, 12);
  printTenfold(
    'A roster of 500 operatives in a Fight matchup, against one of 50',
    [50, 500].map((size) => command(scratch, 'matrix', rosterFile(scratch, teams, size), enemy, '--action', 'fight')),
  );
  if (armies)
    printTenfold(
      'A library of 50 catalogues, against one of 5',
      [5, 50].map((copies) => costOf('roster', libraryFolder(scratch, armies, copies))),
    );
  printTenfold(
    'A million cells stored, against a tenth of them',
    [
      [5, 5],
      [1, 10],
    ].map((attacks) =>
      command(
        scratch,
        'sweep',
        millionSweep(scratch, { 'attacker.attacks': attacks }),
        '--db',
        join(scratch, `${attacks}.db`),
      ),
    ),
  );
}
