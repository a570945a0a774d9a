import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalogue, model, weapon } from '../test/analysis/rosters/invent-files';
import { expect, test } from './app';
import { button, goTo, input, region, search } from './steps';

const pack = JSON.parse(readFileSync('src-shared/games/kill-team/teams/packs/plague-marines.json', 'utf8'));
/** Invented stats under a pack's names. The Icon Bearer has the worst gun. */
const TEAM = catalogue(
  pack.catalogue,
  pack.operatives.map(({ name }) =>
    model(name, [weapon('⌖ Gun', { ATK: name.includes('Icon') ? 2 : 4 }), weapon('⚔ Knife')]),
  ),
);

test('a lock changes the picks and outlives a restart, and the picks become a legal roster', async ({ app, page }) => {
  const path = join(app.home, 'Team.cat');
  writeFileSync(path, TEAM.bytes);
  await app.stubOpenDialog(path);
  await app.chooseMenu('import');
  await button(page, 'Done').click();
  await goTo(page, 'Matchups');
  await button(page, 'What to bring').click();
  await expect(region(page, 'Operatives')).toContainText('over Plague Marine Icon Bearer');
  const free = await page.locator('[data-verdict]').innerText();

  await search(page, 'Lock a pick or leave one out', 'take icon bearer');
  await expect(page.locator('[data-verdict]')).not.toHaveText(free);
  page = await app.restart();
  await goTo(page, 'Matchups');
  await expect(input(page, 'Lock Plague Marine Icon Bearer')).toBeChecked();
  await button(page, 'Unlock Plague Marine Icon Bearer').click();
  await expect(page.locator('[data-verdict]')).toHaveText(free);

  await button(page, 'Save as a roster').click();
  await goTo(page, 'Rosters');
  await expect(page.getByText(/a legal team/i).first()).toBeVisible();
});
