import { z } from 'zod';
import { comparisonCube, comparisonSchema, sweepCube } from '../calculator/comparison';
import { SPREADS, spreadAt, spreadCube } from '../calculator/spread';
import { InputError } from '../errors';
import { gridCube, gridViewSchema } from '../matchup/grid';
import { matchupSchema } from '../matchup/matchup';
import { solveMatrix } from '../matchup/matrix';
import { subtractRun, type Cube } from '../report/cube';
import { captionOf } from '../scenario/describe';
import { solve } from '../scenario/evaluate';
import { kindOf, scenarioSchema } from '../scenario/scenario';
import type { Sweep } from '../sweep/sweep';
import { woundsLeftCube } from '../calculator/wounds-left';
import type { FightOdds } from '../kill-team/fight';

/** Checked in full when it is worked out. */
const sweep = z.custom<Sweep>((value) => typeof value === 'object' && value !== null, 'a sweep');

/** The inputs behind something published. Figures are never stored with it, so they cannot drift from the engine. */
export const sourceSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('sweep'), sweep, less: sweep.optional() }),
  z.strictObject({ kind: z.literal('comparison'), comparison: comparisonSchema }),
  z.strictObject({ kind: z.literal('distribution'), scenario: scenarioSchema, of: z.string() }),
  z.strictObject({
    kind: z.literal('matchup'),
    matchup: matchupSchema,
    view: gridViewSchema,
    baseline: matchupSchema.optional(),
  }),
]);

export type Source = z.output<typeof sourceSchema>;

export function cubeFrom(source: Source): Cube {
  switch (source.kind) {
    case 'sweep':
      return source.less ? subtractRun(sweepCube(source.sweep), sweepCube(source.less)) : sweepCube(source.sweep);
    case 'comparison':
      return comparisonCube(source.comparison);
    case 'matchup':
      return gridCube(solveMatrix(source.matchup), source.view, source.baseline && solveMatrix(source.baseline));
    case 'distribution': {
      const { scenario } = source;
      if (source.of === 'woundsLeft' && kindOf(scenario) === 'fight')
        return woundsLeftCube(solve(scenario) as FightOdds, captionOf(scenario));
      const spreads = SPREADS[kindOf(source.scenario)];
      if (!Object.hasOwn(spreads, source.of))
        throw new InputError(`of is "${source.of}"; allowed: ${Object.keys(spreads).join(', ')}`);
      return spreadCube(spreads[source.of], spreadAt(solve(source.scenario), source.of), captionOf(source.scenario));
    }
  }
}
