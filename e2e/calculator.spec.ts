import { expect, test } from './app';
import { addRule, button, clickHeatmap, figure, goTo, input, region, rowCells, search, sweep } from './steps';

test('a Shoot follows the form, with what matters and A against B', async ({ app, page }) => {
  await goTo(page, 'Calculator');
  await expect(page.locator('[data-winner]')).toHaveText(
    'The defender survives the attacker 98.9% of the time: 3.3 damage on average against 12 wounds.',
  );
  await input(page, 'Defender Cover').selectOption('1');
  await input(page, 'Play Take cover').selectOption('always');
  await expect(figure(page, 'Expected damage')).toHaveText('2.675');
  await expect(rowCells(region(page, 'Damage'), '0')).toHaveText(['42.99%', '100.00%', '42.99%']);

  await addRule(page, 'Attacker', 'lethal 4+, Warp Hex');
  await addRule(page, 'Defender', 'Promotions 2');
  await expect(figure(page, 'Expected damage')).toHaveText('3.728');
  await expect(region(page, 'Odds')).toContainText('Not modelled, so left out of these figures: Warp Hex');
  await button(page, 'Copy').click();
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toContain('3.728 damage');

  await button(page, 'What matters').click();
  await expect(rowCells(region(page, 'What each habit costs'), 'Always take cover').nth(1)).toHaveText(
    /3\.728\s+-0\.765/,
  );
  await button(page, 'Compare Defender Never take cover').click();
  await expect(rowCells(region(page, 'A against B'), 'Expected damage')).toHaveText(['3.728', '3.265', '+0.463']);
  await expect(region(page, 'Combined damage')).toContainText((3.728 + 3.265).toFixed(3));
});

test('a Fight shows both sides, and a saved one outlives a restart', async ({ app, page }) => {
  await goTo(page, 'Calculator');
  await button(page, 'Fight').click();
  await input(page, 'Attacker Hit').selectOption('4+');
  for (const [label, value] of [
    ['Normal damage', '3'],
    ['Critical damage', '4'],
    ['Wounds', '8'],
  ])
    await input(page, `Attacker ${label}`).fill(value);
  await expect(figure(page, 'Damage dealt')).toHaveText('4.785');
  await expect(figure(page, 'Kill chance')).toHaveText('10.30%');
  await expect(figure(page, 'Only the defender lives')).toHaveText('9.47%');

  await button(page, 'Saved scenarios…').click();
  await input(page, 'Save this scenario as').fill('Mirror');
  await button(page, 'Save').click();
  await button(page, /^Mirror/).click();
  await button(page, 'Shoot').click();
  page = await app.restart();
  await goTo(page, 'Calculator');
  await button(page, 'Fight').click();
  await expect(figure(page, 'Damage dealt')).toHaveText('4.785');
  await button(page, 'Shoot').click();
  await button(page, 'Saved scenarios…').click();
  await button(page, /^Mirror/).click();
  await expect(figure(page, 'Damage taken')).toHaveText('4.631');

  await input(page, 'Team of the attacker').selectOption({ label: 'Beasts' });
  await input(page, 'Operative of the attacker').selectOption('Spitter');
  await input(page, 'Wounds left of the attacker').selectOption('2');
  await button(page, 'Shoot').click();
  await expect(input(page, 'Operative of the attacker')).toHaveValue('Spitter');
  await expect(button(page, 'Acid spit')).toHaveAttribute('aria-pressed', 'true');
  await expect(region(page, 'The attacker')).toContainText('Injured');
  await expect(page.locator('[data-winner]')).toContainText('Spitter (Beasts)');
});

test('opening a cell loses nothing that was typed, of either kind', async ({ page }) => {
  const attacks = input(page, 'Attacker Attacks').filter({ visible: true });
  await goTo(page, 'Calculator');
  await attacks.fill('6');
  await button(page, 'Fight').click();
  await attacks.fill('7');
  await goTo(page, 'Studies');
  await button(page, 'Open in Calculator').click();
  await expect(figure(page, 'Expected damage')).toHaveText('2.962');
  await button(page, 'Undo').click();
  await expect(attacks).toHaveValue('6');
  await attacks.selectText();
  await attacks.pressSequentially('10');
  await attacks.blur();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(attacks).toHaveValue('6');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(attacks).toHaveValue('4');
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(attacks).toHaveValue('6');
  await button(page, 'Fight').click();
  await expect(attacks).toHaveValue('7');
});

test('a ktcalc link opens, and a broken one says why', async ({ page }) => {
  await goTo(page, 'Calculator');
  await button(page, 'Paste a ktcalc link…').click();
  await input(page, 'Share link').fill('?view=shoot&a1=4:9:3:4');
  await expect(page.getByRole('alert')).toContainText(/hit/i);
  await input(page, 'Share link').fill('?view=shoot&a1=4:3:3:4:0:0:0:X:0:0:0:0:0:&d1=3:12:1:0:0:0:0:0:X::0&so1=1');
  await button(page, "Open with ktcalc's habits").click();
  await expect(figure(page, 'Expected damage')).toHaveText((7799 / 2916).toFixed(3));
});

test('an input becomes a sweep, and a cell of a heatmap opens here', async ({ page }) => {
  await button(page, 'Open in Calculator').click();
  await expect(figure(page, 'Expected damage')).toHaveText('2.962');
  await sweep(page, 'Defender', 'Save');
  await search(page, 'Add an axis', 'Play: Take cover');
  await button(page, 'Run 15 cells').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await clickHeatmap(page, 0.3, 0.9);
  await expect(figure(page, 'Expected damage')).toHaveText('3.265');
});
