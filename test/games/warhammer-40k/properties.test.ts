import fc from 'fast-check';
import { expect, it } from 'vitest';
import { evaluate } from '@shared/games';
import { expectFigures, TOLERANCE } from '../../reference/figures';
import { slowAttack } from '../../reference/warhammer';
import { attacks, modifiedAttacks } from './arbitraries';

const check = (shape, numRuns, property) =>
  fc.assert(fc.property(attacks(shape), property), { seed: 40, numRuns, endOnFailure: true });

it.each([
  ['one weapon into one group', { weapons: [1, 1], groups: [1, 1], wounds: 6 }, 150],
  ['one weapon into mixed groups', { weapons: [1, 1], groups: [2, 4], wounds: 5 }, 400],
  ['several weapons into mixed groups', { weapons: [2, 3], groups: [2, 3], wounds: 3 }, 150],
])('%s matches the slow solver', { timeout: 60_000 }, (_, shape, runs) =>
  check(shape, runs, (scenario) => expectFigures(evaluate(scenario), slowAttack(scenario))),
);

it.each([
  ['modifiers', { weapons: [1, 2], groups: [1, 3], wounds: 2, modifiers: [1, 5] }, 300],
  [
    'one-die re-rolls for one weapon',
    { weapons: [1, 1], groups: [1, 3], wounds: 3, modifiers: [0, 2], rerolls: [1, 3] },
    200,
  ],
  [
    'one-die re-rolls shared by weapons',
    { weapons: [2, 3], groups: [1, 2], wounds: 2, modifiers: [0, 1], rerolls: [1, 2] },
    60,
  ],
])('an attack with %s matches the slow solver', { timeout: 60_000 }, (_, shape, numRuns) =>
  fc.assert(
    fc.property(modifiedAttacks(shape), (scenario) => expectFigures(evaluate(scenario), slowAttack(scenario))),
    { seed: 40, numRuns, endOnFailure: true },
  ),
);

it('gives the other reading exactly when it differs', { timeout: 60_000 }, () => {
  const seen = new Set();
  check({ weapons: [1, 2], groups: [1, 2], wounds: 3 }, 150, (scenario) => {
    const reading = scenario.play.reading === 'core' ? 'summary' : 'core';
    const other = slowAttack({ ...scenario, play: { ...scenario.play, reading } });
    const { otherReading, distribution, expectedDamage } = evaluate(scenario);
    seen.add(otherReading?.reading);
    if (!otherReading) return expectFigures(distribution, other.distribution);
    expect(otherReading.reading).toBe(reading);
    expectFigures(otherReading, other);
    expect(Math.abs(expectedDamage - other.expectedDamage)).toBeGreaterThan(TOLERANCE);
  });
  expect(seen).toEqual(new Set([undefined, 'summary', 'core']));
});
