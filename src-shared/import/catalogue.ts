import type { XmlElement } from '@rgrove/parse-xml';
import { InputError } from '../base/errors';
import { ForeignFile, tidy, type SourceFile } from './source';
import { elementsOf, readXml } from './xml';

/** A node of a BattleScribe catalogue, the same whether its file is XML or JSON. */
export interface Element {
  /** Its XML tag, such as `selectionEntry`. */
  name: string;
  /** With the child elements that hold only text, such as a rule's `description`. */
  attributes: Record<string, string>;
  /** A characteristic's value. */
  text: string;
  /** Such as `profiles`, in the file's order. */
  lists: [name: string, items: Element[]][];
}

/** A catalogue, or a game system's file. */
export interface Catalogue {
  file: string;
  root: Element;
  /** The id of its game system. */
  system: string;
  /** Every element that has an id. */
  ids: ReadonlyMap<string, Element>;
}

/** The items of the named lists. */
export function itemsOf(element: Element | undefined, ...lists: string[]): Element[] {
  const found: Element[] = [];
  for (const [name, items] of element?.lists ?? [])
    if (lists.includes(name)) for (const item of items) found.push(item);
  return found;
}

export const nameOf = (element: Element): string => tidy(element.attributes.name ?? '');

export const revisionOf = ({ root }: Catalogue): number => Number(root.attributes.revision) || 0;

/** Fills in an element from its source. `adopt` makes an element of each item. */
type Fill<S> = (element: Element, source: S, adopt: (name: string, item: S) => Element) => void;

/** BattleScribe wraps each list: profiles > profile. */
const fromXml: Fill<XmlElement> = (element, source, adopt) => {
  element.attributes = { ...source.attributes };
  const children = elementsOf(source);
  if (children.length === 0) element.text = source.text;
  for (const child of children) {
    const items = elementsOf(child).map((item) => adopt(item.name, item));
    if (items.length > 0) element.lists.push([child.name, items]);
    else element.attributes[child.name] ??= child.text;
  }
};

/** "sharedSelectionEntries" holds `selectionEntry` elements. */
const tagIn = (list: string): string =>
  list
    .replace(/^shared(.)/, (_, first: string) => first.toLowerCase())
    .replace(/ies$/, 'y')
    .replace(/s$/, '');

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

const fromJson: Fill<object> = (element, source, adopt) => {
  for (const [key, value] of Object.entries(source)) {
    if (Array.isArray(value)) {
      const tag = tagIn(key);
      element.lists.push([key, value.filter(isObject).map((item) => adopt(tag, item))]);
    } else if (typeof value === 'object') continue;
    else if (key === '$text') element.text = String(value);
    else element.attributes[key] = String(value);
  }
};

/** Real catalogues go about fifteen deep. */
const DEEPEST = 200;

function catalogueOf<S>(file: string, tag: string, top: S, fill: Fill<S>): Catalogue {
  const queue: [Element, S, depth: number][] = [];
  let depth = 0;
  const adopt = (name: string, source: S): Element => {
    const element: Element = { name, attributes: {}, text: '', lists: [] };
    queue.push([element, source, depth + 1]);
    return element;
  };
  const root = adopt(tag, top);
  const ids = new Map<string, Element>();
  for (const [element, source, at] of queue) {
    depth = at;
    if (depth > DEEPEST) throw new InputError(`nested deeper than the limit of ${DEEPEST}`);
    fill(element, source, adopt);
    if (element.attributes.id) ids.set(element.attributes.id, element);
  }
  return { file, root, system: root.attributes[tag === 'gameSystem' ? 'id' : 'gameSystemId'] ?? '', ids };
}

const ROOTS = ['catalogue', 'gameSystem'];

/** Parses a .cat or a .gst. */
export function xmlCatalogue({ name, bytes }: SourceFile): Catalogue {
  const root = readXml(bytes);
  if (!ROOTS.includes(root.name)) throw new ForeignFile(`not a catalogue: it starts with <${root.name}>`);
  return catalogueOf(name, root.name, root, fromXml);
}

/** Undefined for JSON of any other kind. */
export function jsonCatalogue(file: string, data: Record<string, unknown>): Catalogue | undefined {
  const tag = ROOTS.find((key) => isObject(data[key]) && 'id' in data[key]);
  return tag ? catalogueOf(file, tag, data[tag] as object, fromJson) : undefined;
}

/** A folder may hold a catalogue twice, zipped and not, or old and new. */
export function newest(catalogues: Catalogue[]): Catalogue[] {
  const kept = new Map<string, Catalogue>();
  for (const catalogue of catalogues) {
    const key = `${catalogue.system} ${catalogue.root.attributes.id} ${nameOf(catalogue.root)}`;
    const other = kept.get(key);
    if (!other || revisionOf(catalogue) > revisionOf(other)) kept.set(key, catalogue);
  }
  return [...kept.values()];
}
