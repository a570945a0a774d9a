import { Piscina } from 'piscina';
import { serve } from '../threads/serve';
import { commitCells, readCells, readRun } from './cells';
import { backUp, openDatabase, type Db } from './database';
import { deleteDocument, getDocument, importRosters, listDocuments, saveDocument } from './documents';
import { explain } from './refusals';
import { deleteRun, endRun, getRun, listRuns, renameRun, reopenRun, startRun } from './runs';

const file: string = Piscina.workerData;
let connection: Db | undefined;

/** Opens on first use, so that a thread which replaces a dead one needs no setting up. */
function withDb<A extends unknown[], R>(query: (db: Db, ...args: A) => R): (...args: A) => Promise<R> {
  return async (...args) => {
    connection ??= await openDatabase(file);
    try {
      return query(connection, ...args);
    } catch (error) {
      throw explain(file, error);
    }
  };
}

const tasks = {
  open: withDb(() => undefined),
  close: (): void => void connection?.close(),
  backUp: withDb(backUp),

  startRun: withDb(startRun),
  reopenRun: withDb(reopenRun),
  endRun: withDb(endRun),
  listRuns: withDb(listRuns),
  getRun: withDb(getRun),
  renameRun: withDb(renameRun),
  deleteRun: withDb(deleteRun),

  commitCells: withDb(commitCells),
  readCells: withDb(readCells),
  readRun: withDb(readRun),

  listDocuments: withDb(listDocuments),
  getDocument: withDb(getDocument),
  saveDocument: withDb(saveDocument),
  importRosters: withDb(importRosters),
  deleteDocument: withDb(deleteDocument),
};

export type StoreTasks = typeof tasks;
export default serve(tasks);
