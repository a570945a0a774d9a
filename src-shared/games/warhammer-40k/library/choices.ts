import { sum } from '../../../base/lists';
import { valueOf } from './changes';
import type { Choices, Datasheet, Option } from './datasheet';
import { boundsOf, countOf, holdersOf, isGroup, isOffered, membersOf, slotsOf } from './options';

type Sheet = Pick<Datasheet, 'entry'>;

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

function settled({ entry }: Sheet, start: Choices): Choices {
  const choices = { ...start, [entry.id]: 1 };
  for (const slot of slotsOf(entry).slice(1)) {
    const { min, max } = boundsOf(slot, choices);
    const members = membersOf(slot);
    const { id } = (members.find(({ option }) => option.id === slot.option.default) ?? members[0]).option;
    const count = countOf(slot, choices);
    choices[id] = Math.max(0, (choices[id] ?? 0) + Math.min(max, Math.max(min, count)) - count);
  }
  return choices;
}

/** The smallest size, with the catalogue's default wargear. */
export const defaultChoices = (sheet: Sheet): Choices => settled(sheet, {});

export const modelsOf = ({ entry }: Sheet, choices: Choices): number =>
  sum(slotsOf(entry).map((slot) => (slot.option.kind === 'model' ? countOf(slot, choices) : 0))) || 1;

/** `copy` is 3 for an army's third unit of this datasheet, which may cost more than its first. */
export function pointsOf({ entry }: Sheet, choices: Choices, copy = 1): number {
  return sum(
    slotsOf(entry).map(
      ({ option: { id, points = 0, changes } }) =>
        (choices[id] ?? 0) * Number(valueOf('points', points, changes, { choices, copy })),
    ),
  );
}

/** Takes `count` of an option in the whole unit. Others give way or fill up, as the limits ask. */
export const withCount = (sheet: Sheet, choices: Choices, id: string, count: number): Choices =>
  settled(sheet, { ...choices, [id]: count });

/** The same choices with this many models, or as near as the datasheet allows. */
export function withSize(sheet: Sheet, choices: Choices, models: number): Choices {
  const bodies = slotsOf(sheet.entry).filter((slot) => slot.option.kind === 'model' && countOf(slot, choices));
  const [most] = bodies.sort((a, b) => countOf(b, choices) - countOf(a, choices));
  if (!most) return choices;
  return withCount(sheet, choices, most.option.id, countOf(most, choices) + models - modelsOf(sheet, choices));
}

/** The sizes that players field: the smallest, and the largest at each price. */
export function sizesOf(sheet: Sheet): Size[] {
  const least = defaultChoices(sheet);
  const all = [least, withSize(sheet, least, 100)];
  const sizes = all.map((choices) => ({ models: modelsOf(sheet, choices), points: pointsOf(sheet, choices) }));
  return sizes.filter(({ models }, i) => models !== sizes[i - 1]?.models);
}

/** What the unit holds or may take, in the catalogue's order. Nothing is listed under an option that is not taken. */
export function linesOf({ entry }: Sheet, choices: Choices): OptionLine[] {
  return slotsOf(entry)
    .filter((slot) => slot.parent && holdersOf(slot, choices) > 0 && isOffered(slot, choices))
    .map((slot) => {
      const { id, name, kind, points = 0 } = slot.option;
      let depth = -1;
      for (let at = slot.parent; at; at = at.parent) depth++;
      return { id, name, kind, depth, count: countOf(slot, choices), ...boundsOf(slot, choices), points };
    });
}

/** The limits that some choices break, each as a sentence. */
export function problemsOf({ entry }: Sheet, choices: Choices): string[] {
  return slotsOf(entry).flatMap((slot) => {
    const [count, { min, max }] = [countOf(slot, choices), boundsOf(slot, choices)];
    if (!slot.parent || (count >= min && count <= max)) return [];
    const limit = count < min ? `at least ${min}` : `at most ${max}`;
    return `it has ${count} ${isGroup(slot) ? 'from' : 'of'} ${slot.option.name}, and the catalogue allows ${limit}`;
  });
}
