import { expect, test } from 'vitest';
import { differenceAlong } from '@shared/analysis/sweep/view';

const dimensions = [
  { path: 'save', title: 'Save', labels: ['3+', '4+'] },
  { path: 'ceaseless', title: 'Ceaseless', labels: ['off', 'on'] },
];
const view = { metric: 'expectedDamage', x: 'save', y: 'ceaseless', at: {} };

test('a difference starts as the first value less the second, but a rule as on less off', () => {
  expect(differenceAlong(dimensions, view, 'save').difference).toEqual({ path: 'save', from: 0, less: 1 });
  expect(differenceAlong(dimensions, view, 'ceaseless').difference).toEqual({ path: 'ceaseless', from: 1, less: 0 });
});
