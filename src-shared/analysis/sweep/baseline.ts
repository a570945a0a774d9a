// What a sweep has in common with another, by each axis's path and each value or its name.
import { range, unique } from '../../base/lists';
import { getAt } from '../../base/paths';
import { firstFew, listed } from '../../base/words';
import { attackKindOf, metricOf } from '../../games/kinds';
import { fieldsOf } from '../../games/fields';
import { kindOf } from '../../games/scenario';
import { positionOf, cellAt, type Dimension } from '../../model/dimension';
import { same } from '../../model/merge';
import { sizesOf, subtractRun, type Cube } from '../../tables/cube';
import { dimensionsOf } from './dimensions';
import type { Axis, Sweep } from './sweep';

const MOST_NAMED = 6;

/** One of the baseline's axes. */
interface Link {
  /** The sweep's own axis of that path, or -1. */
  axis: number;
  /** The baseline's position for each of that axis's, or -1. With no such axis, the one position that it is held at. */
  positions: number[];
}

export interface Common {
  links: Link[];
  /** By key. */
  metrics: string[];
  /** What is left out or held, in sentences. */
  notes: string[];
  /** Why no cell can be compared, if none can. */
  apart?: string;
}

function positionsIn(own: Axis, ownLabels: string[], other: Axis, otherLabels: string[]): number[] {
  const keysOf = ({ values }: Axis, labels: string[]): string[][] =>
    values.map((value, i) => [JSON.stringify([value, labels[i]]), JSON.stringify([value]), `label ${labels[i]}`]);
  const places = new Map<string, number>();
  keysOf(other, otherLabels).forEach((keys, i) => keys.forEach((key) => places.has(key) || places.set(key, i)));
  return keysOf(own, ownLabels).map((keys) => keys.map((key) => places.get(key)).find((at) => at !== undefined) ?? -1);
}

/** At the value that the sweep has fixed, or failing that at its first. */
function heldAt({ base }: Sweep, { path, values }: Axis): number {
  const fixed = getAt(base, path) ?? fieldsOf(base).find((field) => field.path === path)?.fallback;
  return Math.max(
    0,
    values.findIndex((value) => same(value, fixed)),
  );
}

function notesOn({ axis, positions }: Link, theirs: Dimension, own: Dimension[]): string[] {
  if (axis < 0) return [`Only the baseline varies ${theirs.title}, and it is held at ${theirs.labels[positions[0]]}.`];
  const found = new Set(positions);
  const only = (run: string, labels: string[]): string[] =>
    labels.length
      ? [
          `Left out, as only ${run} has ${labels.length > 1 ? 'them' : 'it'}: ${theirs.title} ${firstFew(labels, MOST_NAMED)}.`,
        ]
      : [];
  return [
    ...only(
      'this run',
      own[axis].labels.filter((_, i) => positions[i] < 0),
    ),
    ...only(
      'the baseline',
      theirs.labels.filter((_, i) => !found.has(i)),
    ),
  ];
}

export function commonTo(sweep: Sweep, baseline: Sweep): Common {
  const apart = (reason: string): Common => ({ links: [], metrics: [], notes: [], apart: reason });
  const kind = kindOf(sweep.base);
  if (kind !== kindOf(baseline.base))
    return apart(
      `They are of different kinds of attack: ${listed([sweep, baseline].map(({ base }) => attackKindOf(base).name))}.`,
    );
  const metrics = sweep.metrics.filter((key) => baseline.metrics.includes(key));
  if (!metrics.length) return apart('They stored no metric in common.');

  const [own, theirs] = [sweep, baseline].map(dimensionsOf);
  const links = baseline.axes.map((other, i): Link => {
    const axis = sweep.axes.findIndex(({ path }) => path === other.path);
    const positions =
      axis < 0 ? [heldAt(sweep, other)] : positionsIn(sweep.axes[axis], own[axis].labels, other, theirs[i].labels);
    return { axis, positions };
  });
  if (own.length && links.length && links.every(({ axis }) => axis < 0)) return apart('They have no axis in common.');
  const disjoint = links.find(({ positions }) => positions.every((at) => at < 0));
  if (disjoint) {
    const { title, labels } = own[disjoint.axis];
    return apart(`The baseline has no cell at ${title} ${firstFew(labels, MOST_NAMED)}.`);
  }

  const unshared = unique([...sweep.metrics, ...baseline.metrics]).filter((key) => !metrics.includes(key));
  const notes = [
    ...links.flatMap((link, i) => notesOn(link, theirs[i], own)),
    ...own
      .filter((_, i) => !links.some(({ axis }) => axis === i))
      .map(({ title }) => `Only this run varies ${title}, so each of its values is set against the baseline's one.`),
    ...(unshared.length
      ? [`Left out, as only one run stored it: ${unshared.map((key) => metricOf(kind, key)!.label).join(', ')}.`]
      : []),
  ];
  return { links, metrics, notes };
}

/** The positions on each of the baseline's axes that are compared. */
export const positionsUsed = ({ links }: Common): number[][] =>
  links.map(({ positions }) => unique(positions.filter((at) => at >= 0)));

/** The baseline's cell for a position in the sweep, or -1. */
export function counterpartOf({ links }: Common, sizes: number[], position: number[]): number {
  const theirs = links.map(({ axis, positions }) => positions[axis < 0 ? 0 : position[axis]]);
  return theirs.includes(-1) ? -1 : cellAt(sizes, theirs);
}

/** A sweep's figures less the baseline's. A cell or a metric that the baseline lacks has no figure. */
export function lessCommon(cube: Cube, baseline: Cube, common: Common): Cube {
  const [sizes, theirSizes] = [cube, baseline].map(sizesOf);
  const width = baseline.metrics.length;
  const cells = cube.values.length / cube.metrics.length;
  const values = new Float64Array(cells * width).fill(NaN);
  for (const cell of range(0, cells - 1)) {
    const theirs = counterpartOf(common, theirSizes, positionOf(sizes, cell));
    if (theirs >= 0) values.set(baseline.values.subarray(theirs * width, (theirs + 1) * width), cell * width);
  }
  const gap = subtractRun(cube, { ...baseline, dimensions: cube.dimensions, values });
  return { ...gap, caption: [...common.notes, gap.caption].join(' ') };
}
