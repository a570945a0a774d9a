import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { isRoot } from '../scripts/electron-runtime.mjs';
import { App, expect, test } from './app';
import { button, figure, goTo, input, region, rowCells, search } from './steps';

test.skip(process.platform !== 'linux', 'Only the Linux build is tested.');

test('the desktop build runs each of its worker threads', async () => {
  const app = new App();
  try {
    // Built outside the checkout, where a module left out of it cannot be found in node_modules.
    const dist = join(app.home, 'dist');
    execFileSync(process.execPath, ['scripts/package.mjs', `--config.directories.output=${dist}`], {
      stdio: 'inherit',
    });
    app.command.executablePath = join(
      dist,
      `linux${process.arch === 'x64' ? '' : `-${process.arch}`}-unpacked/critmap`,
    );
    app.command.args = isRoot ? ['--no-sandbox'] : [];
    const page = await app.launch();
    expect(await app.electron.evaluate(({ app }) => app.isPackaged)).toBe(true);
    await expect(figure(page, 'Always take cover')).toHaveText('3.728');

    await button(page, 'Export or add to note…').click();
    const saved = async (format, name) => {
      await app.stubSaveDialog(join(app.home, name));
      await input(page, 'Format').selectOption(format);
      await button(page, 'Save…').click();
      await expect(page.getByRole('status').filter({ hasText: name })).toBeVisible();
      return readFileSync(join(app.home, name));
    };
    const workbook = unzipSync(await saved('xlsx', 'cover.xlsx'));
    expect(strFromU8(workbook['xl/worksheets/sheet1.xml'])).toMatch(/<v>3\.72[78]\d*<\/v>/);
    await button(page.getByRole('dialog'), 'Chart').click();
    expect(String(await saved('svg', 'cover.svg'))).toMatch(/<svg.*<path/s);
    await page.keyboard.press('Escape');

    await goTo(page, 'Sweeps');
    await search(page, 'Add an axis', 'Defender: Cover');
    await button(page, /^Run \d+ cells/).click();
    await button(region(page, 'Expected damage'), 'Table').click();
    await expect(rowCells(page.getByRole('table', { name: /Cover 1/ }), '3+').nth(1)).toHaveText('2.675');

    await app.stubOpenDialog(...['roster.csv', 'night-watch.ros'].map((name) => resolve('test/fixtures', name)));
    await goTo(page, 'Rosters');
    await button(page, 'Import files…').click();
    await expect(page.getByRole('dialog', { name: 'Import report' })).toContainText('Read 2 rosters (2 new)');
  } finally {
    if (app.page) await app.close();
    rmSync(app.home, { recursive: true, force: true });
  }
  expect(app.errors, 'errors in the window').toEqual([]);
});
