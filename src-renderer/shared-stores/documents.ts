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
  /** For typing: it shows at once, and is stored at the next pause. */
  saveSoon(name: string, body: Body<K>, id: number): void;
  /** Asks first. */
  remove(document: Saved<K>): Promise<boolean>;
}

type Edit = Saved & { kind: DocumentKind };

/** The latest edit of each document that is not yet stored, by id. */
const pending = new Map<number, Edit>();
/** The ids of those whose last save failed. */
export const unsaved = shallowReactive(new Set<number>());

const PAUSE_MS = 400;
/** The timers of those that wait for a pause in typing. */
const waiting = new Map<number, ReturnType<typeof setTimeout>>();

function stopWaiting(id: number): void {
  clearTimeout(waiting.get(id));
  waiting.delete(id);
}

const storeWaiting = (id: number): void => void (waiting.has(id) && store(pending.get(id)!).catch(useApp().fail));

async function store(edit: Edit): Promise<void> {
  stopWaiting(edit.id);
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

export const saveAgain = (): Promise<unknown> =>
  Promise.all([...new Set([...unsaved, ...waiting.keys()])].map((id) => store(pending.get(id)!)));

// Sent before a quit, a backup or a restore. Main hears of any failure, and asks the user.
window.addEventListener('save', () => saveAgain().catch(useApp().fail));

/** The stored documents of one kind. */
export function shelfOf<K extends DocumentKind>(kind: K): Shelf<K> {
  const all = shallowRef<Saved<K>[]>([]);
  async function reload(): Promise<void> {
    const stored = await call('listDocuments', { kind });
    all.value = stored.map((document) =>
      unsaved.has(document.id) || waiting.has(document.id) ? pending.get(document.id) : document,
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

  function saveSoon(name: string, body: Body<K>, id: number): void {
    put({ id, name, body });
    pending.set(id, { kind, id, name, body });
    stopWaiting(id);
    waiting.set(id, setTimeout(storeWaiting, PAUSE_MS, id));
  }

  async function remove({ id, name }: Saved<K>): Promise<boolean> {
    // Stored any later, it would come back.
    storeWaiting(id);
    if (!(await useApp().confirm(`Delete “${name}”?`, 'Delete'))) return false;
    await call('deleteDocument', { id });
    forget(id);
    all.value = all.value.filter((document) => document.id !== id);
    return true;
  }

  return { all, loaded, reload, save, saveSoon, remove };
}
