import { defineStore } from 'pinia';
import { computed, ref, shallowReactive, shallowRef } from 'vue';
import { IMPORT_CHANNEL } from '@shared/api';
import type { Body, Saved } from '@shared/documents';
import type { KeptEdition } from '@shared/analysis/changes/history';
import { listed, plural } from '@shared/base/words';
import { freeRosterName, withOwnName } from '@shared/analysis/rosters/names';
import { copyOf, withEdition, type Imported, type ImportReport } from '@shared/analysis/rosters/library';
import { type Roster, BUILT_IN, forPlay } from '@shared/games/roster';
import { call, plain } from '../bridge';
import { remembered } from '../remembered';
import { commitTyping } from '../typing';
import { useApp } from '../shared-stores/app';
import { copyOnEdit } from '../shared-stores/copy-on-edit';
import { shelfOf } from '../shared-stores/documents';

export interface RosterEntry {
  /** The same after an edit, a new import or a restart. */
  key: string;
  /** As it plays, with its team's rules: for pickers, runs and notes. */
  roster: Roster;
  /** As it is stored: for editing and exporting. */
  editable: Roster;
  /** Built-in rosters have none. */
  saved?: Saved<'roster'>;
}

export const storedKey = (id: number): string => `stored ${id}`;
const MOST_UNDONE = 100;
const PROGRESS_MS = 200;
const played = new WeakMap<Roster, Roster>();

/** A roster stays the same object while others are edited. */
function entryOf(key: string, editable: Roster, saved?: Saved<'roster'>): RosterEntry {
  if (!played.has(editable)) played.set(editable, forPlay(editable));
  return { key, roster: played.get(editable)!, editable, saved };
}

const builtIn = BUILT_IN.map((roster) => entryOf(`built-in ${roster.name}`, roster));

