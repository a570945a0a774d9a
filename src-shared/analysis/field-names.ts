// An error names a field by its path, which a program needs. The app shows the name that the field has in its form.
import { getAt } from '../base/paths';
import { fieldsOf } from '../games/fields';
import type { Scenario } from '../games/scenario';
import { statName } from './changes/change-cells';

/** A word or a dotted path where a message puts one: not in quotes, and not the end of a file's path. */
const PATH = /"[^"]*"|(?<=^|: |when | \()[a-z]\w*(?:\.[\w-]+)*(?= is (?!not a known)| has no |: |\): | \()/g;
/** The paths in a message start from some part of the input, no deeper than this. */
const DEEPEST = 5;
/** Keys that only hold other fields, and that no form names. */
const UNNAMED = new Set(['base', 'body', 'input', 'play', 'rules', 'scenario', 'situation', 'source', 'switches']);

const isNode = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !ArrayBuffer.isView(value);
const isIndex = (key: string | undefined): boolean => /^\d+$/.test(key ?? '');

/** The outermost part of the input in which this path leads somewhere. */
function rootOf(input: unknown, keys: string[], isMissing: boolean): object | undefined {
  // An item of a list may be gone, and the list is then enough.
  const position = keys.findIndex(isIndex);
  const needed = position > 0 ? keys.slice(0, position) : isMissing && keys.length > 1 ? keys.slice(0, -1) : keys;
  let level = [input].filter(isNode);
  for (let depth = 0; depth <= DEEPEST; depth++) {
    const root = level.find((node) => getAt(node, needed) !== undefined);
    if (root) return root;
    level = level.flatMap((node) => Object.values(node).filter(isNode));
  }
  return undefined;
}

function formTitle(root: object, keys: string[]): string | undefined {
  const at = keys.findIndex((_, i) => getAt(root, [...keys.slice(0, i), 'game']));
  if (at < 0) return undefined;
  try {
    const path = keys.slice(at).join('.');
    return fieldsOf(getAt(root, keys.slice(0, at)) as Scenario).find((field) => field.path === path)?.title;
  } catch {
    // A roster, or a scenario too broken to have a form.
    return undefined;
  }
}

const wordsOf = (key: string): string =>
  statName(key).replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
const singular = (key: string): string => (key === 'axes' ? 'axis' : key.replace(/s$/, ''));

/** Each item on the way by its name, or else by its number from 1: "Gunner, Weapon 2, Hit". */
function spelledOut(root: object, keys: string[]): string {
  return keys
    .flatMap((key, i) => {
      if (!isIndex(key)) return isIndex(keys[i + 1]) || (UNNAMED.has(key) && i < keys.length - 1) ? [] : wordsOf(key);
      const name = getAt(root, [...keys.slice(0, i + 1), 'name']);
      if (typeof name === 'string' && name.trim() && keys[i + 1] !== 'name') return name.slice(0, 60);
      return `${isIndex(keys[i - 1]) ? 'Item' : wordsOf(singular(keys[i - 1]))} ${Number(key) + 1}`;
    })
    .join(', ');
}

/** `message` with each path that leads somewhere in `input` put in a form's words. All else stays as it is. */
export function withFieldNames(message: string, input: unknown): string {
  return message.replace(PATH, (path, at: number) => {
    const keys = path.split('.');
    const rest = message.slice(at + path.length);
    // A lone word is a field only when it is told what is allowed.
    if (path.startsWith('"') || (keys.length === 1 && !/^ (is|has no) [^;]*; allowed/.test(rest))) return path;
    const root = rootOf(input, keys, /^ is (missing|given)|^\): /.test(rest));
    return root ? (formTitle(root, keys) ?? spelledOut(root, keys)) : path;
  });
}
