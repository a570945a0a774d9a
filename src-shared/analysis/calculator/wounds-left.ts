import { range } from '../../base/lists';
import type { Cube } from '../../tables/cube';

export const WOUNDS_LEFT = { metric: 'chance', x: 'defender', y: 'attacker' };

/** The chance of each pair of wounds left, over only the wounds that each fighter can really end on. */
export function woundsLeftCube({ woundsLeft: grid }: { woundsLeft: number[][] }, caption = ''): Cube {
  const rows = range(0, grid.length - 1)
    .filter((a) => grid[a].some(Boolean))
    .reverse();
  const columns = range(0, grid[0].length - 1).filter((b) => grid.some((row) => row[b]));
  const named = (wounds: number[]): string[] => wounds.map((left) => (left ? String(left) : 'dead'));
  return {
    title: 'Wounds left',
    caption,
    dimensions: [
      { path: WOUNDS_LEFT.y, title: "Attacker's wounds", labels: named(rows) },
      { path: WOUNDS_LEFT.x, title: "Defender's wounds", labels: named(columns) },
    ],
    raw: [rows, columns],
    metrics: [{ key: WOUNDS_LEFT.metric, label: 'Chance', chance: true }],
    values: Float64Array.from(rows.flatMap((a) => columns.map((b) => grid[a][b] || NaN))),
  };
}
