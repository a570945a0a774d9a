/** Figures that average one by one. Missing entries are 0. */
export type Value = number[];
/** Whether the player strictly prefers `a` to `b`. */
export type Prefers = (a: Value, b: Value) => boolean;

export const TIE = 1e-12;

/** The expected value of `[chance, value]` outcomes. */
export function mix(outcomes: [number, Value][]): Value {
  const total = Array(Math.max(0, ...outcomes.map(([, value]) => value.length))).fill(0);
  for (const [p, value] of outcomes) value.forEach((x, i) => (total[i] += p * x));
  return total;
}

/** A tie goes to the earlier option. */
export const best = (options: Value[], prefers: Prefers): Value => options.reduce((a, b) => (prefers(b, a) ? b : a));

export const overD6 = (then: (face: number) => Value): Value =>
  mix([1, 2, 3, 4, 5, 6].map((face) => [1 / 6, then(face)]));

/** Remembers a function by the JSON of its arguments. */
export function memo<A extends unknown[], R>(f: (...args: A) => R): (...args: A) => R {
  const known = new Map<string, R>();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!known.has(key)) known.set(key, f(...args));
    return known.get(key)!;
  };
}
