import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, CallName, Events, Reply } from '@shared/api';
import { CALL_CHANNEL, CALLS_ARGUMENT, eventChannel, SAVE_CHANNEL } from './channels';

const names = process.argv
  .find((argument) => argument.startsWith(CALLS_ARGUMENT))!
  .slice(CALLS_ARGUMENT.length)
  .split(',');

const saving = new Set<Promise<Reply<unknown>>>();

function invoke(name: string, input: unknown): Promise<Reply<unknown>> {
  const reply = ipcRenderer.invoke(CALL_CHANNEL, name, input);
  const forget = (): boolean => saving.delete(reply);
  if (name === 'saveDocument') {
    saving.add(reply);
    reply.then(forget, forget);
  }
  return reply;
}

ipcRenderer.on(SAVE_CHANNEL, async () => {
  // A field such as a name is saved as it loses the focus.
  (document.activeElement as HTMLElement | null)?.blur();
  // The page tries again whatever it failed to save before.
  window.dispatchEvent(new Event('save'));
  let failure: string | undefined;
  // The page gets a turn between rounds, because an edit may be waiting on the save before it.
  do {
    for (const reply of await Promise.all(saving)) if ('error' in reply) failure = reply.error;
    await new Promise((resolve) => setTimeout(resolve));
  } while (saving.size);
  ipcRenderer.send(SAVE_CHANNEL, failure);
});

const calls = Object.fromEntries(names.map((name) => [name, (input: unknown) => invoke(name, input)])) as Record<
  CallName,
  (input: unknown) => Promise<never>
>;

/** The listener gets the payload alone: Electron's event would hand it `ipcRenderer`. */
function on<N extends keyof Events>(name: N): (listener: (payload: Events[N]) => void) => void {
  return (listener) => void ipcRenderer.on(eventChannel(name), (_event, payload) => listener(payload));
}

const bridge: Bridge = { ...calls, onRun: on('run'), onMenu: on('menu'), onDownload: on('download') };
contextBridge.exposeInMainWorld('critmap', bridge);
