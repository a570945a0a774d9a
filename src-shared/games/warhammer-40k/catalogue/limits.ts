import { listed } from '../../../import/catalogue-links';
import type { Change, Condition, Limit } from '../library/datasheet';
import { allOf } from './conditions';
import { answersTo, entryOf, heldBy, isEntry, scopeOf, topOf, type Node } from './nodes';
import { settle } from './rows';

/** A node's constraints on how many are taken. `changes` are by the id of the constraint that they change. */
export function limitsOf(node: Node, changes: Change[]): Limit[] {
  return listed(node.place, 'constraints').flatMap(({ attributes }): Limit[] => {
    const { id, type, field, scope, value: typed, percentValue } = attributes;
    if (field !== 'selections' || percentValue === 'true' || (type !== 'min' && type !== 'max')) return [];
    const found = scopeOf(node, scope);
    if (!found || (found === 'army' && type === 'min')) return [];
    const own = changes.filter((change) => change.field === id).map((change) => ({ ...change, field: 'value' }));
    const { text, rest } = settle('value', typed, own);
    const value = Number(text) || 0;
    if (rest.length === 0 && (type === 'min' ? value <= 0 : value < 0)) return [];
    const limit: Limit = { type, value, ...(rest.length > 0 && { changes: rest }) };
    if (found === node && isEntry(node)) return [];
    if (found === node || scope === 'parent') return [limit];
    const within = found === 'army' ? topOf(node) : found;
    const tag = node.place.element.attributes.id;
    const of = heldBy(within, true).flatMap((each) => (answersTo(each, tag) ? each.id : []));
    return [{ ...limit, per: entryOf(within).id, of }];
  });
}

/**
 * "One for every five models" is often written as an error that shows when there are too few models and too many of
 * the option. That is a limit which applies on a condition. Undefined for an error of any other shape.
 */
export function limitsFromError(node: Node, when: Condition): Limit[] | undefined {
  if ('any' in when) {
    const each = when.any.map((condition) => limitsFromError(node, condition));
    return each.every((limits) => limits !== undefined) ? each.flat() : undefined;
  }
  const own = isEntry(node) ? [node] : heldBy(node, false);
  const models = heldBy(topOf(node), true).filter(({ kind }) => kind === 'model');
  const countsOwn = (of: string[]): boolean =>
    own.every(({ id }) => of.includes(id)) && !(models.length > 1 && models.every(({ id }) => of.includes(id)));
  const parts = 'all' in when ? when.all : [when];
  const excess = parts.find((part) => 'of' in part && /^(greaterThan|atLeast)$/.test(part.is) && countsOwn(part.of));
  if (!excess || !('of' in excess)) return undefined;
  const most = excess.value - (excess.is === 'atLeast' ? 1 : 0);
  const rest = allOf(parts.filter((part) => part !== excess));
  const limit = { type: 'max', per: excess.per ?? topOf(node).id, of: excess.of } as const;
  if (typeof rest === 'boolean') return [{ ...limit, value: most }];
  return [{ ...limit, value: -1, changes: [{ field: 'value', type: 'set', value: String(most), when: rest }] }];
}
