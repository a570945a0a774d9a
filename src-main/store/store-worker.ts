import { Piscina } from 'piscina';
import { serve } from '../threads/serve';
import { backUp, checkBackup, restore } from './backups';
import { commitCells, readCells, readRun } from './cells';
import { openDatabase, type Db } from './database';
import { deleteDocument, getDocument, importRosters, listDocuments, saveDocument } from './documents';
import { listEditions, readEditions } from './editions';
import { deleteFactions, listFactions, readFactions } from './factions';
import { reclaim } from './reclaim';
import { explain, sqliteCode } from './refusals';
import { deleteRun, endRun, getRun, listRuns, outdatedRunsOf, renameRun, reopenRun, startRun } from './runs';

const file: string = Piscina.workerData;
let connection: Db | undefined;
let damage: unknown;

/** Opens on first use, so that a thread which replaces a dead one needs no setting up. */
function withDb<A extends unknown[], R>(query: (db: Db, ...args: A) => R): (...args: A) => Promise<R> {
  return async (...args) => {
    if (damage) throw damage;
    connection ??= await openDatabase(file);
    try {
      return query(connection, ...args);
    } catch (error) {
      // More writes could spread the damage.
      if (sqliteCode(error) === 'CORRUPT') damage = explain(file, error);
      throw explain(file, error);
    }
  };
}

function close(): void {
  connection?.close();
  connection = damage = undefined;
}

const tasks = {
  open: withDb(() => undefined),
  close,
  /** A number that changes when another process commits. */
  dataVersion: withDb((db) => db.pragma('data_version', { simple: true }) as number),
  /** It never opens the file, which may have been closed for a restore. */
  reclaim: async (isLeaving: boolean): Promise<boolean> => Boolean(connection) && withDb(reclaim)(isLeaving),

  backUp: withDb(backUp),
  checkBackup: (backup: string): void => checkBackup(file, backup),
  restore(backup: string): string | undefined {
    close();
    return restore(file, backup);
  },

  startRun: withDb(startRun),
  reopenRun: withDb(reopenRun),
  endRun: withDb(endRun),
  listRuns: withDb(listRuns),
  getRun: withDb(getRun),
  outdatedRunsOf: withDb(outdatedRunsOf),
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
  listEditions: withDb(listEditions),
  readEditions: withDb(readEditions),

  listFactions: withDb(listFactions),
  readFactions: withDb(readFactions),
  deleteFactions: withDb(deleteFactions),
};

export type StoreTasks = typeof tasks;
export default serve(tasks);
