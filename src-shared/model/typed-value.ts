import { parseDice, printDice } from '../dice/expression';
import type { Field } from './field';
import { allows, type Value } from './values';

function readKeywords(text: string): Value | undefined {
  const pairs = text.split(',').map((part) => /^\s*(?:anti[ -]+)?(.*?\S)\s*(\d)\+?\s*$/i.exec(part));
  return pairs.every(Boolean)
    ? Object.fromEntries(pairs.map((pair) => [pair![1].toUpperCase(), Number(pair![2])]))
    : undefined;
}

function read({ spec, eitherSign }: Field, text: string): Value | undefined {
  if (spec.kind === 'keywords') return readKeywords(text);
  const dice = spec.kind === 'dice' ? parseDice(text) : undefined;
  if (dice) return printDice(dice);
  const digits = /^([+-]?\d+)\s*["”+]?$/.exec(text.replace(/[‐-―−]/, '-'))?.[1];
  if (!digits) return undefined;
  const number = Number(digits) || 0;
  return eitherSign && !allows(spec, number) ? -number : number;
}

/** A field's value as a player types it, or nothing if the field cannot have it. */
export function readTyped(field: Field, typed: string): Value | undefined {
  const text = typed.trim();
  const value = read(field, text);
  if (allows(field.spec, value)) return value;
  return field.fallback === false && /^(off|none|no|-|0)?$/i.test(text) ? false : undefined;
}
