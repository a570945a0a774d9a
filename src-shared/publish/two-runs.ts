// The sources that set one run against another.
import { z } from 'zod';
import { laterSweep, sweepCube } from '../analysis/compare/scenario-grid';
import { cubeSummary, matrixSummary, sideBySide } from '../analysis/compare/side-by-side';
import { matchupSchema } from '../analysis/matchup/matchup';
import { solveMatrix } from '../analysis/matchup/matrix';
import { commonTo, lessCommon } from '../analysis/sweep/baseline';
import { parseSweep, type Sweep } from '../analysis/sweep/sweep';
import { InputError } from '../base/errors';
import { sizesOf, subtractRun, type Cube } from '../tables/cube';
import type { TextAnswer } from '../tables/text-answer';

export function sweepLess(sweep: Sweep, less: Sweep): Cube {
  const [own, other] = [sweep, less].map((each) => sweepCube(each, 'skip'));
  const common = commonTo(parseSweep(sweep), parseSweep(less));
  if (!common.apart) return lessCommon(own, other, common);
  // Release 1.0 subtracted any two of one shape, position by position.
  if (String(sizesOf(own)) === String(sizesOf(other))) return subtractRun(own, other);
  throw new InputError(`The two runs cannot be compared cell by cell. ${common.apart}`);
}

const runSchema = z.union([z.strictObject({ sweep: laterSweep }), z.strictObject({ matchup: matchupSchema })]);

export const sideBySideSchema = z.strictObject({
  kind: z.literal('side-by-side'),
  runs: z.tuple([runSchema, runSchema]),
  /** Why they are not compared cell by cell. */
  reason: z.string().max(5000).optional(),
});

export function sideBySideAnswer({ runs, reason }: z.output<typeof sideBySideSchema>): TextAnswer {
  const summaries = runs.map((run) =>
    'sweep' in run ? cubeSummary(sweepCube(run.sweep, 'skip')) : matrixSummary(solveMatrix(run.matchup, 'skip')),
  );
  return sideBySide(summaries, reason);
}
