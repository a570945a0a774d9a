import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ARMOURY, fileOf, HOST, SYSTEM } from '../test/games/warhammer-40k/library/invented';
import { expect, test } from './app';
import { button, find, goTo, input, region } from './steps';

const dialog = (page, name) => page.getByRole('dialog', { name, exact: true });
const tabs = (page) => page.getByRole('group', { name: 'Question' }).getByRole('button');
const screen = (page) => page.getByRole('navigation').locator('[aria-current]');
const keep = (page, kind, name, body) =>
  page.evaluate((document) => window.critmap.saveDocument(document), { kind, name, body });

test('the doors and the search lead everywhere, and a later launch carries on', async ({ app, page }) => {
  test.slow();
  await test.step('two doors work with no data', async () => {
    await button(page, /^Compare two operatives/).click();
    await expect(page.locator('[data-summary]')).toContainText('Tank stalker');
    await goTo(page, 'Studies');
    await button(page, /^Compare two teams/).click();
    await expect(input(page, 'Run name')).toHaveValue(/^Line infantry vs Elite/);
  });

  await test.step("Matchups has the chosen game's tabs, and one Reading", async () => {
    await expect(tabs(page)).toHaveText(['Heatmap', 'What to bring', 'Game sheet']);
    await button(page, 'Warhammer 40,000').click();
    await expect(tabs(page)).toHaveText(['Heatmap', 'Pick targets', 'Rank units']);
    for (const tab of ['Heatmap', 'Pick targets', 'Rank units']) {
      await button(page, tab).press('Enter');
      await expect(page.getByLabel(/Reading/)).toHaveCount(1);
      await expect(button(page, tab)).toBeFocused();
    }
  });

  await test.step('an error is dismissed over a dialog, and the third door brings data', async () => {
    await goTo(page, 'Studies');
    await button(page, /^Get the game's data/).click();
    await app.stubOpenDialog(join(app.home, 'gone.cat'));
    await button(page, 'Import files…').click();
    await button(page, 'Dismiss').click();
    await expect(page.getByRole('alert')).toBeHidden();
    const files = [SYSTEM, ARMOURY, HOST].map((each) => fileOf(each));
    for (const { name, bytes } of files) writeFileSync(join(app.home, name), bytes);
    await app.stubOpenDialog(
      'test/fixtures/catalogues/lantern-guard.cat',
      ...files.map(({ name }) => join(app.home, name)),
    );
    await button(page, 'Import files…').click();
    await expect(dialog(page, "Get the game's data")).toBeHidden();
    await button(page, /^Compare two teams/).click();
    await expect(input(page, 'Run name')).toHaveValue(/^Lantern Guard vs /);
  });

  await test.step('the search reaches operatives, units and rules', async () => {
    await find(page, 'lantern guard gunner');
    await expect(region(page, 'Lantern Gunner')).toBeFocused();
    await find(page, 'lantern marshal');
    await expect(dialog(page, 'Unit library').locator('[data-chosen]')).toContainText('Lantern Marshal');
    await button(page, 'Close').press('Enter');
    await find(page, 'sustained hits');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Warhammer 40,000 rules');
    await expect(input(page, 'Search rules')).toHaveValue('Sustained Hits');
    await find(page, 'kasrkin elimination pattern');
    await expect(region(dialog(page, 'Elimination Pattern'), "Critmap's reading")).toContainText('Piercing');
    await page.keyboard.press('Escape');
  });

  await test.step('and saved items', async () => {
    const edit = { kind: 'dice', wording: 'retain', from: 'fail', to: 'normal' };
    await keep(page, 'effect', 'Lucky charm', { name: 'Lucky charm', when: ['shot'], edit });
    await keep(page, 'scenario', 'Duel at dusk', {
      a: {
        game: 'kill-team',
        action: 'shoot',
        attacker: { name: 'Duellist', attacks: 4, hit: 3, damage: [3, 4] },
        defender: { save: 3, wounds: 12 },
      },
    });
    await find(page, 'duel at dusk');
    await expect(page.locator('[data-summary]')).toContainText('Duellist');
    await find(page, 'lucky charm');
    await button(page, 'Attach').click();
    await expect(button(page, 'Edit Lucky charm')).toBeVisible();
    await find(page, 'line infantry shoot elite');
    await expect(input(page, 'Run name')).toHaveValue(/^Line infantry vs Elite/);
  });

  await test.step('the screen, the tabs and the study outlast a restart', async () => {
    await app.chooseMenu('search');
    await input(page, 'Search everything').first().fill('fish for crits');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('When to fish for crits');
    await input(page, 'Study').press('ArrowDown');
    await expect(input(page, 'Study')).toBeFocused();
    await find(page, 'what matters');
    await find(page, 'rank units');
    page = await app.restart();
    await expect(screen(page)).toHaveText('Matchups');
    await expect(button(page, 'Rank units')).toHaveAttribute('aria-pressed', 'true');
    await goTo(page, 'Calculator');
    await expect(button(page, 'What matters')).toHaveAttribute('aria-pressed', 'true');
    await goTo(page, 'Studies');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('What striking first is worth');
    await input(page, 'Study').selectOption('cover');
    await expect(page.locator('[data-verdict]')).toBeVisible();
    await expect(region(page, 'Start here')).toBeHidden();
  });
});
