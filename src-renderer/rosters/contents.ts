/** Whether the search found this operative or unit, and not just its roster. */
export function isFound(
  roster: string,
  { name, weapons }: { name: string; weapons: { name: string }[] },
  query: string,
): boolean {
  const names = [name, ...weapons.map((weapon) => weapon.name)];
  return !hasWords(roster, query) && names.some((text) => hasWords(`${roster} ${text}`, query));
}

export function hasWords(text: string, query: string): boolean {
  const lower = text.toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word));
}
