import { expect, test } from './app';
import { addRule, button, goTo, input, region, rowCells, search } from './steps';

test('a sweep is built, run, compared, and found again after a restart', async ({ app, page }) => {
  await goTo(page, 'Sweeps');
  await search(page, 'Add an axis', 'Defender: Cover');
  const cover = page.getByRole('group', { name: 'Cover axis' });
  for (const value of ['2', '3']) await button(cover, value).click();
  await input(page, 'Name').fill('Cover <b>on</b> or off');
  await button(page, 'Run 50 cells').click();
  await button(region(page, 'Expected damage'), 'Table').click();
  await expect(rowCells(page.getByRole('table', { name: /Cover 1/ }), '3+').nth(1)).toHaveText('2.675');

  page = await app.restart();
  await goTo(page, 'Sweeps');
  await expect(page.getByRole('list', { name: 'Past runs' })).toContainText('Cover <b>on</b> or off');
  await input(page, 'Difference along').selectOption('Cover');
  await button(region(page, 'Difference in expected damage'), 'Table').click();
  await expect(rowCells(page.getByRole('table'), '3+').nth(1)).toHaveText(/^\s*\+0\.\d{3}\s*$/);

  await input(page, 'Run name').fill('First');
  await input(page, 'Run name').press('Enter');
  await button(page, 'Duplicate').click();
  await button(page, 'Run 50 cells').dblclick();
  await input(page, 'Less another run').selectOption('First');
  const pastRuns = () => page.getByRole('list', { name: 'Past runs' });
  await button(pastRuns(), /^First(?! \(copy)/).click();
  await expect(input(page, 'Run name')).toHaveValue('First');
  await button(pastRuns(), /^First \(copy\)/).click();
  await expect(input(page, 'Less another run').locator('option:checked')).toHaveText('First');

  page = await app.restart();
  await goTo(page, 'Sweeps');
  await expect(input(page, 'Less another run').locator('option:checked')).toHaveText('First');
  await expect(pastRuns().getByRole('listitem')).toHaveCount(2);
  await button(region(page, 'Difference in expected damage'), 'Table').click();
  await expect(rowCells(page.getByRole('table').first(), '3+').nth(1)).toHaveText('0.000');

  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').dblclick();
  await expect(page.getByRole('list', { name: 'Past runs' }).getByRole('listitem')).toHaveCount(1);
});

test('the first digit of a number leaves no mark on another input', async ({ page }) => {
  const type = async (label, text) => {
    await input(page, label).selectText();
    await input(page, label).pressSequentially(text);
  };
  await goTo(page, 'Sweeps');
  await addRule(page, 'Defender', 'Wounds left');
  await type('Defender Wounds left', '5');
  await type('Defender Wounds', '14');
  await expect(input(page, 'Defender Wounds left')).toHaveValue('5');

  await search(page, 'Add an axis', 'Defender: Wounds');
  await type('Defender Wounds to', '20');
  await expect(input(page, 'Defender Wounds from')).toHaveValue('9');
});

test('a long run is cancelled and resumed, and carries on after a restart', async ({ app, page }) => {
  const axes = [
    ['attacker.attacks', 1, 8],
    ['attacker.hit', 2, 6],
    ['attacker.damage.0', 1, 20],
    ['attacker.damage.1', 1, 20],
    ['defender.save', 2, 6],
    ['defender.wounds', 1, 60],
  ];
  const base = {
    game: 'kill-team',
    action: 'shoot',
    attacker: { attacks: 4, hit: 3, damage: [3, 4] },
    defender: { save: 3, wounds: 12 },
  };
  const sweep = { name: 'Long', base, axes: axes.map(([path, from, to]) => ({ path, from, to })) };
  await page.evaluate((sweep) => window.critmap.startRun({ kind: 'sweep', sweep }), sweep);
  await goTo(page, 'Sweeps');
  await button(page, /^Long/).click();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('alert')).toContainText('Cancelled');
  await button(page, 'Resume').click();
  const done = () => app.page.getByRole('progressbar').evaluate((bar) => bar.value);
  await expect.poll(done).toBeGreaterThan(0);
  const before = await done();
  await goTo(await app.restart(), 'Sweeps');
  await expect.poll(done).toBeGreaterThan(before);
});

test('a bad payload is refused by name', async ({ page }) => {
  const reply = await page.evaluate(() => window.critmap.renameRun({ id: 'one', name: 'x' }));
  expect(reply.error).toContain('id is "one"; allowed:');
});
