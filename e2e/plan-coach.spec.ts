import { expect, test } from './app';
import { button, figure, goTo, input, region } from './steps';

// One die each, and any success kills. Ash hits on 5+ and Birch on 4+, so the point is better kept for Birch.
const attacker = (name, action, hit) => ({
  name,
  wounds: 8,
  activations: [[{ action, name: 'Musket', attacks: 1, hit, damage: [6, 6] }]],
});
const PLAN = {
  game: 'kill-team',
  commandPoints: 1,
  attackers: [attacker('Ash', 'shoot', 5), attacker('Birch', 'fight', 4)],
  targets: [{ name: 'Ogre', save: 6, dice: 0, wounds: 6, melee: { attacks: 1, hit: 4, damage: [2, 3] } }],
};

test("a plan's steps are played in the coach, for the plan's value", async ({ page }) => {
  test.slow();
  await page.evaluate((plan) => localStorage.setItem('plan', JSON.stringify(plan)), PLAN);
  await goTo(page, 'Plan');
  await expect(figure(page, 'Kill Ogre')).toHaveText('83.3%');
  await input(page, 'Attack made').selectOption({ label: 'Ash shoots Ogre with Musket' });
  await button(page, 'Open in the dice coach').click();
  const shot = region(page, 'Attack dice');
  await expect(input(shot, 'Before the roll')).toContainText('83.3%');
  await input(shot, 'Faces rolled').fill('1');
  await expect(input(shot, 'Next')).toContainText(/Keep these dice\s*Best\s*75.0%.*Command Re-roll\s*66.7%/s);

  await button(page, 'Close').click();
  await button(page, 'Open in the dice coach').click();
  await expect(input(shot, 'Faces rolled')).toHaveValue('1');
  await button(page, 'Enter in the plan').click();
  await expect(figure(page, 'Kill Ogre')).toHaveText('75.0%');

  await button(page, 'Open in the dice coach').click();
  const blows = region(page, "Attacker's dice");
  await input(blows, 'Faces rolled').fill('2');
  await expect(input(blows, 'Next')).toContainText(/Command Re-roll\s*Best\s*50.0%/);
  await input(blows, 'New face').fill('4');
  await input(region(page, "Defender's dice"), 'Faces rolled').fill('5');
  await button(page, 'Strike with a normal').click();
  await button(page, 'Enter in the plan').click();
  await expect(region(page, 'Played')).toContainText('Ogre dies, 1 CP spent');
  await expect(figure(page, 'Kill Ogre')).toHaveText(/^100/);
});
