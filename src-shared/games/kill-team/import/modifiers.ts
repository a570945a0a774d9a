import { lineage, listed, type Place } from '../../../import/catalogue-links';
import type { Row } from './rows';
import { tidy, type Warn } from '../../../import/source';
import { splitMark } from './weapon-type';
import { itemsOf, nameOf, type Element } from '../../../import/catalogue';

/** Undefined when it hangs on choices that only a roster makes. */
type Verdict = boolean | undefined;

interface Modifier {
  attributes: Record<string, string>;
  conditional: boolean;
  holds: Verdict;
}

const every = (verdicts: Verdict[]): Verdict =>
  verdicts.includes(false) ? false : verdicts.includes(undefined) ? undefined : true;
const some = (verdicts: Verdict[]): Verdict =>
  verdicts.includes(true) ? true : verdicts.includes(undefined) ? undefined : false;

function isA(place: Place, id: string): boolean {
  return (
    [place.element.attributes.id, place.link?.attributes.id, place.element.attributes.type, 'any'].includes(id) ||
    listed(place, 'categoryLinks').some(({ attributes }) => attributes.targetId === id)
  );
}

/** A catalogue settles only the conditions that ask which operative this is. */
function judge({ attributes: { type, scope, childId } }: Element, place: Place): Verdict {
  if (type !== 'instanceOf' && type !== 'notInstanceOf') return undefined;
  if (/^(force|roster|primary-.*)$/.test(scope)) return undefined;
  const entries = lineage(place).filter(({ element }) => element.name === 'selectionEntry');
  const model = entries.find(({ element }) => element.attributes.type === 'model');
  if (!model) return undefined;
  // A group's own conditions see the entry that holds it as the parent.
  const above = entries.slice(place.element.name === 'selectionEntryGroup' ? 0 : 1);
  const scopes = new Map([
    ['self', entries.slice(0, 1)],
    ['parent', above.slice(0, 1)],
    ['ancestor', entries],
    ['root-entry', [model, ...entries.slice(-1)]],
  ]);
  const inScope = scopes.get(scope) ?? entries.filter((entry) => isA(entry, scope));
  return inScope.some((entry) => isA(entry, childId)) === (type === 'instanceOf');
}

function verdictsOf(holder: Element, place: Place): Verdict[] {
  return [
    ...itemsOf(holder, 'conditions').map((condition) => judge(condition, place)),
    ...itemsOf(holder, 'conditionGroups').map((group) =>
      (group.attributes.type === 'or' ? some : every)(verdictsOf(group, place)),
    ),
    ...itemsOf(holder, 'repeats', 'localConditionGroups').map(() => undefined),
  ];
}

/** A modifier with no conditions of its own is still bound by those of its group. */
function modifiersOf(place: Place): Modifier[] {
  const flatten = (item: Element, outer: Verdict[]): Modifier[] => {
    const verdicts = [...outer, ...verdictsOf(item, place)];
    if (item.name === 'modifier')
      return [{ attributes: item.attributes, conditional: verdicts.length > 0, holds: every(verdicts) }];
    return itemsOf(item, 'modifiers', 'modifierGroups').flatMap((inner) => flatten(inner, verdicts));
  };
  return listed(place, 'modifiers', 'modifierGroups').flatMap((item) => flatten(item, []));
}

/** Hidden whatever the player chooses. What some choice would show is kept. */
export function isHidden(place: Place): boolean {
  let hidden = [place.element, place.link].some((element) => element?.attributes.hidden === 'true');
  for (const { attributes, holds } of modifiersOf(place)) {
    if (attributes.field !== 'hidden') continue;
    if (attributes.value === 'true') hidden ||= holds === true;
    else hidden &&= holds === false;
  }
  return hidden;
}

/** The text after a modifier, or undefined when it makes no sense there. */
function modified(text: string, { type, value = '', join = ' ' }: Record<string, string>): string | undefined {
  if (type === 'set') return value;
  if (type === 'append') return text + join + value;
  if (type === 'prepend') return value + join + text;
  if ((type !== 'increment' && type !== 'decrement') || !/^\d+\+?$/.test(text)) return undefined;
  return text.replace(/\d+/, (number) => String(Number(number) + Number(value) * (type === 'increment' ? 1 : -1)));
}

/** A profile's row as it stands at this place. Each conditional modifier that may touch it is named. */
export function rowAt(place: Place, warn: Warn): Row {
  const cells = itemsOf(place.element, 'characteristics');
  const row: Row = {
    name: nameOf(place.element),
    stats: Object.fromEntries(cells.map((cell) => [nameOf(cell).toUpperCase(), tidy(cell.text)])),
  };
  for (const { attributes, conditional, holds } of modifiersOf(place)) {
    if (attributes.field === 'name' && holds) row.name = modified(row.name, attributes) ?? row.name;
    const cell = cells.find((each) => each.attributes.typeId === attributes.field);
    if (!cell || holds === false) continue;
    const key = nameOf(cell).toUpperCase();
    const before = row.stats[key] ?? '';
    const after = modified(before, attributes);
    const stat = `${nameOf(cell)} of ${splitMark(row.name).name}`;
    // A roll as the number of attacks is a modifier aimed at the wrong column.
    if (after === undefined || (key === 'ATK' && after.endsWith('+'))) {
      warn(
        `${stat} stays ${before}: the catalogue's change to it, "${attributes.type} ${attributes.value}", makes no sense`,
      );
    } else if (holds) {
      row.stats[key] = after;
      if (conditional && after !== before) warn(`${stat} is ${after} for this operative, not the usual ${before}`);
    } else if (after !== before) {
      warn(`${stat} stays ${before}, though some choices make it ${after}`);
    }
  }
  return row;
}
