import { ref, type Ref } from 'vue';
import { freeName } from '@shared/base/lists';
import { useApp } from '../shared-stores/app';

export interface EditedList<T> {
  /** The place of the item whose dialog is open. */
  editing: Ref<number | undefined>;
  replace(i: number, item: T): void;
  /** Adds it under a name that is free, and opens its dialog. */
  add(item: T): void;
  /** Asks first. */
  remove(i: number): Promise<void>;
}

/** Editing a list of weapons or groups. Each edit gives `items` a new list: the old one may be a built-in roster's. */
export function useEditedList<T extends { name: string }>(items: Ref<T[]>): EditedList<T> {
  const app = useApp();
  const editing = ref<number>();
  const replace = (i: number, item: T): void => void (items.value = items.value.with(i, item));
  return {
    editing,
    replace,
    add(item) {
      editing.value = items.value.length;
      items.value = [...items.value, { ...item, name: freeName(item.name, items.value) }];
    },
    async remove(i) {
      if (!(await app.confirm(`Remove “${items.value[i].name}”?`, 'Remove'))) return;
      editing.value = undefined;
      items.value = items.value.toSpliced(i, 1);
    },
  };
}
