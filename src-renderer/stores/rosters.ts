import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import type { Saved } from '@shared/documents';
import { plural } from '@shared/report/numbers';
import { BUILT_IN } from '@shared/roster/built-in';
import { freeName, uncatalogued, type ImportReport } from '@shared/roster/library';
import type { Roster } from '@shared/roster/roster';
import { call } from '../bridge';
import { remembered } from '../remembered';
import { commitTyping } from '../typing';
import { useApp } from './app';
import { shelfOf } from './documents';

export interface RosterEntry {
  /** The same after an edit, a new import or a restart. */
  key: string;
  roster: Roster;
  /** Built-in rosters have none. */
  saved?: Saved<'roster'>;
}

export const storedKey = (id: number): string => `stored ${id}`;
const builtIn = BUILT_IN.map((roster): RosterEntry => ({ key: `built-in ${roster.name}`, roster }));

export const useRosters = defineStore('rosters', () => {
  const app = useApp();
  const shelf = shelfOf('roster');
  const entries = computed((): RosterEntry[] => [
    ...shelf.all.value.map((saved) => ({ key: storedKey(saved.id), roster: saved.body.roster, saved })),
    ...builtIn,
  ]);
  const all = computed(() => entries.value.map(({ roster }) => roster));
  /** The one that the Rosters screen shows. */
  const openKey = remembered('rosters.open', builtIn[0].key);
  const opened = computed(() => entries.value.find(({ key }) => key === openKey.value) ?? entries.value[0]);

  const importing = ref(0);
  const report = remembered<ImportReport | null>('import report', null);
  const reportShown = ref(false);

  /** Waits for an import, and reports on it. */
  async function receive(work: () => Promise<ImportReport | null>): Promise<void> {
    commitTyping();
    importing.value++;
    try {
      const result = await work();
      if (!result) return;
      await shelf.reload();
      [report.value, app.notice] = [result, undefined];
      // An open dialog, such as the profile picker, is neither covered nor has its roster changed under it.
      if (!reportShown.value && document.querySelector('dialog[open]')) {
        const notes = result.warnings.length ? `, with ${plural(result.warnings.length, 'note')}` : '';
        app.tell(`Read ${plural(result.rosters.length, 'roster')}${notes}. The report is on the Rosters screen.`);
      } else [reportShown.value, openKey.value] = [true, storedKey(result.rosters[0].id)];
    } finally {
      importing.value--;
    }
  }

  const importFiles = (): Promise<void> => receive(() => call('openRosters', { folder: false }));
  const importFolder = (): Promise<void> => receive(() => call('openRosters', { folder: true }));

  /** Stores and opens a roster of the user's own, which no import will touch. */
  async function add(from: Roster): Promise<number> {
    const roster = { ...uncatalogued(from), name: freeName(from.name, all.value) };
    const id = await shelf.save(roster.name, { roster });
    openKey.value = storedKey(id);
    return id;
  }

  let copying: Promise<number> | undefined;

  /** Changes the open roster. A built-in one is copied first, once, however fast the edits come. */
  async function edit(roster: Roster): Promise<void> {
    const { saved } = opened.value;
    if (saved) return void (await shelf.save(roster.name, { ...saved.body, roster }, saved.id));
    if (copying) return copying.then(() => edit({ ...roster, name: opened.value.roster.name }));
    await (copying = add(roster).finally(() => (copying = undefined)));
    app.tell(`Built-in rosters stay as they are, so you are editing a copy: ${opened.value.roster.name}.`);
  }

  return {
    all,
    entries,
    loaded: shelf.loaded,
    openKey,
    opened,
    importing,
    report,
    reportShown,
    receive,
    importFiles,
    importFolder,
    add,
    edit,
    remove: shelf.remove,
  };
});
