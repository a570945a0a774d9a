import { holdsWords } from '../components/matching';

/** Whether the search found this operative or unit, and not just its roster. */
export function isFound(
  roster: string,
  { name, weapons }: { name: string; weapons: { name: string }[] },
  query: string,
): boolean {
  const names = [name, ...weapons.map((weapon) => weapon.name)];
  return !hasWords(roster, query) && names.some((text) => hasWords(`${roster} ${text}`, query));
}

export const hasWords = (text: string, query: string): boolean => holdsWords(query)(text);
