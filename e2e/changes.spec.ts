import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';
import { button, goTo, region } from './steps';

test('an import is compared with the one that it replaced, after a restart too', async ({ app, page }) => {
  const path = join(app.home, 'Guard.cat');
  const text = readFileSync('test/fixtures/catalogues/lantern-guard.cat', 'utf8');
  await app.stubOpenDialog(path);
  await goTo(page, 'Rosters');
  writeFileSync(path, text);
  await button(page, 'Import files…').click();
  await button(page, 'Done').click();
  writeFileSync(path, text.replace('"wounds">12<', '"wounds">10<').replace('way at night', 'way by day'));
  await button(page, 'Import files…').click();
  await button(page.getByRole('dialog'), 'What changed…').click();
  await expect(region(page, 'Stats')).toContainText(/Wounds\s*12\s*10/);

  page = await app.restart();
  await goTo(page, 'Rosters');
  await button(page, 'What changed in all rosters…').click();
  await expect(region(page, 'Wording').locator('ins')).toHaveText('by day.');
  await expect(region(page, 'Figures that moved most')).toContainText('Is shot');
});
