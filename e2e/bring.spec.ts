import { expect, test } from './app';
import { importTeam } from './invented-team';
import { button, goTo, input, region, search } from './steps';

test('a lock changes the picks and outlives a restart, and the picks become a legal roster', async ({ app, page }) => {
  await importTeam(app);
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