export const useRosters = defineStore('rosters', () => {
  const app = useApp();
  const shelf = shelfOf('roster');
  const entries = computed((): RosterEntry[] => [
    ...shelf.all.value.map((saved) => entryOf(storedKey(saved.id), saved.body.roster, saved)),
    ...builtIn,
  ]);
  const all = computed(() => entries.value.map(({ roster }) => roster));
  /** The one that the Rosters screen shows. */
  const openKey = remembered('rosters.open', builtIn[0].key);
  const opened = computed(() => entries.value.find(({ key }) => key === openKey.value) ?? entries.value[0]);

  /** What each stored roster was before its edits and imports, latest last. */
  const history = shallowReactive(new Map<number, Body<'roster'>[]>());
  const remember = ({ id, body }: Saved<'roster'>): void =>
    void history.set(id, [...(history.get(id) ?? []), body].slice(-MOST_UNDONE));
  const canUndo = computed(() => Boolean(opened.value.saved && history.get(opened.value.saved.id)?.length));
  const savedAs = (id: number): Saved<'roster'> | undefined => shelf.all.value.find((each) => each.id === id);

  async function store({ id, body: before }: Saved<'roster'>, next: Body<'roster'>): Promise<void> {
    const body = withOwnName(
      before,
      next,
      shelf.all.value.filter((other) => other.id !== id),
    );
    const [wanted, { name }] = [next.roster.name, body.roster];
    if (name !== wanted) app.tell(`Another roster is called “${wanted}”, so this one is “${name}”.`);
    await shelf.save(name, body, id);
  }

  async function replace(saved: Saved<'roster'>, body: Body<'roster'>): Promise<void> {
    remember(saved);
    await store(saved, body);
  }

  /** Takes back the last edit or import of the open roster. */
  async function undo(): Promise<void> {
    const { id } = opened.value.saved!;
    const bodies = history.get(id)!;
    const body = bodies.at(-1)!;
    history.set(id, bodies.slice(0, -1));
    await store(opened.value.saved!, body);
  }

  /** The earlier imports of every roster. They are read only when they are about to be offered. */
  const kept = shallowRef<KeptEdition[]>([]);
  const readKept = async (): Promise<void> => void (kept.value = await call('listEditions'));
  /** What "What changed" opens on, while it is open. */
  const comparing = ref<{ rosterId?: number; since?: string }>();

  async function compare(what: NonNullable<typeof comparing.value>): Promise<void> {
    await readKept();
    [comparing.value, app.screen] = [what, 'Rosters'];
  }

  const importing = ref(0);
  /** How much of the import under way has been read. 0 until its reader says. */
  const readShare = ref(0);
  async function askProgress(): Promise<void> {
    const share = await call('progressOf', { channel: IMPORT_CHANNEL });
    // Main says 0 again while it stores what was read.
    if (importing.value && share) readShare.value = share;
  }
  const report = remembered<ImportReport | null>('import report', null);
  const reportShown = ref(false);

  /** Waits for an import, and reports on it. `reportOf` is for one that only amends the last report. */
  async function receive(
    work: () => Promise<ImportReport | null>,
    reportOf = (result: ImportReport): ImportReport => result,
  ): Promise<void> {
    commitTyping();
    importing.value++;
    const timer = setInterval(askProgress, PROGRESS_MS);
    try {
      const result = await work();
      if (!result) return;
      for (const { id, outcome } of result.rosters) if (outcome === 'updated' && savedAs(id)) remember(savedAs(id)!);
      await Promise.all([shelf.reload(), readKept()]);
      [report.value, app.notice] = [reportOf(result), undefined];
      // An open dialog, such as the profile picker, is neither covered nor has its roster changed under it.
      if (!reportShown.value && document.querySelector('dialog[open]')) {
        const notes = result.warnings.length ? `, with ${plural(result.warnings.length, 'note')}` : '';
        const older = result.rosters.some((each) => each.older) ? ' Older revisions were set aside.' : '';
        const counts = Object.entries({ roster: result.rosters.length, faction: result.factions?.length });
        const read = listed(counts.flatMap(([noun, count]) => (count ? plural(count, noun) : [])));
        app.tell(`Read ${read}${notes}.${older} The report is on the Rosters screen.`);
      } else {
        reportShown.value = true;
        if (result.rosters.length) openKey.value = storedKey(result.rosters[0].id);
      }
    } finally {
      clearInterval(timer);
      importing.value--;
      readShare.value = 0;
    }
  }

  /** Goes back to the older revision that an import set aside, and says so in its report. */
  async function takeOlder(imported: Imported): Promise<void> {
    const saved = savedAs(imported.id)!;
    const { body, changes } = withEdition(saved.body, { ...plain(imported.older!), at: new Date().toISOString() });
    await replace(saved, body);
    await readKept();
    Object.assign(imported, { outcome: changes.length ? 'updated' : 'unchanged', changes, older: undefined });
  }

  const importFiles = (): Promise<void> => receive(() => call('openRosters', { folder: false }));
  const importFolder = (): Promise<void> => receive(() => call('openRosters', { folder: true }));

  /** Stores and opens a roster of the user's own, which no import will touch. */
  async function add(from: Roster): Promise<number> {
    const roster = { ...copyOf(from), name: freeRosterName(from.name, shelf.all.value) };
    const id = await shelf.save(roster.name, { roster });
    openKey.value = storedKey(id);
    return id;
  }

  /** Changes the open roster. */
  const { edit } = copyOnEdit<Roster>({
    isStored: () => Boolean(opened.value.saved),
    save: (roster) => replace(opened.value.saved!, { ...opened.value.saved!.body, roster }),
    async copy(roster) {
      await add(roster);
      app.tell(`Built-in rosters stay as they are, so you are editing a copy: ${opened.value.roster.name}.`);
    },
    fitToCopy: (roster) => ({ ...roster, name: opened.value.roster.name }),
  });

  return {
    all,
    entries,
    loaded: shelf.loaded,
    openKey,
    opened,
    kept,
    readKept,
    comparing,
    compare,
    importing,
    readShare,
    report,
    reportShown,
    receive,
    importFiles,
    importFolder,
    add,
    edit,
    canUndo,
    undo,
    takeOlder,
    remove: shelf.remove,
  };
});
