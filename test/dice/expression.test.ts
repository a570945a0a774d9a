import fc from 'fast-check';
import { expect, test } from 'vitest';
import { highest, parseDice, printDice, rollOf } from '@shared/dice/expression';
import { expectFigures } from '../reference/figures';

test.each([
  [3, 3],
  [' 12 ', 12],
  ['d3', 'D3'],
  ['1D6', 'D6'],
  ['2D6+3', '2D6+3'],
  ['2 d6 + 3', '2D6+3'],
])('%j is read as %j', (typed, printed) => expect(printDice(parseDice(typed))).toBe(printed));

test.each(['', 'N/A', '*', 'D', 'D4', '0D6', 'D6-1', 'D6+', '1 2', -1, 1.5, NaN, 1e21])('%j is not dice', (typed) =>
  expect(parseDice(typed)).toBeUndefined(),
);

test('2D3+1 is rolled exactly', () => expectFigures(rollOf('2D3+1'), [0, 0, 0, 1 / 9, 2 / 9, 3 / 9, 2 / 9, 1 / 9]));

test('any text is refused, or is dice that print back and sum to 1', () => {
  const text = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'dD+ 01236-.'), maxLength: 7 }),
    fc.stringMatching(/^\d? ?[dD][346]( ?\+ ?\d{1,2})?$/),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.property(text, (typed) => {
    const dice = parseDice(typed);
    fc.pre(dice !== undefined);
    expect(parseDice(printDice(dice))).toEqual(dice);
    const chances = rollOf(typed);
    expectFigures([chances.reduce((sum, p) => sum + p), chances.length - 1], [1, highest(typed)]);
  });
  fc.assert(property, { seed: 2024, numRuns: 500 });
});
