import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app, dialog, Menu, type BrowserWindow } from 'electron';
import { messageOf } from '@shared/base/errors';
import { watchParent } from '../../scripts/parent.mjs';
import { fileFailure } from '../files/failures';
import { emit, openGateway } from '../ipc/gateway';
import { handlersFor } from '../ipc/handlers';
import { Backups } from './backups';
import { saveBeforeClosing } from './leaving';
import { installMenu } from './menu';
import { startServices, stopServices } from './services';
import { createWindow } from './window';

function useHome(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw fileFailure('write', folder, error);
  }
  app.setPath('userData', folder);
}

/** A lock that could not be written looks just like one that another launch holds. */
function checkWritable(folder: string): void {
  const probe = join(folder, `.probe-${process.pid}`);
  try {
    writeFileSync(probe, 'x');
  } catch (error) {
    throw fileFailure('write', folder, error);
  } finally {
    rmSync(probe, { force: true });
  }
}

function greetSecondLaunch(window: BrowserWindow, database: string, wanted: string): void {
  // Quitting can take a while after the window has gone, when a large database is being shrunk.
  if (window.isDestroyed()) return wanted === database ? app.relaunch() : undefined;
  if (window.isMinimized()) window.restore();
  window.focus();
  if (wanted === database) return;
  void dialog.showMessageBox(window, {
    message: 'Critmap is already open on another database',
    detail: `This window shows ${database}. Quit it first to open ${wanted}.`,
  });
}

async function start(): Promise<void> {
  const { CRITMAP_HOME, CRITMAP_DB } = process.env;
  if (CRITMAP_HOME) useHome(resolve(CRITMAP_HOME));
  const database = resolve(CRITMAP_DB || join(app.getPath('userData'), 'critmap.db'));
  if (!app.requestSingleInstanceLock({ database })) {
    checkWritable(app.getPath('userData'));
    return app.quit();
  }

  // Keeps Electron from building its default menu.
  Menu.setApplicationMenu(null);
  const services = startServices(database, (run) => emit(window, 'run', run));
  // One window is the whole app, on macOS too.
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void stopServices(services).finally(() => app.exit());
  });

  await app.whenReady();
  const window = createWindow();
  watchParent(() => app.quit());
  const backups = new Backups(window, services);
  installMenu((item) => emit(window, 'menu', item), backups);
  saveBeforeClosing(window);
  openGateway(window, handlersFor(window, services));
  app.on('second-instance', (_event, _argv, _folder, data) =>
    greetSecondLaunch(window, database, (data as { database: string }).database),
  );

  await backups.openOrRecover();
}

start().catch(async (error) => {
  console.error(messageOf(error));
  await app.whenReady();
  await dialog.showMessageBox({ type: 'error', message: 'Critmap cannot start', detail: messageOf(error) });
  app.exit(1);
});
