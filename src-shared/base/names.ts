// Names as users type them.
import { Cache } from './cache';
import { InputError } from './errors';
import { firstFew } from './words';

/** A matchup of the whole game asks for the same few thousand names millions of times. */
const nameKeys = new Cache<null, string, string>(20_000);

/** "Auspex Scan (1AP)", "*auspex scan" and "AUSPEX SCAN" are one name. */
export const nameKey = (name: string): string =>
  nameKeys.get(null, name) ??
  nameKeys.set(
    null,
    name,
    name
      .replace(/\(\s*\d\s*AP\s*\)|^\[\w+\]/gi, '')
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^a-z\d]/g, ''),
  );

const MOST_LISTED = 40;
/** Names that share this many letters with the start of a mistyped one are offered first. */
const STEM = 3;

/** Whatever the case and punctuation: the whole name, or else the start of just one, or else of a word in just one. */
export function nameAmong(typed: string, names: string[], flag: string, what: string): string {
  const key = nameKey(typed);
  const tails = (name: string): string[] => name.split(/[\s-]/).map((_, i, words) => nameKey(words.slice(i).join('')));
  const starting = (start: string): string[] =>
    names.filter((name) => tails(name).some((tail) => tail.startsWith(start)));
  const found =
    [
      names.filter((name) => nameKey(name) === key).slice(0, 1),
      names.filter((name) => nameKey(name).startsWith(key)),
      starting(key),
    ].find((some) => key && some.length) ?? [];
  if (found.length === 1) return found[0];
  if (found.length) throw new InputError(`${flag} "${typed}" could be any of ${firstFew(found, MOST_LISTED)}`);
  const near = key ? names.filter((name) => nameKey(name).includes(key.slice(0, STEM))) : [];
  const hint = near.length ? ` (nearest: ${firstFew(near, 5)})` : '';
  const allowed = names.length ? `allowed: ${firstFew(names, MOST_LISTED)}` : 'there is none';
  throw new InputError(`${flag} "${typed}" is not ${what}${hint}; ${allowed}`);
}

/** "Gunner: Meltagun". A name does not repeat its weapon, as "Gunner with meltagun" would. */
export const withWeapon = (name: string, weapon: string): string => `${withoutWeapon(name, weapon)}: ${weapon}`;

/** An operative's name, less a loadout that the weapon beside it gives already. */
export const withoutWeapon = (name: string, weapon: string): string =>
  name.replace(/ (?:with (.+)|\(([^()]+)\))$/, (whole, a?: string, b?: string) =>
    `${weapon.toLowerCase()} `.startsWith(`${(a ?? b)!.toLowerCase()} `) ? '' : whole,
  );

const LONGEST_NAME = 200;

/** "Name (A, B)", with as many of the remarks as a stored name has room for. */
export function remarked(name: string, remarks: string[]): string {
  for (let most = remarks.length; most > 0; most--) {
    const whole = `${name} (${firstFew(remarks, most)})`;
    if (whole.length <= LONGEST_NAME) return whole;
  }
  return name.slice(0, LONGEST_NAME);
}
