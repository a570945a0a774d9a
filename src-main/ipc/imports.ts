import { basename } from 'node:path';
import { net, type BrowserWindow } from 'electron';
import { InputError, within } from '@shared/base/errors';
import { readPack } from '@shared/games/kill-team/teams/file';
import type { ImportReport } from '@shared/analysis/rosters/library';
import type { Services } from '../app/services';
import { download } from '../files/download';
import { readTextFile } from '../files/read';
import type { PackedArrival } from '../store/documents';
import { pickFile, pickPaths } from './dialogs';
import { emit, type Handlers } from './gateway';

type ImportCall =
  | 'rosterExtensions'
  | 'openRosters'
  | 'importRosters'
  | 'openPack'
  | 'downloadCatalogues'
  | 'cancelDownload'
  | 'listEditions'
  | 'readEditions'
  | 'listFactions'
  | 'deleteFactions';

/** The calls that import rosters. A query worker reads the files, and then the store saves all of them or none. */
export function importHandlers(window: BrowserWindow, { store, queries }: Services): Pick<Handlers, ImportCall> {
  const keep = (arrival: PackedArrival): Promise<ImportReport> => store.call('importRosters', arrival);
  let downloading: AbortController | undefined;

  return {
    rosterExtensions: () => queries.call('rosterExtensions'),

    async openRosters({ folder }) {
      const filters = [
        { name: 'Rosters and catalogues', extensions: await queries.call('rosterExtensions') },
        { name: 'All files', extensions: ['*'] },
      ];
      const paths = await pickPaths(
        window,
        folder
          ? { title: 'Import a folder', properties: ['openDirectory'] }
          : { title: 'Import rosters', filters, properties: ['openFile', 'multiSelections'] },
      );
      return paths.length === 0 ? null : keep(await queries.read({ paths }));
    },

    importRosters: async ({ files, again }) =>
      keep({ ...(await queries.read({ files, picks: again?.picks })), rosterId: again?.rosterId }),

    async openPack() {
      const path = await pickFile(window, 'Team rules', 'json');
      if (path === undefined) return null;
      const text = await readTextFile(path);
      return within(basename(path), () => readPack(text));
    },

    async downloadCatalogues({ name, address }) {
      if (downloading) throw new InputError('A download is already under way.');
      const { signal } = (downloading = new AbortController());
      try {
        const bytes = await download(address, {
          signal,
          request: (url, init) => net.fetch(url, init),
          onProgress: (progress) => emit(window, 'download', progress),
        });
        const arrival = bytes && (await queries.read({ files: [{ name: `${name}.zip`, bytes }] }));
        return arrival && !signal.aborted ? await keep(arrival) : null;
      } finally {
        downloading = undefined;
      }
    },

    cancelDownload: () => downloading?.abort(),

    listEditions: () => store.call('listEditions'),
    readEditions: ({ ids }) => store.call('readEditions', ids),

    listFactions: () => store.call('listFactions'),
    deleteFactions: ({ ids }) => store.call('deleteFactions', ids),
  };
}
