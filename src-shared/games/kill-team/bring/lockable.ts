import { unique } from '../../../base/lists';
import { nameAmong } from '../../../base/names';
import { pieceOf, variantsOf } from '../selection/limits';
import type { Pack } from '../teams/schema';
import type { Locks } from './schema';

/** The names that can be locked or left out. A choice that each operative makes can only be left out. */
export function lockableIn(pack: Pack): { operatives: string[]; options: string[]; ownChoices: string[] } {
  const choicesOf = (per: string): string[] =>
    pack.entries
      .filter(
        ({ kind, group = '' }) =>
          kind === 'choice' && pack.selection!.choices?.[group] && pack.groups![group].per === per,
      )
      .map(({ name }) => name);
  return {
    operatives: unique(variantsOf(pack).flatMap(({ lists }) => lists.flatMap(({ from }) => from))),
    options: [...unique(pack.entries.filter(({ kind }) => kind === 'equipment').map(pieceOf)), ...choicesOf('team')],
    ownChoices: choicesOf('operative'),
  };
}

/** The locks that some typed names stand for. An operative that is named twice is locked twice. */
export function locksNamed(pack: Pack, locked: string[], leftOut: string[]): Locks {
  const { operatives, options, ownChoices } = lockableIn(pack);
  const what = `an operative, a piece of equipment or a choice of ${pack.name}`;
  const names = locked.map((typed) => nameAmong(typed, [...operatives, ...options], '--lock', what));
  return {
    operatives: unique(names)
      .filter((name) => operatives.includes(name))
      .map((name) => ({ name, count: names.filter((other) => other === name).length })),
    options: unique(names).filter((name) => !operatives.includes(name)),
    without: leftOut.map((typed) => nameAmong(typed, [...operatives, ...options, ...ownChoices], '--without', what)),
  };
}
