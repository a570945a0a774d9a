import { addScaled, convolve, zeros, type Distribution } from '../../../dice/distribution';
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

/** What one attack adds to the tally. */
function tallyOfOneAttack(
  { hit, sustained, lethal, saveable, devastating }: SingleAttack,
  failedSave: number,
  stride: number,
): Distribution {
  const wounding = (failed: number, skipped: number): Distribution => {
    const tally = zeros(stride + 1);
    tally[0] = Math.max(0, 1 - failed - skipped);
    tally[1] = failed;
    tally[stride] += skipped;
    return tally;
  };
  const rolled = wounding(saveable * failedSave, devastating);
  const total = zeros(stride + 1);
  total[0] = hit.fail;
  addScaled(total, rolled, hit.normal);
  let critical = lethal ? wounding(failedSave, 0) : rolled;
  for (let extra = 0; extra < sustained.length; extra++) {
    if (extra) critical = convolve(critical, rolled);
    addScaled(total, critical, hit.crit * sustained[extra]);
  }
  return total;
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
  const one = tallyOfOneAttack(shot, failedSave, stride);
  const shifts: number[] = [];
  for (let i = 0; i < one.length; i++) if (i === 0 || one[i] > 0) shifts.push(i);
  const reach = shifts[shifts.length - 1];
  let total = zeros(attacks.length + reach);
  let next = zeros(attacks.length + reach);
  let length = 0;
  for (let n = attacks.length - 1; n >= 0; n--) {
    spend(length * shifts.length);
    for (let i = 0; i < length; i++) next[i] = one[0] * total[i];
    for (let i = length; i <= length + reach; i++) next[i] = 0;
    for (let t = 1; t < shifts.length; t++) {
      const shift = shifts[t];
      const p = one[shift];
      for (let i = 0; i < length; i++) next[i + shift] += p * total[i];
    }
    next[0] += attacks[n];
    length += reach + 1;
    while (length > 1 && next[length - 1] < NEGLIGIBLE) length--;
    const spare = total;
    total = next;
    next = spare;
  }
  return { chances: total.slice(0, length), stride };
}
