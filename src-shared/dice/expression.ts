import { Cache } from '../base/cache';
import { certain, convolve, repeat, type Distribution } from './distribution';

/** A whole number, or dice as printed: "D3", "2D6+3". */
export type Dice = number | string;

/** "2D6+3" is count 2, sides 6, plus 3. A plain number has a count of 0. */
export interface Expression {
  count: number;
  sides: number;
  plus: number;
}

export function parseDice(dice: Dice): Expression | undefined {
  const text = String(dice)
    .replace(/\s*([d+])\s*/gi, '$1')
    .trim();
  if (/^\d{1,4}$/.test(text)) return { count: 0, sides: 0, plus: Number(text) };
  const match = /^([1-9]\d?)?d([36])(?:\+(\d{1,3}))?$/i.exec(text);
  return match ? { count: Number(match[1] ?? 1), sides: Number(match[2]), plus: Number(match[3] ?? 0) } : undefined;
}

export function printDice({ count, sides, plus }: Expression): Dice {
  return count === 0 ? plus : `${count > 1 ? count : ''}D${sides}${plus ? `+${plus}` : ''}`;
}

/** The highest total of dice already known to be valid. */
export function highest(dice: Dice): number {
  return typeof dice === 'number' ? dice : rollOf(dice).length - 1;
}

const rolls = new Cache<Dice, 0, Distribution>(1000);

/** The distribution of the total of dice already known to be valid. */
export function rollOf(dice: Dice): Distribution {
  const known = rolls.get(dice, 0);
  if (known) return known;
  if (typeof dice === 'number') return rolls.set(dice, 0, certain(dice));
  const { count, sides, plus } = parseDice(dice)!;
  return rolls.set(dice, 0, convolve(certain(plus), repeat([0, ...Array<number>(sides).fill(1 / sides)], count)));
}
