import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { evaluate } from '@shared/games';

function expectFigures(actual, expected, path = '') {
  if (typeof expected === 'number') return expect(Math.abs(actual - expected), path).toBeLessThanOrEqual(1e-9);
  // A vector leaves out a distribution's trailing zeros.
  const keys = Array.isArray(expected) ? Array(Math.max(expected.length, actual.length)).keys() : Object.keys(expected);
  const padding = Array.isArray(expected) ? 0 : undefined;
  for (const key of keys) expectFigures(actual[key] ?? padding, expected[key] ?? padding, `${path}.${key}`);
}

describe.each(['kill-team-shoot', 'kill-team-fight', 'kill-team-initiative', 'warhammer-40k'])('%s', (file) => {
  const lines = readFileSync(`test/vectors/${file}.jsonl`, 'utf8').trim().split('\n');
  test.each(lines.map((line) => JSON.parse(line)))('$name', (vector) =>
    expectFigures(evaluate(vector.scenario), vector.expect),
  );
});
