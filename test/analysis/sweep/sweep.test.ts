import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { clearCaches } from '@shared/base/cache';
import { InputError } from '@shared/base/errors';
import { parseJob, planOf } from '@shared/analysis/job';
import { evaluate } from '@shared/games';
import { sweepNotes } from '@shared/analysis/sweep/plan';
import { cellAt, positionOf } from '@shared/model/dimension';
import { narrow, parseSweep } from '@shared/analysis/sweep/sweep';
import { shootOf } from '../../games/kill-team/scenarios';

const sweepOf = (axes, rest = {}) => ({ base: shootOf(), axes, ...rest });
const jobOf = (sweep) => parseJob({ kind: 'sweep', sweep });
const axis = (path, ...values) => ({ path, values });
const SAVES = { path: 'defender.save', from: 2, to: 6 };

describe('bad input', () => {
  const WIDE = { path: 'rounds', from: 1, to: 4000 };

  test.each([
    [{ axes: [] }, 'base is missing; allowed: an object'],
    [{ base: shootOf({ hit: 9 }) }, 'base.attacker.hit is 9; allowed: a whole number from 2 to 6'],
    [sweepOf([], { metric: [] }), /^metric is not a known field; allowed here: .*metrics/],
    [sweepOf([], { metrics: ['luck'] }), 'metrics.0 is "luck"; allowed, once each: expectedDamage, killChance'],
    [sweepOf([], { metrics: ['killChance', 'killChance'] }), 'metrics.1 is "killChance"; allowed, once each'],
    [sweepOf([{ path: 'rounds' }]), 'axes.0 (rounds): allowed: either "values", or "from" and "to"'],
    [sweepOf([{ ...SAVES, values: [2] }]), 'allowed: either "values", or "from" and "to"'],
    [sweepOf([axis('rounds')]), 'axes.0.values is []; allowed: at least 1'],
    [sweepOf([{ ...SAVES, to: 1 }]), '"from" is 2 and "to" is 1; allowed: a rising range'],
    [sweepOf([{ ...SAVES, to: 1e9 }]), 'allowed: a rising range of at most 10,000 values'],
    [sweepOf([{ ...SAVES, step: 0 }]), 'axes.0.step is 0; allowed: at least 1'],
    [sweepOf([{ ...SAVES, to: 7 }]), 'axes.0 (defender.save): defender.save is 7; allowed: a whole number from 2 to 6'],
    [sweepOf([{ ...SAVES, labels: ['a'] }]), '"labels" must have one entry for each value'],
    [sweepOf([SAVES, SAVES]), 'axes.1 (defender.save): this field is already an axis'],
    [sweepOf([axis('defender.armour', 1)]), 'defender.armour is not a known field; allowed here: save'],
    [sweepOf([axis('attacker.rules.luck', 1)]), 'attacker.rules.luck: not a known rule'],
    [sweepOf([axis('attacker.damage.2', 1)]), 'attacker.damage has no position 2; allowed: 0 to 1'],
    [sweepOf([axis('attacker.hit.x', 1)]), 'attacker.hit is a single value, with no field "x"'],
    [sweepOf([axis('__proto__.x', 1)]), 'that is not a scenario field'],
    [sweepOf([axis('action', 'fight')]), 'action cannot be an axis'],
    [sweepOf([WIDE, WIDE]), 'That is 16,000,000 cells; allowed: at most 10,000,000'],
    [
      sweepOf([axis('defender.wounds', 8, 12), axis('defender.woundsLeft', 5, 10)]),
      /^The cell at .*8.*10: defender.woundsLeft is 10; allowed: 1 to its wounds, 8/,
    ],
  ])('is refused before any cell runs: %#', (sweep, message) => {
    expect(() => jobOf(sweep)).toThrow(InputError);
    expect(() => jobOf(sweep)).toThrow(message);
  });

  test('an unknown kind of job', () =>
    expect(() => parseJob({ kind: 'walk' })).toThrow('kind is "walk"; allowed: "sweep", "study"'));
});

