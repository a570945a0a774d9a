import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { product } from '@shared/base/lists';
import { engineLoader } from '../../fresh-engine';
import { expectFigures } from '../../reference/figures';
import { fightsWith, KINDS, shootsWith } from './effect-arbitraries';
import { shootOf } from './scenarios';
import { decisive, slowOdds } from './slow-match';

let freshEngine;
beforeAll(async () => void (freshEngine = await engineLoader()));

const WEAPONS = [{}, { severe: true }, { rending: true }, { punishing: true }, { balanced: 1 }, { accurate: 1 }];
const TARGETS = [{}, { cover: 1 }, { cover: 1, normsToCrits: 1 }, { balanced: 1 }];
const ordinaryShoots = product([[1, 2, 3, 4], [2, 3, 4], [2, 4, 6], WEAPONS, TARGETS, ['damage', 'kill']]).map(
  ([attacks, hit, save, weapon, target, objective]) =>
    shootOf({ attacks, hit, rules: weapon }, { save, wounds: 8, rules: target }, { play: { objective } }),
);
const sample = (scenarios, numRuns) => fc.sample(scenarios, { seed: 11, numRuns });
const options = { kinds: KINDS, attacks: 3, dice: 2, rules: 4, effects: 1, entries: 1, clauses: 1 };

test('the first solve in a process is right', () => {
  const scenario = shootOf({ rules: { severe: true } }, { save: 6, wounds: 8, rules: { cover: 1 } });
  expect(freshEngine().solve(scenario).expectedDamage).toBeCloseTo(5.222, 3);
});

test.each([
  // Loading the engine is most of the cost. 5 divides no list's length, so every value still meets every other.
  ['ordinary Shoots', ordinaryShoots.filter((_, i) => i % 5 === 0)],
  ['Shoots with effects', sample(shootsWith(options), 200)],
  ['Fights with effects', sample(fightsWith({ ...options, attacks: 2 }), 150)],
])('%s equal the slow solver on a fresh engine, and come out the same in any order', (_, scenarios) => {
  const cold = scenarios.map((scenario) => freshEngine().solve(scenario));
  scenarios.forEach((scenario, i) =>
    expectFigures(decisive(scenario, cold[i]), decisive(scenario, slowOdds(scenario))),
  );
  const places = [...scenarios.keys()];
  for (const order of sample(fc.shuffledSubarray(places, { minLength: places.length }), 3)) {
    const { solve } = freshEngine();
    for (const i of order) expect(solve(scenarios[i])).toEqual(cold[i]);
  }
});
