import { z } from 'zod';
import { combine } from '../analysis/compare/a-versus-b';
import { comparisonCube, comparisonSchema, laterSweep, sweepCube } from '../analysis/compare/scenario-grid';
import { SPREADS, spreadAt, spreadCube } from '../analysis/calculator/spread';
import { InputError } from '../base/errors';
import { gridViewSchema } from '../analysis/matchup/grid';
import { gridCube } from '../analysis/matchup/grid-views';
import { matchupSchema } from '../analysis/matchup/matchup';
import { solveMatrix } from '../analysis/matchup/matrix';
import type { TextAnswer } from '../tables/text-answer';
import { subtractRun, type Cube } from '../tables/cube';
import { captionOf, engineLine } from '../games/describe';
import { solve } from '../games/evaluate';
import { getAt, setAt } from '../base/paths';
import { kindOf, scenarioSchema, type Scenario } from '../games/scenario';
import { woundsLeftCube } from '../analysis/calculator/wounds-left';
import type { FightOdds } from '../games/kill-team/engine/fight/fight';
import { textAnswerFrom, textSourceSchema } from './text-answers';
import { matchupPicksSchema, viewIn } from './matchup-picks';

/** The inputs behind something published. Figures are never stored with it, so they cannot drift from the engine. */
export const sourceSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('sweep'), sweep: laterSweep, less: laterSweep.optional() }),
  z.strictObject({ kind: z.literal('comparison'), comparison: comparisonSchema }),
  z.strictObject({ kind: z.literal('distribution'), scenario: scenarioSchema, of: z.string() }),
  z.strictObject({ kind: z.literal('combined'), a: scenarioSchema, b: scenarioSchema }),
  z.strictObject({
    kind: z.literal('matchup'),
    matchup: matchupSchema,
    view: gridViewSchema,
    picked: matchupPicksSchema.optional(),
    baseline: matchupSchema.optional(),
  }),
  ...textSourceSchema.options,
]);

export type Source = z.output<typeof sourceSchema>;

/** What a source works out to. */
export type Worked = Cube | TextAnswer;

export const isTextAnswer = (worked: Worked): worked is TextAnswer => 'sentences' in worked;

function combinedCube(a: Scenario, b: Scenario): Cube {
  const combined = combine(a, b);
  if (!combined) throw new InputError('Only two Shoots, or two 40k attacks that share a situation, can be combined.');
  const target = a.game === 'kill-team' ? 'defender' : 'target';
  const [first, second] = [a, setAt(b, target, getAt(a, target))].map((scenario) =>
    captionOf(scenario).replace(engineLine(), ''),
  );
  return spreadCube(
    'Combined damage',
    combined.distribution,
    `First: ${first}Then, at the same target: ${second}${engineLine()}`,
  );
}

export function workOut(source: Source): Worked {
  switch (source.kind) {
    case 'sweep':
      return source.less
        ? subtractRun(sweepCube(source.sweep, 'skip'), sweepCube(source.less, 'skip'))
        : sweepCube(source.sweep, 'skip');
    case 'comparison':
      return comparisonCube(source.comparison);
    case 'combined':
      return combinedCube(source.a, source.b);
    case 'matchup': {
      const { view, gone } = viewIn(source);
      return {
        ...gridCube(solveMatrix(source.matchup, 'skip'), view, source.baseline && solveMatrix(source.baseline, 'skip')),
        gone,
      };
    }
    case 'distribution': {
      const { scenario } = source;
      if (source.of === 'woundsLeft' && kindOf(scenario) === 'fight')
        return woundsLeftCube(solve(scenario) as FightOdds, captionOf(scenario));
      const spreads = SPREADS[kindOf(source.scenario)];
      if (!Object.hasOwn(spreads, source.of))
        throw new InputError(`of is "${source.of}"; allowed: ${Object.keys(spreads).join(', ')}`);
      return spreadCube(spreads[source.of], spreadAt(solve(source.scenario), source.of), captionOf(source.scenario));
    }
    default:
      return textAnswerFrom(source);
  }
}
