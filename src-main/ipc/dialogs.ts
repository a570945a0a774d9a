import { basename, extname } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';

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
    defaultPath: suggested.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-'),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  });
  if (canceled) return null;
  await write(filePath);
  return basename(filePath);
}

/** The path of one file, or nothing when the dialog is dismissed. */
export async function pickFile(
  window: BrowserWindow,
  name: string,
  ...extensions: string[]
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    filters: [{ name, extensions }],
    properties: ['openFile'],
  });
  return filePaths[0];
}
