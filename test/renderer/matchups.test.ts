import { expect, test } from 'vitest';
import { evaluate } from '@shared/index';
import { gridOf } from '@shared/analysis/matchup/grid';
import { gridChart } from '@shared/analysis/matchup/grid-views';
import { solveMatrix } from '@shared/analysis/matchup/matrix';
import { BUILT_IN } from '@shared/games/roster';
import { levelsOf, matrixBlock, pairInView } from '../../src-renderer/matchups/matrix-view';
import { rankedScenarios, rankingTable, rankingView, targetGroups } from '../../src-renderer/matchups/ranking';

const [line, elite] = ['Line infantry', 'Elite'].map((name) => BUILT_IN.find((roster) => roster.name === name));
const matrixOf = (...defenders) =>
  solveMatrix({ name: 'Test', action: 'shoot', attackers: [line], defenders, switches: {} });
const [two, many] = [matrixOf(elite), matrixOf(line, elite)];
const view = { metric: 'expectedDamage', level: 'entrants', sort: 'roster' };
const drilled = { ...view, drill: [0, 1] };

test('rows can be teams only while more than two rosters are in view', () => {
  const levels = (matrix, shown) => levelsOf(matrix, shown).map(([level]) => level);
  expect(levels(many, view)).toEqual(['teams', 'entrants', 'weapons']);
  expect(levels(many, drilled)).toEqual(['entrants', 'weapons']);
  expect(levels(two, view)).toEqual(['entrants', 'weapons']);
});

test('the pair in view is the only pair, or the one opened', () => {
  expect(pairInView(two.matchup, view)).toEqual(two.matchup);
  expect(pairInView(many.matchup, view)).toBeUndefined();
  expect(pairInView(many.matchup, drilled)).toEqual(two.matchup);
});

test('an export holds the matchup, the view and the baseline', () => {
  expect(matrixBlock(two, view, many).source).toEqual({
    kind: 'matchup',
    matchup: two.matchup,
    view,
    baseline: many.matchup,
  });
});

test('one row or one column has no average to repeat it', () => {
  const drawn = (matrix, shown) => {
    const grid = gridOf(matrix, shown);
    const { x, y, panels } = gridChart(matrix, shown, grid);
    return { x: x.labels, y: y.labels, values: [...panels[0].values], all: [...grid.values] };
  };
  const teams = { ...view, level: 'teams' };
  const oneRow = drawn(many, teams);
  expect(oneRow).toMatchObject({ x: [line.name, 'Elite', 'Average'], y: [line.name], values: oneRow.all.slice(0, 3) });
  const oneColumn = drawn(solveMatrix({ ...two.matchup, attackers: [line, elite] }), teams);
  const values = [0, 2, 4].map((at) => oneColumn.all[at]);
  expect(oneColumn).toMatchObject({ x: ['Elite'], y: [line.name, 'Elite', 'Average'], values });

  const { columns } = rankingTable(two, gridOf(two, rankingView('expectedDamage', targetGroups(two).slice(-1))));
  expect(columns).toEqual(['Rank', 'Weapon', `Expected damage against ${elite.operatives.at(-1).name}`]);
});

test('a ranking is best first, and each figure opens the scenario that gives it', () => {
  const groups = targetGroups(many);
  const team = groups.find(({ label }) => label === 'Elite');
  // The last operative is in that team, and counts once.
  const grid = gridOf(many, rankingView('expectedDamage', [team, groups.at(-1)]));
  const table = rankingTable(many, grid);
  expect(table.columns).toHaveLength(3 + elite.operatives.length);

  const rows = Array.from({ length: table.size }, (_, rank) => table.row(rank));
  const averages = rows.map((row) => row[2].value);
  expect(averages.length).toBeGreaterThan(1);
  expect(averages).toEqual(averages.toSorted((a, b) => b - a));
  for (const [rank, row] of rows.entries())
    for (const [i, { value }] of row.slice(3).entries())
      expect(evaluate(rankedScenarios(many, grid, rank, i + 1)[0]).expectedDamage).toBeCloseTo(value, 9);
});
