import { same } from '../../model/merge';
import { fieldsOf } from '../../games/fields';
import { getAt } from '../../base/paths';
import type { Scenario } from '../../games/scenario';
import { showValue } from '../../model/values';
import type { Axis } from '../sweep/sweep';

/** Rules that are off when they are set to this, because every 6 is a critical already. */
const OFF_AT_SIX = /\.rules\.(lethal|criticalHit)$/;

/** The inputs' own value on an axis. 0, `false` and a rule that is left out are all the axis's own "off". */
function ownValue({ path, values }: Axis, inputs: Scenario): unknown {
  const own = getAt(inputs, path) ?? fieldsOf(inputs).find((field) => field.path === path)?.fallback;
  if (own && !same(own, {})) return own;
  return OFF_AT_SIX.test(path) ? 6 : (values.find((value) => !value) ?? 0);
}

/** Where the inputs sit on an axis, or -1 when it was not widened for them. */
export function placeOn(axis: Axis, inputs: Scenario): number {
  const own = ownValue(axis, inputs);
  return axis.values.findIndex((value) => same(value, own));
}

/** An axis grows to take in the inputs' own value, whatever that is. */
export function widen(axis: Axis, inputs: Scenario): Axis {
  if (placeOn(axis, inputs) >= 0) return axis;
  const own = ownValue(axis, inputs);
  const values = [...axis.values, own];
  if (axis.labels) {
    const { title, spec } = fieldsOf(inputs).find(({ path }) => path === axis.path)!;
    // "Anti-Infantry" is no title for another keyword.
    if (spec.kind === 'keywords') return { path: axis.path, title, values };
    return { ...axis, values, labels: [...axis.labels, showValue(spec, own)] };
  }
  if (typeof own !== 'number') return { ...axis, values };
  const [first, last] = [axis.values[0], axis.values.at(-1)].map(Number);
  return { ...axis, values: values.sort((a, b) => (Number(a) - Number(b)) * Math.sign(last - first)) };
}
