import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from './app';
import { addRule, button, goTo, input, region, search } from './steps';

const SHEET = readFileSync('test/fixtures/roster.csv', 'utf8');
const report = (page) => page.getByRole('dialog', { name: 'Import report' });
const listed = (page) => page.getByRole('list', { name: 'Rosters' }).getByRole('listitem');
const lance = (page) => region(page, 'Tank Hunter').getByRole('row', { name: 'Fusion lance' });

/** `size` pads the file with zeros. */
const drop = (page, name, text, size = 0) =>
  page.evaluate(
    ([name, text, size]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text, new Uint8Array(size)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text, size],
  );

test('edits outlast a second import, a refused file and a restart', async ({ app, page }) => {
  const path = join(app.home, 'Patrol.csv');
  writeFileSync(path, SHEET);
  await app.stubOpenDialog(path);
  await goTo(page, 'Rosters');
  await button(page, 'Import files…').click();
  await expect(report(page)).toContainText('Read 1 roster (1 new), with 3 operatives and 6 weapons.');
  await button(page, 'Done').click();

  await button(page, 'Fusion lance').click();
  await input(page, 'Weapon Attacks').fill('6');
  await addRule(page, 'Weapon', 'Lethal 5+, Moonlit');
  await button(page, 'Done').click();
  await expect(lance(page)).toContainText('Moonlit (not modelled)');
  await button(page, 'Fusion lance').click();
  await input(page, 'Weapon name').fill('Fusion lance II');
  await page.keyboard.press('Escape');
  await expect(lance(page)).toHaveCount(1);

  await drop(page, 'Patrol.csv', SHEET.replace('4,3+,6/3', '5,2+,6/3'));
  await expect(region(page, 'Changed').getByRole('row')).toHaveText([
    /Was/,
    /Fusion lance II\s*Attacks\s*4\s*5\s*kept 6/,
    /Hit\s*3\+\s*2\+/,
  ]);
  await button(page, 'Done').click();

  await drop(page, 'Broken.cat', '<catalogue><selectionEntries>');
  await expect(page.getByRole('alert')).toContainText(/Broken.cat: .*XML/);
  await drop(page, 'Patrol.csv', SHEET, 50_000_000);
  await expect(page.getByRole('alert')).toContainText('Patrol.csv is too large');

  page = await app.restart();
  await goTo(page, 'Rosters');
  await expect(listed(page)).toHaveCount(7);
  await expect(lance(page).getByRole('cell')).toHaveText(['Ranged', '6', '2+', '6/3', /Lethal 5\+/]);
  await button(page, 'Last import report').click();
  await expect(region(page, 'Changed')).toContainText('kept 6');
  await button(page, 'Done').click();
  await input(page, 'Find a roster').fill('fusion');
  await expect(listed(page)).toHaveText([/Patrol\s*Fusion lance/]);
});

test('Escape in the middle of a name renames that operative, and no other', async ({ page }) => {
  await goTo(page, 'Rosters');
  await drop(page, 'Patrol.csv', SHEET);
  await button(page, 'Done').click();
  const names = page.getByRole('button', { name: /^Edit / });
  const before = await names.evaluateAll((all) => all.map((each) => each.ariaLabel));
  await names.last().click();
  await input(page, 'Operative name').fill('Boomer');
  await page.keyboard.press('Escape');
  await expect
    .poll(() => names.evaluateAll((all) => all.map((each) => each.ariaLabel)))
    .toEqual(before.with(-1, 'Edit Boomer'));
});

test('a dialog left open never edits something else, and a refused stat is not half kept', async ({ app, page }) => {
  await goTo(page, 'Rosters');
  await drop(page, 'Patrol.csv', SHEET);
  await button(page, 'Done').click();
  await button(page, 'Fusion lance').click();
  await input(page, 'Weapon Attacks').selectText();
  await input(page, 'Weapon Attacks').pressSequentially('13');
  await app.chooseMenu('Calculator');
  await expect(page.getByRole('alert')).toContainText('It stays 4');
  await app.chooseMenu('Rosters');
  await expect(lance(page).getByRole('cell').nth(1)).toHaveText('4');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await button(page, 'Fusion lance').click();
  await input(page, 'Weapon name').fill('Fusion lance II');
  await drop(page, 'Patrol.csv', SHEET.replace('4,3+,6/3', '5,2+,6/3'));
  await expect(region(page, 'Changed')).toContainText('Fusion lance II');
  await expect(page.getByRole('dialog')).toHaveCount(1);
});

test('a roster is copied, built, exported, deleted and imported again; cells are pasted', async ({ app, page }) => {
  await goTo(page, 'Rosters');
  await button(page, 'Edit Rifleman').click();
  await input(page, 'Operative Wounds').fill('11');
  await expect(input(page, 'Roster name')).toHaveValue('Line infantry 2');
  await button(page, 'Done').click();

  await button(page, 'Build a roster from this…').click();
  await input(page, 'Name').fill('Picket');
  await input(page, 'How many Rifleman').fill('3');
  await button(page.getByRole('dialog'), 'Bayonet').click();
  await button(page, 'Build roster').click();
  await expect(input(page, 'Roster name')).toHaveValue('Picket');
  await input(page, 'Give equipment').selectOption('Shrapnel bomb');

  const path = join(app.home, 'Picket.json');
  await app.stubSaveDialog(path);
  await button(page, 'Export JSON…').click();
  await expect.poll(() => existsSync(path)).toBe(true);
  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(listed(page)).toHaveCount(7);
  await app.stubOpenDialog(path);
  await app.chooseMenu('import');
  await button(page, 'Done').click();
  await expect(region(page, 'Rifleman')).toContainText(/3 × Rifleman.*Wounds\s*11.*Shrapnel bomb/);
  await expect(input(page, 'Take Bayonet')).not.toBeChecked();

  await button(page, 'Paste…').click();
  await input(page, 'List or cells').fill(
    'Operative\tSave\tWounds\tWeapon\tType\tATK\tHIT\tDMG\nScout\t5+\t8\tCarbine\tranged\t4\t3+\t2/3',
  );
  await button(page, 'Import').click();
  await button(report(page), 'Pasted cells').click();
  await expect(region(page, 'Scout')).toContainText('Carbine');
});

