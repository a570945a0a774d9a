/** Work that stops now and then, so that a window which has to do it can draw in between. */
export type Steps<T> = Generator<void, T, void>;

export function atOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export function* oneStep<T>(work: () => T): Steps<T> {
  yield;
  return work();
}

/** As `items.map`, with a stop after each. */
export function* mapInSteps<T, U>(items: T[], work: (item: T, index: number) => U): Steps<U[]> {
  const results: U[] = [];
  for (const [index, item] of items.entries()) {
    results.push(work(item, index));
    yield;
  }
  return results;
}
