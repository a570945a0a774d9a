import { unique } from '../../base/lists';
import type { Heatmap } from '../../tables/chart';
import type { Report } from '../../tables/report';
import { figure, type Cell, type Rows, type Table, marked } from '../../tables/table';
import { gridOf, type GridView } from './grid';
import { gridChart } from './grid-views';
import type { Matrix } from './matrix';

/** A row for each pair, with the attacker's best weapon. An attacker with none has nulls, never zeros. */
export function matrixReport(matrix: Matrix): Report {
  const { matchup, model } = matrix;
  const { attackers, defenders, shown, caption, defenderChooses: answered } = model;
  const size = attackers.length * defenders.length;
  const rowOf = <T>(
    index: number,
    show: (value: number, metric: number) => T,
  ): { names: (string | null)[]; values: T[]; unmodelled: string[] } => {
    const [a, d] = [Math.floor(index / defenders.length), index % defenders.length];
    const [own, other, pick] = [attackers[a], defenders[d], matrix.pick(a, d)];
    const [choice, answer] = pick ? [own.choices[pick.choice], other.choices[pick.answer]] : [];
    return {
      names: [
        own.team,
        own.name,
        choice?.weapon ?? null,
        other.team,
        other.name,
        ...(answered ? [answer?.weapon ?? null] : []),
      ],
      values: shown.map((metric, m) => show(matrix.value(metric, a, d), m)),
      unmodelled: pick ? [...choice!.unmodelled, ...answer!.unmodelled] : [],
    };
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
    row(index) {
      const { names, values, unmodelled } = rowOf(index, (value) => (Number.isFinite(value) ? value : null));
      return [...names, ...values, unmodelled];
    },
  };
  const heads = ['Team', 'Attacker', 'Weapon', 'Enemy team', 'Defender', ...(answered ? ['Its weapon'] : [])];
  const table: Table = {
    type: 'table',
    title: '',
    heads: heads.length,
    columns: [...heads, ...shown.map(({ label }) => label), 'Not modelled'],
    size,
    row(index): Cell[] {
      const { names, values, unmodelled } = rowOf(index, (value, m) => figure(value, shown[m]));
      return [...names.map((name) => name ?? 'no weapon'), ...values, unique(unmodelled).join(', ')];
    },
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
