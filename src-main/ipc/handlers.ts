import { dialog, type BrowserWindow } from 'electron';
import { DOCUMENTS, type Saved } from '@shared/documents';
import { check } from '@shared/scenario/check';
import type { Services } from '../app/services';
import { emit, type Handlers } from './gateway';

/** What each call in api.ts does. Inputs have been checked, and whatever is thrown becomes the reply's error. */
export function handlersFor(window: BrowserWindow, { store, desk, runner }: Services): Handlers {
  return {
    startRun: async (job) => runner.start(await desk.call('prepare', job)),
    listRuns: () => store.call('listRuns'),
    getRun: ({ id }) => store.call('getRun', id),
    cancelRun: ({ id }) => runner.cancel(id),
    resumeRun: async ({ id }) => void (await runner.resume(id)),
    renameRun: async ({ id, name }) => emit(window, 'run', await store.call('renameRun', id, name)),
    deleteRun: ({ id }) => runner.delete(id),
    readRun: ({ id, keep }) => store.call('readRun', id, keep),

    ask: ({ channel, question }) => desk.ask(channel, question),

    listDocuments: async ({ kind }) => (await store.call('listDocuments', kind)) as Saved[],
    saveDocument: async ({ body, ...draft }) =>
      (await store.call('saveDocument', { ...draft, body: check(DOCUMENTS[draft.kind], body, `the ${draft.kind}`) }))
        .id,
    deleteDocument: ({ id }) => store.call('deleteDocument', id),

    async openRosters() {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        title: 'Import rosters',
        filters: [
          { name: 'Rosters and catalogues', extensions: await desk.call('rosterExtensions') },
          { name: 'All files', extensions: ['*'] },
        ],
        properties: ['openFile', 'multiSelections'],
      });
      return canceled ? null : desk.call('readRosters', filePaths);
    },
  };
}
