import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from './app';
import { button, goTo, input } from './steps';

const menuOf = (app, label) =>
  app.electron.evaluate(
    ({ Menu }, label) =>
      Menu.getApplicationMenu()
        .items.find((menu) => menu.label.replace('&', '') === label)
        .submenu.items.map(({ id, label, role, accelerator }) => ({ id, label, role, accelerator })),
    label,
  );

test('the menus, the file dialogs and the clipboard', async ({ app, page }) => {
  const rosters = page.getByRole('list', { name: 'Rosters' });
  const name = input(page, 'Roster name');

  await test.step('Go reaches every screen, each by a key of its own', async () => {
    const [search, , ...items] = await menuOf(app, 'Go');
    expect(search.accelerator).toBe('CmdOrCtrl+K');
    expect(items.map(({ accelerator }) => accelerator)).toEqual(items.map((_, i) => `CmdOrCtrl+${i + 1}`));
    for (const { id, label } of items.toReversed()) {
      await app.chooseMenu(id);
      await expect(page.getByRole('navigation').locator('[aria-current="page"]')).toContainText(label);
    }
  });

  await test.step('Import does nothing when its dialog is dismissed, and reads what is picked', async () => {
    await goTo(page, 'Rosters');
    await app.electron.evaluate(({ dialog }) => {
      dialog.showOpenDialog = async () => ((globalThis.dismissed = true), { canceled: true, filePaths: [] });
    });
    await app.chooseMenu('import');
    await expect.poll(() => app.electron.evaluate(() => globalThis.dismissed)).toBe(true);
    await app.stubOpenDialog(resolve('test/fixtures/roster.csv'));
    await app.chooseMenu('import');
    await expect(page.getByRole('dialog', { name: 'Import report' })).toContainText('1 new');
    await page.keyboard.press('Escape');
    await expect(button(rosters, /^roster/)).toHaveCount(1);
  });

  await test.step('Edit copies and pastes through the system clipboard', async () => {
    const edit = (role) =>
      app.electron.evaluate(({ BrowserWindow, Menu }, role) => {
        const [window] = BrowserWindow.getAllWindows();
        const items = Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items);
        items.find((item) => item.role === role).click(undefined, window, window.webContents);
      }, role);
    await name.selectText();
    await edit('copy');
    await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe('roster');
    await app.electron.evaluate(({ clipboard }) => clipboard.writeText('Reds / Blues'));
    await edit('paste');
    await expect(name).toHaveValue('Reds / Blues');
  });

  await test.step('a menu keeps what was being typed', async () => {
    await app.chooseMenu('Studies');
    await app.chooseMenu('Rosters');
    await expect(button(rosters, /^Reds \/ Blues/)).toBeVisible();
  });

  await test.step('a save dialog suggests a name that a file can have, and never replaces the database', async () => {
    await app.electron.evaluate(({ dialog }) => {
      dialog.showSaveDialog = async (_window, options) => ((globalThis.asked = options), { canceled: true });
    });
    await button(page, 'Export JSON…').click();
    await expect
      .poll(() => app.electron.evaluate(() => globalThis.asked))
      .toMatchObject({
        defaultPath: expect.stringMatching(/Reds - Blues\.json$/),
        filters: [{ extensions: ['json'] }],
      });
    await app.stubSaveDialog(join(app.home, 'reds.json'));
    await button(page, 'Export JSON…').click();
    await expect(page.getByRole('status').filter({ hasText: 'Saved reds.json' })).toBeVisible();
    expect(readFileSync(join(app.home, 'reds.json'), 'utf8')).toContain('"name": "Reds / Blues"');
    await app.stubSaveDialog(app.database);
    await button(page, 'Export JSON…').click();
    await expect(page.getByRole('alert')).toContainText('holds your runs and saved work');
    await button(page, 'Dismiss').click();
  });

  await test.step('a chart is copied as a picture', async () => {
    await goTo(page, 'Studies');
    await button(page, 'Export or add to note…').first().click();
    await button(page.getByRole('dialog'), 'Chart').click();
    await button(page, 'Copy').click();
    await expect(page.getByRole('status').filter({ hasText: 'Copied' })).toBeVisible();
    await page.evaluate(() =>
      document.addEventListener('paste', (event) => (window.pasted = event.clipboardData.files[0]?.type)),
    );
    await input(page, 'Title').press('ControlOrMeta+v');
    await expect.poll(() => page.evaluate(() => window.pasted)).toBe('image/png');
  });
});

test('a double click acts once, and a renamed roster keeps its runs', async ({ page }) => {
  const rosters = page.getByRole('list', { name: 'Rosters' });
  const name = input(page, 'Roster name');
  const rename = async (text) => {
    await name.fill(text);
    await name.press('Enter');
  };
  await goTo(page, 'Rosters');
  await button(rosters, /^Elite/).click();
  await button(page, 'Duplicate').dblclick({ delay: 100 });
  await expect(name).toHaveValue('Elite 2');
  await rename('Elite');
  await expect(page.getByRole('status').filter({ hasText: 'Another roster is called “Elite”' })).toBeVisible();
  await expect(name).toHaveValue('Elite 2');
  await expect(button(rosters, /^Elite/)).toHaveCount(2);

  await goTo(page, 'Matchups');
  await input(page, 'Defenders').selectOption('Elite 2');
  await expect(input(page, 'Run name')).toHaveValue(/Elite 2/);
  await goTo(page, 'Rosters');
  await rename('First');
  await rename('Second');
  await rename('Third');
  await goTo(page, 'Matchups');
  await expect(input(page, 'Defenders').locator('option:checked')).toHaveText('Third');
  await expect(button(page, 'Use the new stats')).toBeHidden();
  await goTo(page, 'Rosters');
  await button(page, 'Undo').dblclick({ delay: 100 });
  await expect(name).toHaveValue('First');

  await test.step('the second click does not land on what the first one opened', async () => {
    await goTo(page, 'Matchups');
    await input(page, 'Attackers').selectOption({ index: 0 });
    await input(page, 'Defenders').selectOption({ index: 0 });
    await expect(input(page, 'Run name')).toHaveValue(/\d+ teams .*\d+ teams/);
    const chart = page.locator('[data-boxes]').first();
    await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
    const before = await chart.getAttribute('data-boxes');
    const [{ left, top, width, height }] = JSON.parse(before);
    await chart.click({ position: { x: left + width * 0.45, y: top + height * 0.45 } });
    await expect(chart).not.toHaveAttribute('data-boxes', before);
    const [inner] = JSON.parse(await chart.getAttribute('data-boxes'));
    await chart.hover({ position: { x: inner.left + 5, y: inner.top + 5 } });
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    const current = page.getByRole('navigation').locator('[aria-current="page"]');
    await expect(current).toContainText('Matchups');
    await page.mouse.down();
    await page.mouse.up();
    await expect(current).toContainText('Calculator');
  });
});
