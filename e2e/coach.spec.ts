import { expect, test } from './app';
import { addRule, button, goTo, input, region } from './steps';

async function openCoach(page) {
  await goTo(page, 'Calculator');
  await button(page, 'Dice coach').click();
}

test('a worked case opens, and a Shoot runs from the faces to the damage', async ({ page }) => {
  await openCoach(page);
  await input(page, 'Examples').selectOption({ label: 'Declining Punishing for two crits' });
  const attack = region(page, 'Attack dice');
  const result = region(page, 'Blocks and damage');
  await expect(attack.getByRole('status')).toHaveText('2 crits');
  await expect(attack).toContainText('Punishing is declined');
  await expect(result).toContainText('8 damage');
  await button(attack, 'Punishing: 1 crit, 1 normal').click();
  await expect(attack).toContainText('locked by Punishing');
  await expect(result).toContainText('7 damage');

  await input(page, 'Examples').selectOption({ label: 'A cover save and a rolled save' });
  await button(page, 'Clear dice').click();
  await input(attack, 'Faces rolled').fill('7');
  await expect(attack.getByRole('alert')).toContainText('Type digits from 1 to 6');
  await input(attack, 'Faces rolled').pressSequentially('64');
  await expect(attack.getByRole('status')).toHaveText('1 crit, 1 normal');
  const defence = region(page, 'Defence dice');
  await button(defence, 'Take 1 with Cover, roll 1').click();
  await button(defence, 'Rolled 1').click();
  await expect(result).toContainText('Block 1 normal hit with 1 normal save.');
  await expect(result).toContainText('4 damage: the target has 8 wounds left.');
});

test('a Fight is played move by move, with undo and restart', async ({ page }) => {
  await openCoach(page);
  await button(page.getByRole('group', { name: 'Attack', exact: true }), 'Fight').click();
  for (const name of ["Attacker's dice", "Defender's dice"]) {
    await button(region(page, name), 'Crits and normals').click();
    await button(region(page, name).getByRole('group', { name: 'Normals', exact: true }), '1').click();
  }
  const melee = region(page, 'Strike or block');
  await expect(melee.getByRole('status')).toHaveText('Attacker to move');
  await expect(melee.getByText('Best', { exact: true })).toHaveCount(1);
  await button(melee, 'Block 1 normal with a normal').click();
  await expect(melee.getByRole('status')).toHaveText('The fight is over. Both survive.');
  await button(melee, 'Undo').click();
  await button(melee, 'Strike with a normal').click();
  await expect(melee.getByRole('status')).toHaveText('Defender to move');
  await expect(melee.getByRole('list', { name: 'Moves so far' })).toContainText(/Attacker: Strike.*\d damage/);
  await button(melee, 'Restart').click();
  await expect(melee.getByRole('status')).toHaveText('Attacker to move');
});

test('re-rolls are taken one die at a time', async ({ page }) => {
  await openCoach(page);
  await addRule(page, 'Attacker', 'Ceaseless');
  const attack = region(page, 'Attack dice');
  await input(attack, 'Faces rolled').fill('2256');
  await expect(attack.getByRole('row', { name: /Re-roll a 2 with Ceaseless/ })).toContainText('Best');
  await input(attack, 'New face').press('6');
  await expect(attack).toContainText('Ceaseless re-rolled a 2 into a 6.');
  await input(attack, 'New face').press('1');
  await expect(attack.getByRole('status')).toHaveText('2 crits, 1 normal');
  await button(attack, 'Undo re-roll').click();
  await button(attack, 'Keep these dice').click();
  await expect(attack.getByRole('status')).toHaveText('2 crits, 1 normal');
});

test('crits and normals go through the same rules as faces', async ({ page }) => {
  await openCoach(page);
  await input(page, 'Examples').selectOption({ label: 'Declining Punishing for two crits' });
  const attack = region(page, 'Attack dice');
  await expect(attack.getByRole('status')).toHaveText('2 crits');
  await button(attack, 'Crits and normals').click();
  await expect(attack).toContainText('Count every success after re-rolls');
  await expect(attack.getByRole('status')).toHaveText('2 crits');
  await button(attack.getByRole('group', { name: 'Normals', exact: true }), '1').click();
  await expect(attack.getByRole('list', { name: 'Steps in order' })).toContainText('Rending');
  await expect(attack.getByRole('status')).toHaveText('2 crits');
});

test('with initiative both roll at once and take turns to re-roll, and the Fight goes on to round 2', async ({
  page,
}) => {
  await openCoach(page);
  await button(page.getByRole('group', { name: 'Attack', exact: true }), 'Fight').click();
  await addRule(page, 'Attacker', 'Ceaseless');
  await addRule(page, 'Defender', 'Ceaseless');
  await input(page, 'Play Initiative').selectOption({ label: 'defender (roll at once)' });
  const [attack, defence] = ["Attacker's dice", "Defender's dice"].map((name) => region(page, name));
  await expect(page.getByText('Both roll at once, then take turns')).toBeVisible();
  await input(attack, 'Faces rolled').fill('1115');
  await input(defence, 'Faces rolled').fill('1111');

  const turns = region(page, 'Re-rolls');
  await expect(turns.getByRole('status')).toHaveText('Defender to re-roll or pass');
  await button(turns, 'Pass').click();
  await expect(turns.getByRole('status')).toHaveText('Attacker to re-roll or pass');
  await input(turns, 'New face').press('2');
  await expect(turns).toContainText('Attacker: Ceaseless re-rolled a 1 into a 2.');
  await expect(turns.getByRole('status')).toHaveText('Defender to re-roll or pass');
  await button(turns, 'Pass').click();
  await button(turns, 'Pass, which ends the re-rolls').click();
  await expect(attack.getByRole('status')).toHaveText('1 normal');

  await button(region(page, 'Strike or block'), 'Strike with a normal').click();
  await button(page, 'Fight round 2 with the wounds left').click();
  await expect(page.getByText(/Round 2\. Wounds left/)).toBeVisible();
  await expect(input(attack, 'Faces rolled')).toHaveValue('');
  await button(page, 'Undo dice').click();
  await expect(turns.getByRole('status')).toHaveText('The re-rolls are over.');
});
