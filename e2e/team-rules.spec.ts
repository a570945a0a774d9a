import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';
import { button, figure, goTo, input, region, search, sweep } from './steps';

const { catalogue } = JSON.parse(readFileSync('src-shared/games/kill-team/teams/packs/plague-marines.json', 'utf8'));
/** Invented stats under the Plague Marines' catalogue id, which is what brings their pack. */
const TEAM = readFileSync('test/fixtures/catalogues/lantern-guard.cat', 'utf8').replace(
  'id="lantern-guard"',
  `id="${catalogue}"`,
);

test('an operative brings its team rules to the Calculator and a sweep, until they are switched off', async ({
  app,
  page,
}) => {
  const path = join(app.home, 'Team.cat');
  writeFileSync(path, TEAM);
  await app.stubOpenDialog(path);
  await goTo(page, 'Rosters');
  await button(page, 'Import files…').click();
  await button(page, 'Done').click();

  await goTo(page, 'Calculator');
  await input(page, 'Defender Cover').selectOption('1');
  const damage = () => figure(page, 'Expected damage');
  // The Captain has the starting target's Save and Wounds.
  const bare = await damage().innerText();
  await button(page, 'From roster: defender').click();
  await search(page, 'Search rosters', 'Lantern Captain');
  await expect(region(page, 'Team rules')).toContainText(
    new RegExp(`Disgustingly Resilient.*Expected damage [\\d.]+ with it, ${bare} without`),
  );
  const withRules = await damage().innerText();
  await button(page, 'Defender Command Re-roll 1 CP').click();
  await expect(damage()).not.toHaveText(withRules);
  const withPloy = await damage().innerText();

  await button(page, 'Both sides Bare datacards').click();
  await expect(damage()).toHaveText(bare);
  await expect(page.locator('[data-summary]')).toContainText('bare datacards');
  await button(page, 'Both sides Bare datacards').click();

  page = await app.restart();
  await goTo(page, 'Calculator');
  await expect(damage()).toHaveText(withPloy);
  await sweep(page, 'Defender', 'Command Re-roll');
  await search(page, 'Add an axis', 'Defender: each of Lantern Guard');
  await expect(input(page, 'Defender Save')).toHaveCount(0);
  await button(page, /^Run \d+ cells$/).click();
  await expect(page.getByText(/Cover 1.*On for the defenders that have them: Disgustingly Resilient/)).toBeVisible();
});
