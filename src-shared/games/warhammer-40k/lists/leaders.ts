import type { Warn } from '../../../import/source';
import { nameKey } from '../library/names';
import type { Entry } from './parse';
import { WORDS } from './words';

/** The unit that each leader is attached to, where the list says so. */
export function bodyguardsOf(entries: Entry[], isCharacter: (entry: Entry) => boolean, warn: Warn): Map<Entry, Entry> {
  const hosts = new Map<Entry, Entry>();
  const isBodyguard = ({ role }: Entry): boolean => WORDS.bodyguard.test(role!);

  for (const entry of entries.filter((each) => each.role !== undefined && !isBodyguard(each))) {
    const group = entries.filter(({ section, role }) => section === entry.section && role !== undefined);
    // In every language, the app lists the bodyguard last.
    const host = group.slice(group.indexOf(entry)).find(isBodyguard) ?? group.find(isBodyguard) ?? group.at(-1)!;
    if (host !== entry && (isBodyguard(host) || !isCharacter(host))) hosts.set(entry, host);
    else if (isCharacter(entry)) warn(`${entry.name}: the list attaches it, but to no bodyguard`);
  }

  // Leaders speak first, so that a bodyguard which names its leader back adds nothing.
  for (const entry of entries.toSorted((a, b) => Number(isCharacter(b)) - Number(isCharacter(a)))) {
    for (const text of entry.joined) {
      const [, name = text, nth] = /^(.+?) ?[#[(](\d+)[\])]?$/.exec(text) ?? [];
      const namesakes = entries.filter((other) => nameKey(other.name) === nameKey(name));
      const meant = (nth ? namesakes.slice(Number(nth) - 1, Number(nth)) : namesakes).filter(
        (other) => other !== entry,
      );
      if (meant.some((other) => hosts.get(other) === entry)) continue;
      const taken = [...hosts].flat();
      const other = meant.find((each) => !taken.includes(each)) ?? meant[0];
      if (!other) warn(`${entry.name}: not attached, because the list has no ${text}`);
      else if (isCharacter(entry) || !isCharacter(other)) hosts.set(entry, other);
      else if (!hosts.has(other)) hosts.set(other, entry);
      if (meant.length > 1)
        warn(`${entry.name}: the list does not say which ${name} it is attached to; took the first that was free`);
    }
  }
  return hosts;
}
