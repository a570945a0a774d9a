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
import type { Cube } from '../tables/cube';
import { captionOf, describeInputs } from '../games/describe';
import { gameOf } from '../games/any-game';
import { captionFrom } from '../model/caption';
import { attackKindOf } from '../games/kinds';
import { solve } from '../games';
import { getAt, setAt } from '../base/paths';
import { kindOf, scenarioSchema, type Scenario } from '../games/scenario';
import { woundsLeftCube } from '../analysis/calculator/wounds-left';
import { textAnswerFrom, textSourceSchema } from './text-answers';
import { sweepLess } from './two-runs';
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
  const target = gameOf(a).paths.defender;
  const [first, second] = [a, setAt(b, target, getAt(a, target))].map((scenario) => describeInputs(scenario).join(' '));
  return spreadCube(
    'Combined damage',
    combined.distribution,
    captionFrom([`First: ${first}`, `Then, at the same target: ${second}`]),
  );
}

export function workOut(source: Source): Worked {
  switch (source.kind) {
    case 'sweep':
      return source.less ? sweepLess(source.sweep, source.less) : sweepCube(source.sweep, 'skip');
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
      const { woundsLeft } = attackKindOf(scenario);
      if (source.of === 'woundsLeft' && woundsLeft)
        return woundsLeftCube({ woundsLeft: woundsLeft(solve(scenario)) }, captionOf(scenario));
      const spreads = SPREADS[kindOf(source.scenario)];
      if (!Object.hasOwn(spreads, source.of))
        throw new InputError(`of is "${source.of}"; allowed: ${Object.keys(spreads).join(', ')}`);
      return spreadCube(spreads[source.of], spreadAt(solve(source.scenario), source.of), captionOf(source.scenario));
    }
    default:
      return textAnswerFrom(source);
  }
}
