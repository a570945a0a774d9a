import { expect, test } from './app';
import { button, clickHeatmap, figure, goTo, input, region, rowCells, search } from './steps';

test('a 40k attack shows its funnel, its modifiers and the other reading, and becomes a sweep', async ({ page }) => {
  await goTo(page, 'Calculator');
  await button(page, 'Warhammer 40,000').click();
  await input(page, 'Target Models').fill('10');
  // Twenty shots, hitting on 3+, wounding on 4+, and saved on 4+.
  await expect(figure(page, 'Expected damage')).toHaveText(((20 * 2) / 3 / 4).toFixed(3));
  await expect(rowCells(region(page, 'From attacks to damage'), 'Wounds').first()).toHaveText('6.667');

  await input(page, 'Weapon Damage').selectText();
  await input(page, 'Weapon Damage').pressSequentially('d3+1');
  await expect(page.locator('[data-summary]')).toContainText('Dmg D3+1');
  await input(page, 'Weapon Damage').fill('1');

  await button(page, 'Situation Cover').click();
  await input(page, 'Situation To hit').fill('-1');
  await expect(figure(page, 'Expected damage')).toHaveText('2.500');
  await expect(region(page, 'Modifiers')).toContainText('Hit modifier -1, Cover -1, summing to -2, capped at -1');
  await expect(page.locator('[data-other-reading]')).toContainText('By the core book it is 1.667 damage');

  await button(page, 'Sweep Weapon Strength').click();
  await search(page, 'Add an axis', 'Target: Toughness');
  await button(page, 'Run 49 cells').click();
  await button(region(page, 'Expected damage'), 'Table').click();
  await expect(rowCells(page.getByRole('table'), '4').nth(3)).toHaveText('2.500');
});

test('a 40k matchup is unit against unit, and opens in the Calculator', async ({ page }) => {
  await goTo(page, 'Matchups');
  await button(page, 'Warhammer 40,000').click();
  await input(page, 'Metric').selectOption('Points destroyed per point spent');
  await expect(region(page, 'Findings for the attackers')).toContainText('Worst threats to');
  await input(page, 'Metric').selectOption('Models slain');
  const card = region(page, 'Models slain');
  await button(card, 'Table').click();
  const [slain] = (await card.getByRole('cell').first().innerText()).split(/\s/);
  await button(card, 'Chart').click();
  await clickHeatmap(card, 0.02, 0.02);
  await expect(figure(page, 'Models slain')).toHaveText(slain);
});

test('targets are picked and units ranked, and a row opens in the Calculator', async ({ app, page }) => {
  await goTo(page, 'Matchups');
  await button(page, 'Pick targets').click();
  const verdict = () => app.page.locator('[data-verdict]');
  await expect(verdict()).toContainText('These targets destroy');
  const whole = await verdict().innerText();
  await button(page.getByRole('group', { name: 'My army: units in play' }), /Line squad/).click();
  await expect(region(page, 'My units')).not.toContainText('Line squad');
  await expect(verdict()).not.toHaveText(whole);
  await button(region(page, 'Their units'), 'Export…').click();
  await expect(region(page, 'Preview')).toContainText('Left out: Line squad');
  await page.keyboard.press('Escape');

  await button(page, 'Rank units').click();
  await button(page, 'What kills it').click();
  await expect(region(page, 'Ranking').getByRole('rowheader')).toHaveCount(10);
  const cell = rowCells(region(page, 'Ranking'), 'Tank').nth(3);
  const damage = await cell.innerText();
  await cell.getByRole('button').click();
  await expect(figure(page, 'Expected damage')).toHaveText(damage);
});
