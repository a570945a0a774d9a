import type { GridView, Grid } from '@shared/analysis/matchup/grid';
import type { Matrix } from '@shared/analysis/matchup/matrix';
import { unique } from '@shared/base/lists';
import type { Scenario } from '@shared/games/scenario';
import { capital } from '@shared/base/words';
import { figure, type Table } from '@shared/tables/table';

/** A team or one of its members, as places among the matrix's defenders. */
export interface TargetGroup {
  label: string;
  detail: string;
  members: number[];
}

/** With more targets than this, the table gives only the average. */
const MOST_COLUMNS = 8;

/** What is ranked. A unit attacks with all its weapons at once. */
export const rankedNoun = ({ model }: Matrix): string => (model.noun === 'unit' ? 'unit' : 'weapon');

export function targetGroups({ model }: Matrix): TargetGroup[] {
  const all = model.defenders.map((defender, i) => ({ ...defender, i }));
  const teams = unique(all.map(({ team }) => team)).map((team) => ({
    label: team,
    detail: 'The whole team',
    members: all.filter((each) => each.team === team).map(({ i }) => i),
  }));
  return [
    ...teams,
    ...all.map(({ name, team, wounds, i }) => ({ label: name, detail: `${team} · ${wounds} wounds`, members: [i] })),
  ];
}

/** Every weapon, best first, against the chosen targets, or against all if none is chosen. */
export function rankingView(metric: string, chosen: TargetGroup[]): GridView {
  return { metric, level: 'weapons', sort: 'average', targets: unique(chosen.flatMap(({ members }) => members)) };
}

/** The places in the grid of the rows that have a weapon. */
const armedRows = ({ rows }: Grid): number[] => rows.flatMap(({ choice }, r) => (choice === undefined ? [] : r));

export function rankingTable(matrix: Matrix, grid: Grid): Table {
  const { rows, columns, values, metric } = grid;
  const armed = armedRows(grid);
  const isAverage = columns.length > 1;
  const listedColumns = isAverage && columns.length <= MOST_COLUMNS ? columns : [];
  const at = (row: number, column: number): ReturnType<typeof figure> =>
    figure(values[row * (columns.length + 1) + column], metric);
  return {
    type: 'table',
    title: '',
    heads: 2,
    size: armed.length,
    columns: [
      'Rank',
      capital(rankedNoun(matrix)),
      isAverage ? `Average ${metric.label.toLowerCase()}` : `${metric.label} against ${columns[0]?.label}`,
      ...listedColumns.map(({ label }) => label),
    ],
    row(rank) {
      const r = armed[rank];
      const { unmodelled } = matrix.model.attackers[rows[r].members[0]].choices[rows[r].choice!];
      return [
        String(rank + 1),
        rows[r].label + (unmodelled.length ? ' †' : ''),
        at(r, columns.length),
        ...listedColumns.map((_, c) => at(r, c)),
      ];
    },
  };
}

/** The scenarios of one of the table's figures. Column 0, the average, gives the middle target. */
export function rankedScenarios(matrix: Matrix, grid: Grid, rank: number, column: number): Scenario[] {
  const { members, choice } = grid.rows[armedRows(grid)[rank]];
  const target = grid.columns[column ? column - 1 : grid.columns.length >> 1];
  return matrix.scenarios(members[0], target.members[0], choice);
}
