import { expect, test } from './app';
import { button, goTo, input, region, rowCells } from './steps';

test('says which rules lock a die and which a lock blocks', async ({ page }) => {
  await goTo(page, 'Rules');
  const expected = {
    Rending: ['retain', 'no', 'yes'],
    Punishing: ['retain', 'yes', 'no'],
    Severe: ['change', 'no', 'no'],
    Cover: ['retain', 'yes', 'no'],
    'Mystic Scry': ['retain', 'if rescuing', 'if promoting'],
    'Purity Seals': ['by reading', 'by reading', 'no'],
    Brutal: ['', '', ''],
  };
  for (const [name, answers] of Object.entries(expected))
    await expect(rowCells(region(page, 'Rules'), name)).toHaveText([/./, /./, /./, ...answers]);
  await expect(rowCells(region(page, 'Limits'), 'Attack dice')).toHaveText('12');
});

test('finds a rule by its short name, and says when nothing matches', async ({ page }) => {
  await goTo(page, 'Rules');
  const rules = region(page, 'Rules');
  await input(page, 'Search rules').fill(' FNP ');
  await expect(rules.getByRole('status')).toHaveText(/^\s*1 of \d+ rules/);
  await expect(rowCells(rules, 'Feel No Pain').first()).toHaveText('2+ to 6+');
  await input(page, 'Search rules').fill('<b>(');
  await expect(rules).toContainText('No rule matches “<b>(”');
  await button(page, 'Show every rule').click();
  await expect(rowCells(rules, 'Lethal').nth(1)).toHaveText('shooter, fighter');
});

test('switches to Warhammer 40,000, with its readings, limits and sources', async ({ app, page }) => {
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1000, 640));
  await goTo(page, 'Rules');
  await button(page, 'Warhammer 40,000').click();
  const rules = region(page, 'Rules');
  await expect(rowCells(rules, 'Melta').nth(1)).toHaveText('ranged');
  await expect(rowCells(rules, 'Rending')).toHaveCount(0);
  const spill = () => rules.getByRole('group').evaluate((box) => box.scrollWidth - box.clientWidth);
  await expect.poll(spill).toBe(0);
  await expect(rowCells(region(page, 'Two readings'), 'Cover')).toHaveText([/inside the cap/, /outside the cap/]);
  await expect(rowCells(region(page, 'Limits'), 'Attacks')).toHaveText('1,000');
  await expect(page.getByText('errata are unchecked')).toBeVisible();
  await button(page, 'Kill Team').click();
  await expect(rowCells(rules, 'Rending').first()).toBeVisible();
  await expect.poll(spill).toBe(0);
});
