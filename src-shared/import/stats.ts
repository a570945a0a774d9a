import { InputError } from '../base/errors';
import { tidy } from './source';

function unreadable(label: string, text: string, expected: string): InputError {
  return new InputError(text ? `${label} is "${text}", not ${expected}` : `${label} is missing`);
}

/** A count or a roll: "3" and "3+" are the same. The roster's schema checks the range. */
export function readStat(label: string, typed = ''): number {
  const text = tidy(typed);
  const match = /^(\d+) ?\+?$/.exec(text);
  if (!match) throw unreadable(label, text, 'a whole number');
  return Number(match[1]);
}

/** "3/4" is normal damage, then critical damage. */
export function readDamage(label: string, typed = ''): [number, number] {
  const text = tidy(typed);
  const match = /^(\d+) ?\/ ?(\d+)$/.exec(text);
  if (!match) throw unreadable(label, text, 'two numbers such as 3/4');
  return [Number(match[1]), Number(match[2])];
}
