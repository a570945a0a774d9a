// Changes to the locks. Nothing is ever both locked and left out.
import type { Locks } from '@shared/games/kill-team/bring/schema';
import type { Selected } from '@shared/games/kill-team/selection/schema';
import { same } from '@shared/model/merge';

const isAlike = (a: Selected, b: Selected): boolean => a.name === b.name && same(a.loadout ?? [], b.loadout ?? []);
const toggled = (names: string[] = [], name: string, on: boolean): string[] => [
  ...names.filter((each) => each !== name),
  ...(on ? [name] : []),
];

export const isOperativeLocked = ({ operatives = [] }: Locks, pick: Selected): boolean =>
  operatives.some((each) => isAlike(each, pick));

export function withOperativeLock(locks: Locks, { name, count, loadout }: Selected, on: boolean): Locks {
  const pick = { name, count, loadout: loadout?.length ? loadout : undefined };
  const others = (locks.operatives ?? []).filter((each) => !isAlike(each, pick));
  return on
    ? { ...locks, operatives: [...others, pick], without: toggled(locks.without, name, false) }
    : { ...locks, operatives: others };
}

export const withOptionLock = (locks: Locks, name: string, on: boolean): Locks => ({
  ...locks,
  options: toggled(locks.options, name, on),
  without: toggled(locks.without, name, false),
});

export const withLeftOut = (locks: Locks, name: string, on: boolean): Locks => ({
  operatives: locks.operatives?.filter((each) => each.name !== name),
  options: toggled(locks.options, name, false),
  without: toggled(locks.without, name, on),
});
