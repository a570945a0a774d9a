import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { expectFigures } from './figures';
import { slowAttack } from './warhammer';
import { average, dice, total } from './warhammer-rolls';

const vectors = readFileSync('test/vectors/warhammer-40k.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const size = ({ count = 1, attacks, rules: { rapidFire, sustainedHits, blast, cleave } = {} }) =>
  count *
  (average(dice(attacks)) + average(dice(rapidFire)) + (blast || cleave ? 4 : 0)) *
  (1 + average(dice(sustainedHits))) ** 2;
const small = vectors.filter(({ scenario }) => total(scenario.weapons.map(size)) <= 4);

test.each(small)('the slow solver matches the vector $name', (vector) =>
  expectFigures(slowAttack(vector.scenario), vector.expect),
);
