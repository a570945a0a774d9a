import type { BrowserWindow } from 'electron';
import { DOCUMENTS, type Saved } from '@shared/documents';
import { InputError } from '@shared/base/errors';
import { check } from '@shared/base/check';
import type { Services } from '../app/services';
import { pickFile, saveAs } from './dialogs';
import { emit, type Handlers } from './gateway';
import { importHandlers } from './imports';
import { fileTypeOf } from '@shared/publish/export';
import { saveExport } from '../export/save';
import { wouldReplaceDatabase } from '../files/overwrite';
import { readTextFile } from '../files/read';
import { writeWhole } from '../files/write';

/** What each call in api.ts does. Inputs have been checked, and whatever is thrown becomes the reply's error. */
export function handlersFor(window: BrowserWindow, services: Services): Handlers {
  const { store, queries, runner } = services;
  const save = (name: string, write: (path: string) => Promise<void>): Promise<string | null> =>
    saveAs(window, name, (path) => {
      if (wouldReplaceDatabase(path, store.file))
        throw new InputError(`${path} holds your runs and saved work. Choose another name.`);
      return write(path);
    });
  return {
    startRun: async (job) => runner.start(await queries.call('prepare', job)),
    startMatchup: async ({ job, earlier }) => runner.start(await queries.call('prepare', job), true, earlier),
    listRuns: () => store.call('listRuns'),
    getRun: ({ id }) => store.call('getRun', id),
    cancelRun: ({ id }) => runner.cancel(id),
    resumeRun: async ({ id }) => void (await runner.resume(id)),
    renameRun: async ({ id, name }) => emit(window, 'run', await store.call('renameRun', id, name)),
    deleteRun: ({ id }) => runner.delete(id),
    readRun: ({ id, keep }) => store.call('readRun', id, keep),

    ask: ({ channel, question }) => queries.ask(channel, question),
    progressOf: ({ channel }) => queries.progressOf(channel),
    withdraw: ({ channel }) => queries.withdraw(channel),

    listDocuments: async ({ kind }) => (await store.call('listDocuments', kind)) as Saved[],
    saveDocument: async ({ body, ...draft }) =>
      (await store.call('saveDocument', { ...draft, body: check(DOCUMENTS[draft.kind], body, `the ${draft.kind}`) }))
        .id,
    deleteDocument: ({ id }) => store.call('deleteDocument', id),

    saveFile: ({ name, content }) => save(name, (path) => writeWhole(path, [content])),
    saveExport: ({ name, request }) =>
      save(`${name.slice(0, 100)}.${fileTypeOf(request).extension}`, (path) => saveExport(request, path, store)),
    async openText({ kind }) {
      const path = await pickFile(window, kind === 'md' ? 'Note source' : 'JSON', kind);
      return path === undefined ? null : readTextFile(path);
    },
    ...importHandlers(window, services),
  };
}
