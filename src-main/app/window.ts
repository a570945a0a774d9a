import { BrowserWindow, nativeTheme, screen } from 'electron';
import { CALLS } from '@shared/api';
import { messageOf } from '@shared/base/errors';
import { built, ICON } from '../files/paths';
import { CALLS_ARGUMENT } from '../ipc/channels';
import { lastSize, rememberSize } from './window-size';

const background = (): string => (nativeTheme.shouldUseDarkColors ? '#0f131a' : '#f3f5f8');

/** The window is untrusted: it stays on its one page and is granted nothing. */
function confine({ webContents }: BrowserWindow): void {
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-frame-navigate', (event) => {
    if (event.url !== webContents.getURL()) event.preventDefault();
  });
  // Writing to the clipboard is the one right the window has. It cannot read it.
  const granted = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  webContents.session.setPermissionRequestHandler((_contents, permission, reply) => reply(granted(permission)));
  webContents.session.setPermissionCheckHandler((_contents, permission) => granted(permission));
  // The spell checker would download its dictionaries.
  webContents.session.setSpellCheckerLanguages([]);
}

export function loadPage(window: BrowserWindow): void {
  const devServer = import.meta.env.DEV && process.env.ELECTRON_RENDERER_URL;
  const loading = devServer ? window.loadURL(devServer) : window.loadFile(built('renderer/index.html'));
  // Loading is aborted when the database cannot be opened.
  loading.catch((error) => console.error(messageOf(error)));
}

/** Takes the page away, so that it can ask nothing more of the database. */
export const blankPage = (window: BrowserWindow): Promise<void> =>
  window.loadURL('about:blank').catch((error) => console.error(messageOf(error)));

export function createWindow(): BrowserWindow {
  const size = lastSize();
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'Critmap',
    icon: ICON,
    width: Math.min(size.width, room.width),
    height: Math.min(size.height, room.height),
    minWidth: 1000,
    minHeight: 640,
    backgroundColor: background(),
    webPreferences: {
      preload: built('preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      additionalArguments: [CALLS_ARGUMENT + Object.keys(CALLS).join(',')],
    },
  });
  if (size.maximized) window.maximize();
  rememberSize(window);
  confine(window);

  const repaint = (): void => window.setBackgroundColor(background());
  nativeTheme.on('updated', repaint);
  window.on('closed', () => nativeTheme.off('updated', repaint));

  loadPage(window);
  return window;
}
