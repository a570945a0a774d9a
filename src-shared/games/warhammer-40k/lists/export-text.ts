import { sum } from '../../../base/lists';
import { categoriesOf, descend, numberOf, topSelections, type Branch } from '../../../import/selections';

/** A roster that was exported without stats, as the text list that says the same. */
export function listTextOf(roster: Branch): string {
  const tops = topSelections(roster).filter((top) => !categoriesOf(top).includes('Configuration') && numberOf(top) > 0);
  const all = (top: Branch): Branch[] => descend([top], 'selections', (each) => numberOf(each) > 0).filter(numberOf);

  function itemsOf(holder: Branch, indent: string): string[] {
    return holder
      .items('selections')
      .filter(numberOf)
      .flatMap((each) => [`${indent}• ${numberOf(each)}x ${each.get('name')}`, ...itemsOf(each, `${indent}  `)]);
  }

  function leadingOf(top: Branch): string[] {
    const links = top
      .items('associations')
      .filter((link) => link.get('type') !== 'incoming' && link.get('action') === 'group');
    return links.flatMap((link) => {
      const host = tops.find((other) => all(other).some((each) => each.get('id') === link.get('to')));
      const namesakes = tops.filter((other) => other.get('name') === host?.get('name'));
      return host ? `Leading: ${host.get('name')} #${namesakes.indexOf(host) + 1}` : [];
    });
  }

  const units = tops.flatMap((top) => {
    const costs = all(top).flatMap((each) => each.items('costs').filter((cost) => cost.get('name') === 'pts'));
    const points = Math.round(sum(costs.map((cost) => Number(cost.get('value')))));
    const size = top.get('type') === 'model' ? `${numberOf(top)}x ` : '';
    return [
      '',
      `${size}${top.get('name').replaceAll(':', '')} (${points} pts)`,
      ...leadingOf(top),
      ...itemsOf(top, ''),
    ];
  });
  const faction = roster.items('forces')[0].get('catalogueName');
  return [`+ LIST NAME: ${roster.get('name')}`, `+ FACTION KEYWORD: ${faction}`, ...units].join('\n');
}
