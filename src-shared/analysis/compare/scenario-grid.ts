import { z } from 'zod';
import { InputError } from '../../base/errors';
import { parseSweepJob, planOf } from '../job';
import { LIMITS } from '../../base/limits';
import { cubeOf, describeFixed } from '../sweep/cube';
import type { Cube } from '../../tables/cube';
import { nameSchema } from '../../base/check';
import { captionFrom } from '../../model/caption';
import { kindOf, scenarioSchema, type Scenario } from '../../games/scenario';
import type { OverBudget } from '../../model/over-budget';
import { cellCount, checkCellCount, type Axis, type Sweep, parseSweep } from '../sweep/sweep';

/** Whole scenarios side by side, each over the same axes. */
export interface Comparison {
  title: string;
  options: { name: string; scenario: Scenario }[];
  axes: Axis[];
  metrics?: string[];
}

/** The dimension that tells the options apart. It comes last. */
export const OPTION = 'option';

/** The axes and metrics are checked as a sweep's are, when it is worked out. */
export const comparisonSchema: z.ZodType<Comparison> = z.strictObject({
  title: nameSchema,
  options: z
    .array(z.strictObject({ name: nameSchema, scenario: scenarioSchema }))
    .min(1)
    .max(100),
  axes: z.array(z.custom<Axis>()),
  metrics: z.array(z.string()).optional(),
});

/** A sweep that is checked in full only when it is worked out. */
export const laterSweep = z.custom<Sweep>((value) => typeof value === 'object' && value !== null, 'a sweep');

/** Works a small sweep out on the spot. */
export function sweepCube(input: Partial<Sweep>, overBudget?: OverBudget): Cube {
  const job = parseSweepJob(input);
  checkCellCount(cellCount(job.sweep.axes), LIMITS.viewCells, 'one table or chart');
  const plan = planOf(job);
  return cubeOf(job, plan.compute(0, plan.cells, overBudget));
}

/** Says once what the options share, and then how each differs. */
function jointCaption(names: string[], sentences: string[][]): string {
  const shared = sentences[0].filter((sentence) => sentences.every((own) => own.includes(sentence)));
  const apart = sentences
    .map((own, i) => [names[i], own.filter((sentence) => !shared.includes(sentence)).join(' ')])
    .filter(([, text]) => text);
  return captionFrom([...shared, ...apart.map(([name, text]) => `In ${name}, ${text}`)]);
}

export function comparisonCube({ title, options, axes, metrics }: Comparison): Cube {
  if (options.some(({ scenario }) => kindOf(scenario) !== kindOf(options[0].scenario)))
    throw new InputError('Only scenarios of the same kind of attack can be compared.');
  const cubes = options.map(({ scenario }) => sweepCube({ name: title, base: scenario, axes, metrics }));
  const [first] = cubes;
  const width = first.metrics.length;
  const values = new Float64Array(first.values.length * cubes.length);
  cubes.forEach((cube, option) =>
    cube.values.forEach(
      (value, i) => (values[(Math.floor(i / width) * cubes.length + option) * width + (i % width)] = value),
    ),
  );
  const labels = options.map(({ name }) => name);
  return {
    ...first,
    caption: jointCaption(
      labels,
      options.map(({ scenario }) => describeFixed(parseSweep({ name: title, base: scenario, axes, metrics }))),
    ),
    dimensions: [...first.dimensions, { path: OPTION, title: 'Scenario', labels, named: true }],
    raw: [...first.raw!, labels],
    values,
  };
}
