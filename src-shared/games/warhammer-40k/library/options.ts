import { sum } from '../../../base/lists';
import { isPassenger } from '../import/passengers';
import { isHidden, tally, valueOf } from './changes';
import type { Choices, Limit, Option } from './datasheet';

/** An option where it stands in its datasheet. */
export interface Slot {
  option: Option;
  parent?: Slot;
  /** The nearest option above it that is no group. */
  holder?: Slot;
  children: Slot[];
  /** It stands for models, whatever the catalogue calls it. */
  model?: boolean;
}

export interface Bounds {
  min: number;
  max: number;
}

const known = new WeakMap<Option, Slot[]>();

export const isGroup = ({ option }: Slot): boolean => option.kind === 'group';

export const isModel = ({ model }: Slot): boolean => !!model;

/** All but a model that appears only once the others are destroyed. */
export const isFielded = ({ option }: Slot): boolean =>
  option.kind !== 'model' || !option.rows || !isPassenger(option.rows.map(({ stats }) => stats.DESCRIPTION));

/** A slot and all that is under it, each before its children. */
export const under = (slot: Slot): Slot[] => [slot, ...slot.children.flatMap(under)];

const hasStats = ({ option }: Slot): boolean => !!option.rows?.some(({ type }) => type === 'Unit');

/** Some datasheets type their models as upgrades. */
function withModelsMarked(slots: Slot[]): Slot[] {
  const typed = slots.filter(({ option }) => option.kind === 'model');
  for (const slot of typed.length > 0 ? typed : slots.slice(1).filter(hasStats)) slot.model = true;
  return slots;
}

/** Every option of a datasheet's entry, the entry first. */
export function slotsOf(entry: Option): Slot[] {
  const place = (option: Option, parent?: Slot): Slot => {
    const slot: Slot = { option, parent, holder: parent && isGroup(parent) ? parent.holder : parent, children: [] };
    slot.children = (option.options ?? []).map((child) => place(child, slot));
    return slot;
  };
  if (!known.has(entry)) known.set(entry, withModelsMarked(under(place(entry))));
  return known.get(entry)!;
}

/** The entries that a slot stands for: itself, or what its group offers. */
export const membersOf = (slot: Slot): Slot[] => (isGroup(slot) ? slot.children.flatMap(membersOf) : [slot]);

/** The widest group that a slot is taken from, or itself if it is in none. */
export const outermost = (slot: Slot): Slot => (slot.parent && isGroup(slot.parent) ? outermost(slot.parent) : slot);

export const countOf = (slot: Slot, choices: Choices): number =>
  isGroup(slot) ? sum(slot.children.map((child) => countOf(child, choices))) : (choices[slot.option.id] ?? 0);

/** How many there are of the entry that holds it. */
export const holdersOf = ({ holder }: Slot, choices: Choices): number => (holder ? countOf(holder, choices) : 1);

export const isOffered = (slot: Slot | undefined, choices: Choices): boolean =>
  !slot || (!isHidden(slot.option, { choices }) && isOffered(slot.parent, choices));

/** What one limit comes to for this slot in the whole unit, once the others that it counts have had their share. */
function amountOf(limit: Limit, slot: Slot, choices: Choices, holders: number): number | undefined {
  const { type, value, per, of, changes } = limit;
  // Wargear that must be taken when the unit has any must not be kept by its own presence.
  const looksPast = changes && type === 'min' && slot.option.kind === 'upgrade';
  const taken = { choices: looksPast ? { ...choices, [slot.option.id]: 0 } : choices };
  const each = changes ? Number(valueOf('value', value, changes, taken)) : value;
  if (!(each >= 0)) return undefined;
  const others = of ? tally({ of }, { choices }) - countOf(slot, choices) : 0;
  return Math.max(0, Math.floor(each) * (per ? (choices[per] ?? 0) : holders) - others);
}

function boundsBy(limits: Limit[], slot: Slot, choices: Choices, holders: number): Bounds {
  let [min, max] = [0, Infinity];
  for (const limit of limits) {
    const amount = amountOf(limit, slot, choices, holders);
    if (limit.type === 'min') min = Math.max(min, amount ?? 0);
    else max = Math.min(max, amount ?? Infinity);
  }
  return { min, max };
}

/** How many of an entry the unit has room for, where each must have some wargear that the whole unit has few of. */
function roomFor(slot: Slot, choices: Choices): number {
  const rooms = slot.children.map((child) => {
    const { limits = [] } = child.option;
    const wide = limits.filter(({ per }) => per && per !== slot.option.id);
    const own = limits.filter(({ per }) => !per);
    const each = wide.length > 0 ? boundsBy(own, child, choices, 1).min : 0;
    return each > 0 ? Math.floor(boundsBy(wide, child, choices, 1).max / each) : Infinity;
  });
  return Math.min(...rooms);
}

/** The fewest and the most that the whole unit may have, given its other choices. */
export function boundsOf(slot: Slot, choices: Choices): Bounds {
  const holders = holdersOf(slot, choices);
  if (holders === 0 || !isOffered(slot, choices)) return { min: 0, max: 0 };
  const { min, max } = boundsBy(slot.option.limits ?? [], slot, choices, holders);
  const most = Math.min(max, isGroup(slot) ? Infinity : Math.max(min, roomFor(slot, choices)));
  return { min: Math.min(min, most), max: most };
}

/** The most that the groups around a slot have room for, if it were all that is taken from them. */
export const roomAround = ({ parent }: Slot, choices: Choices): number =>
  parent && isGroup(parent) ? Math.min(boundsOf(parent, choices).max, roomAround(parent, choices)) : Infinity;
