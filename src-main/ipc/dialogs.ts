import { basename, extname, join } from 'node:path';
import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { lastFolder, rememberFolderOf } from '../files/last-folder';

/**
 * Asks where to save, and only then writes. The suggested name's extension sets the dialog's filter.
 * Gives the name that was chosen, or null when the dialog is dismissed.
 */
export async function saveAs(
  window: BrowserWindow,
  suggested: string,
  write: (path: string) => Promise<void>,
): Promise<string | null> {
  const extension = extname(suggested).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(lastFolder() ?? '', suggested.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-')),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  });
  if (canceled) return null;
  rememberFolderOf(filePath);
  await write(filePath);
  return basename(filePath);
}

/** The paths that were chosen, or none when the dialog is dismissed. */
export async function pickPaths(window: BrowserWindow, options: OpenDialogOptions): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, { defaultPath: lastFolder(), ...options });
  if (filePaths.length > 0) rememberFolderOf(filePaths[0]);
  return filePaths;
}

/** The path of one file, or nothing when the dialog is dismissed. */
export async function pickFile(
  window: BrowserWindow,
  name: string,
  ...extensions: string[]
): Promise<string | undefined> {
  const [path] = await pickPaths(window, { filters: [{ name, extensions }], properties: ['openFile'] });
  return path;
}
