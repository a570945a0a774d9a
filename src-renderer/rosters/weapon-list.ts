import { ref, type Ref } from 'vue';
import { freeName } from '@shared/base/lists';
import { useApp } from '../shared-stores/app';

export const TYPES = { ranged: 'Ranged', melee: 'Melee' };

export interface WeaponList<W> {
  /** The weapon whose dialog is open. */
  editing: Ref<number | undefined>;
  change(i: number, part: Partial<W>): void;
  add(): void;
  remove(i: number): Promise<void>;
}

/** Editing a list of weapons, in either game. A new one starts as `blank`. */
export function useWeaponList<W extends { name: string }>(weapons: Ref<W[]>, blank: W): WeaponList<W> {
  const app = useApp();
  const editing = ref<number>();
  return {
    editing,
    change(i, part) {
      weapons.value = weapons.value.with(i, { ...weapons.value[i], ...part });
    },
    add() {
      editing.value = weapons.value.length;
      weapons.value = [...weapons.value, { ...blank, name: freeName(blank.name, weapons.value) }];
    },
    async remove(i) {
      if (!(await app.confirm(`Remove “${weapons.value[i].name}”?`, 'Remove'))) return;
      editing.value = undefined;
      weapons.value = weapons.value.toSpliced(i, 1);
    },
  };
}
