import { shallowRef, type ShallowRef } from 'vue';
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

/** The stored documents of one kind. */
export function shelfOf<K extends DocumentKind>(kind: K): Shelf<K> {
  const all = shallowRef<Saved<K>[]>([]);
  const reload = async (): Promise<void> => void (all.value = (await call('listDocuments', { kind })) as Saved<K>[]);
  const loaded = reload().catch(useApp().fail);
  const put = (document: Saved<K>): void => {
    all.value = [...all.value.filter(({ id }) => id !== document.id), document].sort(
      (a, b) => a.name.localeCompare(b.name) || a.id - b.id,
    );
  };

  async function save(name: string, body: Body<K>, id?: number): Promise<number> {
    // An edit shows at once, so that the next keystroke builds on it. If saving fails it is still there to try again.
    if (id !== undefined) put({ id, name, body });
    const saved = await call('saveDocument', { kind, id, name, body });
    if (id === undefined) await loaded.then(() => put({ id: saved, name, body }));
    return saved;
  }

  async function remove({ id, name }: Saved<K>): Promise<boolean> {
    if (!(await useApp().confirm(`Delete “${name}”?`, 'Delete'))) return false;
    await call('deleteDocument', { id });
    all.value = all.value.filter((document) => document.id !== id);
    return true;
  }

  return { all, loaded, reload, save, remove };
}
