import { unique } from '../lists';
import type { Heatmap } from '../report/chart';
import type { Cube } from '../report/cube';
import { gridOf, type Grid, type GridView, type Line } from './grid';
import { sideName } from './matchup';
import type { Matrix } from './matrix';

function titlesOf({ matchup }: Matrix, { drill }: GridView): string[] {
  return [matchup.attackers, matchup.defenders].map(
    (rosters, side) => `${side ? 'Defenders' : 'Attackers'}: ${drill ? rosters[drill[side]]?.name : sideName(rosters)}`,
  );
}

const labelsOf = (lines: Line[]): string[] => [...lines.map(({ label }) => label), 'Average'];

const MOST_WEAPONS_NAMED = 3;

/** A table has no room for a weapon in each cell, so its rows name those that were best against any column. */
function withWeapons(matrix: Matrix, row: Line, columns: Line[]): Line {
  const weapons = unique(
    row.members.flatMap((a) =>
      columns.flatMap(({ members }) => members.flatMap((d) => matrix.arms(a, d)?.weapon ?? [])),
    ),
  );
  const named = weapons.length > MOST_WEAPONS_NAMED ? `the best of ${weapons.length}` : weapons.join(' or ');
  return weapons.length ? { ...row, label: `${row.label}: ${named}` } : row;
}

export function gridCube(matrix: Matrix, view: GridView, baseline?: Matrix): Cube {
  const {
    rows,
    columns,
    metric: { of: _, ...metric },
    values,
    caption,
  } = gridOf(matrix, view, baseline);
  const dimensions = [
    {
      path: 'attacker',
      title: 'Attacker',
      labels: labelsOf(view.level === 'entrants' ? rows.map((row) => withWeapons(matrix, row, columns)) : rows),
    },
    { path: 'defender', title: 'Defender', labels: labelsOf(columns), named: true },
  ];
  return {
    title: matrix.matchup.name,
    caption: `${titlesOf(matrix, view).join('. ')}. ${caption}`,
    dimensions,
    raw: [rows, columns].map(labelsOf),
    metrics: [metric],
    values,
  };
}

export function gridChart(matrix: Matrix, view: GridView, { rows, columns, metric, values, caption }: Grid): Heatmap {
  const [y, x] = titlesOf(matrix, view);
  const isPair = (r: number, c: number): boolean => view.level !== 'teams' && r < rows.length && c < columns.length;
  const armsAt = (r: number, c: number): ReturnType<Matrix['arms']> =>
    isPair(r, c) ? matrix.arms(rows[r].members[0], columns[c].members[0], rows[r].arm) : undefined;
  return {
    type: 'heatmap',
    title: matrix.matchup.name,
    caption,
    metric,
    x: { title: x, labels: labelsOf(columns) },
    y: { title: y, labels: labelsOf(rows) },
    named: true,
    panels: [{ title: '', values }],
    marked: (spot) => Boolean(armsAt(spot.y, spot.x)?.unmodelled.length),
    note: view.level === 'entrants' ? (spot) => armsAt(spot.y, spot.x)?.weapon ?? '' : undefined,
    detail(spot) {
      const arms = armsAt(spot.y, spot.x);
      if (!arms) return isPair(spot.y, spot.x) ? 'No weapon for this action' : '';
      return `${arms.weapon}${arms.answer ? ` against ${arms.answer}` : ''}${arms.unmodelled.length ? `. † Not modelled: ${arms.unmodelled.join(', ')}` : ''}`;
    },
  };
}
