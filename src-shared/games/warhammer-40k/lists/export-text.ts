import { sum } from '../../../base/lists';
import { categoriesOf, numberOf, topSelections, type Branch } from '../../../import/selections';
import type { Warn } from '../../../import/source';
import { under } from '../import/bodies';
import { hostsOf } from '../import/leaders';

/** A roster that was exported without stats, as the text list that says the same. */
export function listTextOf(roster: Branch, warn: Warn): string {
  const tops = topSelections(roster).filter((top) => !categoriesOf(top).includes('Configuration') && numberOf(top) > 0);

  function itemsOf(holder: Branch, indent: string): string[] {
    return holder
      .items('selections')
      .filter(numberOf)
      .flatMap((each) => [`${indent}• ${numberOf(each)}x ${each.get('name')}`, ...itemsOf(each, `${indent}  `)]);
  }

  const hosts = hostsOf(tops, warn);

  function leadingOf(host?: Branch): string[] {
    if (!host) return [];
    const namesakes = tops.filter((other) => other.get('name') === host.get('name'));
    return [`Leading: ${host.get('name')} #${namesakes.indexOf(host) + 1}`];
  }

  const units = tops.flatMap((top, i) => {
    const costs = under(top).flatMap((each) => each.items('costs').filter((cost) => cost.get('name') === 'pts'));
    const points = Math.round(sum(costs.map((cost) => Number(cost.get('value')))));
    const size = top.get('type') === 'model' ? `${numberOf(top)}x ` : '';
    return [
      '',
      `${size}${top.get('name').replaceAll(':', '')} (${points} pts)`,
      ...leadingOf(tops[hosts[i] ?? -1]),
      ...itemsOf(top, ''),
    ];
  });
  const faction = roster.items('forces')[0].get('catalogueName');
  return [`+ LIST NAME: ${roster.get('name')}`, `+ FACTION KEYWORD: ${faction}`, ...units].join('\n');
}
