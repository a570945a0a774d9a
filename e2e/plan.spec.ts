import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';
import { button, figure, goTo, input, region, search } from './steps';

// Each attacker has one die at 4+ that kills, and the target has no saves, so n dice miss 1 time in 2^n.
const attacker = (name) => ({
  name,
  wounds: 8,
  activations: [[{ action: 'shoot', name: 'Musket', attacks: 1, hit: 4, damage: [6, 6] }]],
});
const PLAN = {
  game: 'kill-team',
  attackers: [attacker('Ash'), attacker('Birch')],
  targets: [{ name: 'Ogre', save: 6, dice: 0, wounds: 6 }],
};

test('three attackers and a point are planned, followed to the end, saved and put in a note', async ({ app, page }) => {
  test.slow();
  await page.evaluate((plan) => localStorage.setItem('plan', JSON.stringify(plan)), PLAN);
  await goTo(page, 'Plan');
  await expect(figure(page, 'Kill Ogre')).toHaveText('75.0%');

  await button(page, 'Add attacker').click();
  const name = input(page.getByRole('group', { name: 'Attacker', exact: true }), 'Name');
  await name.fill('Ash');
  await name.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Attacker 3, Name: two attackers are named "Ash"');
  await button(page, 'Dismiss').click();
  await name.fill('Cedar');
  await name.press('Enter');
  await button(page, 'Edit Cedar').click();
  await input(page, '1. Shoot Attacks').fill('1');
  await input(page, '1. Shoot Hit').selectOption({ label: '4+' });
  await input(page, '1. Shoot Normal damage').fill('6');
  await input(page, '1. Shoot Critical damage').fill('6');
  await button(page, 'Close').click();
  await button(page.getByRole('group', { name: 'Command points' }), '1').click();
  await expect(figure(page, 'Kill Ogre')).toHaveText('93.8%');
  await expect(figure(page, 'First CP adds')).toHaveText('+6.3%');
  await expect(region(page, 'The plan')).toContainText(/If Ogre dies .*, stop there\.If Ogre is on 6 .* shoots Ogre/);

  const reach = button(page.getByRole('group', { name: 'Birch' }), 'Can shoot Ogre');
  await reach.click();
  await expect(figure(page, 'Kill Ogre')).toHaveText('87.5%');
  await reach.click();
  await expect(figure(page, 'Kill Ogre')).toHaveText('93.8%');

  await button(page, 'Saved plans…').click();
  await input(page, 'Save this plan as').fill('Volley');
  await button(page, 'Save').click();
  await expect(button(page, /^Volley/)).toContainText('3 attackers against Ogre');
  await button(page, 'Close').click();

  const enter = async (wounds) => {
    await input(page, "Ogre's wounds left").fill(wounds);
    await button(page, 'Next step').click();
  };
  await enter('7');
  await expect(page.getByRole('alert')).toContainText("Ogre's wounds left is 7");
  await input(page, 'CP spent').selectOption('1');
  await enter('6');
  await expect(figure(page, 'Kill Ogre')).toHaveText('75.0%');
  await button(page, 'Undo').click();
  await expect(figure(page, 'Kill Ogre')).toHaveText('93.8%');
  await button(page, 'Redo').click();
  await expect(figure(page, 'Kill Ogre')).toHaveText('75.0%');
  await button(page, 'Undo step').click();
  await expect(figure(page, 'Kill Ogre')).toHaveText('93.8%');
  await enter('6');
  await expect(figure(page, 'Kill Ogre')).toHaveText('87.5%');

  await goTo((page = await app.restart()), 'Plan');
  await expect(figure(page, 'Kill Ogre')).toHaveText('87.5%');
  await enter('6');
  await expect(figure(page, 'Kill Ogre')).toHaveText('75.0%');
  await enter('0');
  await expect(page.locator('[data-next]')).toHaveText('Ogre is dead.');
  await expect(region(page, 'Played').getByRole('listitem')).toHaveCount(3);

  await button(page, 'Saved plans…').click();
  await button(page, /^Volley/).click();
  await expect(figure(page, 'Kill Ogre')).toHaveText('93.8%');
  await button(page, 'Export or add to note…').click();
  await button(page, 'Add to note').click();
  await goTo(page, 'Notes');
  await expect(page.getByText('93.8% to kill Ogre').filter({ visible: true }).first()).toBeVisible();
});

test('a plan opens from a file, and its Blast is followed through a further target', async ({ app, page }) => {
  const path = join(app.home, 'plan.json');
  const open = async (plan) => {
    writeFileSync(path, JSON.stringify(plan));
    await button(page, 'Open JSON…').click();
  };
  await app.stubOpenDialog(path);
  await goTo(page, 'Plan');
  await open({ ...PLAN, commandPoints: 9 });
  await expect(page.getByRole('alert')).toContainText('commandPoints');
  await button(page, 'Dismiss').click();

  const [[musket]] = attacker('Ash').activations;
  const steps = [
    { ...musket, rules: { blast: 2 }, targets: ['Ogre'] },
    { ...musket, action: 'fight', name: 'Axe', targets: ['Ogre'] },
  ];
  await open({
    ...PLAN,
    attackers: [{ ...attacker('Ash'), activations: [steps] }],
    targets: [...PLAN.targets, { ...PLAN.targets[0], name: 'Troll' }],
  });
  await expect(figure(page, 'Kill Troll')).toHaveText('0.0%');
  await button(page, 'Musket also hits Troll').click();
  await expect(figure(page, 'Kill Troll')).toHaveText('50.0%');
  await expect(page.locator('[data-next]')).toContainText('Ash shoots Ogre with Musket, also hitting Troll');
  await expect(input(page, 'Attack made')).toContainText('Ash fights Ogre with Axe');
  await input(page, "Ogre's wounds left").fill('0');
  await button(page, 'Next step').click();
  await expect(page.locator('[data-next]')).toContainText('Ash rolls the same shot against Troll');
});

test("a roster's activations follow its ticked weapons, control range and bare datacards", async ({ app, page }) => {
  // Invented stats under the Plague Marines' catalogue id, which is what brings their pack. The Gunner gets two guns.
  const { catalogue } = JSON.parse(readFileSync('src-shared/games/kill-team/teams/packs/plague-marines.json', 'utf8'));
  const team = readFileSync('test/fixtures/catalogues/lantern-guard.cat', 'utf8');
  const path = join(app.home, 'Team.cat');
  writeFileSync(
    path,
    team.replace('id="lantern-guard"', `id="${catalogue}"`).replace('Beacon gun (flare)', 'Flare pistol'),
  );
  await app.stubOpenDialog(path);
  await goTo(page, 'Rosters');
  await button(page, 'Import files…').click();
  await button(page, 'Done').click();
  await goTo(page, 'Plan');
  await button(page, 'From roster: attacker').click();
  await search(page, 'Search rosters', 'Lantern Gunner');

  const card = page.getByRole('group', { name: 'Lantern Gunner' });
  const activations = card.getByRole('paragraph');
  await expect(activations).toContainText('Flare pistol');
  await input(card, 'Flare pistol').uncheck();
  await expect(activations).not.toContainText('Flare pistol');
  const armed = await activations.innerText();

  await input(card, 'Starts in control range').check();
  await expect(activations).not.toContainText(/Shoot|Charge/);
  await expect(activations).toContainText('then Fight');
  await input(page, 'Bare datacards').check();
  await expect(activations).not.toContainText('then Fight');
  await input(page, 'Bare datacards').uncheck();
  await input(card, 'Starts in control range').uncheck();
  await expect(activations).toHaveText(armed);
});