describe('cells', () => {
  test('come in axis order, the last axis fastest', () => {
    const plan = planOf(jobOf(sweepOf([{ ...SAVES, step: 2 }, axis('attacker.damage.1', 9, 5)])));
    const cells = Array.from({ length: plan.cells }, (_, cell) => plan.scenarioAt(cell));
    const names = cells.map(({ attacker, defender }) => `${defender.save} ${attacker.damage.join('/')}`);
    expect(names).toEqual(['2 3/9', '2 3/5', '4 3/9', '4 3/5', '6 3/9', '6 3/5']);
    expect(cells[0].attacker).toBe(cells[2].attacker);
  });

  test('are numbered both ways alike', () => {
    expect(positionOf([2, 3, 4], 21)).toEqual([1, 2, 1]);
    expect(cellAt([2, 3, 4], [1, 2, 1])).toBe(21);
  });

  /** Each cell's scenario, built apart from the code under test. */
  const expand = ({ base, axes }) =>
    axes.reduce(
      (cells, { path, values }) =>
        cells.flatMap((cell) =>
          values.map((value) => {
            const copy = structuredClone(cell);
            const keys = path.split('.');
            keys.slice(0, -1).reduce((node, key) => (node[key] ??= {}), copy)[keys.at(-1)] = value;
            return copy;
          }),
        ),
      [base],
    );

  test.each([
    ['the cover sweep', JSON.parse(readFileSync('test/fixtures/cover-sweep.json', 'utf8'))],
    ['no axes', sweepOf([])],
    [
      'datacard text, wounds, objectives and rounds',
      sweepOf([
        axis('attacker.rules', 'Rending, Hot', 'Ceaseless, Warp Gaze', { balanced: 1 }),
        axis('defender.woundsLeft', 4, 12),
        axis('play.objective', 'damage', 'kill'),
        axis('rounds', 1, 2),
      ]),
    ],
    [
      'whole weapons with one stat swept',
      sweepOf([
        axis('attacker', { attacks: 5, hit: 4, damage: [2, 3], rules: 'Severe' }, shootOf().attacker),
        axis('attacker.hit', 2, 5),
      ]),
    ],
  ])('equal evaluate of their scenario, in any chunks: %s', (_, input) => {
    const job = jobOf(input);
    const plan = planOf(job);
    const half = plan.cells >> 1;
    const later = plan.compute(half, plan.cells - half);
    const figures = [...plan.compute(0, half), ...later];
    clearCaches();
    const results = expand(job.sweep).map(evaluate);
    expect(figures).toEqual(results.flatMap((result) => job.sweep.metrics.map((key) => result[key])));
  });

  test('a chance past the end of the distribution is 0', () => {
    const plan = planOf(jobOf(sweepOf([], { metrics: ['distribution.4', 'distribution.99'] })));
    expect([...plan.compute(0, 1)]).toEqual([evaluate(shootOf()).distribution[4], 0]);
  });
});

test('a parsed sweep is valid input again', () => {
  const sweep = parseSweep(sweepOf([SAVES, axis('attacker.rules', 'Hot, Warp Gaze')]));
  expect(parseSweep(JSON.parse(JSON.stringify(sweep)))).toEqual(sweep);
});

test('rules that are not modelled are named, from the base and from axes', () => {
  const base = shootOf({}, { rules: 'Tough Hide' });
  const sweep = parseSweep({ base, axes: [axis('attacker.rules', 'Hot', 'Warp Gaze')] });
  expect(sweepNotes(sweep)).toEqual(['Tough Hide', 'Warp Gaze']);
});

test('narrowing keeps values and labels together', () => {
  const sweep = parseSweep(sweepOf([{ ...axis('rounds', 1, 2, 3), labels: ['a', 'b', 'c'] }]));
  expect(narrow(sweep, [[2, 0]]).axes).toEqual([{ path: 'rounds', values: [3, 1], labels: ['c', 'a'] }]);
});
