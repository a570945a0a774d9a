import { once } from 'node:events';
import { dialog, type BrowserWindow } from 'electron';
import { SAVE_CHANNEL } from '../ipc/channels';

/** A page that has hung must not keep the window open. Saves that main has received still finish. */
const SAVE_TIMEOUT_MS = 5000;

/** Has the page save what is being typed, and what it failed to save before. Gives the reason if that fails. */
export async function saveEdits({ webContents }: BrowserWindow): Promise<string | undefined> {
  if (webContents.isCrashed() || webContents.isLoading()) return undefined;
  const answer = once(webContents.ipc, SAVE_CHANNEL, { signal: AbortSignal.timeout(SAVE_TIMEOUT_MS) });
  webContents.send(SAVE_CHANNEL);
  const [, failure] = await answer.catch(() => []);
  return failure ? String(failure) : undefined;
}

/** Asks what to do about an edit that could not be saved. True if the user chooses to lose it. */
export async function agreesToLoseEdit(window: BrowserWindow, failure: string, verb: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Your last change was not saved',
    detail: failure,
    buttons: ['Go back', verb],
    cancelId: 0,
  });
  return response === 1;
}

/** False when an edit could not be saved and the user chose to stay. */
export async function mayLeave(window: BrowserWindow): Promise<boolean> {
  const failure = await saveEdits(window);
  return !failure || agreesToLoseEdit(window, failure, 'Lose the change');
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
