import { InputError } from '../../../base/errors';
import { follow, listed, type Links, type Place } from '../../../import/catalogue-links';
import { modifiersOf, type Setting } from './conditions';
import { downFrom, nameAt, nodeAt, startsHidden, upFrom, type Node } from './nodes';

export const OPTION_LISTS = ['selectionEntries', 'selectionEntryGroups', 'entryLinks'];

/** The largest real datasheet has a few hundred. Links that fan out could make any number. */
const MOST_OPTIONS = 5000;
const DEEPEST = 40;

/** Campaign options that no condition hides, and what is chosen for the army and not for the unit. */
const NO_WARGEAR = /^(Warlord|Weapon Modifications|Crusade( Relic.*)?)$|\bEnhancements?\b/i;

/** Hidden whatever the player chooses. */
export function isNeverShown(node: Node, setting: Setting, place: Place = node.place): boolean {
  let hidden = startsHidden(place);
  const items = listed(place, 'modifiers', 'modifierGroups');
  for (const { attributes, when } of modifiersOf(items, node, setting, (field) => field === 'hidden')) {
    if (attributes.affects) continue;
    if (attributes.value !== 'true') hidden = false;
    else if (!when) hidden = true;
  }
  return hidden;
}

const isCampaign = ({ element }: Place): boolean => /^Crusade content/i.test(element.attributes.comment ?? '');

export const isEnhancement = (place: Place): boolean =>
  listed(place, 'costs').some(({ attributes }) => attributes.name === 'Enhancements' && Number(attributes.value) > 0);

/** Adds all that a datasheet may take in a matched play army. */
export function expand(top: Node, links: Links, setting: Setting): void {
  let count = 0;
  const listing: Setting = { ...setting, open: 'options' };
  const grow = (node: Node): void => {
    const line = upFrom(node);
    for (const item of listed(node.place, ...OPTION_LISTS)) {
      const place = follow(item, node.place, links);
      if (NO_WARGEAR.test(nameAt(place)) || isCampaign(place) || isEnhancement(place)) continue;
      if (line.some((above) => above.place.element === place.element)) continue;
      if (++count > MOST_OPTIONS || line.length > DEEPEST)
        throw new InputError(`its options pass the limit of ${MOST_OPTIONS}, or of ${DEEPEST} deep`);
      const child = nodeAt(place, count.toString(36), node);
      if (isNeverShown(child, listing)) continue;
      node.children.push(child);
      grow(child);
    }
  };
  grow(top);
  // An option may be shown only with another, which is itself never shown.
  for (let before = Infinity, all; (all = downFrom(top)).length < before; before = all.length) {
    for (const node of all) node.children = node.children.filter((child) => !isNeverShown(child, setting));
  }
}
