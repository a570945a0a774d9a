// Rows that have no peer, and need the real catalogues.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clearCaches } from '@shared/base/cache';
import { maxBy } from '@shared/base/lists';
import { solve } from '@shared/games';
import { killTeamModel } from '@shared/games/kill-team/matchup/model';
import { optionsOfTeam } from '@shared/games/kill-team/matchup/picks';
import { command, costOf, describeCost } from './command';
import { duration, print, round } from './measure';

export function bring(scratch: string, source: string): void {
  for (const team of ['Kasrkin', 'Legionaries']) {
    const { ms } = command(scratch, 'bring', source, source, '--team', team, '--against', 'Plague Marines');
    print(`What ${team} should bring against Plague Marines`, duration(ms), 'the aim is under 3 s');
  }
}

export function library(scratch: string, armies: string): void {
  print('The 40k library read', describeCost(costOf('roster', armies)), 'the aim is under 15 s and 1 GB');
  const ranked = command(scratch, 'rank', armies, armies, '--unit', 'Doomsday Ark');
  print('The same, and one unit ranked against all of it', describeCost(ranked), '');
}

function coldTime(scenario): number {
  clearCaches();
  const start = performance.now();
  solve(scenario);
  return performance.now() - start;
}

/** The slowest found by turns: the worst attacker for one defender, the worst defender for that, and its worst attacker. */
export function slowestPair(scratch: string, teams): void {
  const withPloys = teams.map((team) => {
    const ploys = optionsOfTeam(team).filter(({ kind, group }) => kind === 'ploy' && !group);
    return { ...team, picks: Object.fromEntries(ploys.map(({ id }) => [id, true])) };
  });
  for (const action of ['shoot', 'fight'] as const) {
    const model = killTeamModel(action, withPloys, withPloys, { cover: action === 'shoot' });
    const worstRow = (column) => maxBy([...model.rows.keys()], (row) => coldTime(model.profileScenario(row, column)));
    const first = worstRow(0);
    const column = maxBy([...model.columns.keys()], (each) => coldTime(model.profileScenario(first, each)));
    const row = worstRow(column);
    const nameOf = (entrants, profile) =>
      entrants.find(({ choices }) => choices.some((each) => each.profile === profile)).name;
    const file = join(scratch, 'slowest.json');
    writeFileSync(file, JSON.stringify(model.profileScenario(row, column)));
    const { ms, megabytes } = costOf('eval', file);
    print(
      `The slowest ${action === 'shoot' ? 'Shoot' : 'Fight'} with every ploy on, through \`critmap eval\``,
      `${duration(ms)} and ${round(megabytes)} MB`,
      `${nameOf(model.attackers, row)} against ${nameOf(model.defenders, column)}, solved in ${duration(coldTime(model.profileScenario(row, column)))}`,
    );
  }
}
