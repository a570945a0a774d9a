import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, CallName, Events } from '@shared/api';
import { CALL_CHANNEL, CALLS_ARGUMENT, eventChannel } from './channels';

const names = process.argv
  .find((argument) => argument.startsWith(CALLS_ARGUMENT))!
  .slice(CALLS_ARGUMENT.length)
  .split(',');

const calls = Object.fromEntries(
  names.map((name) => [name, (input: unknown) => ipcRenderer.invoke(CALL_CHANNEL, name, input)]),
) as Record<CallName, (input: unknown) => Promise<never>>;

/** The listener gets the payload alone: Electron's event would hand it `ipcRenderer`. */
function on<N extends keyof Events>(name: N): (listener: (payload: Events[N]) => void) => void {
  return (listener) => void ipcRenderer.on(eventChannel(name), (_event, payload) => listener(payload));
}

const bridge: Bridge = { ...calls, onRun: on('run'), onMenu: on('menu'), onDownload: on('download') };
contextBridge.exposeInMainWorld('critmap', bridge);
