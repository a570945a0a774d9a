// Which import of a roster stood at a given time.
import { LIMITS } from '../../base/limits';

/** An import that a later one replaced. Times are ISO 8601 in UTC, so they sort as text. */
export interface KeptEdition {
  id: number;
  rosterId: number;
  /** Null for one that release 1.0 read. */
  importedAt: string | null;
  replacedAt: string;
}

/** Just before the import made at a time, or just after it. */
export type Moment = { before: string } | { after: string };

/** A kept edition's id; or the present import; or none, as the roster came later; or one that is no longer kept. */
export type Standing = number | 'present' | 'none' | 'dropped';

/** `kept` is one roster's, oldest first, and `presentAt` is the date of its present import. */
export function standingAt(moment: Moment, kept: KeptEdition[], presentAt?: string): Standing {
  const isLater = (time: string): boolean => ('before' in moment ? time >= moment.before : time > moment.after);
  const edition = kept.find(({ replacedAt }) => isLater(replacedAt));
  const importedAt = edition ? edition.importedAt : presentAt;
  if (importedAt && isLater(importedAt)) return kept.length >= LIMITS.editions ? 'dropped' : 'none';
  return edition?.id ?? 'present';
}
