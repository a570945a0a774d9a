// Reads what "What changed" compares out of the store.
import { changesBetween, type Changes } from '@shared/analysis/changes/changes';
import { standingAt, type KeptEdition, type Standing } from '@shared/analysis/changes/history';
import { showTime } from '@shared/base/words';
import type { Saved } from '@shared/documents';
import type { Roster } from '@shared/games/roster';
import { call } from '../bridge';

/** From just before the import at `from` to just after that at `to`. `dropped` names the rosters not kept so far back. */
export async function changesOver(
  from: string,
  to: string,
  rosters: Saved<'roster'>[],
  kept: KeptEdition[],
): Promise<{ changes: Changes; dropped: string[] }> {
  const differing = rosters
    .map(({ id, name, body }) => {
      const own = kept.filter(({ rosterId }) => rosterId === id);
      const ends = [{ before: from }, { after: to }].map((moment) => standingAt(moment, own, body.imported!.at));
      return { name, present: body.imported!.original, ends };
    })
    .filter(({ ends }) => ends[0] !== ends[1] || ends[0] === 'dropped');
  const known = differing.filter(({ ends }) => !ends.includes('dropped'));
  const ids = known.flatMap(({ ends }) => ends.filter((end) => typeof end === 'number'));
  const read = await call('readEditions', { ids });
  const pairs = known.map(({ name, present, ends }) => {
    const rosterAt = (end: Standing): Roster | undefined =>
      typeof end === 'number' ? read[ids.indexOf(end)] : end === 'present' ? present : undefined;
    return { name, before: rosterAt(ends[0]), after: rosterAt(ends[1]) };
  });
  return {
    changes: changesBetween([`before the import of ${showTime(from)}`, `after the import of ${showTime(to)}`], pairs),
    dropped: differing.filter((each) => !known.includes(each)).map(({ name }) => name),
  };
}
