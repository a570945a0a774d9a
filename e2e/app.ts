import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test';
import { electronRuntime, isRoot } from '../scripts/electron-runtime.mjs';

const ROOT = join(import.meta.dirname, '..');

/** The real app, with a data folder of its own. `page` and `electron` are new after each restart. */
export class App {
  readonly home = mkdtempSync(join(tmpdir(), 'critmap-'));
  readonly database = join(this.home, 'critmap.db');
  readonly errors: string[] = [];
  readonly command = {
    executablePath: electronRuntime({ quiet: true }),
    args: [...(isRoot ? ['--no-sandbox'] : []), ROOT],
    env: { ...process.env, CRITMAP_HOME: this.home, CRITMAP_DB: '' },
  };
  electron!: ElectronApplication;
  page!: Page;

  async launch(command = this.command): Promise<Page> {
    this.electron = await _electron.launch(command);
    this.page = await this.electron.firstWindow();
    await this.page.waitForLoadState();
    return this.page;
  }

  /** Asks the page for its errors, since a listener would miss those from before it was attached. */
  async close(): Promise<void> {
    if (!this.page || this.page.isClosed()) return;
    const logged = (await this.page.consoleMessages()).filter((message) => message.type() === 'error');
    const thrown = await this.page.pageErrors();
    this.errors.push(
      ...logged.map((message) => message.text()),
      ...thrown.map((error) => error.stack ?? error.message),
    );
    await this.electron.close();
  }

  async restart(): Promise<Page> {
    await this.close();
    return this.launch();
  }

  /** The open dialog picks these from now on. With none, it is dismissed. */
  async stubOpenDialog(...filePaths: string[]): Promise<void> {
    await this.electron.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: !filePaths.length, filePaths });
    }, filePaths);
  }

  /** The save dialog picks this from now on. With none, it is dismissed. */
  async stubSaveDialog(filePath = ''): Promise<void> {
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: !filePath, filePath });
    }, filePath);
  }

  /** Clicks a native menu item: a screen's name, "import", "backUp" or "restore". */
  async chooseMenu(id: string): Promise<void> {
    await this.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click(), id);
  }
}

/** Gives this worker's apps a display, and so a clipboard, of their own. */
// eslint-disable-next-line no-empty-pattern -- Playwright reads which fixtures are needed from the pattern.
async function ownDisplay({}, use: () => Promise<void>): Promise<void> {
  const { CRITMAP_TEST_XVFB: screen, DISPLAY: shared } = process.env;
  if (!screen) return use();
  const options = [...screen.split(' '), '-displayfd', '1', '-nolisten', 'tcp', '-noreset'];
  const xvfb = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  process.env.DISPLAY = `:${String(await once(xvfb.stdout, 'data')).trim()}`;
  await use();
  process.env.DISPLAY = shared;
  xvfb.kill();
}

export const test = base.extend<{ app: App; launched: boolean }, { display: void }>({
  display: [ownDisplay, { scope: 'worker', auto: true }],
  /** False for a test that launches the app itself. */
  launched: [true, { option: true }],
  app: async ({ launched }, use) => {
    const app = new App();
    try {
      if (launched) await app.launch();
      await use(app);
      await app.close();
    } finally {
      rmSync(app.home, { recursive: true, force: true });
    }
    expect(app.errors, 'errors in the window').toEqual([]);
  },
  page: ({ app }, use) => use(app.page),
});

export { expect };
