import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';
import { button, goTo, input, region } from './steps';

test('a game sheet prints on one page and goes in a note, and the study runs on any rosters', async ({ app, page }) => {
  await input(page, 'Study').selectOption('When not to take cover: real teams');
  await expect(page.getByText('No teams are imported yet')).toBeVisible();
  for (const side of ['In cover', 'Shot by']) await input(page, side).selectOption({ index: 1 });
  await expect(region(page, 'Cover on real teams')).toContainText('By chance of dying');

  await goTo(page, 'Matchups');
  await button(page, 'Game sheet').click();
  await input(page, 'Judge cover by').selectOption('damage');
  await expect(page.getByRole('article')).toContainText('both play for the damage');
  const path = join(app.home, 'sheet.pdf');
  await app.stubSaveDialog(path);
  await button(page, 'Save PDF…').click();
  await expect(() => expect(readFileSync(path, 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(1)).toPass();

  await button(page, 'Add to notes').click();
  await goTo(page, 'Notes');
  await button(page, 'Inputs of targets').click();
  await input(page, 'Judge cover by').selectOption('kill');
  await expect(page.getByRole('article')).toContainText('both play for the kill');
});
