import { range } from '../lists';
import { choicesOf, type Field } from '../scenario/field';
import { getAt } from '../scenario/paths';
import type { Scenario } from '../scenario/scenario';
import type { Axis } from './sweep';

/** A first range for an axis: all of a short list, or the stretch round the scenario's own value. */
export function axisFor(field: Field, base: Scenario): Axis {
  const { path, spec } = field;
  if (spec.kind !== 'count' && spec.kind !== 'dice' && spec.kind !== 'inches')
    return { path, values: choicesOf(field) };
  const own = Number(getAt(base, path) ?? field.fallback) || 0;
  const reach = own > 6 ? 5 : 3;
  return { path, values: range(field.rule ? 0 : Math.max(spec.min, own - reach), Math.min(spec.max, own + reach)) };
}
