import { InputError, within } from '../../base/errors';
import { atOnce, type Steps } from '../../base/steps';
import type { Plan } from '../../model/plan';
import { GAMES } from '../../games/any-game';
import { matchupsOf, type MatchupModel } from '../../games/matchups';
import { captionFrom } from '../../model/caption';
import type { Scenario } from '../../games/scenario';
import { mapped, type Mapping } from './mapping';
import type { Matchup } from './matchup';
import { withinBudget } from '../../model/over-budget';

const kept = new WeakMap<Matchup, MatchupModel>();

/** For a matchup that has just been checked, and so will not change: the steps of one job then share its model. */
export const keepModelOf = (matchup: Matchup): MatchupModel => kept.set(matchup, modelOf(matchup)).get(matchup)!;

/** The cells of a stored run must be read by its `mapping`. */
export const modelOf = (matchup: Matchup, mapping?: Mapping): MatchupModel => atOnce(modelInSteps(matchup, mapping));

export function* modelInSteps(matchup: Matchup, mapping?: Mapping): Steps<MatchupModel> {
  if (!mapping && kept.has(matchup)) return kept.get(matchup)!;
  const rosters = [...matchup.attackers, ...matchup.defenders];
  const games = GAMES.filter(({ id }) => rosters.some(({ game }) => game === id));
  if (games.length > 1)
    throw new InputError(`A matchup cannot mix ${games.map(({ name }) => name).join(' and ')} rosters.`);
  const model = yield* matchupsOf(rosters[0]).modelInSteps(matchup);
  yield;
  return {
    ...(mapping ? mapped(model, mapping) : model),
    caption: captionFrom([model.caption], mapping?.engineVersion),
  };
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
