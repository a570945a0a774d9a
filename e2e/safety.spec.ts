import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { OBEYING_PERMISSIONS, SPOILT, withRoomFor } from '../test/main/conditions';
import { expect, test, type App } from './app';
import { button, goTo, input } from './steps';

const RELEASED = 'test/fixtures/databases/1.0.0.db';
const pastRuns = (app: App) => app.page.getByRole('list', { name: 'Past runs' });
const noteText = (app: App) => input(app.page, 'Note text, in Markdown');

/** Electron's Node, which can open a database. */
const node = ({ command }: App, ...args: string[]) =>
  promisify(execFile)(command.executablePath, args, { env: { ...command.env, ELECTRON_RUN_AS_NODE: '1' } });

const sql = (app: App, text: string) =>
  node(app, '-e', `new (require('better-sqlite3'))(process.argv[1]).exec(process.argv[2]).close()`, app.database, text);

/** Starts the app with its message boxes held for `answer` from the very first, and optionally inside another command. */
async function launchHoldingBoxes(app: App, database = app.database, wrapper: string[] = []) {
  const [hook, script] = [join(app.home, 'boxes.cjs'), join(app.home, 'launch.sh')];
  writeFileSync(
    hook,
    `globalThis.boxes = [];
    require('electron').dialog.showMessageBox = (...args) => new Promise((close) => boxes.push({ ...args.at(-1), close }));
    // Playwright hangs if the page is taken away while it attaches, as a quick refusal does, so that waits.
    const attached = new Promise((resolve) => (globalThis.onAttached = resolve));
    require('electron').app.on('browser-window-created', (_, window) => {
      const load = window.loadURL.bind(window);
      window.loadURL = (url) => (url === 'about:blank' ? attached.then(() => load(url)) : load(url));
    });`,
  );
  const { executablePath, args, env } = app.command;
  writeFileSync(script, `#!/bin/sh\nexec ${wrapper.join(' ')} "${executablePath}" "$@"\n`, { mode: 0o755 });
  await app.launch({
    executablePath: wrapper.length ? script : executablePath,
    args: ['-r', hook, ...args],
    env: { ...env, CRITMAP_DB: database },
  });
  await app.electron.evaluate(() => onAttached());
}

/** Waits for the next message box, checks its words, and presses a button. */
async function answer({ electron }: App, words: string, press?: string) {
  const shown = () => electron.evaluate(() => boxes[0] && `${boxes[0].message} ${boxes[0].detail}`);
  await expect.poll(shown).toEqual(expect.stringContaining(words));
  const response = press ? await electron.evaluate((_, press) => boxes[0].buttons.indexOf(press), press) : 0;
  expect(response).toBeGreaterThanOrEqual(0);
  await electron.evaluate((_, response) => void setTimeout(boxes.shift().close, 0, { response }), response);
  // The press is put off so that Quit can be answered. Any other must land first, or the app ignores the next Restore.
  if (press !== 'Quit') await electron.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
}

async function expectRefusal(app: App, file: string, words: string, wrapper?: string[]) {
  const before = readFileSync(file);
  await launchHoldingBoxes(app, file, wrapper);
  const exited = once(app.electron.process(), 'exit');
  await answer(app, words, 'Quit');
  expect([await exited, readFileSync(file).equals(before)]).toEqual([[1, null], true]);
}

function released(app: App) {
  const file = join(app.home, 'data', 'runs.db');
  mkdirSync(dirname(file));
  copyFileSync(RELEASED, file);
  return file;
}

test.use({ launched: false });

test("the command line's run appears in the open app, and one from an older engine is recomputed", async ({ app }) => {
  await goTo(await app.launch(), 'Sweeps');
  await expect(button(app.page, 'Run 25 cells')).toBeVisible();
  await node(app, 'out/main/cli.js', 'sweep', 'test/fixtures/cover-sweep.json', '--db', app.database);
  await button(pastRuns(app), /^Cover against promotions/).click();
  const figures = () =>
    app.page.evaluate(async () => {
      const [{ id }] = (await window.critmap.listRuns()).value;
      return [...(await window.critmap.readRun({ id, keep: [[0, 3], [0, 4], [0], [0, 1, 2]] })).value];
    });
  const before = await figures();

  await sql(
    app,
    `UPDATE runs SET engine_version = 0 WHERE kind = 'sweep';
    UPDATE cells SET m0 = 99 WHERE run_id IN (SELECT id FROM runs WHERE kind = 'sweep')`,
  );
  const mark = app.page.getByText('may hold wrong cells').last();
  await expect(mark).toBeVisible();
  expect(await figures()).toContain(99);
  await button(app.page, 'Recompute').click();
  await expect(mark).toBeHidden();
  await expect.poll(figures).toEqual(before);
});

test('quitting right after typing loses nothing', async ({ app }) => {
  await goTo(await app.launch(), 'Rosters');
  await button(app.page, 'Duplicate').click();
  await expect(button(app.page, 'Delete')).toBeVisible();
  await input(app.page, 'Roster name').fill('Half typed');
  await goTo(await app.restart(), 'Rosters');
  await expect(input(app.page, 'Roster name')).toHaveValue('Half typed');

  await goTo(app.page, 'Notes');
  // The note is an example, so each key after the first waits for its copy to be stored.
  await noteText(app).evaluate((box: HTMLTextAreaElement) => {
    for (const text of ['# L', '# Last', '# Last words']) {
      box.value = text;
      box.dispatchEvent(new Event('input'));
    }
  });
  await goTo(await app.restart(), 'Notes');
  await expect(noteText(app)).toHaveValue('# Last words');
});

