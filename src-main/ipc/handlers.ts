import { dialog, type BrowserWindow } from 'electron';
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
