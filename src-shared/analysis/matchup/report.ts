import { unique } from '../../base/lists';
import type { Heatmap } from '../../tables/chart';
import type { Report } from '../../tables/report';
import { figure, type Cell, type Rows, type Table, marked } from '../../tables/table';
import { gridOf, type GridView } from './grid';
import { gridChart } from './grid-views';
import type { Matrix } from './matrix';

const finiteOrNull = (value: number): number | null => (Number.isFinite(value) ? value : null);

/** A row for each pair, with the attacker's best weapon. An attacker with none has nulls, never zeros. */
export function matrixReport(matrix: Matrix): Report {
  const { matchup, model } = matrix;
  const { attackers, defenders, shown, caption, defenderChooses: answered } = model;
  const size = attackers.length * defenders.length;
  /** The names, then the figures, then the rules that are not modelled. */
  const rowOf = <T>(
    index: number,
    noWeapon: T,
    show: (value: number, metric: number) => T,
    list: (unmodelled: string[]) => T,
  ): (string | T)[] => {
    const a = Math.floor(index / defenders.length);
    const d = index % defenders.length;
    const pick = matrix.pick(a, d);
    const choice = pick && attackers[a].choices[pick.choice];
    const answer = pick && defenders[d].choices[pick.answer];
    const row = [
      attackers[a].team,
      attackers[a].name,
      choice?.weapon ?? noWeapon,
      defenders[d].team,
      defenders[d].name,
    ];
    if (answered) row.push(answer?.weapon ?? noWeapon);
    for (let m = 0; m < shown.length; m++) row.push(show(matrix.value(shown[m], a, d), m));
    row.push(list(pick ? choice!.unmodelled.concat(answer!.unmodelled) : []));
    return row;
  };
  const data: Rows<unknown> = {
    columns: [
      'attackerTeam',
      'attacker',
      'weapon',
      'defenderTeam',
      'defender',
      ...(answered ? ['defenderWeapon'] : []),
      ...shown.map(({ key }) => key),
      'unmodelled',
    ],
    size,
    row: (index) => rowOf<unknown>(index, null, finiteOrNull, (unmodelled) => unmodelled),
  };
  const heads = ['Team', 'Attacker', 'Weapon', 'Enemy team', 'Defender', ...(answered ? ['Its weapon'] : [])];
  const table: Table = {
    type: 'table',
    title: '',
    heads: heads.length,
    columns: [...heads, ...shown.map(({ label }) => label), 'Not modelled'],
    size,
    row: (index) =>
      rowOf<Cell>(
        index,
        'no weapon',
        (value, m) => figure(value, shown[m]),
        (unmodelled) => unique(unmodelled).join(', '),
      ),
  };
  const chart = (): Heatmap => {
    const view = firstView(matrix);
    return gridChart(matrix, view, gridOf(matrix, view));
  };
  const isMarked = (index: number): boolean =>
    matrix.isOverBudget(Math.floor(index / defenders.length), index % defenders.length);
  return {
    title: matchup.name,
    tables: [marked(table, 'Note', isMarked)],
    caption: `${matrix.warning} ${caption}`.trim(),
    data: marked(data, 'note', isMarked),
    chart,
  };
}

export function firstView({ matchup, model }: Pick<Matrix, 'matchup' | 'model'>): GridView {
  const many = matchup.attackers.length + matchup.defenders.length > 2;
  return {
    metric: model.shown[0].key,
    level: many ? 'teams' : 'entrants',
    sort: many ? 'average' : 'roster',
    merged: true,
  };
}
