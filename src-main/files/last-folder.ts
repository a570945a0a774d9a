import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import { messageOf } from '@shared/base/errors';

// Not in the database, because a dialog also picks the backup for a database that does not open.
const folderFile = (): string => join(app.getPath('userData'), 'last-folder.txt');

/** Where the last file was opened or saved, if it is still there. Electron 43 and later do not remember it. */
export function lastFolder(): string | undefined {
  try {
    const folder = readFileSync(folderFile(), 'utf8');
    return existsSync(folder) ? folder : undefined;
  } catch {
    return undefined;
  }
}

export function rememberFolderOf(path: string): void {
  try {
    writeFileSync(folderFile(), dirname(path));
  } catch (error) {
    // A full disk here must not stop a save to another.
    console.error(`The folder was not remembered: ${messageOf(error)}`);
  }
}
