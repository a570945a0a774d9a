import { describe, expect, test } from 'vitest';
import { select } from '@shared/tables/cube';
import { evaluate } from '@shared/index';
import { planOf } from '@shared/analysis/job';
import { narrow } from '@shared/analysis/sweep/sweep';
import { blockReport } from '@shared/publish/block';
import { workOut } from '@shared/publish/source';
import { isFlat, scenariosAt, sliceOf, sweepBlock } from '../../src-renderer/sweeps/run-view';

const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);
const [HIT, SAVE, ATTACKS] = ['attacker.hit', 'defender.save', 'attacker.attacks'];
const shot = (hit, save, attacks, damage = [3, 4]) => ({
  game: 'kill-team',
  action: 'shoot',
  attacker: { attacks, hit, damage },
  defender: { save, wounds: 30 },
});
const sweep = {
  name: 'Bolter',
  base: shot(3, 4, 4),
  axes: [
    { path: HIT, values: [2, 3, 4] },
    { path: SAVE, values: [3, 5] },
    { path: ATTACKS, values: [2, 3] },
  ],
  metrics: ['expectedDamage'],
};
const weaker = { ...sweep, name: 'Lasgun', base: shot(3, 4, 4, [2, 3]) };
const view = { metric: 'expectedDamage', x: HIT, y: SAVE, at: { [ATTACKS]: 1 } };
const damageOf = (scenario) => evaluate(scenario).expectedDamage;

function slice(own, shown, baseline?) {
  const runs = [own, baseline].map((sweep, id) => sweep && { id, sweep, status: 'done', engineVersion: 1 });
  const read = async (id, keep) => {
    const plan = planOf({ kind: 'sweep', sweep: narrow(runs[id].sweep, keep) });
    return plan.compute(0, plan.cells);
  };
  return sliceOf(runs[0], shown, read, runs[1]);
}

test('a slice reads only the cells in view, and a spot opens its own scenario', async () => {
  const shown = await slice(sweep, view);
  expect(shown.keep).toEqual([[0, 1, 2], [0, 1], [1]]);
  expect(shown.cube.values[5]).toBeCloseTo(damageOf(shot(4, 5, 3)), 12);
  expect(scenariosAt(sweep, shown, { panel: 0, x: 2, y: 0 })).toMatchObject([shot(4, 3, 3)]);
  expect(isFlat(shown.chart)).toBe(false);
});

test('a baseline is taken off cell by cell, opens as B, and goes with the export', async () => {
  const shown = await slice(sweep, view, weaker);
  const [a, b] = [shot(2, 3, 3), shot(2, 3, 3, [2, 3])];
  expect(shown.cube.values[0]).toBeCloseTo(damageOf(a) - damageOf(b), 12);
  expect(scenariosAt(sweep, shown, { panel: 0, x: 0, y: 0 }, weaker)).toMatchObject([a, b]);
  expect(sweepBlock(sweep, shown, weaker).source).toEqual({ kind: 'sweep', sweep, less: weaker });
  expect(isFlat((await slice(sweep, view, sweep)).chart)).toBe(true);
});

