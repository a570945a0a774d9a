import type { Distribution } from '../../../dice/distribution';
import type { Shot } from './shots';

/**
 * The joint chances of two counts, as one distribution indexed by `devastating * stride + failed`:
 * failed saves, and wounds that skip the save. With a stride of 1 the two are simply added together.
 */
export interface Tally {
  chances: Distribution;
  stride: number;
}

type Terms = Map<number, number>;

function times(a: Terms, b: Terms): Terms {
  const terms: Terms = new Map();
  for (const [i, p] of a) for (const [j, q] of b) if (p * q > 0) terms.set(i + j, (terms.get(i + j) ?? 0) + p * q);
  return terms;
}

/** What one attack adds to the tally. */
function termsOf({ hit, sustained, lethal, saveable, devastating }: Shot, failedSave: number, stride: number): Terms {
  const wounding = (failed: number, skipped: number): Terms =>
    new Map([
      [0, Math.max(0, 1 - failed - skipped)],
      [1, failed],
    ]).set(stride, skipped + (stride === 1 ? failed : 0));
  const rolled = wounding(saveable * failedSave, devastating);
  const terms: Terms = new Map([[0, hit.fail]]);
  const add = (part: Terms, p: number): void =>
    part.forEach((q, i) => p * q > 0 && terms.set(i, (terms.get(i) ?? 0) + p * q));
  add(rolled, hit.normal);
  let critical = lethal ? wounding(failedSave, 0) : rolled;
  sustained.forEach((p, extra) => {
    if (extra) critical = times(critical, rolled);
    add(critical, hit.crit * p);
  });
  return terms;
}

/** Far below anything that a double can add to a figure. Dropping it keeps a thousand attacks tractable. */
const NEGLIGIBLE = 1e-30;

/** Sums a random number of attacks by Horner's rule. */
export function tallyOf(
  shot: Shot,
  attacks: Distribution,
  failedSave: number,
  stride: number,
  spend: (steps: number) => void,
): Tally {
  const terms = termsOf(shot, failedSave, stride);
  const [shifts, chances] = [[...terms.keys()], [...terms.values()]];
  const reach = Math.max(...shifts);
  let total: Distribution = [];
  let next: Distribution = [];
  let length = 0;
  for (let n = attacks.length - 1; n >= 0; n--) {
    spend(length * terms.size);
    for (let i = 0; i <= length + reach; i++) next[i] = 0;
    for (let t = 0; t < shifts.length; t++) {
      const shift = shifts[t];
      const p = chances[t];
      for (let i = 0; i < length; i++) next[i + shift] += p * total[i];
    }
    next[0] += attacks[n];
    length += reach + 1;
    while (length > 1 && next[length - 1] < NEGLIGIBLE) length--;
    [total, next] = [next, total];
  }
  return { chances: total.slice(0, length), stride };
}
