/**
 * The chance of each whole number from 0: a D3 is [0, 1/3, 1/3, 1/3].
 * Do not change one that a function has returned, because caches share them.
 */
export type Distribution = number[];

/** Values closer than this are equal, whatever rounding made of them. */
export const TIE = 1e-12;

/**
 * Zeros that V8 stores as doubles with no holes. Loops are fastest when every distribution is stored that one way.
 * They are written one by one, since `fill(0)` would turn the array back into one of integers.
 */
const BLANK = [0.5];
for (let i = 0; i < 1024; i++) BLANK[i] = 0;

export function zeros(length: number): number[] {
  const list = BLANK.slice(0, length);
  while (list.length < length) list.push(0);
  return list;
}

/** The distribution that is always `value`. */
export function certain(value: number): Distribution {
  const d = zeros(value + 1);
  d[value] = 1;
  return d;
}

export function addAt(into: Distribution, index: number, p: number): void {
  while (into.length <= index) into.push(0);
  into[index] += p;
}

/** into += p * (d moved up by `shift`). */
export function addScaled(into: Distribution, d: Distribution, p: number, shift = 0): void {
  while (into.length < d.length + shift) into.push(0);
  for (let i = 0; i < d.length; i++) into[i + shift] += p * d[i];
}

/** The sum of two independent values. */
export function convolve(a: Distribution, b: Distribution): Distribution {
  const total = zeros(a.length + b.length - 1);
  for (let i = 0; i < a.length; i++) if (a[i] > 0) addScaled(total, b, a[i], i);
  return total;
}

/** The sum of n independent copies. */
export function repeat(d: Distribution, n: number): Distribution {
  let total = certain(0);
  for (let i = 0; i < n; i++) total = convolve(d, total);
  return total;
}

/** The chance of each number of successes, by the number of dice. */
export function binomials(p: number): (dice: number) => Distribution {
  const rows = [certain(0)];
  return (dice) => {
    while (rows.length <= dice) {
      const last = rows[rows.length - 1];
      const row = zeros(last.length + 1);
      for (let k = 0; k < last.length; k++) {
        row[k] += (1 - p) * last[k];
        row[k + 1] = p * last[k];
      }
      rows.push(row);
    }
    return rows[dice];
  };
}

/** The distribution of f(value). */
export function mapValues(d: Distribution, f: (value: number) => number): Distribution {
  const mapped = zeros(0);
  for (let value = 0; value < d.length; value++) if (d[value] > 0) addAt(mapped, f(value), d[value]);
  return mapped;
}

/** Not the general `sum`: a loop that also meets other lists makes V8 box every number of the ones it is given. */
export function totalChance(d: Distribution): number {
  let total = 0;
  for (let i = 0; i < d.length; i++) total += d[i];
  return total;
}

export function mean(d: Distribution): number {
  let total = 0;
  for (let i = 1; i < d.length; i++) total += i * d[i];
  return total;
}

/** The chance of a value from `low` to `high`, both included. */
export function between(d: Distribution, low: number, high = d.length): number {
  let total = 0;
  for (let i = Math.max(0, low), last = Math.min(high, d.length - 1); i <= last; i++) total += d[i];
  return Math.min(1, total);
}

/** A copy without the zeros at its end. */
export function trimmed(d: Distribution): Distribution {
  let length = d.length;
  while (length > 1 && d[length - 1] === 0) length--;
  return d.slice(0, length);
}

/**
 * Visits every way that n dice can fall among results with the given chances, ignoring order. Two dice and two
 * results give the counts [0, 2], [1, 1] and [2, 0]. `counts` is reused between visits, so copy it to keep it.
 */
export function eachSplit(n: number, chances: number[], visit: (counts: number[], p: number) => void): void {
  const counts = chances.map(() => 0);
  const place = (slot: number, left: number, p: number): void => {
    if (slot === chances.length - 1) {
      counts[slot] = left;
      return visit(counts, p * chances[slot] ** left);
    }
    for (let k = 0; k <= left; k++) {
      counts[slot] = k;
      place(slot + 1, left - k, p);
      p *= (chances[slot] * (left - k)) / (k + 1);
    }
  };
  place(0, n, 1);
}

/** How many repeats of an attack it takes, on average, to deal this much. */
export function attacksToDeal(damage: Distribution, wounds: number): number {
  if (damage[0] > 1 - TIE) return Infinity;
  const needed = [0];
  for (let left = 1; left <= wounds; left++) {
    let attacks = 1;
    for (let d = 1; d < Math.min(left, damage.length); d++) attacks += damage[d] * needed[left - d];
    needed.push(attacks / (1 - damage[0]));
  }
  return needed[wounds];
}
