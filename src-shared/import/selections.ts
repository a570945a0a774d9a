import type { XmlElement } from '@rgrove/parse-xml';
import { ForeignFile, tidy } from './source';
import { readStat } from './stats';
import { elementsOf, itemsOf, readXml } from './xml';

/** A node of a BattleScribe roster (the roster, a force, a selection or a profile), read from XML or from JSON. */
export interface Branch {
  /** An attribute, or "$text" for the branch's own text. Empty when it is missing. */
  get(key: string): string;
  /** The text of a child element, such as a rule's description, or "$text" for its own, with its line ends. */
  child(name: string): string;
  items(list: string): Branch[];
}

/** A datacard's row as typed, with its stats under their upper-case column names. */
export interface Profile {
  name: string;
  type: string;
  stats: Record<string, string | undefined>;
}

function xmlBranch(element: XmlElement): Branch {
  return {
    get: (key) => tidy(key === '$text' ? element.text : (element.attributes[key] ?? '')),
    child: (name) => (name === '$text' ? element : elementsOf(element).find((each) => each.name === name))?.text ?? '',
    items: (list) => itemsOf(element, list).map(xmlBranch),
  };
}

export function xmlTree(bytes: Uint8Array): Branch {
  const root = readXml(bytes);
  if (root.name !== 'roster') throw new ForeignFile(`not a roster: it starts with <${root.name}>`);
  return xmlBranch(root);
}

export function jsonTree(value: unknown): Branch {
  const fields = Object(value) as Record<string, unknown>;
  return {
    get: (key) => (typeof fields[key] === 'object' ? '' : tidy(String(fields[key] ?? ''))),
    child: (name) => (typeof fields[name] === 'string' ? fields[name] : ''),
    items: (list) => (Array.isArray(fields[list]) ? fields[list].map(jsonTree) : []),
  };
}

/** The same tree, but each branch is read once and is always the same object, so that branches can be compared with `===`. */
export function pinned({ get, child, items }: Branch): Branch {
  const [lists, texts] = [new Map<string, Branch[]>(), new Map<string, string>()];
  return {
    get: (key) => texts.get(key) ?? texts.set(key, get(key)).get(key)!,
    child,
    items: (list) => lists.get(list) ?? lists.set(list, items(list).map(pinned)).get(list)!,
  };
}

/** `starts` and what is under them in `list`, in the file's order, going deeper wherever `enter` allows. */
export function descend(starts: Branch[], list: string, enter: (branch: Branch) => boolean = () => true): Branch[] {
  const found: Branch[] = [];
  const stack = starts.toReversed();
  for (let branch; (branch = stack.pop());) {
    found.push(branch);
    if (enter(branch)) for (const child of branch.items(list).toReversed()) stack.push(child);
  }
  return found;
}

/** The top-level selections of every force, nested forces included. */
export function topSelections(roster: Branch): Branch[] {
  return descend(roster.items('forces'), 'forces').flatMap((force) => force.items('selections'));
}

/** How many were taken. In a nested selection it is already the total. */
export const numberOf = (selection: Branch): number =>
  readStat(`the number of ${selection.get('name')}`, selection.get('number') || '1');

export const categoriesOf = (selection: Branch): string[] =>
  selection.items('categories').map((category) => category.get('name'));

export function profilesOf(selection: Branch): Profile[] {
  return selection
    .items('profiles')
    .filter((profile) => profile.get('hidden') !== 'true')
    .map((profile) => ({
      name: profile.get('name'),
      type: profile.get('typeName'),
      stats: Object.fromEntries(
        profile.items('characteristics').map((cell) => [cell.get('name').toUpperCase(), cell.get('$text')]),
      ),
    }));
}
