import { check } from '../../base/check';
import { getAt, setAt } from '../../base/paths';
import { withBrought } from '../../games/brought';
import { scenarioSchema, type Scenario } from '../../games/scenario';
import type { Sweep } from './sweep';

const MAX_PARTS = 20_000;

/** The axes that edit one top-level part of the scenario, such as the attacker. */
interface Part {
  key: string;
  axes: { keys: string[]; values: unknown[]; stride: number }[];
  built: Map<number, unknown>;
}

/**
 * The scenario of each numbered cell. Cells that agree on a part get the very same object for it,
 * which is how the engine knows that it has met that operative before.
 */
export function scenariosOf({ base, axes }: Pick<Sweep, 'base' | 'axes'>): (cell: number) => Scenario {
  const parts: Part[] = [];
  const bringing: { brings: object[]; length: number; stride: number }[] = [];
  let stride = 1;
  for (const { path, values, brings } of axes.toReversed()) {
    const keys = path.split('.');
    let part = parts.find(({ key }) => key === keys[0]);
    if (!part) parts.push((part = { key: keys[0], axes: [], built: new Map() }));
    part.axes.push({ keys, values, stride });
    if (brings) bringing.push({ brings, length: values.length, stride });
    stride *= values.length;
  }
  // A whole weapon is set before any one of its stats.
  for (const part of parts) part.axes.sort((a, b) => a.keys.length - b.keys.length);

  const build = (part: Part, cell: number): unknown => {
    let scenario = base;
    for (const { keys, values, stride } of part.axes) {
      const value = values[Math.floor(cell / stride) % values.length];
      scenario = setAt(scenario, keys, value);
      if (typeof value === 'string' && keys.at(-1) === 'rules') scenario = check(scenarioSchema, scenario, 'the cell');
    }
    return getAt(scenario, [part.key]);
  };

  return (cell) => {
    const scenario: Record<string, unknown> = { ...base };
    for (const part of parts) {
      let id = 0;
      for (const { values, stride } of part.axes) id = id * values.length + (Math.floor(cell / stride) % values.length);
      if (!part.built.has(id)) {
        if (part.built.size >= MAX_PARTS) part.built.clear();
        part.built.set(id, build(part, cell));
      }
      scenario[part.key] = part.built.get(id);
    }
    let whole = scenario as Scenario;
    for (const { brings, length, stride } of bringing)
      whole = withBrought(whole, brings[Math.floor(cell / stride) % length]);
    return whole;
  };
}
