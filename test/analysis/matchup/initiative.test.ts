import { expect, test } from 'vitest';
import { parseMatchupJob } from '@shared/analysis/job';
import { solveMatrix } from '@shared/analysis/matchup/matrix';
import { matrixReport } from '@shared/analysis/matchup/report';
import { evaluate } from '@shared/games';
import { workOut } from '@shared/publish/source';
import { runReport } from '@shared/tables/report';

const blade = { attacks: 3, hit: 4, damage: [3, 5], rules: { relentless: true } };
const base = {
  game: 'kill-team',
  action: 'fight',
  attacker: { ...blade, wounds: 8 },
  defender: { ...blade, wounds: 8 },
};
const killChance = (initiative) => evaluate({ ...base, play: { initiative } }).attacker.killChance;

test('a sweep over the initiative gives each Fight, and none is rolling in turn', () => {
  const values = ['none', 'attacker', 'defender'];
  const sweep = { base, axes: [{ path: 'play.initiative', values }], metrics: ['attacker.killChance'] };
  const { data } = runReport(workOut({ kind: 'sweep', sweep }));
  expect(values.map((_, i) => data.row(i)[1])).toEqual(values.map(killChance));
  expect(killChance('none')).toBe(evaluate(base).attacker.killChance);
  expect(killChance('defender')).not.toBeCloseTo(killChance('none'), 6);
});

test('a matchup rolls at once, and says so', () => {
  const weapons = [{ ...blade, name: 'Blade', type: 'melee', unmodelled: [] }];
  const teams = [
    { name: 'Red', game: 'kill-team', operatives: [{ name: 'Duellist', count: 1, save: 4, wounds: 8, weapons }] },
  ];
  const switches = { play: { initiative: 'defender' } };
  const { matchup } = parseMatchupJob({ name: 'Test', action: 'fight', attackers: teams, defenders: teams, switches });
  const { data, caption } = matrixReport(solveMatrix(matchup));
  expect(data.row(0)[data.columns.indexOf('killChance')]).toBeCloseTo(killChance('defender'), 12);
  expect(caption).toContain('both roll at once, defender has initiative');
});
