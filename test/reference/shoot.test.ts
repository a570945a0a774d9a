import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { expectFigures } from './figures';
import { slowShoot } from './shoot';

const vectors = readFileSync('test/vectors/kill-team-shoot.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const sample = vectors.filter(({ scenario }, i) => i % 4 === 0 && scenario.attacker.attacks <= 5);

test.each(sample)('the slow solver matches the vector $name', (vector) =>
  expectFigures(slowShoot(vector.scenario), vector.expect),
);
