import { once } from 'node:events';
import { createServer } from 'node:http';
import axe from 'axe-core';
import { zipSync } from 'fflate';
import { ARMOURY, fileOf, HOST, SWARM, SYSTEM } from '../test/games/warhammer-40k/library/invented';
import { expect, test } from './app';
import { button, goTo, input, region, rowCells, search } from './steps';

const zipOf = (...catalogues) =>
  zipSync(Object.fromEntries(catalogues.map((each) => fileOf(each)).map(({ name, bytes }) => [`main/${name}`, bytes])));
const dialog = (page, name) => page.getByRole('dialog', { name, exact: true });
const chosen = (page) => page.locator('[data-chosen]');
const found = (page) => page.getByRole('list', { name: 'Datasheets' }).getByRole('listitem');

const LIST = `Dusk patrol (165 points)
Lantern Host
Attached Unit 1
Lantern Marshal (70 points)
• Attached as: Leader (Character)
Lantern Wardins (95 points)
• Attached as: Bodyguard
  • 1x Warden Prime
    • 1x Storm mall
  • 4x Warden`;

test('armies are downloaded, and a datasheet is equipped, led, added and attacked', async ({ app, page }) => {
  const zips = [zipOf(SYSTEM, HOST, SWARM), zipOf(SYSTEM, ARMOURY, HOST, SWARM)];
  const server = createServer((_, response) => response.end(zips.shift()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await goTo(page, 'Rosters');
    await page.getByText('Download addresses').click();
    await input(page, 'Address for armies').fill(`http://127.0.0.1:${server.address().port}/main.zip`);
    await button(page, 'Warhammer 40,000').click();
    await button(page, 'Unit library…').click();
    await button(dialog(page, 'Unit library'), 'Get all armies').click();
    await expect(input(page, 'Search datasheets')).toBeFocused();
    await button(page, '2 factions…').click();
    await expect(dialog(page, 'Factions')).toContainText('Missing: Library - Armoury. 1 faction needs it');
    await page.keyboard.press('Escape');
    await button(page, 'Close').click();

    await button(page, 'Get all armies').click();
    await expect(dialog(page, 'Import report')).toContainText(/Read 3 factions .*1 updated.* with 5 datasheets/);
    await expect(dialog(page, 'Import report')).not.toContainText('Missing');
  } finally {
    server.close().closeAllConnections();
  }

  await button(page, 'Open the unit library').click();
  await expect(found(page)).toHaveCount(5);
  await page.keyboard.type('lantern infantry');
  await expect(chosen(page)).toHaveText('Lantern Marshal: 70 points');
  await page.keyboard.press('ArrowDown');
  await expect(chosen(page)).toHaveText('Lantern Wardens: 80 points');
  const wardens = region(dialog(page, 'Unit library'), 'Lantern Wardens');
  await button(wardens, '10 models').click();
  await input(wardens, 'Storm maul').check();
  await expect(input(wardens, 'Knife')).not.toBeChecked();
  // Two is the limit.
  await input(wardens, 'Warden w/ heavy gun').fill('7');
  await input(wardens, 'Warden w/ heavy gun').press('Tab');
  await expect(input(wardens, 'Warden w/ heavy gun')).toHaveValue('2');
  await expect(rowCells(wardens, 'Arc cannon').first()).toHaveText('2');
  await expect(rowCells(wardens, 'Spark rifle').first()).toHaveText('7');
  await input(wardens, 'Leader').selectOption('Lantern Marshal, 70 pts');
  await input(page, 'Lantern Marshal enhancement').selectOption({ index: 1 });
  await expect(chosen(page)).toHaveText('Lantern Wardens + Lantern Marshal: 240 points');
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  expect(violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`)).toEqual([]);

  await button(page, 'Add to army').click();
  await expect(input(page, 'Add to')).toContainText('Lantern Host: 2 units, 240 points');
  await button(page, 'Add to army').click();
  // An army's third costs 10 more.
  await expect(chosen(page)).toContainText('250 points');
  await button(page, 'Close').click();
  await expect(region(page, 'Lantern Wardens 2')).toContainText('led by Lantern Marshal 2');

  page = await app.restart();
  await goTo(page, 'Calculator');
  await button(page, 'Warhammer 40,000').click();
  await button(page, 'From roster: target').click();
  await search(page, 'Search rosters', 'bog');
  await expect(found(page)).toHaveText([/Bog Titan\s*Legends/]);
  await button(page, 'Use as target').click();
  await expect(input(page, 'Target Toughness')).toHaveValue('11');
  await button(page, 'From roster: weapon').click();
  await button(page, 'Unit library…').click();
  await input(page, 'Search datasheets').fill('suits');
  await button(page, '3 models').click();
  await button(page, 'Use as attacker').click();
  await expect(page.locator('[data-summary]')).toContainText('Beam');
  await expect(input(page, 'Weapon Strength')).toHaveValue('9');
  await expect(input(page, 'Unit of the defender')).toHaveValue('Bog Titan');

  await goTo(page, 'Rosters');
  await button(page, 'Paste…').click();
  await input(page, 'List or cells').fill(LIST);
  await button(page, 'Import').click();
  const unfound = region(page, 'Not found in Dusk patrol');
  await expect(dialog(page, 'Import report')).toContainText('with 1 unit');
  await button(unfound, 'Read Lantern Wardins as Lantern Wardens').click();
  await button(unfound, 'Read Lantern Wardins: Storm mall as Storm maul').click();
  await expect(unfound).toContainText('all found');
  await expect(dialog(page, 'Import report')).toContainText('Read 1 roster (1 new), with 2 units');
  await expect(dialog(page, 'Import report')).not.toContainText('no such');
  await button(page, 'Done').click();
  await expect(region(page, 'Lantern Wardens')).toContainText(/led by Lantern Marshal\s*95 points.*Storm maul/s);
  await button(page.getByRole('list', { name: 'Rosters' }), /^Lantern Host/).click();

  await button(page, 'Unit library…').click();
  await button(page, '3 factions…').click();
  await button(page, 'Remove Mire Swarm').click();
  await button(page, 'Remove').click();
  await expect(found(page)).toHaveCount(3);
  await button(page, 'Remove all').click();
  await button(page, 'Remove').click();
  await button(page, 'Done').click();
  await expect(dialog(page, 'Unit library')).toContainText('no datasheets yet');
  await button(page, 'Close').click();
  await expect(region(page, 'Lantern Wardens')).toContainText('155 points');
});
