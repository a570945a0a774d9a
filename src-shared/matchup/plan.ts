import { InputError, within } from '../errors';
import type { Plan } from '../job';
import type { Contest } from './contest';
import { killTeamContest } from './kill-team-contest';
import { mapped, type Mapping } from './mapping';
import type { Matchup } from './matchup';
import type { Army } from '../roster/army';
import type { Team } from '../roster/roster';
import { withinBudget } from '../sweep/over-budget';
import { warhammerContest } from './warhammer-contest';

/** The cells of a stored run must be read by its `mapping`. */
export function contestOf({ action, attackers, defenders, switches }: Matchup, mapping?: Mapping): Contest {
  const [{ game }] = attackers;
  if ([...attackers, ...defenders].some((roster) => roster.game !== game))
    throw new InputError('A matchup cannot mix Kill Team and Warhammer 40,000 rosters.');
  const contest =
    game === 'kill-team'
      ? killTeamContest(action, attackers as Team[], defenders as Team[], switches)
      : warhammerContest(action, attackers as Army[], defenders as Army[], switches);
  return mapping ? mapped(contest, mapping) : contest;
}

/** One cell for each pair of distinct profiles. */
export function contestPlan(contest: Contest): Plan {
  const { rows, columns, stored } = contest;
  const split = (cell: number): [number, number] => [Math.floor(cell / columns.length), cell % columns.length];
  return {
    cells: rows.length * columns.length,
    dimensions: [
      { path: 'attacker', title: 'Attacker', labels: rows },
      { path: 'defender', title: 'Defender', labels: columns },
    ],
    metrics: stored,
    scenarioAt: (cell) => contest.profileScenario(...split(cell)),
    compute(start, count, overBudget = 'refuse') {
      const figures = new Float64Array(count * stored.length).fill(NaN);
      let cell = start;
      within(
        () => `${rows[split(cell)[0]]} against ${columns[split(cell)[1]]}`,
        () => {
          for (; cell < start + count; cell++)
            figures.set(
              withinBudget(overBudget, () => contest.figuresAt(...split(cell))) ?? [],
              (cell - start) * stored.length,
            );
        },
      );
      return figures;
    },
  };
}
