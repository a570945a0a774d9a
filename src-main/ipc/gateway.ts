import { ipcMain, type BrowserWindow } from 'electron';
import { CALLS, TEXT_CALLS, type CallName, type Events, type Input, type Output, type Reply } from '@shared/api';
import { messageOf } from '@shared/base/errors';
import { check } from '@shared/base/check';
import { CALL_CHANNEL, eventChannel } from './channels';

export type Handlers = { [N in CallName]: (input: Input<N>) => Promise<Output<N>> | Output<N> };

const isCall = (name: unknown): name is CallName => typeof name === 'string' && Object.hasOwn(CALLS, name);

/** The one way in from the window: checks who is calling, and each payload against its schema. */
export function openGateway(window: BrowserWindow, handlers: Handlers): void {
  ipcMain.handle(CALL_CHANNEL, async (event, name: unknown, payload: unknown): Promise<Reply<unknown>> => {
    try {
      if (event.senderFrame !== window.webContents.mainFrame) throw new Error('Only the Critmap window may call');
      if (!isCall(name)) throw new Error(`There is no call named ${String(name)}`);
      const isText = TEXT_CALLS.includes(name) && typeof payload === 'string';
      const input = check(CALLS[name].input, isText ? JSON.parse(payload) : payload, `the input of ${name}`);
      const value = await handlers[name](input as never);
      return { value: isText ? JSON.stringify(value) : value };
    } catch (error) {
      return { error: messageOf(error) };
    }
  });
}

export function emit<N extends keyof Events>(window: BrowserWindow, name: N, payload: Events[N]): void {
  if (!window.isDestroyed()) window.webContents.send(eventChannel(name), payload);
}
