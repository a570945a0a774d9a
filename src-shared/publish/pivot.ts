import { range } from '../base/lists';
import { shareOf, sizesOf, type Cube } from '../tables/cube';
import { SIGNED, isPercent, NOISE, printAlike } from '../tables/numbers';
import { figure, headingsOf, tableOf, type Cell, type Table } from '../tables/table';
import { betterFor, type Metric } from '../model/metrics';
import { nameCell, cellAt, positionOf } from '../model/dimension';
import { playerOf, subtraction, wordFor, type DisplayOptions } from './display-options';

/** `tie` is in the units printed, so points for a percentage. */
function isTie(a: number, b: number, metric: Metric, look: DisplayOptions): boolean {
  if (look.tie === undefined) return printAlike(a, b, metric, look);
  return Math.abs(a - b) <= NOISE + look.tie / (isPercent(metric, look) ? 100 : 1);
}

/** The dimensions that name a table's rows, in order, by their place in the cube. */
export function rowDimensions({ dimensions }: Pick<Cube, 'dimensions'>, look: DisplayOptions): number[] {
  const rank = (i: number): number =>
    look.rows?.includes(dimensions[i].path) ? look.rows.indexOf(dimensions[i].path) : dimensions.length + i;
  return range(0, dimensions.length - 1)
    .filter((i) => dimensions[i].path !== look.columns && dimensions[i].labels.length > 1)
    .sort((a, b) => rank(a) - rank(b));
}

/** The name of every row, those left out too. */
export function rowNames(cube: Cube, look: DisplayOptions): string[] {
  const down = rowDimensions(cube, look).map((i) => cube.dimensions[i]);
  const sizes = sizesOf({ dimensions: down });
  return range(0, sizes.reduce((a, b) => a * b, 1) - 1).map((row) => nameCell(down, positionOf(sizes, row)));
}

/** Spelt out when that is short, or when there are more than two options that it could mean. */
function differenceHeading(options: string[], from: number, less: number, { share }: DisplayOptions): string {
  if (share) return `Difference as a share of ${options[from]}`;
  const spelt = `${options[from]} less ${options[less]}`;
  return options.length > 2 || spelt.length <= 20 ? spelt : 'Difference';
}

/** A cropped cube as a table: one dimension across, the others down, and the first two columns compared. */
export function pivot(cube: Cube, look: DisplayOptions): Table {
  const { dimensions, metrics, values } = cube;
  const sizes = sizesOf(cube);
  const down = rowDimensions(cube, look);
  const across = dimensions.findIndex(({ path }) => path === look.columns);
  const options = across < 0 ? [''] : headingsOf(dimensions[across], dimensions[across].named);
  const compares = options.length > 1;
  const without = new Set(look.without);
  const kept = range(0, down.reduce((count, i) => count * sizes[i], 1) - 1).filter((row) => !without.has(row));

  const [from, less] = subtraction(look, metrics[0]);
  const extras = compares
    ? [...(look.difference ? [differenceHeading(options, from, less, look)] : []), ...(look.verdict ? ['Verdict'] : [])]
    : [];
  const headings = metrics.flatMap(({ label }) =>
    [...options, ...extras].map((heading) =>
      !heading ? label : metrics.length > 1 ? `${label}: ${heading}` : heading,
    ),
  );

  const cellsFor = (position: number[], metric: Metric, m: number): Cell[] => {
    const figures = options.map(
      (_, option) => values[cellAt(sizes, across < 0 ? position : position.with(across, option)) * metrics.length + m],
    );
    const sign = betterFor(playerOf(look, metrics[0]), metric) === 'lower' ? -1 : 1;
    const isJudged = !metric.neutral || metrics.length === 1;
    const ties = (a: number, b: number): boolean => isTie(sign * a, sign * b, metric, look);
    const rivals = (extras.length ? figures.slice(0, 2) : figures).map((value) => sign * value);
    const [best, worst] = [Math.max, Math.min].map((most) => most(...rivals.filter((value) => !Number.isNaN(value))));
    const cells: Cell[] = figures.map((value, i) => ({
      ...figure(value, metric, look),
      strong: Boolean(look.bold) && isJudged && i < rivals.length && !ties(best, worst) && ties(best, rivals[i]),
    }));
    if (!compares) return cells;
    const gap = figures[from] - figures[less];
    if (look.difference)
      cells.push(
        look.share
          ? figure(shareOf(gap, figures[from]), { chance: true, signed: SIGNED }, look)
          : figure(gap, { ...metric, signed: SIGNED }, look),
      );
    const winner = rivals[0] > rivals[1] ? 0 : 1;
    if (look.verdict)
      cells.push(
        Number.isNaN(gap) || !isJudged
          ? ''
          : ties(rivals[0], rivals[1])
            ? 'tie'
            : wordFor(look, winner) || options[winner],
      );
    return cells;
  };

  // One long row reads better stood on its end.
  if (compares && !down.length && metrics.length > 1) {
    const corner = sizes.map(() => 0);
    return tableOf(
      '',
      ['Figure', ...options, ...extras],
      metrics.map((metric, m) => [metric.label, ...cellsFor(corner, metric, m)]),
    );
  }
  return {
    type: 'table',
    title: across >= 0 && metrics.length === 1 ? metrics[0].label : '',
    heads: down.length,
    columns: [...down.map((i) => dimensions[i].title), ...headings],
    size: kept.length,
    row(index) {
      const place = positionOf(
        down.map((i) => sizes[i]),
        kept[index],
      );
      const position = sizes.map((_, i) => place[down.indexOf(i)] ?? 0);
      return [
        ...down.map((i) => dimensions[i].labels[position[i]]),
        ...metrics.flatMap((metric, m) => cellsFor(position, metric, m)),
      ];
    },
  };
}
