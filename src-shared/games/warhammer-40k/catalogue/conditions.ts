import { itemsOf, type Element } from '../../../import/catalogue';
import { COMPARE } from '../library/changes';
import { COMPARISONS, type Change, type Condition } from '../library/datasheet';
import { answersTo, entryOf, heldBy, isEntry, scopeOf, topOf, upFrom, type Node } from './nodes';

/** Settled on import, or left to hang on the unit's choices. */
export type Verdict = boolean | Condition;

/** A datasheet is judged as the only unit of a matched play army, with no detachment. */
export interface Setting {
  /** The id of the army's catalogue. */
  faction: string;
  /** What is not known yet stays open: the unit's options while they are being listed, or the rest of its army. */
  open?: 'options' | 'army';
}

/** The id of the force "Army Roster", as against those of Crusade and Boarding Actions. */
const MATCHED_PLAY = 'bb9d-299a-ed60-2d8a';
const OPEN: Condition = { all: [] };

function joined(key: 'all' | 'any', verdicts: Verdict[]): Verdict {
  const decisive = key === 'any';
  if (verdicts.includes(decisive)) return decisive;
  const open = verdicts.filter((verdict) => typeof verdict !== 'boolean');
  if (open.length < 2) return open[0] ?? !decisive;
  return key === 'all' ? { all: open } : { any: open };
}

export const allOf = (verdicts: Verdict[]): Verdict => joined('all', verdicts);

/** The option for each one of which a count in this scope is made, unless that is the whole unit. */
export function perOf(scope: Node | 'army'): { per?: string } {
  return scope !== 'army' && entryOf(scope).parent ? { per: entryOf(scope).id } : {};
}

/** The options that a condition or a repeat counts. */
function tallyOf({ attributes }: Element, node: Node): { of: string[]; per?: string } {
  const scope = scopeOf(node, attributes.scope);
  // Any other field is a cost, such as Crusade points.
  if (!scope || attributes.field !== 'selections') return { of: [] };
  const within =
    scope === 'army'
      ? [topOf(node), ...heldBy(topOf(node), true)]
      : heldBy(scope, attributes.includeChildSelections === 'true');
  return { of: within.filter((each) => answersTo(each, attributes.childId)).map(({ id }) => id), ...perOf(scope) };
}

function isInstance({ attributes: { scope, childId } }: Element, node: Node, { faction }: Setting): boolean {
  if (scope === 'ancestor') return upFrom(node).some(({ tags }) => tags.has(childId));
  const found = scopeOf(node, scope);
  if (found === 'army') return childId === faction || childId === MATCHED_PLAY;
  return !!found && answersTo(scope === 'self' ? entryOf(found) : found, childId);
}

function judge(condition: Element, node: Node, setting: Setting): Verdict {
  const { type, scope, field, childId } = condition.attributes;
  if (scope === 'primary-catalogue' && setting.open === 'army') return OPEN;
  if (type === 'instanceOf' || type === 'notInstanceOf')
    return isInstance(condition, node, setting) === (type === 'instanceOf');
  const is = COMPARISONS.find((each) => each === type);
  const value = Number(condition.attributes.value) || 0;
  if (!is) return false;
  if (field === 'forces') return COMPARE[is](Number(childId === MATCHED_PLAY), value);
  if (setting.open) return OPEN;
  const tally = tallyOf(condition, node);
  if (tally.of.length === 0) return COMPARE[is](0, value);
  if (tally.of.length === 1 && tally.of[0] === topOf(node).id) return COMPARE[is](1, value);
  return { ...tally, is, value };
}

/** The catalogues use a local group for one thing: to count the units of this datasheet that come before this one. */
function judgeLocal(group: Element): Verdict {
  const { type, value } = group.attributes;
  const countsEarlier = itemsOf(group, 'conditions').some(({ attributes }) => attributes.type === 'before');
  return countsEarlier && type === 'atLeast' && { copy: (Number(value) || 0) + 1 };
}

/** Whether the conditions of a modifier, or of a group of modifiers or conditions, hold. */
export function verdictOf(holder: Element, node: Node, setting: Setting): Verdict {
  const verdicts = [
    ...itemsOf(holder, 'conditions').map((condition) => judge(condition, node, setting)),
    ...itemsOf(holder, 'conditionGroups').map((group) => verdictOf(group, node, setting)),
    ...itemsOf(holder, 'localConditionGroups').map(judgeLocal),
  ];
  const { type, min } = holder.name === 'conditionGroup' ? holder.attributes : { type: 'and', min: '' };
  if (type === 'count') return verdicts.filter((verdict) => verdict === true).length >= Number(min);
  return joined(type === 'or' ? 'any' : 'all', verdicts);
}

/** A modifier that may apply. */
export interface Modifier extends Pick<Change, 'when' | 'repeat'> {
  attributes: Record<string, string>;
}

/** The modifiers among `items` and in their groups, but for those that can never apply. `wanted` saves judging the rest. */
export function modifiersOf(
  items: Element[],
  node: Node,
  setting: Setting,
  wanted: (field: string) => boolean = () => true,
  outer: Verdict = true,
): Modifier[] {
  return items.flatMap((item): Modifier[] => {
    const { attributes } = item;
    if (item.name === 'modifier' && !wanted(attributes.field)) return [];
    const verdict = allOf([outer, verdictOf(item, node, setting)]);
    if (verdict === false) return [];
    if (item.name !== 'modifier')
      return modifiersOf(itemsOf(item, 'modifiers', 'modifierGroups'), node, setting, wanted, verdict);
    const modifier: Modifier = { attributes, ...(verdict !== true && { when: verdict }) };
    const repeats = itemsOf(item, 'repeats');
    if (repeats.length === 0) return [modifier];
    if (setting.open) return [{ attributes, when: OPEN }];
    return repeats.flatMap((each) => {
      const { value, repeats: times, roundUp } = each.attributes;
      const repeat = { ...tallyOf(each, node), every: Number(value) || 1, times: Number(times) || 1 };
      return repeat.of.length > 0
        ? { ...modifier, repeat: { ...repeat, ...(roundUp === 'true' && { roundUp: true }) } }
        : [];
    });
  });
}

/** The entries whose profiles or keywords a modifier changes, and the type of profile if it names one. */
export function reachOf(
  { attributes: { scope = 'self', affects = '' } }: Modifier,
  node: Node,
): { nodes: Node[]; type?: string } {
  const found = scopeOf(node, scope);
  if (!found) return { nodes: [] };
  const start = found === 'army' ? topOf(node) : found;
  // As in "self.entries.recursive.CATEGORY.profiles.Melee Weapons", of which every part may be left out.
  const [path, type] = affects.split(/(?:^|\.)profiles\.?/);
  const words = path.split('.').filter(Boolean);
  const tags = words.filter((word) => !['self', 'entries', 'forces', 'recursive'].includes(word));
  const below = words.includes('entries') ? heldBy(start, words.includes('recursive')) : [];
  const own = words.includes('entries') && !words.includes('self') ? [] : [start];
  const nodes = [...own.filter(isEntry), ...below].filter((each) => tags.every((tag) => each.tags.has(tag)));
  return { nodes, type };
}
