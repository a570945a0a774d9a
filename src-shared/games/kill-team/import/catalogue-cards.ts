import { listed, walk, type Links, type Place } from '../../../import/catalogue-links';
import { itemsOf, nameOf, type Element } from '../../../import/catalogue';
import type { Card } from '../roster/team';
import { isCoreRule, kindOfProfile } from './cards';

function ruleCards(rules: Element[], kind: Card['kind']): Card[] {
  return rules.flatMap((rule) =>
    isCoreRule(nameOf(rule)) ? [] : { name: nameOf(rule), kind, text: rule.attributes.description ?? '' },
  );
}

/** The cards among some profiles. Those on a datacard name its operative. */
export function profileCards(profiles: Place[], holder?: string): Card[] {
  return profiles.flatMap(({ element }) => {
    const kind = kindOfProfile(element.attributes.typeName);
    if (!kind) return [];
    const cells = itemsOf(element, 'characteristics').map((cell) => cell.text);
    return { name: nameOf(element), kind, text: cells.join('\n'), ...(holder && { of: [holder] }) };
  });
}

/** The rules that a catalogue prints as prose: the faction's at its top, and weapons' and equipment's further down. */
export function rulesOf(root: Element, links: Links): Card[] {
  const deeper: Element[] = [];
  walk({ element: root }, links, (place) => {
    deeper.push(...listed(place, 'rules'));
    return true;
  });
  const linked = itemsOf(root, 'infoLinks').flatMap((link) => links.target(link) ?? []);
  return [
    ...ruleCards([...itemsOf(root, 'rules'), ...linked.filter(({ name }) => name === 'rule')], 'faction'),
    ...ruleCards(itemsOf(root, 'sharedRules'), 'weapon'),
    ...ruleCards(deeper, 'ability'),
  ];
}
