import { expect, test, vi } from 'vitest';
import { BudgetError } from '@shared/base/errors';
import { parseMatchupJob } from '@shared/analysis/job';
import { findings } from '@shared/analysis/matchup/findings';
import { gridOf } from '@shared/analysis/matchup/grid';
import { solveMatrix } from '@shared/analysis/matchup/matrix';
import { matrixReport } from '@shared/analysis/matchup/report';
import { workOut } from '@shared/publish/source';
import { runReport } from '@shared/tables/report';
import { evaluate } from '@shared/games';
import { STUDIES, studySweep } from '@shared/analysis/studies';

// A real refusal takes seconds to reach, so here five attack dice are over budget.
vi.mock('@shared/games/kill-team/engine/shoot/shoot', async (original) => {
  const real = await original();
  const shoot = (scenario) => {
    if (scenario.attacker.attacks === 5) throw new BudgetError('The dice step', '');
    return real.shoot(scenario);
  };
  return { ...real, shoot };
});

const attacker = { attacks: 4, hit: 3, damage: [3, 4] };
const base = { game: 'kill-team', action: 'shoot', attacker, defender: { save: 4, wounds: 10 } };

test('a sweep goes on past an over-budget cell, which is empty, marked and counted', () => {
  const sweep = { base, axes: [{ path: 'attacker.attacks', values: [5, 4] }], metrics: ['expectedDamage'] };
  const { data, tables, caption } = runReport(workOut({ kind: 'sweep', sweep }));
  expect(data.columns).toEqual(['attacker.attacks', 'expectedDamage', 'note']);
  expect([data.row(0), data.row(1)]).toEqual([
    [5, null, 'over budget'],
    [4, evaluate(base).expectedDamage, ''],
  ]);
  expect(tables[0].row(0).at(-1)).toBe('over budget');
  expect(caption).toContain('left empty: 1 of 2 cells');
});

test("a study's verdict speaks only of the cases that have figures", () => {
  const whole = studySweep(STUDIES[0]);
  const verdict = (values) => {
    const sweep = { ...whole, axes: [{ path: 'attacker.attacks', values }, whole.axes.at(-1)] };
    return workOut({ kind: 'verdict', study: 'cover', sweep }).sentences[0];
  };
  expect(verdict([3, 4, 5]).split(' That leaves out 1 case with no figure.')).toSatisfy(
    (parts) => parts.length === 2 && parts.join('') === verdict([3, 4]),
  );
  expect(verdict([5])).toBe('With these inputs no case has a figure.');
});

test('a matchup names no best weapon where one is over budget, and its findings refuse', () => {
  const gun = (attacks) => ({
    ...attacker,
    name: `Gun ${attacks}`,
    type: 'ranged',
    attacks,
    rules: {},
    unmodelled: [],
  });
  const operative = (name, ...weapons) => ({ name, count: 1, save: 4, wounds: 10, weapons });
  const team = {
    name: 'Red',
    game: 'kill-team',
    operatives: [operative('Gunner', gun(3), gun(5)), operative('Trooper', gun(4))],
  };
  const { matchup } = parseMatchupJob({
    name: 'Mirror',
    action: 'shoot',
    attackers: [team],
    defenders: [team],
    switches: {},
  });
  const matrix = solveMatrix(matchup, 'skip');
  const { values, caption } = gridOf(matrix, { metric: 'expectedDamage', level: 'entrants', sort: 'roster' });
  expect([...values.slice(0, 4)]).toEqual([NaN, NaN, NaN, expect.closeTo(evaluate(base).expectedDamage, 9)]);
  expect(caption).toContain('left empty: 2 of 4 cells');
  const { data } = matrixReport(matrix);
  expect(data.row(0).filter((value) => typeof value === 'number')).toEqual([]);
  expect([data.row(0).at(-1), data.row(2).at(-1)]).toEqual(['over budget', '']);
  expect(() => findings(matchup)).toThrow('fixed budget');
});
