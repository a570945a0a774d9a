import { clearCaches } from '@shared/base/cache';

/** What Critmap is timed against. `prepare` is not timed; what it returns is, and gives the expected damage. */
export interface Rival {
  name: string;
  prepare(scenario): () => number;
}

const TURNS = 5;
/** At the least. A shorter turn would end before the JIT is warm, and leave its garbage to the other side. */
const TURN_MS = 1000;
export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const round = (n: number) =>
  Number(n.toPrecision(n >= 1000 ? 2 : 3)).toLocaleString('en', { maximumSignificantDigits: 3 });
export const duration = (ms: number) =>
  ms < 1 ? `${round(ms * 1000)} µs` : ms < 1000 ? `${round(ms)} ms` : `${round(ms / 1000)} s`;
export const print = (...columns: string[]) => console.log(`| ${columns.join(' | ')} |`);

/** Steps of the golden ratio spread a sample over every axis, where an even stride could fall in step with one. */
export const sampleOf = <T>(items: T[], size: number) =>
  Array.from({ length: size }, (_, i) => items[Math.floor(((i * 0.618033988749895) % 1) * items.length)]);

/** The milliseconds a task, over as many passes as fill a turn. Every pass starts with empty caches. */
function turnOf(tasks: (() => unknown)[]): number {
  const start = performance.now();
  let done = 0;
  for (; performance.now() - start < TURN_MS; done += tasks.length) {
    clearCaches();
    for (const task of tasks) task();
  }
  return (performance.now() - start) / done;
}

/**
 * The median milliseconds a task for each list of tasks. The lists take turns, so that a busy machine slows them alike.
 * The first turn only warms the JIT.
 */
export function timeEach(...lists: (() => unknown)[][]): number[] {
  const turns = Array.from({ length: TURNS + 1 }, () => lists.map(turnOf));
  return lists.map((_, i) => median(turns.slice(1).map((turn) => turn[i])));
}

export function compared(work: string, own: number, rival: Rival, theirs: number): void {
  print(work, `${round(theirs / own)}x ${rival.name}`, `${duration(own)} against ${duration(theirs)}`);
}
