import type { Distribution } from '../../../dice/distribution';
import type { SingleAttack } from './single-attack';

/**
 * The joint chances of two counts from one weapon's attacks: failed saves, and Devastating Wounds, which allow no
 * save. The pair is one index, `devastating * stride + failed`, so adding two indexes adds both counts. With a stride
 * of 3:
 *
 *   index        0  1  2 | 3  4  5 | 6 ...
 *   failed       0  1  2 | 0  1  2 | 0 ...
 *   devastating  0  0  0 | 1  1  1 | 2 ...
 *
 * The stride must exceed any count of failed saves whose chance is not negligible, so it is worked out for each
 * weapon. The exception is a stride of 1, which adds the two counts together for when only their sum matters.
 */
export interface Tally {
  chances: Distribution;
  stride: number;
}

/** The chance of each index of a tally. */
type SparseTally = Map<number, number>;

function sumOfBoth(a: SparseTally, b: SparseTally): SparseTally {
  const terms: SparseTally = new Map();
  for (const [i, p] of a) for (const [j, q] of b) if (p * q > 0) terms.set(i + j, (terms.get(i + j) ?? 0) + p * q);
  return terms;
}

/** What one attack adds to the tally. */
function tallyOfOneAttack(
  { hit, sustained, lethal, saveable, devastating }: SingleAttack,
  failedSave: number,
  stride: number,
): SparseTally {
  const wounding = (failed: number, skipped: number): SparseTally =>
    new Map([
      [0, Math.max(0, 1 - failed - skipped)],
      [1, failed],
    ]).set(stride, skipped + (stride === 1 ? failed : 0));
  const rolled = wounding(saveable * failedSave, devastating);
  const terms: SparseTally = new Map([[0, hit.fail]]);
  const add = (part: SparseTally, p: number): void =>
    part.forEach((q, i) => p * q > 0 && terms.set(i, (terms.get(i) ?? 0) + p * q));
  add(rolled, hit.normal);
  let critical = lethal ? wounding(failedSave, 0) : rolled;
  sustained.forEach((p, extra) => {
    if (extra) critical = sumOfBoth(critical, rolled);
    add(critical, hit.crit * p);
  });
  return terms;
}

/** Too small a chance to change any figure. Dropping such chances keeps a thousand attacks fast. */
export const NEGLIGIBLE = 1e-30;

/**
 * The tally of all of a weapon's attacks, whose number may itself be rolled. `spend` counts work against the budget.
 * With T the tally of one attack, it is attacks[0] + attacks[1] T + attacks[2] T^2 ..., by Horner's rule.
 */
export function tallyOf(
  shot: SingleAttack,
  attacks: Distribution,
  failedSave: number,
  stride: number,
  spend: (steps: number) => void,
): Tally {
  const terms = tallyOfOneAttack(shot, failedSave, stride);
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
