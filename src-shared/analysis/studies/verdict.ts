import { maxBy, range, unique } from '../../base/lists';
import { sizesOf, type Cube } from '../../tables/cube';
import { listed, plural } from '../../base/words';
import { NOISE, showMargin, showNumber } from '../../tables/numbers';
import { sideLine } from '../../model/metrics';
import { nameCell, type Dimension, positionOf } from '../../model/dimension';
import type { Study } from './study';

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** "Save 2+ to 4+", or nothing when every position is there. */
function span({ title, labels }: Dimension, positions: number[]): string[] {
  const held = unique(positions).sort((a, b) => a - b);
  if (held.length === labels.length) return [];
  const unbroken = held.length > 2 && held.at(-1)! - held[0] === held.length - 1;
  return [
    `${title} ${unbroken ? `${labels[held[0]]} to ${labels[held.at(-1)!]}` : EITHER.format(held.map((at) => labels[at]))}`,
  ];
}

/** One sentence on where the second way to play beats the first, from the cube of gains. */
function outcomeOf({ ways, share }: Study, gains: Cube, column: number, cells: number[]): string {
  const metric = gains.metrics[column];
  const sizes = sizesOf(gains);
  const grid = gains.dimensions.slice(0, -1);
  const gain = (cell: number): number => gains.values[cell * gains.metrics.length + column];
  const most = (sign: number): string => {
    const cell = maxBy(cells, (candidate) => sign * gain(candidate))!;
    const size = share
      ? `${showNumber(gain(cell), metric)} of the ${metric.label.toLowerCase()}`
      : showMargin(gain(cell), metric);
    return `up to ${size} (${nameCell(grid, positionOf(sizes, cell))})`;
  };
  const [first, second] = ways.map((way) => way[0].toLowerCase() + way.slice(1));
  const losses = cells.filter((cell) => gain(cell) < -NOISE);
  const wins = cells.filter((cell) => gain(cell) > NOISE);
  if (share)
    return wins.length
      ? `${ways[1]} makes a difference in ${wins.length === cells.length ? 'all' : `${wins.length} of`} ${cells.length} cases, and costs ${most(1)}.`
      : `With these inputs ${ways[1]} costs nothing in all ${cells.length} cases.`;
  if (!losses.length && !wins.length)
    return `With these inputs it makes no difference: ${first} and ${second} tie in all ${cells.length} cases.`;
  if (wins.length === cells.length) return `${ways[0]} beats ${second} in all ${cells.length} cases, by ${most(1)}.`;
  if (!losses.length)
    return `${ways[0]} is never worse than ${second}, and is better in ${wins.length} of ${cells.length} cases, by ${most(1)}.`;
  const limits = grid.flatMap((dimension, i) =>
    span(
      dimension,
      losses.map((cell) => positionOf(sizes, cell)[i]),
    ),
  );
  return `${ways[1]} beats ${first} in ${losses.length} of ${cells.length} cases${limits.length ? `, all with ${listed(limits)}` : ''}, by ${most(-1)}.`;
}

/** The outcome, and whose side it takes. A handicap is nobody's choice, so it takes none. */
export function verdictOf(study: Study, gains: Cube, column = 0): string {
  const all = range(0, gains.values.length / gains.metrics.length - 1);
  const known = all.filter((cell) => !Number.isNaN(gains.values[cell * gains.metrics.length + column]));
  if (!known.length) return 'With these inputs no case has a figure.';
  const missing = all.length - known.length;
  const outcome =
    outcomeOf(study, gains, column, known) +
    (missing ? ` That leaves out ${plural(missing, 'case')} with no figure.` : '');
  return study.share ? outcome : `${outcome} ${sideLine(study.player, [gains.metrics[column]])}`;
}
