import { join } from 'node:path';
import { expect, test } from './app';
import { addRule, button, figure, goTo, input, region, rowCells, search } from './steps';

test('an effect is built, refused while senseless, shared, and changes a matchup', async ({ app, page }) => {
  await goTo(page, 'Matchups');
  await input(page, 'Metric').selectOption('Expected damage');
  await button(region(page, 'Expected damage'), 'Table').click();
  const average = async () => parseFloat(await rowCells(page.getByRole('table'), 'Average').last().innerText());
  const before = await average();

  await addRule(page, 'All defenders', 'Add an effect');
  await input(page, 'Effect name').fill('Lucky charm');
  // Escape asks, and Escape again keeps it, however often. So does a visit to another screen.
  for (const dialogs of [2, 1, 2, 1]) {
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(dialogs);
  }
  await app.chooseMenu('Rules');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await goTo(page, 'Matchups');
  await expect(input(page, 'Effect name')).toHaveValue('Lucky charm');
  await expect(page.locator('[data-sentence]')).toHaveText(
    'When shot, you can retain one fail as a normal success, once an action.',
  );
  await expect(region(page, 'What it is worth')).toContainText(/2\.675\s*1\.\d{3}\s*\+/);
  await input(page, 'Die').selectOption('one critical success');
  await expect(page.getByRole('alert')).toContainText('a critical success is already retained');
  await expect(button(page, 'Attach')).toBeDisabled();
  await input(page, 'Die').selectOption('one fail');
  const file = join(app.home, 'charm.json');
  await app.stubSaveDialog(file);
  await button(page, 'Share as a file…').click();
  await expect(page.getByText('Saved charm.json')).toBeVisible();
  await button(page, 'Attach').click();
  await expect.poll(average).toBeLessThan(before);

  await goTo(page, 'Rosters');
  await button(page, 'Add an effect to the whole roster').click();
  await app.stubOpenDialog(file);
  await button(page, 'Open a file…').click();
  await expect(input(page, 'Effect name')).toHaveValue('Lucky charm');
  await button(page, 'Attach').click();
  await expect(button(page, 'Edit Lucky charm')).toBeVisible();
  await goTo(page, 'Studies');
  await input(page, 'Study').selectOption('What each effect adds');
  await expect(page.locator('[data-verdict]')).toContainText('Lucky charm adds most');
});

test("a preset's condition is a switch in the Calculator", async ({ page }) => {
  await goTo(page, 'Calculator');
  await button(page, 'Defender Cover').click();
  await addRule(page, 'Attacker', 'Add an effect');
  await search(page, 'Start from', 'Close Assault 2021');
  await button(page, 'Attach').click();
  await expect(page.locator('[data-summary]')).toContainText('Close Assault (2021)');
  await expect(figure(page, 'Expected damage')).toHaveText('2.675');
  await button(page, 'Attacker Within 3"').click();
  await expect(figure(page, 'Expected damage')).not.toHaveText('2.675');
});
