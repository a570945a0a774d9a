import { clamp } from '../../../base/lists';
import { mean, TIE, totalChance, type Distribution } from '../../../dice/distribution';
import { parseDice, rollOf, type Dice } from '../../../dice/expression';

export interface RollModifier {
  source: string;
  by: number;
}

/** A hit or wound roll: what it needs, and the modifiers that led to that. */
export interface RollTest {
  /** What the die must reach, with the modifier. */
  needs: number;
  modifiers: RollModifier[];
  /** The sum of the modifiers. */
  total: number;
  /** That sum, capped at 1 either way. */
  applied: number;
  /** The lowest natural roll that succeeds, and the lowest that is critical. 7 is none. */
  passOn: number;
  critOn: number;
}

export type Reroll = 'ones' | 'fails' | 'all' | undefined;

/** Adds to `list` the modifiers that a source gives, if any. */
export function addModifiers(list: RollModifier[], source: string, given: number | number[] | undefined): void {
  if (Array.isArray(given)) for (const by of given) addModifiers(list, source, by);
  else if (given) list.push({ source, by: given });
}

export const totalOf = (modifiers: RollModifier[]): number => modifiers.reduce((all, { by }) => all + by, 0);

/** Modifiers are summed and then capped at 1 either way. A natural 1 fails, and a critical roll succeeds. */
export function cappedTest(needs: number, modifiers: RollModifier[], critOn: number): RollTest {
  const total = totalOf(modifiers);
  const applied = clamp(total, -1, 1);
  return { needs, modifiers, total, applied, passOn: clamp(needs - applied, 2, critOn), critOn };
}

/** The highest face that is re-rolled, or 0. */
export const lastRerolled = ({ passOn, critOn }: Pick<RollTest, 'passOn' | 'critOn'>, reroll: Reroll): number =>
  reroll === 'ones' ? 1 : reroll === 'fails' ? passOn - 1 : reroll === 'all' ? critOn - 1 : 0;

/** The chance of `face` or higher, after a re-roll. */
export function chanceOfAtLeast(face: number, test: Pick<RollTest, 'passOn' | 'critOn'>, reroll: Reroll): number {
  const rerolled = lastRerolled(test, reroll);
  return (6 * (7 - Math.max(face, rerolled + 1)) + rerolled * (7 - face)) / 36;
}

export interface Chances {
  fail: number;
  normal: number;
  crit: number;
}

export function chancesOf(test: Pick<RollTest, 'passOn' | 'critOn'>, reroll: Reroll): Chances {
  const pass = chanceOfAtLeast(test.passOn, test, reroll);
  const crit = chanceOfAtLeast(test.critOn, test, reroll);
  return { fail: 1 - pass, normal: pass - crit, crit };
}

/** The totals of an Attacks or Damage roll that its own re-roll leaves standing. The rest of the chance is re-rolled. */
export function totalsKept(dice: Dice, reroll: unknown): Distribution {
  const totals = rollOf(dice);
  if (!reroll || typeof dice === 'number') return totals;
  const least = reroll === 'ones' ? parseDice(dice)!.plus + 2 : mean(totals) - TIE;
  return totals.map((p, total) => (total < least ? 0 : p));
}

export function totalsAfter(dice: Dice, reroll: unknown): Distribution {
  const kept = totalsKept(dice, reroll);
  if (!reroll) return kept;
  const rerolled = 1 - totalChance(kept);
  return rollOf(dice).map((p, total) => kept[total] + rerolled * p);
}
