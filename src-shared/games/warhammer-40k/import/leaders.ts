import { categoriesOf, descend, type Branch } from '../../../import/selections';
import type { Warn } from '../../../import/source';

/** Other associations tie wargear, such as a banner, to a model. */
const attaches = (link: Branch): boolean =>
  link.get('action') === 'group' || /\b(lead|led|support|attach)/i.test(link.get('name'));

/** For each of a roster's units, the index of the one that it is attached to, if any. */
export function hostsOf(units: Branch[], warn: Warn): (number | undefined)[] {
  const trees = units.map((unit) => descend([unit], 'selections'));
  const indexOf = new Map(trees.flatMap((tree, i) => tree.map((each) => [each.get('id'), i] as const)));
  indexOf.delete('');
  const isCharacter = (i: number): boolean => trees[i].flatMap(categoriesOf).includes('Character');
  const hosts = new Map<number, number>();
  trees.forEach((tree, own) => {
    const links = tree.flatMap((each) => [...each.items('associations'), ...each.items('incomingAssociations')]);
    for (const link of links.filter(attaches)) {
      const other = indexOf.get(link.get('to') || link.get('from'));
      if (other === undefined) warn(`${units[own].get('name')}: it is attached to a unit that was not read`);
      if (other === undefined || other === own) continue;
      const [from, to] = link.get('to') ? [own, other] : [other, own];
      if (isCharacter(to) && !isCharacter(from)) hosts.set(to, from);
      else hosts.set(from, to);
    }
  });
  // One that joins a leader stands with that leader's unit.
  return units.map((_, i) => {
    const seen = new Set([i]);
    let host = hosts.get(i);
    for (; host !== undefined && hosts.has(host); host = hosts.get(host)) {
      if (seen.has(host)) return undefined;
      seen.add(host);
    }
    return host;
  });
}
