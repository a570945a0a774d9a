import { nameOf, type Element } from '../../../import/catalogue';
import { listed, type Place } from '../../../import/catalogue-links';
import type { Option } from '../library/datasheet';

/** An entry or a group, where it stands in one datasheet. */
export interface Node {
  id: string;
  place: Place;
  kind: Option['kind'];
  /** All that a condition may know it by: its own id, its link's, its categories' and its type. */
  tags: Set<string>;
  parent?: Node;
  children: Node[];
}

/** A link's own value comes before that of what it points to. */
export const attributeOf = ({ element, link }: Place, key: string): string | undefined =>
  link?.attributes[key] ?? element.attributes[key];

export const startsHidden = ({ element, link }: Place): boolean =>
  element.attributes.hidden === 'true' || link?.attributes.hidden === 'true';

/** A link keeps the name that its target had when it was made, which may be out of date. */
export const nameAt = ({ element, link }: Place): string => nameOf(element) || (link ? nameOf(link) : '');

function kindOf({ name, attributes: { type } }: Element): Node['kind'] {
  if (name === 'selectionEntryGroup' || type === 'selectionEntryGroup') return 'group';
  return type === 'unit' || type === 'model' ? type : 'upgrade';
}

export function nodeAt(place: Place, id: string, parent?: Node): Node {
  const kind = kindOf(place.element);
  const categories = listed(place, 'categoryLinks').map(({ attributes }) => attributes.targetId);
  const ids = [place.element.attributes.id, attributeOf(place, 'id'), attributeOf(place, 'targetId')];
  const tags = new Set([...ids, ...categories, kind, 'any'].filter((tag) => tag !== undefined));
  return { id, place, kind, tags, parent, children: [] };
}

export const isEntry = ({ kind }: Node): boolean => kind !== 'group';

/** A node, then its parent, and so on up to the datasheet. */
export const upFrom = (node: Node | undefined): Node[] => (node ? [node, ...upFrom(node.parent)] : []);

export const topOf = (node: Node): Node => (node.parent ? topOf(node.parent) : node);

/** The node itself, or for a group the entry that holds it. */
export const entryOf = (node: Node): Node => upFrom(node).find(isEntry)!;

/** A node and all that is under it. */
export const downFrom = (node: Node): Node[] => [node, ...node.children.flatMap(downFrom)];

/** The entries that a node holds, through any groups. With `deep`, also those that they hold. */
export const heldBy = (node: Node, deep: boolean): Node[] =>
  node.children.flatMap((child) =>
    isEntry(child) ? [child, ...(deep ? heldBy(child, deep) : [])] : heldBy(child, deep),
  );

/** An entry also answers to the groups that it is taken from. */
export function answersTo(node: Node, tag: string): boolean {
  return node.tags.has(tag) || (!!node.parent && !isEntry(node.parent) && answersTo(node.parent, tag));
}

const ARMY_SCOPES = ['force', 'roster', 'primary-category', 'primary-catalogue'];

/** What a scope means for a node: a node of its datasheet, the army around that, or nothing that is there. */
export function scopeOf(node: Node, scope: string): Node | 'army' | undefined {
  if (ARMY_SCOPES.includes(scope)) return 'army';
  if (scope === 'self') return node;
  if (scope === 'parent') return node.parent ? entryOf(node.parent) : 'army';
  const line = upFrom(node);
  const top = line.at(-1)!;
  if (scope === 'root-entry' || scope === 'ancestor') return top;
  if (scope === 'model-or-unit') return line.find(({ kind }) => kind === 'model' || kind === 'unit');
  // A lone model is its own unit.
  if (scope === 'unit') return line.find(({ kind }) => kind === 'unit') ?? top;
  const named = (each: Node): boolean => each.tags.has(scope);
  return line.find(named) ?? (scope === 'model' || scope === 'upgrade' ? undefined : downFrom(top).find(named));
}
