import { app, dialog, type BrowserWindow, type MessageBoxOptions } from 'electron';
import { messageOf } from '@shared/base/errors';
import { pickFile, saveAs } from '../ipc/dialogs';
import { agreesToLoseEdit, mayLeave, saveEdits } from './leaving';
import { stopServices, type Services } from './services';
import { blankPage, loadPage } from './window';

/** The dialogs for backing up and restoring. They are native dialogs, so they work without a database. */
export class Backups {
  private restoring = false;

  constructor(
    private readonly window: BrowserWindow,
    private readonly services: Services,
  ) {}

  /** Opens the database and carries on its runs. While it cannot be opened, the user may restore a backup or quit. */
  async openOrRecover(): Promise<void> {
    const { store, runner, watcher } = this.services;
    try {
      await store.call('open');
    } catch (error) {
      return this.recover(messageOf(error));
    }
    watcher.start();
    // If this fails, so does the window's own listing of the runs, which says why.
    runner.resumeInterrupted().catch((error) => console.error(messageOf(error)));
  }

  async backUp(): Promise<void> {
    const { window, services } = this;
    try {
      const failure = await saveEdits(window);
      if (failure && !(await agreesToLoseEdit(window, failure, 'Back up without it'))) return;
      const suggested = `Critmap ${new Date().toISOString().slice(0, 10)}.db`;
      const name = await saveAs(window, suggested, (path) => services.store.call('backUp', path));
      const holds = failure
        ? 'your runs and saved work, but not the change that could not be saved'
        : 'all your runs and saved work';
      if (name) await this.showDialog({ message: 'Backed up', detail: `${name} holds ${holds}.` });
    } catch (error) {
      await this.showDialog({ type: 'error', message: 'Nothing was backed up', detail: messageOf(error) });
    }
  }

  async restore(): Promise<void> {
    if (this.restoring) return;
    this.restoring = true;
    try {
      const backup = await this.chooseBackup();
      if (backup && (await mayLeave(this.window))) await this.reloadFrom(backup);
    } finally {
      this.restoring = false;
    }
  }

  private async recover(detail: string): Promise<void> {
    console.error(detail);
    await blankPage(this.window);
    const buttons = ['Restore a backup…', 'Quit'];
    while (
      (await this.showDialog({ type: 'error', message: 'Critmap cannot open its database', detail, buttons })) === 0
    ) {
      const backup = await this.chooseBackup();
      if (backup) return this.reloadFrom(backup);
    }
    await stopServices(this.services).finally(() => app.exit(1));
  }

  /** Asks for a backup, checks it, and has the user confirm. Undefined if there is none to restore. */
  private async chooseBackup(): Promise<string | undefined> {
    const backup = await pickFile(this.window, 'Critmap databases', 'db', 'bak');
    if (!backup) return undefined;
    try {
      await this.services.store.call('checkBackup', backup);
    } catch (error) {
      return this.refuse(error);
    }
    const response = await this.showDialog({
      type: 'question',
      message: 'Restore this backup?',
      detail: `${backup} takes the place of your runs and saved work. The current database is kept under another name.`,
      buttons: ['Restore', 'Cancel'],
    });
    return response === 0 ? backup : undefined;
  }

  private async reloadFrom(backup: string): Promise<void> {
    const { store, runner, watcher } = this.services;
    // The page and the runner hold ids that mean something else in the backup.
    await blankPage(this.window);
    watcher.stop();
    await runner.close();
    await store
      .call('restore', backup)
      .then((kept) =>
        this.showDialog({ message: 'Restored', detail: kept && `The earlier database is kept as ${kept}.` }),
      )
      .catch((error) => this.refuse(error));
    loadPage(this.window);
    await this.openOrRecover();
  }

  private async refuse(error: unknown): Promise<undefined> {
    await this.showDialog({ type: 'error', message: 'Nothing was restored', detail: messageOf(error) });
  }

  /** Gives the button that was pressed. Escape presses the last. */
  private async showDialog(options: MessageBoxOptions): Promise<number> {
    const cancelId = (options.buttons?.length ?? 1) - 1;
    if (this.window.isDestroyed()) return cancelId;
    return (await dialog.showMessageBox(this.window, { ...options, cancelId })).response;
  }
}
