// Rows that have no peer, and need the real catalogues.
import { clearCaches } from '@shared/base/cache';
import { maxBy, sum } from '@shared/base/lists';
import { solve } from '@shared/games';
import { graphOf } from '@shared/games/kill-team/engine/dice-step/dice-step';
import { roundOf } from '@shared/games/kill-team/engine/fight/fight';
import { resolveEffects } from '@shared/games/kill-team/engine/resolve-effects';
import { aimIn } from '@shared/games/kill-team/engine/shoot/aim';
import { volleyOf } from '@shared/games/kill-team/engine/shoot/shoot';
import { defenceOf } from '@shared/games/kill-team/engine/shoot/volley';
import { killTeamModel } from '@shared/games/kill-team/matchup/model';
import { optionsOfTeam } from '@shared/games/kill-team/matchup/picks';
import { command, costOf, describeCost, evalCost } from './command';
import { duration, print } from './measure';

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

/** The edges of both dice graphs and the states that follow them, from a cold start. Unlike a time, it is the same in every run. */
function workOf(scenario): number {
  clearCaches();
  const edgesOf = (sides) => sum(sides.map((side) => graphOf(side).child.length));
  const options = resolveEffects(scenario).flat().length;
  if (scenario.action === 'fight') {
    const { sides, table } = roundOf(scenario);
    return options * (edgesOf(sides) + table.states.size);
  }
  const { sides } = volleyOf(scenario);
  return options * (edgesOf(sides) + defenceOf(...sides, aimIn(scenario)).shots.size);
}

/** The most work, found by turns until it settles: the worst attacker for one defender, then the worst defender for that. */
export function slowestPair(scratch: string, teams): void {
  const withPloys = teams.map((team) => {
    const ploys = optionsOfTeam(team).filter(({ kind, group }) => kind === 'ploy' && !group);
    return { ...team, picks: Object.fromEntries(ploys.map(({ id }) => [id, true])) };
  });
  for (const action of ['shoot', 'fight'] as const) {
    const model = killTeamModel(action, withPloys, withPloys, { cover: action === 'shoot' });
    let [row, column, most] = [0, 0, -1];
    while (workOf(model.profileScenario(row, column)) > most) {
      most = workOf(model.profileScenario(row, column));
      row = maxBy([...model.rows.keys()], (each) => workOf(model.profileScenario(each, column)));
      column = maxBy([...model.columns.keys()], (each) => workOf(model.profileScenario(row, each)));
    }
    const nameOf = (entrants, profile) =>
      entrants.find(({ choices }) => choices.some((each) => each.profile === profile)).name;
    const slowest = model.profileScenario(row, column);
    print(
      `The slowest ${action === 'shoot' ? 'Shoot' : 'Fight'} with every ploy on, through \`critmap eval\``,
      describeCost(evalCost(scratch, slowest)),
      `${nameOf(model.attackers, row)} against ${nameOf(model.defenders, column)}, solved in ${duration(coldTime(slowest))}`,
    );
  }
}
