import { itemsOf, nameOf, type Element } from '../../../import/catalogue';
import { follow, listed, type Links, type Place } from '../../../import/catalogue-links';
import type { Enhancement } from '../library/datasheet';
import { pointsAt } from './entry';
import { isEnhancement, OPTION_LISTS } from './expand';
import { nameAt } from './nodes';

const isDetachments = (element: Element): boolean => /^Detachments?\b/i.test(nameOf(element));
const under = (element: Element, ...lists: string[]): Element[] =>
  itemsOf(element, ...lists).flatMap((item) => [item, ...under(item, ...lists)]);

/** The ids of the entries that are offered as detachments. */
export function detachmentsIn(elements: Iterable<Element>): Set<string> {
  const offered = [...elements].filter(isDetachments).flatMap((element) => under(element, ...OPTION_LISTS));
  return new Set(offered.map(({ attributes }) => attributes.targetId ?? attributes.id));
}

/** An enhancement is hidden, by itself or with its group, until its detachment is taken. */
function detachmentOf(place: Place | undefined, links: Links, detachments: Set<string>): string | undefined {
  if (!place) return undefined;
  const modifiers = listed(place, 'modifiers', 'modifierGroups');
  const named = modifiers.flatMap((item) => under(item, 'modifiers', 'conditionGroups', 'conditions'));
  const id = named.map(({ attributes }) => attributes.childId).find((each) => detachments.has(each));
  const detachment = id && links.byId(id);
  return detachment ? nameOf(detachment) : detachmentOf(place.parent, links, detachments);
}

function textOf(place: Place, links: Links): string {
  const infos = listed(place, 'profiles', 'rules', 'infoLinks').map((item) => follow(item, place, links).element);
  const cells = infos.map((info) => itemsOf(info, 'characteristics')).filter(({ length }) => length === 1);
  return (cells[0]?.[0].text ?? infos[0]?.attributes.description ?? '').trim();
}

/** The enhancements of matched play that are offered anywhere under some places. */
export function enhancementsUnder(starts: Place[], links: Links, detachments: Set<string>): Enhancement[] {
  const found = new Map<string, Enhancement>();
  const seen = new Set<Element>();
  const stack = starts.map((place) => ({ place, offered: false }));
  for (const { place, offered } of stack) {
    for (const item of listed(place, ...OPTION_LISTS)) {
      if (seen.has(item)) continue;
      seen.add(item);
      const child = follow(item, place, links);
      const [name, points] = [nameAt(child), pointsAt(child)];
      if (/\bCrusade\b|Boarding Actions|Breaching Operation/.test(name) && child.element.name !== 'selectionEntry')
        continue;
      const isOne = child.element.name === 'selectionEntry' && (isEnhancement(child) || (offered && points > 0));
      if (!isOne) stack.push({ place: child, offered: offered || /\bEnhancements?\b/i.test(name) });
      else if (name) {
        const detachment = detachmentOf(child, links, detachments);
        const enhancement = { name: name.slice(0, 200), points, text: textOf(child, links) };
        found.set(`${name} ${detachment}`, { ...enhancement, ...(detachment && { detachment }) });
      }
    }
  }
  return [...found.values()];
}
