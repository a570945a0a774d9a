import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clearCaches } from '@shared/base/cache';
import { evaluate, solve } from '@shared/games';
import { parseScenario } from '@shared/games/scenario';
import { expectFigures, TOLERANCE } from '../../reference/figures';
import { slowShoot } from '../../reference/shoot';
import { anyShoot, HABITS, objectiveOf, plainShoot } from './arbitraries';

// For a longer hunt: FUZZ_SCALE=50 FUZZ_SEED=7 npx vitest run test/games/kill-team/shoot-properties --testTimeout 0
const scale = Number(process.env.FUZZ_SCALE ?? 1);
const seed = Number(process.env.FUZZ_SEED ?? 2024);
const holds = (runs, ...property) => fc.assert(fc.property(...property), { seed, numRuns: runs * scale });

test('the engine equals the slow solver on the objective, under any rules and habits', () =>
  holds(250, anyShoot(), (scenario) => {
    const key = objectiveOf(scenario);
    expectFigures(evaluate(scenario)[key], slowShoot(scenario)[key], key);
  }));

test('the engine equals the slow solver when many rules crowd the attack dice', () =>
  holds(80, anyShoot({ dice: 0, rules: 24, habits: 9 }), (scenario) => {
    const key = objectiveOf(scenario);
    expectFigures(evaluate(scenario)[key], slowShoot(scenario)[key], key);
  }));

test('the engine equals the slow solver on every figure, over rounds, when no tie can matter', () =>
  holds(80, plainShoot, (scenario) => expectFigures(evaluate(scenario), slowShoot(scenario))));

test('chances sum to 1, and the figures are those of the distribution', () =>
  holds(200, anyShoot({ attacks: 6, dice: 4 }), fc.constantFrom(1, 1, 2), (scenario, rounds) => {
    const { distribution, expectedDamage, killChance } = evaluate({ ...scenario, rounds });
    const total = (f) => distribution.reduce((sum, p, damage) => sum + p * Number(f(damage)), 0);
    expect(Math.min(...distribution)).toBeGreaterThanOrEqual(0);
    expectFigures(
      [1, expectedDamage, killChance],
      [total(() => 1), total((damage) => damage), total((damage) => damage >= scenario.defender.woundsLeft)],
    );
  }));

const { cover, defenderRerolls, attackerRerolls, accurate, rending, punishing, severe, mysticScry } = HABITS;

test.each([
  ['attacker', 1, { attackerRerolls, accurate, rending, punishing, severe, mysticScry }],
  ['defender', -1, { cover, defenderRerolls }],
])('best play is never worse than a habit for the %s', (_, sign, habits) =>
  holds(200, anyShoot({ attacks: 5, rules: 14, habits: 0 }), fc.record(habits), (scenario, habit) => {
    const key = objectiveOf(scenario);
    const habitual = evaluate({ ...scenario, play: { ...scenario.play, ...habit } });
    expect(sign * (evaluate(scenario)[key] - habitual[key])).toBeGreaterThanOrEqual(-TOLERANCE);
  }),
);

test('cached results equal cold ones, when operatives meet several enemies and habits', () =>
  holds(25, fc.array(anyShoot(), { minLength: 3, maxLength: 3 }), (inputs) => {
    const parsed = inputs.map(parseScenario);
    const mixed = parsed.flatMap((base) =>
      parsed.flatMap(({ attacker }) => parsed.map(({ defender }) => ({ ...base, attacker, defender }))),
    );
    const warm = mixed.map(solve);
    const cold = mixed.map((scenario) => {
      clearCaches();
      return solve(scenario);
    });
    expect(warm).toEqual(cold);
  }));
