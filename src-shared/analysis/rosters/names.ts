import { freeName, unique } from '../../base/lists';
import { BUILT_IN } from '../../games/roster';
import type { StoredRoster } from './stored';

/** A name that neither the other stored rosters nor the built-in ones have. */
export const freeRosterName = (name: string, others: { name: string }[]): string =>
  freeName(name, [...others, ...BUILT_IN]);

/**
 * What to store in place of `before`. A new name gets a number if another roster has it, and the old one is kept for
 * the runs and notes that know it. Namesakes that release 1.0 allowed stay so until one is renamed.
 */
export function withOwnName(before: StoredRoster, next: StoredRoster, others: { name: string }[]): StoredRoster {
  const was = before.roster.name;
  const name = next.roster.name === was ? was : freeRosterName(next.roster.name, others);
  const formerNames = unique([...(before.formerNames ?? []), was]).filter((each) => each !== name);
  return {
    ...(next.imported && { imported: next.imported }),
    roster: name === next.roster.name ? next.roster : { ...next.roster, name },
    ...(formerNames.length > 0 && { formerNames }),
  };
}
