import { expect, test } from 'vitest';
import { Cache, clearCaches, idOf, LocalCache } from '@shared/base/cache';

test('a full cache keeps the row in use, and tells of what it drops', () => {
  const dropped = [];
  const cache = new LocalCache(10, (value) => dropped.push(value));
  cache.set('old', 1, 'a', 7);
  cache.set('new', 1, 'b', 2);
  cache.set('new', 2, 'c', 2);
  expect([cache.get('old', 1), cache.get('new', 1), cache.get('new', 2)]).toEqual([undefined, 'b', 'c']);
  expect(dropped).toEqual(['a']);
});

test('a row that would fill the cache by itself goes too', () => {
  const cache = new LocalCache(10);
  cache.set('row', 1, 'a', 6);
  cache.weigh(6);
  expect(cache.get('row', 1)).toBeUndefined();
});

test("the thread's list of caches does not hold one that belongs to an owner", () => {
  const caches = [new Cache(10), new LocalCache(10)];
  for (const cache of caches) cache.set(0, 0, 'kept');
  clearCaches();
  expect(caches.map((cache) => cache.get(0, 0))).toEqual([undefined, 'kept']);
});

test('a text keeps its number, and no number ever stands for two', () => {
  const first = idOf('one');
  expect(idOf('one')).toBe(first);
  clearCaches();
  expect(idOf('two')).not.toBe(first);
});
