import { sum } from '../../../base/lists';
import { isHidden, tally, valueOf } from './changes';
import type { Choices, Option } from './datasheet';

/** An option where it stands in its datasheet. */
export interface Slot {
  option: Option;
  parent?: Slot;
  /** The nearest option above it that is no group. */
  holder?: Slot;
  children: Slot[];
}

const known = new WeakMap<Option, Slot[]>();

export const isGroup = ({ option }: Slot): boolean => option.kind === 'group';

/** A slot and all that is under it, each before its children. */
export const under = (slot: Slot): Slot[] => [slot, ...slot.children.flatMap(under)];

/** Every option of a datasheet's entry, the entry first. */
export function slotsOf(entry: Option): Slot[] {
  const place = (option: Option, parent?: Slot): Slot => {
    const slot: Slot = { option, parent, holder: parent && isGroup(parent) ? parent.holder : parent, children: [] };
    slot.children = (option.options ?? []).map((child) => place(child, slot));
    return slot;
  };
  if (!known.has(entry)) known.set(entry, under(place(entry)));
  return known.get(entry)!;
}

/** The entries that a slot stands for: itself, or what its group offers. */
export const membersOf = (slot: Slot): Slot[] => (isGroup(slot) ? slot.children.flatMap(membersOf) : [slot]);

export const countOf = (slot: Slot, choices: Choices): number =>
  isGroup(slot) ? sum(slot.children.map((child) => countOf(child, choices))) : (choices[slot.option.id] ?? 0);

/** How many there are of the entry that holds it. */
export const holdersOf = ({ holder }: Slot, choices: Choices): number => (holder ? countOf(holder, choices) : 1);

export const isOffered = (slot: Slot | undefined, choices: Choices): boolean =>
  !slot || (!isHidden(slot.option, { choices }) && isOffered(slot.parent, choices));

/** The fewest and the most that the whole unit may have, given its other choices. */
export function boundsOf(slot: Slot, choices: Choices): { min: number; max: number } {
  const holders = holdersOf(slot, choices);
  if (holders === 0 || !isOffered(slot, choices)) return { min: 0, max: 0 };
  let [min, max] = [0, Infinity];
  for (const { type, value, per, of, changes } of slot.option.limits ?? []) {
    const each = Number(valueOf('value', value, changes, { choices }));
    if (each < 0) continue;
    const others = of ? tally({ of }, choices) - countOf(slot, choices) : 0;
    const total = Math.max(0, Math.floor(each) * (per ? (choices[per] ?? 0) : holders) - others);
    if (type === 'min') min = Math.max(min, total);
    else max = Math.min(max, total);
  }
  return { min: Math.min(min, max), max };
}
