import { readFileSync } from 'node:fs';
import { expect, test } from './app';
import { button, figure, goTo, region } from './steps';

const heavy = (name) => `test/fixtures/heavy/${name}`;

/** Opens a screen on inputs that it remembers. */
async function openWith(page, screen, key, inputs) {
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, JSON.stringify(inputs)]);
  await page.reload();
  await goTo(page, screen);
}

/** A long question is answered only once those before it have ended or stopped. */
async function expectNothingInTheWay(page) {
  await goTo(page, 'Calculator');
  await button(page, 'Shoot').click();
  await button(page, 'What matters').click();
  await expect(button(page, /^Compare Attacker/).first()).toBeVisible();
}

test('leaving What matters stops its work', async ({ page }) => {
  await openWith(page, 'Calculator', 'calculator', {
    a: JSON.parse(readFileSync(heavy('two-round-fight.json'), 'utf8')),
  });
  await button(page, 'What matters').click();
  await button(page, 'Odds').click();
  await expect(figure(page, 'Damage taken')).toBeVisible();
  await expectNothingInTheWay(page);
});

test('leaving or deleting a slow note stops its work', async ({ app, page }) => {
  await goTo(page, 'Notes');
  await app.stubOpenDialog(heavy('slow.critmap.md'));
  await button(page, 'Open a source…').click();
  await expect(button(page, 'Delete')).toBeVisible();
  await expectNothingInTheWay(page);
  await button(page, 'Odds').click();
  await goTo(page, 'Notes');
  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText('3.728').first()).toBeVisible();
  await expectNothingInTheWay(page);
});

test('a sweep with an over-budget cell finishes, and says so', async ({ page }) => {
  test.slow();
  const sweep = JSON.parse(readFileSync(heavy('sweep-one-cell-over-budget.json'), 'utf8'));
  await openWith(page, 'Sweeps', 'sweep draft', sweep);
  await button(page, 'Run 10 cells').click();
  const chart = region(page, 'Expected damage');
  await expect(chart.locator('.caution')).toContainText('left empty: 1 of 10 cells', { timeout: 90_000 });
});
