import { InputError, within } from '../../base/errors';
import type { Plan } from '../../model/plan';
import type { MatchupModel } from '../../model/matchup-model';
import { killTeamModel } from '../../games/kill-team/matchup/model';
import type { Scenario } from '../../games/scenario';
import { mapped, type Mapping } from './mapping';
import type { Matchup } from './matchup';
import type { Army } from '../../games/warhammer-40k/roster/army';
import type { Team } from '../../games/roster';
import { withinBudget } from '../../model/over-budget';
import { warhammerModel } from '../../games/warhammer-40k/matchup-model';

/** The cells of a stored run must be read by its `mapping`. */
export function modelOf({ action, attackers, defenders, switches }: Matchup, mapping?: Mapping): MatchupModel {
  const [{ game }] = attackers;
  if ([...attackers, ...defenders].some((roster) => roster.game !== game))
    throw new InputError('A matchup cannot mix Kill Team and Warhammer 40,000 rosters.');
  const model =
    game === 'kill-team'
      ? killTeamModel(action, attackers as Team[], defenders as Team[], switches)
      : warhammerModel(action, attackers as Army[], defenders as Army[], switches);
  return mapping ? mapped(model, mapping) : model;
}

/** One cell for each pair of distinct profiles. */
export function matchupPlan(model: MatchupModel): Plan<Scenario> {
  const { rows, columns, stored } = model;
  const split = (cell: number): [number, number] => [Math.floor(cell / columns.length), cell % columns.length];
  return {
    cells: rows.length * columns.length,
    dimensions: [
      { path: 'attacker', title: 'Attacker', labels: rows },
      { path: 'defender', title: 'Defender', labels: columns },
    ],
    metrics: stored,
    scenarioAt: (cell) => model.profileScenario(...split(cell)),
    compute(start, count, overBudget = 'refuse') {
      const figures = new Float64Array(count * stored.length).fill(NaN);
      let cell = start;
      within(
        () => `${rows[split(cell)[0]]} against ${columns[split(cell)[1]]}`,
        () => {
          for (; cell < start + count; cell++)
            figures.set(
              withinBudget(overBudget, () => model.figuresAt(...split(cell))) ?? [],
              (cell - start) * stored.length,
            );
        },
      );
      return figures;
    },
  };
}
