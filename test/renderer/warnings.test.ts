import { expect, test } from 'vitest';
import { warningsByFile } from '../../src-renderer/rosters/warnings';

test("an import's warnings name each file once, and leave abilities to the table", () => {
  const warnings = [
    'a.txt: Scouts: took 5',
    'a.txt: abilities not modelled: Omen',
    'b.ros: empty',
    'a.txt: passed over',
  ];
  expect(warningsByFile(warnings)).toEqual([
    { file: 'a.txt', notes: ['Scouts: took 5', 'passed over'] },
    { file: 'b.ros', notes: ['empty'] },
  ]);
});
