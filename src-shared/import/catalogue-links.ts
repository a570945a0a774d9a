import { itemsOf, nameOf, type Catalogue, type Element } from './catalogue';

/**
 * An entry, group or profile, with the path of links by which it was reached. Catalogues share entries through links,
 * and a link may change what it points to, so the same entry can have different stats in different places.
 */
export interface Place {
  element: Element;
  /** The link that led here, which may add contents and modifiers of its own. */
  link?: Element;
  parent?: Place;
}

export interface Links {
  /** What a link points to, if its file is open. */
  target(link: Element): Element | undefined;
  byId(id: string): Element | undefined;
  /** The names of the entries and profiles that a walk could not reach. */
  unreached: Set<string>;
}

const CONTENTS = ['profiles', 'infoGroups', 'infoLinks', 'selectionEntries', 'selectionEntryGroups', 'entryLinks'];

/** Resolves links for one catalogue. Its own ids win, because a file copied from another repeats that one's ids. */
export function linksFrom(home: Catalogue, all: Catalogue[]): Links {
  const linked = itemsOf(home.root, 'catalogueLinks').map(({ attributes }) => attributes.targetId);
  const order = [home, ...all.filter(({ root }) => linked.includes(root.attributes.id)), ...all];
  const byId: Links['byId'] = (id) => order.find(({ ids }) => ids.has(id))?.ids.get(id);
  return { target: ({ attributes }) => byId(attributes.targetId), byId, unreached: new Set() };
}

/** The items in the named lists, such as `profiles`, of an element and of the link that led to it. */
export function listed({ element, link }: Place, ...lists: string[]): Element[] {
  return [...itemsOf(element, ...lists), ...itemsOf(link, ...lists)];
}

/** A place, then its parent, and so on up to the top. */
export function lineage(place: Place | undefined): Place[] {
  const line: Place[] = [];
  for (let at = place; at; at = at.parent) line.push(at);
  return line;
}

/** The place of an item in one of `parent`'s lists, which for a link is what it points to. */
export function follow(item: Element, parent: Place, links: Links): Place {
  if (!item.name.endsWith('Link')) return { element: item, parent };
  const element = links.target(item);
  if (element) return { element, link: item, parent };
  links.unreached.add(nameOf(item) || item.attributes.targetId);
  // What the link holds itself can still be read: a team's own equipment sits inside a link to the .gst.
  return { element: item, parent };
}

/**
 * Visits all that is under `start` in the file's order, going deeper wherever `visit` returns true.
 * Each link is followed once, which ends any cycle.
 */
export function walk(start: Place, links: Links, visit: (place: Place) => boolean): void {
  const followed = new Set<Element>();
  const stack = [start];
  for (let place; (place = stack.pop());) {
    if (place.link && followed.has(place.link)) continue;
    if (place !== start && !visit(place)) continue;
    if (place.link) followed.add(place.link);
    // Rules are prose, and a weapon's row names its own.
    const items = listed(place, ...CONTENTS).filter(({ attributes }) => attributes.type !== 'rule');
    for (const item of items.reverse()) stack.push(follow(item, place, links));
  }
}

/** The catalogue and those whose top-level entries it takes in, directly or through one another. */
export function rootsOf({ root }: Catalogue, links: Links): Element[] {
  const roots = new Set([root]);
  for (const each of roots) {
    for (const link of itemsOf(each, 'catalogueLinks')) {
      const target = links.target(link);
      if (target && link.attributes.importRootEntries === 'true') roots.add(target);
    }
  }
  return [...roots];
}

/** The names of the catalogues that these link to, and that are not open. */
export function absentFrom(roots: Element[], links: Links): string[] {
  return roots
    .flatMap((root) => itemsOf(root, 'catalogueLinks'))
    .flatMap((link) => (links.target(link) ? [] : nameOf(link)));
}
