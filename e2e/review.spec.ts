import { expect, test } from './app';
import { button, goTo, input } from './steps';

test('a team is reviewed from Rosters, and its blocks take other inputs together', async ({ page }) => {
  await goTo(page, 'Rosters');
  await button(page, 'Review this team…').click();
  await button(page, 'Make the note').click();
  const preview = page.getByRole('article', { name: 'Preview' });
  await expect(preview).toContainText('Line infantry: a review');
  await expect(preview).toContainText('There is no other team to rank');
  await expect(preview.getByRole('columnheader', { name: 'Armoured' })).toHaveCount(3);

  await button(page, 'Inputs of guns').click();
  await input(page, 'Targets').selectOption('Beasts');
  await page.keyboard.press('Escape');
  await button(page, 'Inputs of matchups').click();
  await input(page, 'Matchups against').selectOption('Every other roster (4)');
  await page.keyboard.press('Escape');
  await expect(preview.getByRole('columnheader', { name: 'Whelp' })).toHaveCount(3);
  await expect(preview).toContainText(/of 4 teams/);
});
