type Node = Record<string, unknown>;

/** The value at a dotted path, such as `attacker.damage.1`. */
export function getAt(root: unknown, path: string | string[]): unknown {
  let node = root;
  for (const key of typeof path === 'string' ? path.split('.') : path) {
    if (typeof node !== 'object' || node === null || !Object.hasOwn(node, key)) return undefined;
    node = (node as Node)[key];
  }
  return node;
}

/** A copy with the value at `path` replaced, or removed if `value` is undefined. Unchanged parts are not copied. */
export function setAt<T>(root: T, path: string | string[], value: unknown): T {
  const [key, ...rest] = typeof path === 'string' ? path.split('.') : path;
  if (key === undefined) return value as T;
  const child = setAt(getAt(root, [key]), rest, value);
  if (Array.isArray(root)) return root.with(Number(key), child) as T;
  const copy: Node = { ...root, [key]: child };
  if (child === undefined) delete copy[key];
  return copy as T;
}

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null && !Array.isArray(value);

/** A copy without the empty objects that removing values has left. Lists are kept as they are. */
export function withoutEmpty<T extends object>(root: T): T {
  const entries = Object.entries(root).map(([key, value]) => [key, isNode(value) ? withoutEmpty(value) : value]);
  return Object.fromEntries(entries.filter(([, value]) => !isNode(value) || Object.keys(value).length));
}
