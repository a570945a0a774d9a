import { shallowRef, type ShallowRef } from 'vue';

/** Where edits of the open document go. */
export interface EditTarget<T> {
  /** False for one that comes with the app, such as a built-in roster or an example note. */
  isStored(): boolean;
  save(edited: T): Promise<unknown>;
  /** Stores it as a new document, and opens that. */
  copy(edited: T): Promise<unknown>;
  /** Fits an edit of the original to the copy, which may have another name. */
  fitToCopy?(edited: T): T;
}

export interface CopyOnEdit<T> {
  edit(edited: T): Promise<void>;
  /** The latest edit, while the copy is being stored. */
  pending: Readonly<ShallowRef<T | undefined>>;
}

/** What comes with the app never changes: editing it makes a copy, and only one, however fast the edits come. */
export function copyOnEdit<T>({ isStored, save, copy, fitToCopy = (edited) => edited }: EditTarget<T>): CopyOnEdit<T> {
  const pending = shallowRef<T>();

  async function edit(edited: T): Promise<void> {
    if (pending.value) return void (pending.value = edited);
    if (isStored()) return void (await save(edited));
    pending.value = edited;
    let latest: T;
    try {
      await copy(edited);
      latest = pending.value;
    } finally {
      pending.value = undefined;
    }
    if (latest !== edited) await edit(fitToCopy(latest));
  }

  return { edit, pending };
}
