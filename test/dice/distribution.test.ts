import { expect, test } from 'vitest';
import { between, convolve, eachSplit, mapValues, mean, repeat, trimmed } from '@shared/dice/distribution';

const COIN = [0.5, 0.5];

test('independent values add up', () => {
  expect(convolve(COIN, [0, 0.25, 0.75])).toEqual([0, 0.125, 0.5, 0.375]);
  expect(repeat(COIN, 3)).toEqual([1 / 8, 3 / 8, 3 / 8, 1 / 8]);
  expect(repeat(COIN, 0)).toEqual([1]);
});

test('figures are read from a distribution', () => {
  const d = repeat(COIN, 3);
  expect([mean(d), between(d, 2), between(d, -4, 0), between(d, 9)]).toEqual([1.5, 0.5, 1 / 8, 0]);
  expect(mapValues(d, (value) => Math.min(value, 1))).toEqual([1 / 8, 7 / 8]);
});

test('trimming drops trailing zeros alone', () => expect(trimmed([0, 1, 0, 0])).toEqual([0, 1]));

test('dice split among results by the multinomial', () => {
  const splits = {};
  eachSplit(2, [0.5, 0.25, 0.25], (counts, p) => (splits[counts.join('')] = p * 16));
  expect(splits).toEqual({ 200: 4, 110: 4, 101: 4, '020': 1, '011': 2, '002': 1 });
});
