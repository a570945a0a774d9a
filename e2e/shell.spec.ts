import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './app';

const sweep = JSON.parse(readFileSync('test/fixtures/cover-sweep.json', 'utf8'));

const call = (page: Page, name: string, input?: unknown) =>
  page.evaluate(([name, input]) => Reflect.get(window, 'critmap')[name](input), [name, input] as const);

test('the window has no Node, opens no others, and has its calls checked', async ({ page }) => {
  expect(await page.evaluate(() => [typeof require, typeof process, window.open('about:blank')])).toEqual([
    'undefined',
    'undefined',
    null,
  ]);
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  expect(await call(page, 'getRun', { id: 'one' })).toEqual({ error: expect.stringContaining('id is "one"') });
  expect(await call(page, 'startRun', { kind: 'sweep', sweep: {} })).toEqual({
    error: expect.stringContaining('base'),
  });
});

test("a run and the window's size survive a restart", async ({ app }) => {
  const { value: run } = await call(app.page, 'startRun', { kind: 'sweep', sweep });
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1100, 700));
  await expect.poll(() => app.page.evaluate(() => outerWidth)).toBe(1100);
  await app.restart();
  await expect.poll(() => call(app.page, 'listRuns')).toMatchObject({ value: [{ id: run.id, status: 'done' }] });
  const size = await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize());
  expect(size).toEqual([1100, 700]);
});

test('a second launch focuses the first and exits', async ({ app }) => {
  const seen = await app.electron.evaluateHandle(({ BrowserWindow }) => {
    const seen = { focused: false };
    BrowserWindow.getAllWindows()[0].focus = () => void (seen.focused = true);
    return seen;
  });
  const { executablePath, args, env } = app.command;
  expect(await once(spawn(executablePath, args, { env, stdio: 'ignore' }), 'exit')).toEqual([0, null]);
  await expect.poll(() => seen.evaluate(({ focused }) => focused)).toBe(true);
});
