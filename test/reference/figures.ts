import { expect } from 'vitest';

export const TOLERANCE = 1e-9;

/** Every figure in `expected` must match. A distribution's trailing zeros may be left out on either side. */
export function expectFigures(actual, expected, path = 'figure') {
  if (typeof expected === 'number') {
    return expect(Math.abs(actual - expected), `${path} is ${actual}, not ${expected}`).toBeLessThanOrEqual(TOLERANCE);
  }
  if (!Array.isArray(expected)) {
    for (const key in expected) expectFigures(actual[key], expected[key], `${path}.${key}`);
    return;
  }
  for (let i = 0; i < Math.max(actual.length, expected.length); i++) {
    expectFigures(actual[i] ?? 0, expected[i] ?? 0, `${path}.${i}`);
  }
}
