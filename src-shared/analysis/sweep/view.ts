import { range } from '../../base/lists';
import type { Layout } from '../../tables/chart';
import { difference, type Cube } from '../../tables/cube';
import type { Dimension } from '../../model/dimension';

/** What to show of a run. */
export interface View extends Layout {
  /** The position of each dimension that is not drawn. */
  at: Record<string, number>;
  /** One position of a dimension less another. */
  difference?: { path: string; from: number; less: number };
}

export const isDrawn = (view: Layout, path: string): boolean =>
  path === view.x || path === view.y || path === view.panels;

/** The positions on each dimension that a view needs. */
export function positionsFor(dimensions: Dimension[], view: View): number[][] {
  return dimensions.map(({ path, labels }) => {
    if (view.difference?.path === path) return [view.difference.from, view.difference.less];
    return isDrawn(view, path) ? range(0, labels.length - 1) : [view.at[path] ?? 0];
  });
}

/** The cube to draw, from the one that holds just those positions. */
export function viewed(cube: Cube, view: View): Cube {
  return view.difference ? difference(cube, view.difference.path, 0, 1) : cube;
}

/** Gives a dimension to one slot of the layout. The slot that held it takes what this one had. */
export function assign(view: View, slot: 'x' | 'y' | 'panels', path: string | undefined): View {
  const holder = (['x', 'y', 'panels'] as const).find((other) => path !== undefined && view[other] === path);
  const next = { ...view, ...(holder && { [holder]: view[slot] }), [slot]: path };
  if (next.x === undefined)
    [next.x, next.y, next.panels] = next.y ? [next.y, undefined, next.panels] : [next.panels, undefined, undefined];
  return next.difference && isDrawn(next, next.difference.path) ? { ...next, difference: undefined } : next;
}

/** Takes the difference along a dimension, and draws another in its place if it was drawn. */
export function differenceAlong(dimensions: Dimension[], view: View, path: string | undefined): View {
  if (path === undefined) return { ...view, difference: undefined };
  const slot = (['x', 'y', 'panels'] as const).find((other) => view[other] === path);
  const spare = dimensions.find(
    (other) => other.labels.length > 1 && !isDrawn(view, other.path) && other.path !== path,
  );
  // On less off, so that a rule that adds to a figure shows a plus.
  const startsOff = dimensions.find((each) => each.path === path)?.labels[0] === 'off';
  return {
    ...(slot ? assign(view, slot, slot === 'panels' ? undefined : spare?.path) : view),
    difference: startsOff ? { path, from: 1, less: 0 } : { path, from: 0, less: 1 },
  };
}
