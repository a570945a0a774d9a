import { sum } from '../../../base/lists';
import type { Warn } from '../../../import/source';
import type { ArmyUnit } from '../roster/army';
import { buildUnit } from './build';
import { defaultChoices, withCount, withSize } from './choices';
import type { Choices, Datasheet, Enhancement } from './datasheet';
import { nameKey } from './names';
import { isGroup, slotsOf } from './options';

/** So many in all, not for each model. Without a count, each model that it is listed under has one. */
export interface ListedGear {
  name: string;
  count?: number;
}

/** A unit as a list gives it. Where no wargear is named at all, the models have their default wargear. */
export interface ListedUnit {
  /** A line that turns out to name wargear is taken as wargear, so a reader need not tell the two apart. */
  models?: { name: string; count: number; wargear?: ListedGear[] }[];
  /** How many models, for a list that does not name them. */
  size?: number;
  /** What is not listed under a model. A line that turns out to name a model is taken as one. */
  wargear?: ListedGear[];
  enhancement?: Enhancement;
}

/** A name that the datasheet does not have, and those that it has, likeliest first. */
export interface NotFound {
  kind: 'model' | 'wargear';
  name: string;
  near: string[];
}

/** Builds what a list names, whether or not the catalogue's limits allow it. Its points are the catalogue's. */
export function buildListed(
  datasheet: Datasheet,
  { models = [], size, wargear = [], enhancement }: ListedUnit,
  warn: Warn,
): { unit: ArmyUnit; choices: Choices; notFound: NotFound[] } {
  const options = slotsOf(datasheet.entry).flatMap((slot) => (isGroup(slot) ? [] : slot.option));
  const notFound: NotFound[] = [];
  let choices = withSize(datasheet, defaultChoices(datasheet), size ?? sum(models.map(({ count }) => count)));
  for (const { name, count = 1 } of [...wargear, ...models.flatMap((model) => model.wargear ?? [])]) {
    const option = options.find((each) => nameKey(each.name) === nameKey(name));
    if (option) choices = withCount(datasheet, choices, option.id, count);
    else notFound.push({ kind: 'wargear', name, near: options.map((each) => each.name) });
  }
  return { unit: buildUnit(datasheet, choices, warn, enhancement), choices, notFound };
}
