import { afterEach, expect, test, vi } from 'vitest';
import { mapInSteps } from '@shared/base/steps';
import { withPauses } from '../../src-renderer/pauses';

afterEach(() => vi.restoreAllMocks());

test('the window gets a turn after a slow step, and none between quick ones', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const order = [];
  setTimeout(() => order.push('window'));
  const steps = mapInSteps([1, 2, 50, 3], (ms) => {
    order.push(ms);
    return (now += ms);
  });
  expect(await withPauses(steps)).toEqual([1, 3, 53, 56]);
  expect(order).toEqual([1, 2, 50, 'window', 3]);
});
