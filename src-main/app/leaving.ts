import { once } from 'node:events';
import { dialog, type BrowserWindow } from 'electron';
import { SAVE_CHANNEL } from '../ipc/channels';

/** A page that has hung must not keep the window open. Saves that main has received still finish. */
const PATIENCE_MS = 5000;

/** Has the page save what is being typed. False when that failed and the user chose to stay. */
export async function mayLeave(window: BrowserWindow): Promise<boolean> {
  const { webContents } = window;
  if (webContents.isCrashed() || webContents.isLoading()) return true;
  const answer = once(webContents.ipc, SAVE_CHANNEL, { signal: AbortSignal.timeout(PATIENCE_MS) });
  webContents.send(SAVE_CHANNEL);
  const [, failure] = await answer.catch(() => []);
  if (!failure) return true;
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Your last change was not saved',
    detail: String(failure),
    buttons: ['Go back', 'Lose the change'],
    cancelId: 0,
  });
  return response === 1;
}

export function saveBeforeClosing(window: BrowserWindow): void {
  let asking = false;
  window.on('close', async (event) => {
    event.preventDefault();
    if (asking) return;
    asking = true;
    if (await mayLeave(window)) window.destroy();
    asking = false;
  });
}
