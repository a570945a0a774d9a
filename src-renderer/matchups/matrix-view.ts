import type { Grid, GridView } from '@shared/analysis/matchup/grid';
import { linesIn } from '@shared/analysis/matchup/grid-line';
import type { Matchup } from '@shared/analysis/matchup/matchup';
import type { Matrix } from '@shared/analysis/matchup/matrix';
import { sum } from '@shared/base/lists';
import type { Block } from '@shared/publish/block';
import type { Spot } from '@shared/tables/chart';
import { figure, tableOf, type Table } from '@shared/tables/table';

const hasManyRosters = ({ attackers, defenders }: Matchup): boolean => attackers.length + defenders.length > 2;

/** What a row can stand for in this view, with the words for each. */
export function levelsOf({ matchup, model }: Matrix, { drill }: GridView): [GridView['level'], string][] {
  const levels: [GridView['level'], string][] = [
    ['entrants', `each ${model.noun}, best weapon`],
    ['weapons', 'each weapon'],
  ];
  return hasManyRosters(matchup) && !drill ? [['teams', 'each team'], ...levels] : levels;
}

/** The matchup of the two rosters in view, when there are just two. */
export function pairInView(matchup: Matchup, { drill }: GridView): Matchup | undefined {
  if (!drill) return hasManyRosters(matchup) ? undefined : matchup;
  return { ...matchup, attackers: [matchup.attackers[drill[0]]], defenders: [matchup.defenders[drill[1]]] };
}

export function matrixBlock({ matchup }: Matrix, view: GridView, baseline?: Matrix): Block {
  return {
    source: { kind: 'matchup', matchup, view, baseline: baseline?.matchup },
    look: { show: 'table', columns: 'defender', x: 'defender', y: 'attacker' },
  };
}

export interface Averaged {
  title: string;
  table: Table;
  /** The cell behind each row of the table. */
  spots: Spot[];
}

/** The cells that an average is of, highest first. The average of all is of the rows' averages. */
export function averagedAt({ model }: Matrix, { rows, columns, values, metric }: Grid, spot: Spot): Averaged {
  const isAcross = spot.y < rows.length;
  const [lines, entrants] = isAcross ? [columns, model.defenders] : [rows, model.attackers];
  const valueAt = ({ x, y }: Spot): number => values[y * (columns.length + 1) + x];
  const cells = lines
    .map((line, i) => ({ line, at: isAcross ? { ...spot, x: i } : { ...spot, y: i } }))
    .filter(({ at }) => !Number.isNaN(valueAt(at)))
    .sort((a, b) => valueAt(b.at) - valueAt(a.at) || 0);
  const listed = cells.map(({ line, at }) => {
    const members = linesIn(line).flatMap(({ members }) => members.map((i) => entrants[i]));
    const count = sum(members.map(({ count, choices }) => (choices.length ? count : 0)));
    return [line.label, figure(count, {}, { decimals: Number.isInteger(count) ? 0 : 1 }), figure(valueAt(at), metric)];
  });
  const [attacker, defender] = [rows[spot.y]?.label ?? 'Every attacker', columns[spot.x]?.label ?? 'every defender'];
  return {
    title: `${attacker} against ${defender}: ${figure(valueAt(spot), metric).text} on average`,
    table: tableOf('', [isAcross ? 'Defender' : 'Attacker', 'Count', metric.label], listed, 2),
    spots: cells.map(({ at }) => at),
  };
}