describe('a baseline with other axes', () => {
  const [hit, save, attacks] = sweep.axes;
  const gap = (hits, saves) => damageOf(shot(hits, saves, 3)) - damageOf(shot(hits, saves, 3, [2, 3]));
  const near = (values) => values.map((value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 12)));

  test('is matched by axis and value, and the export gives the same figures', async () => {
    const other = { ...weaker, axes: [attacks, save, { ...hit, values: [6, 4, 2] }] };
    const shown = await slice(sweep, view, other);
    const expected = near([gap(2, 3), gap(2, 5), NaN, NaN, gap(4, 3), gap(4, 5)]);
    expect([...shown.cube.values]).toEqual(expected);
    expect(shown.notes).toMatch(/only this run has it: .*Hit 3\+.*only the baseline has it: .*Hit 6\+/);
    expect([...select(workOut(sweepBlock(sweep, shown, other).source), shown.keep).values]).toEqual(expected);
    expect(scenariosAt(sweep, shown, { panel: 0, x: 2, y: 1 }, other)).toMatchObject([
      shot(4, 5, 3),
      shot(4, 5, 3, [2, 3]),
    ]);
    expect(scenariosAt(sweep, shown, { panel: 0, x: 1, y: 1 }, other)).toMatchObject([shot(3, 5, 3)]);
  });

  test("is held at this run's value on an axis of its own, and serves every value of one that it lacks", async () => {
    const wounds = { path: 'defender.wounds', values: [30, sweep.base.defender.wounds] };
    const shown = await slice(sweep, view, { ...sweep, base: shot(2, 4, 3), axes: [wounds, hit] });
    expect(shown.cube.values[5]).toBeCloseTo(damageOf(shot(4, 5, 3)) - damageOf(shot(4, 4, 3)), 12);
    expect(shown.notes).toMatch(new RegExp(`Wounds, and it is held at ${wounds.values[1]}. Only this run varies`));
  });

  test.each([
    [{ metrics: ['killChance'] }, 'no metric in common'],
    [{ axes: [{ path: 'defender.wounds', values: [5, 6] }] }, 'no axis in common'],
    [{ axes: [{ ...hit, values: [5, 6] }] }, 'has no cell at'],
  ])('stands side by side when it has %j', async (unlike, reason) => {
    const { answer, source } = await slice(sweep, view, { ...weaker, ...unlike });
    expect(answer.sentences[0]).toContain(reason);
    expect(answer.list.rows[1][2].value).toBeCloseTo(damageOf(shot(4, 3, 2)), 12);
    expect(workOut(source).list).toEqual(answer.list);
  });
});

test('a difference along an axis opens as the two scenarios whose A less B it shows', async () => {
  const shown = await slice(sweep, { ...view, difference: { path: ATTACKS, from: 0, less: 1 } });
  const [a, b] = scenariosAt(sweep, shown, { panel: 0, x: 0, y: 0 });
  expect([a, b]).toMatchObject([shot(2, 3, 2), shot(2, 3, 3)]);
  expect(shown.cube.values[0]).toBeCloseTo(damageOf(a) - damageOf(b), 12);
});

test('a small run is exported whole, and a large one only as far as it is in view', async () => {
  const small = sweepBlock(sweep, await slice(sweep, view));
  expect(small.source.sweep).toEqual(sweep);
  expect(small.look.keep[ATTACKS]).toEqual([1]);

  const more = ['defender.wounds', 'attacker.damage.0', 'attacker.damage.1'].map((path) => ({ path, values: upTo(8) }));
  const large = { ...sweep, axes: [...sweep.axes, ...more] };
  const { source, look } = sweepBlock(large, await slice(large, view));
  expect(source.sweep.axes.map(({ values }) => values)).toEqual([[2, 3, 4], [3, 5], [3], [1], [1], [1]]);
  expect(look.keep).toBeUndefined();
});

// Whichever fighter chooses, and whichever way the metric runs, hitting on 2+ beats hitting on 5+.
test.each([
  ['attacker', 'defender.expectedDamage', 'lower', -1],
  ['defender', 'defender.expectedDamage', 'higher', 1],
  ['attacker', 'attacker.expectedDamage', 'higher', 1],
  ['defender', 'attacker.expectedDamage', 'lower', -1],
])('an export takes the side of the %s who chooses: on %s, %s is better', async (player, metric, better, sign) => {
  const fighter = { attacks: 4, hit: 3, damage: [4, 5], wounds: 8 };
  const path = `${player}.hit`;
  const fight = {
    name: 'Duel',
    base: { game: 'kill-team', action: 'fight', attacker: fighter, defender: fighter },
    axes: [
      { path, values: [2, 5] },
      { path: ATTACKS, values: [3, 4] },
    ],
    metrics: [metric],
  };
  const shown = await slice(fight, { metric, x: ATTACKS, at: {}, difference: { path, from: 0, less: 1 } });
  const { source, look } = sweepBlock(fight, shown);
  expect(look.better).toBe(better);

  const { caption, tables } = blockReport(workOut(source), { ...look, verdict: true });
  const [gap, verdict] = tables[0].row(0).slice(-2);
  expect(caption).toContain(`better for the ${player}: ${better}`);
  expect(verdict).toContain('2+');
  expect(gap.value).toBeCloseTo(shown.cube.values[0], 12);
  expect(Math.sign(gap.value)).toBe(sign);
});
