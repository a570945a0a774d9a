import { clamp } from '../../../base/lists';
import { MOST_TAKEN, type Choices } from './datasheet';
import { boundsOf, countOf, holdersOf, isGroup, membersOf, under, type Slot } from './options';

/** Limits hang on each other, so fitting goes round until nothing moves. Real datasheets need three rounds at most. */
const ROUNDS = 8;

/** Sets an entry's count, in place. What all of them had before, they all have now; the first get their default amounts. */
export function setCount(slot: Slot, choices: Choices, asked: number): void {
  const [before, count] = [countOf(slot, choices), clamp(asked, 0, MOST_TAKEN)];
  if (count === before) return;
  if (count > 0) choices[slot.option.id] = count;
  else delete choices[slot.option.id];
  for (const held of slot.children.flatMap(membersOf)) {
    const each = before > 0 ? countOf(held, choices) / before : (held.option.amount ?? 0);
    if (Number.isInteger(each) || count === 0) setCount(held, choices, Math.round(each * count));
  }
}

/** A group's options in the order in which they fill it or give way: its default, groups that have one, then the most taken. */
function inTurn(group: Slot, choices: Choices): Slot[] {
  const rankOf = (slot: Slot): number =>
    under(slot).some(({ option }) => option.id === group.option.default) ? 2 : Number(!!slot.option.default);
  return group.children.toSorted((a, b) => rankOf(b) - rankOf(a) || countOf(b, choices) - countOf(a, choices));
}

/** Takes up to `by` more from a group, or fewer, in place and within each option's limits. `kept` is left as it is. */
export function shift(group: Slot, choices: Choices, by: number, kept?: Slot): void {
  const goal = countOf(group, choices) + by;
  for (const slot of inTurn(group, choices)) {
    const left = goal - countOf(group, choices);
    if (left === 0) return;
    if (slot === kept) continue;
    const [count, { min, max }] = [countOf(slot, choices), boundsOf(slot, choices)];
    const step = clamp(left, Math.min(0, min - count), Math.max(0, max - count));
    if (isGroup(slot)) shift(slot, choices, step, kept);
    else setCount(slot, choices, count + step);
  }
}

function fitSlot(slot: Slot, choices: Choices, kept?: Slot): void {
  const fitChildren = (): void => slot.children.forEach((child) => fitSlot(child, choices, kept));
  if (holdersOf(slot, choices) === 0) {
    for (const { option } of under(slot)) delete choices[option.id];
    return;
  }
  if (isGroup(slot)) fitChildren();
  const [count, { min, max }] = [countOf(slot, choices), boundsOf(slot, choices)];
  const wanted = clamp(count, min, max);
  if (!isGroup(slot)) {
    if (slot !== kept) setCount(slot, choices, wanted);
    fitChildren();
  } else if (wanted !== count) shift(slot, choices, wanted - count, kept);
}

/** Brings choices within the limits, in place. Everything else gives way before `kept` does. */
export function fit(top: Slot, choices: Choices, kept?: Slot): Choices {
  for (let round = 0, before = ''; round < ROUNDS; round++) {
    const now = JSON.stringify(choices);
    if (now === before) break;
    before = now;
    for (const slot of top.children) fitSlot(slot, choices, kept);
  }
  return kept ? fit(top, choices) : choices;
}
