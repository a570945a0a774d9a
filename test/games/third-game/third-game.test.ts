import { expect, test, vi } from 'vitest';
import { sweepCube } from '@shared/analysis/compare/scenario-grid';
import { evaluate } from '@shared/games';
import { runReport } from '@shared/tables/report';

vi.mock('@shared/games/list', async (original) => ({
  GAME_LIST: [...(await original()).GAME_LIST, (await import('./coins')).coins],
}));

const base = { game: 'coins', coins: 3 };

test('a game that is only added to the list is checked and evaluated', () => {
  expect(evaluate(base)).toEqual({ expectedDamage: 1.5, killChance: 0.125, notes: [] });
  expect(() => evaluate({ ...base, coins: 10 })).toThrow(/coins.*1 to 9/);
});

test('it gets a sweep and a table', () => {
  const cube = sweepCube({ base, axes: [{ path: 'coins', values: [1, 2] }] });
  expect([...cube.values]).toEqual([0.5, 0.5, 1, 0.25]);
  const [table] = runReport(cube).tables;
  expect(table.columns).toEqual(['Coins', 'Expected damage', 'Kill chance']);
  expect(table.size).toBe(2);
});
