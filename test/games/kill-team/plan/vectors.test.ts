import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { planSchema } from '@shared/games/kill-team/plan/schema';
import { solvePlan } from '@shared/games/kill-team/plan/solve';

const VECTORS = readFileSync('test/vectors/kill-team-plan.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(VECTORS)('$name', ({ scenario, expect: expected }) => {
  const { value, killChances, deathChances, openings } = solvePlan(planSchema.parse(scenario));
  expect(value).toBeCloseTo(expected.value, 10);
  expect(Math.max(0, openings[0].value)).toBeCloseTo(expected.value, 10);
  // Following the plan forwards comes to the value that solving it backwards found.
  const worthOf = (operatives, chances, usual) =>
    operatives.reduce((sum, { name, worth = usual }) => sum + worth * chances[name], 0);
  expect(worthOf(scenario.targets, killChances, 1) - worthOf(scenario.attackers, deathChances, 0)).toBeCloseTo(
    value,
    10,
  );
});
