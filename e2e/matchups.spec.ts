import { expect, test } from './app';
import { button, clickHeatmap, figure, goTo, input, region, rowCells, search } from './steps';

test('an imported roster is matched, pinned, clicked through and reopened', async ({ app, page }) => {
  await goTo(page, 'Calculator');
  await app.stubOpenDialog('test/fixtures/roster.csv');
  await button(page, 'From roster: attacker').click();
  await button(page, 'Open a catalogue or roster…').click();
  await search(page, 'Search rosters', 'Fusion lance');
  await goTo(page, 'Matchups');
  for (const side of ['Attackers', 'Defenders']) await input(page, side).selectOption('roster');
  await expect(input(page, 'Run name')).toHaveValue('roster shoot roster');
  await expect(region(page, 'Findings for the attackers')).toContainText('Tank Hunter averages');

  await input(page, 'Metric').selectOption('Expected damage');
  await button(region(page, 'Expected damage'), 'Table').click();
  const cell = rowCells(page.getByRole('table'), 'Tank Hunter').nth(2);
  await expect(cell).toContainText('Fusion lance');
  const [damage] = (await cell.innerText()).split(/\s/);
  await cell.getByRole('button').click();
  await expect(figure(page, 'Expected damage')).toHaveText(damage);

  await goTo(page, 'Matchups');
  await button(page, 'Pin as baseline').click();
  await button(page, 'Situation Obscured').click();
  await expect(rowCells(region(page, 'Change in expected damage'), 'Tank Hunter').nth(2)).toContainText(/-\d\.\d{3}/);

  page = await app.restart();
  await goTo(page, 'Matchups');
  await expect(button(page, 'Situation Obscured')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('list', { name: 'Past runs' }).getByText('roster shoot roster')).toHaveCount(2);

  await goTo(page, 'Rosters');
  await button(page.getByRole('list', { name: 'Rosters' }), /^roster/).click();
  await button(page, 'Fusion lance').click();
  await input(page, 'Weapon Attacks').fill('6');
  await button(page, 'Done').click();
  await goTo(page, 'Matchups');
  const threats = await region(page, 'Findings for the attackers').textContent();
  await button(page, 'Use the new stats').click();
  await expect(button(page, 'Use the new stats')).toBeHidden();
  await expect(region(page, 'Findings for the attackers')).not.toHaveText(threats);
});

test('team against team drills down, and ranks weapons', async ({ page }) => {
  await goTo(page, 'Matchups');
  await button(page, 'Fight').click();
  for (const side of ['Attackers', 'Defenders']) await input(page, side).selectOption('Every roster (5)');
  await expect(input(page, 'Run name')).toHaveValue('5 teams fight 5 teams');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(region(page, 'Kill less death chance')).toContainText('It measures dice, not win rates');
  await clickHeatmap(page, 0.25, 0.05);
  await expect(region(page, 'Findings for the defenders')).toContainText('Worst threats to');
  await button(page, 'Back to all teams').click();

  await button(page, 'Weapon ranking').click();
  await search(page, 'Add targets', 'Elite whole team');
  await expect(region(page, 'Weapon ranking')).toContainText(/against \d chosen targets/);
  const averages = (await page.locator('tbody tr td:nth-child(3)').allInnerTexts()).map(parseFloat);
  expect(averages.length).toBeGreaterThan(20);
  expect(averages).toEqual(averages.toSorted((a, b) => b - a));
});
