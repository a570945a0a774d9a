import { expect, test } from './app';
import { addRule, button, clickHeatmap, figure, goTo, input, region, rowCells, search } from './steps';

test('opens on the cover study, already drawn', async ({ page }) => {
  await expect(region(page, 'Selected cell')).toContainText('Lethal 4+, Save 3+, Promotions 2');
  await expect(figure(page, 'Always take cover')).toHaveText('3.728');
  await expect(figure(page, 'Never take cover')).toHaveText('3.265');
  await expect(figure(page, 'Choose after the attack roll')).toHaveText('2.962');
  await expect(page.locator('[data-verdict]')).toContainText(
    /Never taking cover beats always taking cover in \d+ of 80 cases/,
  );
  await expect(region(page, 'Decision card')).toContainText('Roll');

  await clickHeatmap(page, 0.3, 0.1);
  await expect(rowCells(region(page, 'A against B'), 'Expected damage').nth(1)).toHaveText('2.675');
  await goTo(page, 'Studies');
  await expect(region(page, 'Selected cell')).toContainText('Lethal off, Save 3+, Promotions 0');
  await expect(figure(page, 'Always take cover')).toHaveText('2.675');
});

test('the twin table works from the keyboard', async ({ page }) => {
  const card = region(page, 'Saved by taking cover');
  await button(card, 'Table').click();
  const lethal4 = card.getByRole('table', { name: /Lethal 4\+/ });
  await expect(rowCells(lethal4, '2').nth(1)).toHaveText('-0.463');
  await lethal4.getByRole('button').first().focus();
  for (const key of ['ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(region(page, 'A against B')).toBeVisible();
  await goTo(page, 'Studies');
  await expect(figure(page, 'Choose after the attack roll')).toHaveText('3.671');
});

test('a bad stat is named, and the last good figures stay', async ({ page }) => {
  await input(page, 'Attacker Attacks').fill('40');
  await expect(page.getByRole('alert')).toHaveText(
    'Attacks is “40”; allowed: a whole number from 1 to 12. Until then it counts as 4.',
  );
  await expect(figure(page, 'Always take cover')).toHaveText('3.728');
  await input(page, 'Attacker Attacks').fill('4');
  await addRule(page, 'Attacker', 'Saturate');
  await expect(page.locator('[data-verdict]')).toContainText('it makes no difference');
});

test("a catalogue's weapon redraws the study, and survives a restart", async ({ app, page }) => {
  await expect(figure(page, 'Always take cover')).toHaveText('3.728');
  await app.stubOpenDialog('test/fixtures/catalogues/lantern-guard.cat');
  await button(page, 'From roster: attacker').click();
  await button(page, 'Open a catalogue or roster…').click();
  await search(page, 'Search rosters', 'Lantern Gunner');
  await expect(region(page, 'Selected cell')).toContainText('Attacker (Lantern Gunner');
  const damage = await figure(page, 'Always take cover').innerText();
  expect(damage).not.toBe('3.728');
  await expect(figure(await app.restart(), 'Always take cover')).toHaveText(damage);
});
