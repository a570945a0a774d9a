import { shallowReactive, shallowRef, type ShallowRef } from 'vue';
import type { Body, DocumentKind, Saved } from '@shared/documents';
import { call } from '../bridge';
import { useApp } from './app';

export interface Shelf<K extends DocumentKind> {
  /** In order of name. */
  all: ShallowRef<Saved<K>[]>;
  loaded: Promise<void>;
  /** For when main has changed them. */
  reload(): Promise<void>;
  /** Without an id, it is a new document. */
  save(name: string, body: Body<K>, id?: number): Promise<number>;
  /** Asks first. */
  remove(document: Saved<K>): Promise<boolean>;
}

type Edit = Saved & { kind: DocumentKind };

/** The latest edit of each document that is not yet stored, by id. */
const pending = new Map<number, Edit>();
/** The ids of those whose last save failed. */
export const unsaved = shallowReactive(new Set<number>());

async function store(edit: Edit): Promise<void> {
  pending.set(edit.id, edit);
  try {
    await call('saveDocument', edit);
  } catch (error) {
    if (pending.has(edit.id)) unsaved.add(edit.id);
    throw error;
  }
  if (pending.get(edit.id) === edit) forget(edit.id);
}

function forget(id: number): void {
  pending.delete(id);
  unsaved.delete(id);
}

export const saveAgain = (): Promise<unknown> => Promise.all([...unsaved].map((id) => store(pending.get(id)!)));

// Sent before a quit, a backup or a restore. Main hears of any failure, and asks the user.
window.addEventListener('save', () => saveAgain().catch(useApp().fail));

/** The stored documents of one kind. */
export function shelfOf<K extends DocumentKind>(kind: K): Shelf<K> {
  const all = shallowRef<Saved<K>[]>([]);
  async function reload(): Promise<void> {
    const stored = await call('listDocuments', { kind });
    all.value = stored.map((document) =>
      unsaved.has(document.id) ? pending.get(document.id) : document,
    ) as Saved<K>[];
  }
  const loaded = reload().catch(useApp().fail);
  const put = (document: Saved<K>): void => {
    all.value = [...all.value.filter(({ id }) => id !== document.id), document].sort(
      (a, b) => a.name.localeCompare(b.name) || a.id - b.id,
    );
  };

  async function save(name: string, body: Body<K>, id?: number): Promise<number> {
    // An edit shows at once, so that the next keystroke builds on it. If saving fails it is still there to try again.
    if (id !== undefined) {
      put({ id, name, body });
      await store({ kind, id, name, body });
      return id;
    }
    const saved = await call('saveDocument', { kind, name, body });
    await loaded.then(() => put({ id: saved, name, body }));
    return saved;
  }

  async function remove({ id, name }: Saved<K>): Promise<boolean> {
    if (!(await useApp().confirm(`Delete “${name}”?`, 'Delete'))) return false;
    await call('deleteDocument', { id });
    forget(id);
    all.value = all.value.filter((document) => document.id !== id);
    return true;
  }

  return { all, loaded, reload, save, remove };
}
