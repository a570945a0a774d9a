import { z } from 'zod';
import { InputError, within } from '../../base/errors';
import { LIMITS } from '../../base/limits';
import { range } from '../../base/lists';
import { check, nameSchema } from '../../base/check';
import { gameOf } from '../../games/any-game';
import { METRICS, metricOf } from '../../games/kinds';
import { getAt, setAt } from '../../base/paths';
import { kindOf, scenarioSchema, type Scenario } from '../../games/scenario';

export interface Axis {
  path: string;
  values: unknown[];
  /** For axes whose values have no short name of their own, such as whole weapons. */
  title?: string;
  labels?: string[];
  /** On an axis of whole units, what each brings along. */
  brings?: object[];
}

/** A sweep in full: ranges are spelt out and datacard text is read. It is valid input again. */
export interface Sweep {
  name: string;
  base: Scenario;
  axes: Axis[];
  metrics: string[];
}

const MAX_AXES = 24;
const MAX_VALUES = 10_000;

const axisSchema = z.strictObject({
  path: z.string().min(1).max(200),
  values: z.array(z.unknown()).min(1).max(MAX_VALUES).optional(),
  from: z.int().optional(),
  to: z.int().optional(),
  step: z.int().min(1).optional(),
  title: nameSchema.optional(),
  labels: z.array(z.string().max(500)).optional(),
  brings: z.array(z.custom<object>()).optional(),
});

const sweepSchema = z.strictObject({
  name: nameSchema.default('Sweep'),
  base: scenarioSchema,
  axes: z.array(axisSchema).max(MAX_AXES).default([]),
  metrics: z.array(z.string()).min(1).max(LIMITS.metrics).optional(),
});

export function cellCount(axes: { values: ArrayLike<unknown> }[]): number {
  return axes.reduce((cells, axis) => cells * axis.values.length, 1);
}

export function checkCellCount(cells: number, limit: number = LIMITS.cells, what = 'a run'): void {
  if (cells > limit)
    throw new InputError(
      `That is ${cells.toLocaleString('en')} cells; allowed: at most ${limit.toLocaleString('en')} in ${what}`,
    );
}

function spellOut({ path, values, from, to, step, ...names }: z.output<typeof axisSchema>): Axis {
  if (values ? (from ?? to ?? step) !== undefined : from === undefined || to === undefined) {
    throw new InputError('allowed: either "values", or "from" and "to"');
  }
  if (!values && (to! < from! || (to! - from!) / (step ?? 1) >= MAX_VALUES)) {
    throw new InputError(
      `"from" is ${from} and "to" is ${to}; allowed: a rising range of at most ${MAX_VALUES.toLocaleString('en')} values`,
    );
  }
  const axis = { path, values: values ?? range(from!, to!, step), ...names };
  for (const key of ['labels', 'brings'] as const)
    if (axis[key] && axis[key].length !== axis.values.length)
      throw new InputError(`"${key}" must have one entry for each value`);
  return axis;
}

function checkPath(base: Scenario, path: string): void {
  const keys = path.split('.');
  if (keys[0] === 'game' || keys[0] === 'action')
    throw new InputError(`${keys[0]} cannot be an axis; run one sweep for each`);
  keys.forEach((key, i) => {
    const parent = getAt(base, keys.slice(0, i));
    const where = keys.slice(0, i).join('.');
    if (!key || key === '__proto__') throw new InputError('that is not a scenario field');
    if (parent !== undefined && typeof parent !== 'object')
      throw new InputError(`${where} is a single value, with no field "${key}"`);
    if (Array.isArray(parent) && !(/^\d+$/.test(key) && Number(key) < parent.length)) {
      throw new InputError(`${where} has no position ${key}; allowed: 0 to ${parent.length - 1}`);
    }
  });
}

/** Each value as the engine takes it. Rule text stays text, so that what is not modelled in it can still be named. */
function checkValues(base: Scenario, axis: Axis): Axis {
  checkPath(base, axis.path);
  const isRule = axis.path.split('.').at(-2) === 'rules';
  const values = axis.values.map((given) => {
    // As the axis's own label has it.
    const value = isRule && given === 'off' ? false : given;
    const parsed = getAt(check(scenarioSchema, setAt(base, axis.path, value), 'the value'), axis.path);
    return typeof value === 'string' ? value : parsed;
  });
  if (!axis.brings) return { ...axis, values };
  const { brought, name } = gameOf(base);
  if (!brought) throw new InputError(`"brings" has no use in ${name}`);
  return {
    ...axis,
    values,
    brings: axis.brings.map((each, i) => within(`brings.${i}`, () => check(brought.schema, each, 'it'))),
  };
}

export function parseSweep(input: unknown): Sweep {
  const {
    name,
    base,
    axes: given,
    metrics = METRICS[kindOf(base)].map(({ key }) => key),
  } = check(sweepSchema, input, 'the sweep');
  const place = (i: number): string => `axes.${i} (${given[i].path})`;
  const axes = given.map((axis, i) => within(place(i), () => spellOut(axis)));
  checkCellCount(cellCount(axes));
  metrics.forEach((key, i) => {
    if (metricOf(kindOf(base), key) && metrics.indexOf(key) === i) return;
    throw new InputError(
      `metrics.${i} is ${JSON.stringify(key)}; allowed, once each: ${METRICS[kindOf(base)].map((metric) => metric.key).join(', ')}`,
    );
  });
  const checked = axes.map((axis, i) =>
    within(place(i), () => {
      if (axes.findIndex(({ path }) => path === axis.path) < i) throw new InputError('this field is already an axis');
      return checkValues(base, axis);
    }),
  );
  return { name, base, axes: checked, metrics };
}

/** The part of a sweep that keeps only the given positions on each axis. */
export function narrow(sweep: Sweep, keep: number[][]): Sweep {
  const axes = sweep.axes.map((axis, i) => ({
    ...axis,
    values: keep[i].map((at) => axis.values[at]),
    ...(axis.labels && { labels: keep[i].map((at) => axis.labels![at]) }),
    ...(axis.brings && { brings: keep[i].map((at) => axis.brings![at]) }),
  }));
  return { ...sweep, axes };
}
