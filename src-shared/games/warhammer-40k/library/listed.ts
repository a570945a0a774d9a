import type { Warn } from '../../../import/source';
import type { ArmyUnit } from '../roster/army';
import { buildUnit } from './build';
import { defaultChoices, modelsOf, problemsOf, withSize } from './choices';
import type { Choices, Datasheet, Enhancement } from './datasheet';
import { matching, shortOf } from './matching';
import { wantedOf, type Listed, type NotFound } from './wanted';

export type { ListedGear, NotFound } from './wanted';

/** A unit as a list gives it. */
export interface ListedUnit extends Listed {
  enhancement?: Enhancement;
}

/** Builds what a list names, whether or not the catalogue's limits allow it. Its points are the catalogue's. */
export function buildListed(
  datasheet: Datasheet,
  listed: ListedUnit,
  warn: Warn,
): { unit: ArmyUnit; choices: Choices; notFound: NotFound[] } {
  // "1x" before a squad's name counts squads.
  const isOneSquad = listed.size === 1 && modelsOf(datasheet, withSize(datasheet, defaultChoices(datasheet), 1)) > 1;
  const wanted = wantedOf(datasheet, isOneSquad ? { ...listed, size: undefined } : listed);
  const choices = matching(datasheet, wanted);
  const models = modelsOf(datasheet, choices);
  if (wanted.size && wanted.size !== models) warn(`the list has ${wanted.size} models; read as ${models}`);
  for (const want of wanted.wants) {
    const short = want.firm ? shortOf(want, choices) : 0;
    if (short !== 0) warn(`the list has ${want.count} of ${want.name}; read as ${want.count - short}`);
  }
  for (const problem of problemsOf(datasheet, choices)) warn(problem);
  return { unit: buildUnit(datasheet, choices, warn, listed.enhancement), choices, notFound: wanted.notFound };
}
