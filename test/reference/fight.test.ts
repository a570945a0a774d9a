import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { slowFight } from './fight';
import { expectFigures } from './figures';

const vectors = readFileSync('test/vectors/kill-team-fight.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(vectors.filter((_, i) => i % 4 === 0))('the slow solver matches the vector $name', (vector) =>
  expectFigures(slowFight(vector.scenario), vector.expect),
);
