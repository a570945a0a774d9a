import { expect, test } from 'vitest';
import { parseMatchupJob } from '@shared/analysis/job';
import { gridOf } from '@shared/analysis/matchup/grid';
import { gridChart, gridCube } from '@shared/analysis/matchup/grid-views';
import { solveMatrix } from '@shared/analysis/matchup/matrix';
import { matrixReport } from '@shared/analysis/matchup/report';
import { averagedAt } from '../../../src-renderer/matchups/matrix-view';

const gun = (name, damage, rules = {}, unmodelled = []) => ({
  name,
  type: 'ranged',
  attacks: 4,
  hit: 3,
  damage,
  rules,
  unmodelled,
});
const rifle = gun('Rifle', [3, 4]);
const operative = (name, count, weapons = [rifle], save = 5) => ({ name, count, save, wounds: 12, weapons });
const team = (name, operatives) => ({ name, game: 'kill-team', operatives });
const wardens = team('Fen Wardens', [
  operative('Fen Warden Scout', 3),
  operative(
    'Gunner',
    1,
    [gun('Lance (wide)', [4, 5], {}, ['Fuse']), gun('Lance (narrow)', [3, 4], { piercing: 2 })],
    2,
  ),
  operative('Fen Warden Medic', 2),
  operative('Runner', 1, [gun('Carbine', [3, 4])], 6),
]);
const solved = (attackers, defenders) =>
  solveMatrix(parseMatchupJob({ name: 'Test', action: 'shoot', attackers, defenders, switches: {} }).matchup);
const matrix = solved([wardens], [wardens]);
const plain = { metric: 'expectedDamage', level: 'entrants', sort: 'roster' };
const view = { ...plain, merged: true };
const labels = (lines) => lines.map(({ label }) => label);

test('identical rows and columns are shown once, with every figure and average as it was', () => {
  const [all, merged] = [gridOf(matrix, plain), gridOf(matrix, view)];
  for (const lines of [merged.rows, merged.columns])
    expect(labels(lines)).toEqual(['Fen Warden Scout, Medic', 'Gunner', 'Runner']);
  const kept = [0, 1, 3, 4];
  expect([...merged.values]).toEqual(kept.flatMap((r) => kept.map((c) => all.values[r * 5 + c])));
});

test('a view stored without merging, and the rows of an export, keep every operative', () => {
  expect(gridCube(matrix, plain).dimensions.map(({ labels }) => labels.length)).toEqual([5, 5]);
  expect(matrixReport(matrix).data.size).toBe(16);
});

test('rows merge within a team only, and keep their team and weapon', () => {
  const two = solved([wardens, team('Others', [operative('Guard', 1)])], [wardens]);
  expect(labels(gridOf(two, { ...view, level: 'weapons' }).rows).filter((label) => label.endsWith('Rifle'))).toEqual([
    'Fen Warden Scout, Medic (Fen Wardens): Rifle',
    'Guard (Others): Rifle',
  ]);
});

test('a weapon is named once for its row, and a cell has only its mode and its own mark', () => {
  const chart = gridChart(matrix, view, gridOf(matrix, view));
  expect(chart.y.notes).toEqual(['Rifle', 'Lance', 'Carbine']);
  const cells = [1, 2].map((x) => ({ panel: 0, x, y: 1 }));
  expect(cells.map(chart.notes.at)).toEqual(['narrow', 'wide']);
  expect(cells.map(chart.marked)).toEqual([false, true]);
  expect(chart.notes.at({ panel: 0, x: 0, y: 0 })).toBe('');
});

test('the quick look at a cell’s weapons agrees with the pick', () => {
  for (let a = 0; a < 4; a++)
    for (let d = 0; d < 4; d++) expect(matrix.weapons(a, d)[0].weapon).toBe(matrix.choices(a, d).weapon);
});

test('an average lists cells whose counts give it back', () => {
  const grid = gridOf(matrix, view);
  for (const [x, y] of [
    [3, 1],
    [0, 3],
    [3, 3],
  ]) {
    const { table, spots } = averagedAt(matrix, grid, { panel: 0, x, y });
    const rows = spots.map((_, i) => table.row(i));
    const total = rows.reduce((sum, [, count, figure]) => sum + count.value * figure.value, 0);
    expect(total / 7).toBeCloseTo(grid.values[y * 4 + x], 12);
  }
});

test('namesakes that merge are counted', () => {
  const twins = team('Twins', [operative('Guard', 1), operative('Guard', 1), operative('Porter', 1)]);
  expect(labels(gridOf(solved([wardens], [twins]), view).columns)).toEqual(['Guard ×2, Porter']);
});
