import { commonTo } from '../analysis/sweep/baseline';
import { scenariosOf } from '../analysis/sweep/cells';
import { parseSweep, type Axis, type Sweep } from '../analysis/sweep/sweep';
import { InputError } from '../base/errors';
import type { Block } from './block';

/** The paths of the axes with one value that a scenario can hold just as well. */
function heldPaths(axes: Axis[], { x, y, panels, columns }: Block['look']): string[] {
  const staying = axes
    .filter(({ path, values, brings }) => values.length > 1 || brings || [x, y, panels, columns].includes(path))
    .map(({ path }) => path);
  // An axis of whole weapons would write over one stat that the scenario held.
  return axes.map(({ path }) => path).filter((path) => !staying.some((other) => `${path}.`.startsWith(`${other}.`)));
}

function fixedAt(sweep: Sweep, paths: string[]): Sweep {
  const isHeld = ({ path }: Axis): boolean => paths.includes(path);
  const base = scenariosOf({ base: sweep.base, axes: sweep.axes.filter(isHeld) })(0);
  return { ...sweep, base, axes: sweep.axes.filter((axis) => !isHeld(axis)) };
}

function fixed(block: Block, sweep: Sweep, less?: Sweep): Block {
  const { look } = block;
  const paths = heldPaths([...sweep.axes, ...(less?.axes ?? [])], look);
  if (!paths.length || (less && commonTo(sweep, less).apart)) return block;
  // A picked row has a key for each axis but the one across.
  const down = sweep.axes.filter(({ path }) => path !== look.columns);
  const rows = look.picked?.rows?.map((row) => row.filter((_, i) => !paths.includes(down[i]?.path)));
  return {
    source: { kind: 'sweep', sweep: fixedAt(sweep, paths), ...(less && { less: fixedAt(less, paths) }) },
    look: rows ? { ...look, picked: { ...look.picked, rows } } : look,
  };
}

/**
 * A block from a large run holds each axis that was out of view at one value. This makes those into fixed inputs,
 * which a form can edit. Its figures stay the same.
 */
export function withHeldAxesFixed(block: Block): Block {
  const { source } = block;
  if (source.kind !== 'sweep') return block;
  try {
    return fixed(block, parseSweep(source.sweep), source.less && parseSweep(source.less));
  } catch (error) {
    // Its inputs must still open, so that they can be put right.
    if (error instanceof InputError) return block;
    throw error;
  }
}
