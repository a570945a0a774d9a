import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate, plan } from '@shared/index';
import { expectFigures, TOLERANCE } from '../../../reference/figures';
import { slowPlan } from '../../../reference/plan';
import { anyShoot } from '../arbitraries';
import { tinyPlan } from './arbitraries';
import { attacker, planOf } from './plans';

// For a longer hunt: FUZZ_SCALE=50 FUZZ_SEED=7 npx vitest run test/games/kill-team/plan/properties --testTimeout 0
const scale = Number(process.env.FUZZ_SCALE ?? 1);
const seed = Number(process.env.FUZZ_SEED ?? 2024);
const holds = (runs, ...property) =>
  fc.assert(fc.property(...property), { seed, numRuns: runs * scale, endOnFailure: true });

/** The slow solver's time grows steeply with both. */
const isQuick = ({ attackers, commandPoints }) =>
  attackers.flatMap(({ activations }) => activations.flat()).length + commandPoints <= 3;

function equalsSlowSolver(input) {
  expectFigures(plan(input).value, slowPlan(input));
}

test('a plan equals the slow solver', () => holds(30, tinyPlan().filter(isQuick), equalsSlowSolver));

test('a plan equals the slow solver when both teams have a limited rule', () =>
  holds(20, tinyPlan({ activations: 1, limits: true }).filter(isQuick), equalsSlowSolver));

test('an extra attacker or point never lowers the value', () =>
  holds(30, tinyPlan({ attackers: [2, 3], activations: 1 }), (input) => {
    const { value, pointWorths } = plan(input);
    expect(value).toBeGreaterThanOrEqual(plan({ ...input, attackers: input.attackers.slice(1) }).value - TOLERANCE);
    const richer = plan({ ...input, commandPoints: input.commandPoints + 1 });
    expect(richer.value).toBeGreaterThanOrEqual(value - TOLERANCE);
    expectFigures(richer.pointWorths, [...pointWorths, richer.value - value]);
  }));

test('a plan of one Shoot equals the scenario played to kill', () =>
  holds(60, anyShoot(), ({ attacker: { wounds, woundsLeft, ...weapon }, defender }) => {
    const ash = attacker('Ash', [{ action: 'shoot', ...weapon }], { wounds, woundsLeft });
    const scenario = { game: 'kill-team', action: 'shoot', attacker: { ...weapon, wounds, woundsLeft }, defender };
    const { killChance } = evaluate({ ...scenario, play: { objective: 'kill' } });
    expectFigures(plan(planOf([ash], [{ name: 'Oak', ...defender }])).value, killChance);
  }));

test('after an attack is played, the plan is worth what its branch promised', () =>
  holds(30, tinyPlan({ activations: 1 }), (input) => {
    // Relics that were tried are not among the things that a branch tells.
    fc.pre(!input.targets.some(({ rules }) => rules.saintlyRelics));
    const { value, next, branches } = plan(input);
    fc.pre(next !== undefined);
    const { value: _, ...made } = next;
    let mean = 0;
    for (const { chance, attackerWounds, targetWounds, pointsLeft, next: promised } of branches) {
      const played = [{ ...made, attackerWounds, targetWounds, pointsSpent: input.commandPoints - pointsLeft }];
      const after = plan({ ...input, played });
      if (promised) expectFigures(after.value, promised.value);
      else expect(after.next).toBeUndefined();
      mean += chance * after.value;
    }
    expectFigures(mean, value);
  }));