test('a backup is made and restored from the File menu', async ({ app }) => {
  await launchHoldingBoxes(app);
  const backup = join(app.home, 'backup.db');
  await goTo(app.page, 'Notes');
  await button(app.page, 'New note').click();
  await expect(noteText(app)).toHaveValue('# New note\n');
  await noteText(app).fill('# Before');
  await app.stubSaveDialog(backup);
  await app.chooseMenu('backUp');
  await answer(app, 'Backed up');
  await noteText(app).fill('# After');

  await app.stubOpenDialog('test/fixtures/roster.csv');
  await app.chooseMenu('restore');
  await answer(app, 'not a Critmap database');
  for (const [file, text] of [
    [backup, '# Before'],
    [join(app.home, 'critmap-before-restore-1.db'), '# After'],
  ]) {
    await app.stubOpenDialog(file);
    await app.chooseMenu('restore');
    await answer(app, 'Restore this backup?', 'Restore');
    await answer(app, 'is kept as');
    await goTo(app.page, 'Notes');
    await expect(noteText(app)).toHaveValue(text);
  }
});

for (const [name, spoil, words] of SPOILT) {
  test(`a ${name} database is refused, and kept when a backup takes its place`, async ({ app }) => {
    const file = released(app);
    spoil(file);
    const before = readFileSync(file);
    await launchHoldingBoxes(app, file);
    copyFileSync(RELEASED, join(app.home, 'backup.db'));
    await app.stubOpenDialog(join(app.home, 'backup.db'));
    await answer(app, words, 'Restore a backup…');
    await answer(app, 'Restore this backup?', 'Restore');
    await answer(app, 'runs-before-restore-1.db');
    await goTo(app.page, 'Sweeps');
    await expect(pastRuns(app)).toContainText('Unfinished fights');
    expect(readFileSync(join(dirname(file), 'runs-before-restore-1.db')).equals(before)).toBe(true);
  });
}

test('a read-only folder is named, and its database is unchanged', async ({ app }) => {
  test.skip(!OBEYING_PERMISSIONS, 'permissions cannot be enforced here');
  const file = released(app);
  chmodSync(dirname(file), 0o555);
  try {
    await expectRefusal(app, file, 'is read-only', OBEYING_PERMISSIONS);
  } finally {
    chmodSync(dirname(file), 0o755);
  }
});

test('a read-only data folder is not taken for a second launch', async ({ app }) => {
  test.skip(!OBEYING_PERMISSIONS, 'permissions cannot be enforced here');
  const hook = join(app.home, 'boxes.cjs');
  writeFileSync(hook, `require('electron').dialog.showMessageBox = async ({ detail }) => console.log(detail);`);
  const { executablePath, args, env } = app.command;
  const [program, ...words] = [...OBEYING_PERMISSIONS!, executablePath, '-r', hook, ...args];
  chmodSync(app.home, 0o555);
  try {
    const child = spawn(program, words, { env, stdio: ['ignore', 'pipe', 'ignore'], timeout: 60_000 });
    expect(await Promise.all([text(child.stdout), once(child, 'exit')])).toEqual([
      expect.stringContaining(`Cannot write ${app.home}: permission was denied`),
      [1, null],
    ]);
  } finally {
    chmodSync(app.home, 0o755);
  }
});

test('a full disk is named, and quitting asks before it loses an edit', async ({ app }) => {
  // Chromium's shared memory counts as files, so the limit is high and the database's log is made longer still.
  const wrapper = withRoomFor(30_000_000);
  test.skip(!wrapper, 'file sizes cannot be limited here');
  const file = released(app);
  // Brought up to date while there is still room.
  await node(app, 'out/main/cli.js', 'sweep', 'test/fixtures/cover-sweep.json', '--db', file);
  const fill = `const db = new (require('better-sqlite3'))(process.argv[1]);
    db.exec('PRAGMA wal_autocheckpoint = 0; CREATE TABLE filler AS SELECT zeroblob(31000000)');
    process.kill(process.pid, 'SIGKILL')`;
  await expect(node(app, '-e', fill, file)).rejects.toMatchObject({ signal: 'SIGKILL' });
  const before = readFileSync(file);
  await launchHoldingBoxes(app, file, wrapper);
  await expect(app.page.getByText('disk is full').first()).toBeVisible();
  expect(readFileSync(file).equals(before)).toBe(true);

  // This save fails long before the backup and the quit.
  await goTo(app.page, 'Notes');
  await app.page
    .getByRole('region', { name: 'Notes' })
    .getByRole('listitem')
    .filter({ hasNotText: /Example|Inputs/ })
    .click();
  await noteText(app).fill('# No room');
  await expect(app.page.getByText('last changes are not saved')).toBeVisible();
  await app.stubSaveDialog(join(app.home, 'backup.db'));
  await app.chooseMenu('backUp');
  await answer(app, 'not saved Cannot read or write', 'Go back');
  await app.electron.evaluate(({ app }) => app.quit());
  await answer(app, 'not saved Cannot read or write', 'Go back');
  await expect(noteText(app)).toHaveValue('# No room');

  await goTo(app.page, 'Rosters');
  await input(app.page, 'Roster name').fill('No room');
  const exited = once(app.electron.process(), 'exit');
  await app.electron.evaluate(({ app }) => app.quit());
  await answer(app, 'not saved Cannot read or write', 'Lose the change');
  await exited;
});
