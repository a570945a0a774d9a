/** Drops exact repeats, and numbers the items that still share a name, so that each can be chosen by name. Keywords tell no two apart. */
export function distinct<T extends { name: string; type?: string }>(items: T[]): T[] {
  return numbered([...new Map(items.map((item) => [JSON.stringify({ ...item, keywords: undefined }), item])).values()]);
}

/** "Gunner", "Gunner (2)". */
export function numbered<T extends { name: string; type?: string }>(items: T[]): T[] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const key = `${item.type} ${item.name.toLowerCase()}`;
    const nth = (seen.get(key) ?? 0) + 1;
    seen.set(key, nth);
    return nth === 1 ? item : { ...item, name: `${item.name.slice(0, 190)} (${nth})` };
  });
}
