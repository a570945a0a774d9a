import { expect, test } from './app';
import { button, clickHeatmap, figure, goTo, input, region } from './steps';

test('every study opens with a verdict and a selected cell', async ({ page }) => {
  const verdicts = {
    'When to roll instead of using Accurate': 'Rolling every die beats using Accurate in',
    'When to decline Punishing': 'Never using Punishing beats always using Punishing in',
    'When to decline Severe': 'Never using Severe beats always using Severe in',
    'When to decline Rending': 'Never using Rending beats always using Rending in',
    'Which half of Mystic Scry to take': 'Promoting a normal beats rescuing a fail in',
    'When to fish for crits': 'Fishing for crits beats re-rolling only fails in',
    'What striking first is worth': 'points of kill chance',
    '40k: When to fish for criticals': 'Fishing for criticals beats re-rolling only misses in',
    '40k: Sustained Hits or Lethal Hits': 'Taking Lethal Hits beats taking Sustained Hits in',
    '40k: What Cover costs each skill': 'costs up to 50.0% of the expected damage',
    '40k: When to decline Lethal Hits': 'Rolling to wound beats taking Lethal Hits in',
  };
  for (const [label, verdict] of Object.entries(verdicts)) {
    await input(page, 'Study').selectOption({ label });
    await expect(page.locator('[data-verdict]')).toContainText(verdict);
    await expect(region(page, 'Selected cell')).toBeVisible();
  }
});

test('a study follows its inputs and its grid, and can be reset', async ({ page }) => {
  await input(page, 'Study').selectOption({ label: 'When to fish for crits' });
  await expect(region(page, 'Selected cell')).toContainText('Lethal 5+, Hit 3+, Critical damage 6');
  const fishing = figure(page, 'Re-roll every non-crit');
  const [damage, verdict] = [await fishing.innerText(), await page.locator('[data-verdict]').innerText()];
  await input(page, 'Attacker Normal damage').fill('5');
  await expect(page.locator('[data-verdict]')).not.toHaveText(verdict);
  await clickHeatmap(page, 0.1, 0.1);
  await goTo(page, 'Studies');
  await expect(region(page, 'Selected cell')).toContainText('Lethal off, Hit 2+, Critical damage 3');
  await button(page, 'Reset').click();
  await expect(fishing).toHaveText(damage);
});
