import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { command } from './command';
import { compared, duration, print, round, type Rival } from './measure';

function sweepFile(scratch: string, name: string, base, axes: Record<string, number[]>): string {
  const file = join(scratch, `${name}.json`);
  writeFileSync(
    file,
    JSON.stringify({
      name,
      base: { game: 'kill-team', ...base },
      axes: Object.entries(axes).map(([path, [from, to]]) => ({ path, from, to })),
    }),
  );
  return file;
}

export function matrix(scratch: string, source: string, teams, rival: Rival, fightMs: number): void {
  const pairs = teams.flatMap(({ operatives }) => operatives).length ** 2;
  const costWith = (...flags: string[]) =>
    command(scratch, 'matrix', source, source, '--action', 'fight', '--workers', '1', ...flags).ms;
  const work = `Fight, all ${pairs.toLocaleString('en')} pairs of operatives through \`critmap matrix --bare\``;
  compared(work, costWith('--bare'), rival, fightMs * pairs);
  compared('The same with team rules', costWith(), rival, fightMs * pairs);
}

export function workers(scratch: string): void {
  const fighter = { attacks: 5, hit: 3, damage: [3, 4], wounds: 12, rules: { feelNoPain: 5, ceaseless: true } };
  const axes = {
    'attacker.damage.0': [2, 6],
    'defender.damage.0': [2, 6],
    'attacker.damage.1': [4, 7],
    'attacker.wounds': [6, 20],
    'defender.wounds': [8, 14],
  };
  const file = sweepFile(scratch, 'fights', { action: 'fight', attacker: fighter, defender: fighter }, axes);
  const [one, two] = ['1', '2'].map((count) => command(scratch, 'sweep', file, '--workers', count).ms);
  print(
    'Two workers against one, on a sweep of Fights',
    `${round(one / two)}x`,
    `${duration(two)} against ${duration(one)}`,
  );
}

/** A million cells, unless some of its axes are given other ranges. */
export function millionSweep(scratch: string, ranges: Record<string, number[]> = {}): string {
  const base = {
    action: 'shoot',
    attacker: { attacks: 4, hit: 3, damage: [3, 4] },
    defender: { save: 3, wounds: 12, rules: { cover: 1 } },
  };
  return sweepFile(scratch, 'big sweep', base, {
    'attacker.attacks': [1, 10],
    'attacker.hit': [2, 6],
    'attacker.damage.0': [1, 10],
    'attacker.damage.1': [1, 10],
    'defender.save': [2, 6],
    'defender.wounds': [1, 40],
    ...ranges,
  });
}
