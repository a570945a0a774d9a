import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from './app';
import { button, goTo } from './steps';

/** Where the dialog that `open` brings up starts. It is then dismissed. */
async function startOf(app, open) {
  await app.electron.evaluate(({ dialog }) => {
    globalThis.asked = undefined;
    dialog.showOpenDialog = dialog.showSaveDialog = async (_window, options) => {
      globalThis.asked = options;
      return { canceled: true, filePaths: [], filePath: '' };
    };
  });
  await open();
  await expect.poll(() => app.electron.evaluate(() => globalThis.asked)).toBeDefined();
  return app.electron.evaluate(() => globalThis.asked.defaultPath);
}

test('file dialogs start in the last folder used, after a restart too', async ({ app }) => {
  const folder = join(app.home, 'lists');
  mkdirSync(folder);
  copyFileSync('test/fixtures/roster.csv', join(folder, 'roster.csv'));
  const importFiles = () => button(app.page, 'Import files…').click();
  await goTo(app.page, 'Rosters');
  await app.stubOpenDialog(join(folder, 'roster.csv'));
  await importFiles();
  await expect(app.page.getByRole('dialog', { name: 'Import report' })).toBeVisible();

  await goTo(await app.restart(), 'Rosters');
  expect(await startOf(app, importFiles)).toBe(folder);
  expect(await startOf(app, () => app.chooseMenu('backUp'))).toContain(join(folder, 'Critmap '));
  rmSync(folder, { recursive: true });
  expect(await startOf(app, importFiles)).toBeUndefined();
});

test('a note that is not UTF-8 is refused', async ({ app }) => {
  await goTo(app.page, 'Notes');
  await app.stubOpenDialog(resolve('test/fixtures/text/note-1252.critmap.md'));
  await button(app.page, 'Open a source…').click();
  await expect(app.page.getByText('note-1252.critmap.md: not UTF-8 text; save it as UTF-8')).toBeVisible();
});
