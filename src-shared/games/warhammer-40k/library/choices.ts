import { clamp, maxBy, range, sum, unique } from '../../../base/lists';
import { timesOf, valueOf } from './changes';
import type { Choices, Datasheet, Option } from './datasheet';
import { fit, setCount, shift } from './fit';
import {
  boundsOf,
  countOf,
  holdersOf,
  isFielded,
  isGroup,
  isModel,
  isOffered,
  membersOf,
  outermost,
  roomAround,
  slotsOf,
  under,
  type Slot,
} from './options';

type Sheet = Pick<Datasheet, 'entry'>;

/** Of any one option, where the catalogue sets no limit. */
const MOST = 100;

/** One line of a form for a unit's choices. Counts are for the whole unit. */
export interface OptionLine {
  id: string;
  name: string;
  kind: Option['kind'];
  /** From 0, for what the unit itself holds. */
  depth: number;
  count: number;
  min: number;
  max: number;
  /** For each one taken. */
  points: number;
}

export interface Size {
  models: number;
  points: number;
}

/** The catalogue's default size and wargear. */
export function defaultChoices({ entry }: Sheet): Choices {
  const [top] = slotsOf(entry);
  const choices: Choices = {};
  setCount(top, choices, 1);
  return fit(top, choices);
}

export const modelsOf = ({ entry }: Sheet, choices: Choices): number =>
  sum(slotsOf(entry).map((slot) => (isModel(slot) && isFielded(slot) ? countOf(slot, choices) : 0))) || 1;

/** `copy` is 3 for an army's third unit of this datasheet, which may cost more than its first. */
export function pointsOf({ entry }: Sheet, choices: Choices, copy = 1): number {
  return sum(
    slotsOf(entry).map(
      ({ option: { id, points = 0, changes } }) =>
        (choices[id] ?? 0) * Number(valueOf('points', points, changes, { choices, copy })),
    ),
  );
}

function withSlot({ entry }: Sheet, start: Choices, slot: Slot, count: number, swapIn?: Slot): Choices {
  const choices = { ...start };
  const by = clamp(Math.round(count) || 0, 0, MOST) - countOf(slot, choices);
  if (isGroup(slot)) shift(slot, choices, by);
  else setCount(slot, choices, countOf(slot, choices) + by);
  if (swapIn) shift(swapIn, choices, -by, slot);
  return fit(slotsOf(entry)[0], choices, isGroup(slot) ? undefined : slot);
}

/**
 * Takes `count` of an option in the whole unit, or as near as its limits allow. Others give way or fill up, as the
 * limits ask. A model takes the place of one of its group's most numerous kind, whose own count changes the unit's size.
 */
export function withCount(sheet: Sheet, choices: Choices, id: string, count: number): Choices {
  const slot = slotsOf(sheet.entry).find(({ option }) => option.id === id);
  if (!slot?.parent) return choices;
  const group = outermost(slot);
  const members = membersOf(group);
  const swaps = members.every(isModel) && members.some((other) => countOf(other, choices) > countOf(slot, choices));
  const { min, max } = boundsOf(slot, choices);
  return withSlot(sheet, choices, slot, clamp(count, min, max), swaps && !isGroup(slot) ? group : undefined);
}

/** The choices that are one step nearer to a size, or none. */
function nearer(sheet: Sheet, choices: Choices, models: number): Choices | undefined {
  const gap = (each: Choices): number => models - modelsOf(sheet, each);
  const count = (slot: Slot): number => countOf(slot, choices);
  const by = gap(choices);
  if (by === 0) return undefined;
  const open = slotsOf(sheet.entry).filter((slot) => slot.parent && !isGroup(slot) && boundsOf(slot, choices).max > 0);
  const bodies = open.filter(isModel).sort((a, b) => count(b) - count(a));
  // Some datasheets offer each size as an option that holds its models.
  const sizes = open.filter((slot) => !isModel(slot) && under(slot).some(isModel));
  const moved = (slot: Slot, step: number): Choices => {
    const { min, max } = boundsOf(slot, choices);
    const wanted = clamp(count(slot) + step, min, max);
    return wanted === count(slot) ? choices : withSlot(sheet, choices, slot, wanted);
  };
  const steps = [
    ...bodies.filter(count).map((slot) => () => [moved(slot, by)]),
    () => sizes.flatMap((slot) => [moved(slot, 1), moved(slot, -1)]),
    ...bodies.filter((slot) => !count(slot)).map((slot) => () => [moved(slot, by)]),
  ];
  for (const step of steps) {
    const best = maxBy(step(), (each) => -Math.abs(gap(each)));
    if (best && Math.abs(gap(best)) < Math.abs(by)) return best;
  }
  return undefined;
}

/** The same choices with this many models, or as near as the datasheet allows. */
export function withSize(sheet: Sheet, choices: Choices, models: number): Choices {
  const next = nearer(sheet, choices, clamp(Math.round(models) || 0, 1, MOST));
  return next ? withSize(sheet, next, models) : choices;
}

/** The sizes that players field: the smallest, and the largest at each price. */
export function sizesOf(sheet: Sheet): Size[] {
  const start = defaultChoices(sheet);
  const sizeAt = (models: number): Size => {
    const choices = withSize(sheet, start, models);
    return { models: modelsOf(sheet, choices), points: pointsOf(sheet, choices) };
  };
  const all = range(sizeAt(1).models, sizeAt(MOST).models).map(sizeAt);
  const sizes = all.filter(({ models }, i) => models !== all[i - 1]?.models);
  return sizes.filter(({ points }, i) => i === 0 || points !== sizes[i + 1]?.points);
}

/** What the unit holds or may take, in the catalogue's order. Nothing is listed under an option that is not taken. */
export function linesOf({ entry }: Sheet, choices: Choices): OptionLine[] {
  return slotsOf(entry)
    .filter((slot) => slot.parent && holdersOf(slot, choices) > 0 && isOffered(slot, choices))
    .map((slot) => {
      const { id, name, kind, points = 0 } = slot.option;
      let depth = -1;
      for (let at = slot.parent; at; at = at.parent) depth++;
      const { min, max } = boundsOf(slot, choices);
      const most = Math.max(min, Math.min(max, roomAround(slot, choices)));
      return { id, name, kind, depth, count: countOf(slot, choices), min, max: most, points };
    });
}

/** The limits that some choices break, each as a sentence. */
export function problemsOf({ entry }: Sheet, choices: Choices): string[] {
  const problems = slotsOf(entry).flatMap((slot) => {
    const { name, changes = [] } = slot.option;
    const [count, { min, max }] = [countOf(slot, choices), boundsOf(slot, choices)];
    const errors = changes.filter((change) => change.field === 'error' && count > 0 && timesOf(change, { choices }));
    const said = errors.map(({ value }) => `the catalogue says "${value}"`);
    if (!slot.parent || (count >= min && count <= max)) return said;
    const limit = count < min ? `asks for at least ${min}` : `allows ${max > 0 ? `at most ${max}` : 'none'}`;
    return [...said, `it has ${count} ${isGroup(slot) ? 'from' : 'of'} ${name}, and the catalogue ${limit}`];
  });
  return unique(problems);
}
