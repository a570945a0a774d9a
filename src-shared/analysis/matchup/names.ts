// Short ways to name operatives, so that a table stays narrow.
import { unique } from '../../base/lists';
import { withoutWeapon } from '../../base/names';

/** The names without the first words that most of them share: "Plague Marine Champion" is "Champion". */
export function shortNames(entrants: { name: string }[]): string[] {
  const names = entrants.map(({ name }) => name);
  const startsOf = (name: string): string[] =>
    [...name.matchAll(/ (?=\p{Lu})/gu)].map(({ index }) => name.slice(0, index + 1));
  const common = unique(names.flatMap(startsOf))
    .filter((start) => names.filter((name) => startsOf(name).includes(start)).length > Math.max(1, names.length / 2))
    .sort((a, b) => b.length - a.length);
  const short = names.map((name) => name.slice(common.find((start) => startsOf(name).includes(start))?.length));
  return unique(short).length === names.length ? short : names;
}

/** Some of a team, by their places in it, in the fewest letters: "All", "All but A" or "A, B". */
export function someOf(names: string[], places: number[]): string {
  if (!places.length) return 'None';
  const [named, others] = [true, false].map((isIn) => names.filter((_, i) => places.includes(i) === isIn).join(', '));
  if (!others) return names.length > 1 ? 'All' : named;
  const except = `All but ${others}`;
  return places.length > 2 && except.length < named.length ? except : named;
}

/** Some of a team, as they are named beside a weapon that they share. */
export function holdersOf(names: string[], places: number[], weapon: string): string {
  const plain = names.map((name, i) => (places.includes(i) ? withoutWeapon(name, weapon) : name));
  return someOf(plain, places);
}

export const someWith = (names: string[], places: number[], weapon: string): string =>
  `${holdersOf(names, places, weapon)}: ${weapon}`;