test('teams are downloaded only when asked, from the stored address', async ({ app, page }) => {
  const zip = zipSync({ 'teams-master/lantern-guard.cat': readFileSync('test/fixtures/catalogues/lantern-guard.cat') });
  let requests = 0;
  // The first answer stalls, so that there is something to cancel.
  const server = createServer((_, response) => (requests++ ? response.end(zip) : response.write(zip.subarray(0, 99))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}/master.zip`;
  const stop = () => server.close().closeAllConnections();
  try {
    await goTo(page, 'Rosters');
    await page.getByText('Download addresses').click();
    await input(page, 'Address for Kill Teams').fill(address);
    await input(page, 'Address for Kill Teams').press('Enter');
    await expect
      .poll(() => page.evaluate(async () => (await window.critmap.listDocuments({ kind: 'settings' })).value.length))
      .toBe(1);
    page = await app.restart();
    await goTo(page, 'Rosters');
    await expect(input(page, 'Address for Kill Teams')).toHaveValue(address);
    expect(requests).toBe(0);

    await button(page, 'Get all Kill Teams').click();
    await expect.poll(() => requests).toBe(1);
    await button(page, 'Cancel').click();
    await button(page, 'Get all Kill Teams').click();
    await expect(report(page)).toContainText('Read 1 roster (1 new)');
    await button(page, 'Done').click();

    stop();
    await button(page, 'Get all Kill Teams').click();
    await expect(page.getByRole('alert')).toContainText('Check that you are online');
    await expect(listed(page)).toHaveCount(7);
  } finally {
    stop();
  }
});

test('an army is imported, given a leader, edited, imported again and picked in the Calculator', async ({ page }) => {
  const army = readFileSync('test/fixtures/dune-column.ros', 'utf8');
  await goTo(page, 'Rosters');
  await expect(listed(page)).toHaveCount(6);
  await drop(page, 'Dune.ros', army);
  await expect(report(page)).toContainText('with 2 units and 2 weapons');
  await button(page, 'Done').click();
  await expect(listed(page)).toHaveCount(4);
  await expect(page.getByText('These 10th edition stats are run under 11th edition rules.')).toBeVisible();
  const riders = region(page, 'Sand riders');
  await expect(riders).toContainText('No effect on the dice: Dust trail');

  await input(page, 'Pathfinder chief leads').selectOption('Sand riders');
  await expect(riders).toContainText('led by Pathfinder chief');
  await button(riders, 'Jezail').click();
  await input(page, 'Weapon Strength').fill('7');
  await button(page, 'Done').click();
  await expect(riders.getByRole('row', { name: 'Jezail' }).getByRole('cell').nth(3)).toHaveText('7');

  await drop(page, 'Dune.ros', army.replace('100.0', '110.0'));
  await expect(report(page)).toContainText('1 updated');
  await button(page, 'Done').click();
  await expect(riders).toContainText('110 points');

  await goTo(page, 'Calculator');
  await button(page, /40,000|40k/)
    .first()
    .click();
  await button(page, /^From roster: weapon/)
    .first()
    .click();
  await search(page, 'Search rosters', 'Sand riders all shooting');
  await expect(input(page, 'Weapon 1 Strength')).toHaveValue('7');
  await expect(input(page, 'Weapon 2 Attacks')).toHaveValue('D3');
});

test('an older catalogue waits to be chosen, and Undo takes back imports and edits', async ({ page }) => {
  const text = readFileSync('test/fixtures/catalogues/lantern-guard.cat', 'utf8');
  const revision = (n) => text.replace('name="Lantern Guard" revision="1"', `name="Guard ${n}" revision="${n}"`);
  const name = input(page, 'Roster name');
  await goTo(page, 'Rosters');
  await drop(page, 'Guard.cat', revision(8));
  await button(page, 'Done').click();
  await expect(button(page, 'Undo')).toBeDisabled();
  const weapon = page.getByRole('checkbox', { name: /^Take / }).first();
  await weapon.uncheck();

  await drop(page, 'Guard.cat', revision(7));
  await expect(report(page)).toContainText('Guard 8 stays at revision 8');
  await button(page, 'Go back to revision 7').click();
  await expect(report(page)).toContainText('1 updated');
  await button(page, 'Done').click();
  await expect(name).toHaveValue('Guard 7');
  await drop(page, 'Guard.cat', revision(9));
  await button(page, 'Done').click();

  for (const earlier of ['Guard 7', 'Guard 8']) {
    await button(page, 'Undo').click();
    await expect(name).toHaveValue(earlier);
  }
  await expect(weapon).not.toBeChecked();
  await button(page, 'Undo').click();
  await expect(weapon).toBeChecked();
});
