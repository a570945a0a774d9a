import { expect, test } from './app';
import { addRule, button, clickHeatmap, goTo, input, region, sweep } from './steps';

const attacksOn = (page) => input(page, 'Attacker Attacks').filter({ visible: true });

test('a sweep draft and scenario B come back after they are replaced', async ({ app, page }) => {
  await goTo(page, 'Sweeps');
  await input(page, 'Name').fill('Half done');
  await goTo(page, 'Calculator');
  await sweep(page, 'Defender', 'Save');
  await expect(input(page, 'Name')).toHaveValue('');
  await goTo((page = await app.restart()), 'Sweeps');
  await button(page, 'Undo').click();
  await expect(input(page, 'Name')).toHaveValue('Half done');
  await button(page, 'Redo').click();
  await expect(button(page, 'Run 5 cells')).toBeVisible();
  await button(region(page, 'Axes'), /^Remove/).click();
  await button(page, 'Undo').click();
  await expect(button(page, 'Run 5 cells')).toBeVisible();

  await goTo(page, 'Calculator');
  await button(page, 'Fight').click();
  await button(page, 'A against B').click();
  await button(page, 'Add scenario B').click();
  await attacksOn(page).fill('2');
  await button(page, 'Edit A').click();
  await button(page, 'Odds').click();
  await clickHeatmap(region(page, 'How it ends'), 0.5, 0.5);
  await expect(attacksOn(page)).not.toHaveValue('2');
  await button(page, 'Undo').click();
  await expect(attacksOn(page)).toHaveValue('2');
  await button(page, 'Remove B').click();
  await button(page, 'Undo').click();
  await button(page, 'Edit B').click();
  await expect(attacksOn(page)).toHaveValue('2');
});

test("the coach's dice outlast a form change, an example and a restart", async ({ app, page }) => {
  const rerolled = 'Ceaseless re-rolled a 2 into a 6.';
  await goTo(page, 'Calculator');
  await button(page, 'Dice coach').click();
  await addRule(page, 'Attacker', 'Ceaseless');
  const attack = region(page, 'Attack dice');
  await input(attack, 'Faces rolled').fill('2256');
  await input(attack, 'New face').press('6');
  await addRule(page, 'Attacker', 'Rending');
  await expect(attack).toContainText(rerolled);
  await button(page, 'Remove Attacker Ceaseless').click();
  await expect(page.getByText('do not allow the re-rolls')).toBeVisible();
  await addRule(page, 'Attacker', 'Ceaseless');
  await expect(attack).toContainText(rerolled);

  await input(page, 'Examples').selectOption({ label: 'Declining Punishing for two crits' });
  await expect(attack.getByRole('status')).toHaveText('2 crits');
  await button(page, 'Undo').click();
  await button(page, 'Undo dice').click();
  await expect(attack).toContainText(rerolled);
  await goTo((page = await app.restart()), 'Calculator');
  await button(page, 'Dice coach').click();
  await expect(region(page, 'Attack dice')).toContainText(rerolled);
});
