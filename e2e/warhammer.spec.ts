import { join } from 'node:path';
import { expect, test } from './app';
import { addRule, button, clickHeatmap, figure, goTo, input, region, rowCells, search, sweep } from './steps';

test('a 40k attack shows its funnel, its modifiers and the other reading, and becomes a sweep', async ({ page }) => {
  await goTo(page, 'Calculator');
  await button(page, 'Warhammer 40,000').click();
  await input(page, 'Target Models').fill('10');
  // Twenty shots, hitting on 3+, wounding on 4+, and saved on 4+.
  await expect(figure(page, 'Expected damage')).toHaveText(((20 * 2) / 3 / 4).toFixed(3));
  await expect(rowCells(region(page, 'From attacks to damage'), 'Wounds').first()).toHaveText('6.667');

  await input(page, 'Weapon Damage').selectText();
  await input(page, 'Weapon Damage').pressSequentially('d3+1');
  await expect(page.locator('[data-summary]')).toContainText('Dmg D3+1');
  await input(page, 'Weapon Damage').fill('1');
  await input(page, 'Weapon AP').fill('2');
  await addRule(page, 'Weapon', 'sustained');
  await expect(page.locator('[data-summary]')).toContainText(/AP-2.*Sustained Hits 1/);
  await expect(input(page, 'Weapon AP')).toHaveValue('-2');
  await page.keyboard.type('off');
  await addRule(page, 'Weapon', 'AP 1');
  await expect(figure(page, 'Expected damage')).toHaveText('3.333');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await button(page, 'Situation Cover').click();
  await input(page, 'Situation To hit').fill('-1');
  await expect(figure(page, 'Expected damage')).toHaveText('2.500');
  await expect(region(page, 'Modifiers')).toContainText('Hit modifier -1, Cover -1, summing to -2, capped at -1');
  await expect(page.locator('[data-other-reading]')).toContainText('By the core book it is 1.667 damage');

  await sweep(page, 'Weapon', 'Strength');
  await search(page, 'Add an axis', 'Target: Toughness');
  await button(page, 'Run 49 cells').click();
  await button(region(page, 'Expected damage'), 'Table').click();
  await expect(rowCells(page.getByRole('table'), '4').nth(3)).toHaveText('2.500');
});

test('a 40k matchup is unit against unit with abilities, and opens in the Calculator', async ({ app, page }) => {
  test.slow();
  await goTo(page, 'Matchups');
  await button(page, 'Warhammer 40,000').click();
  await input(page, 'Metric').selectOption('Points destroyed per point spent');
  await expect(region(page, 'Findings for the attackers')).toContainText('Worst threats to');
  await input(page, 'Metric').selectOption('Models slain');
  const card = region(page, 'Models slain');
  await button(card, 'Table').click();
  const [slain] = (await card.getByRole('cell').first().innerText()).split(/\s/);
  await button(card, 'Chart').click();
  await clickHeatmap(card, 0.02, 0.02);
  await expect(figure(page, 'Models slain')).toHaveText(slain);

  await test.step("a unit's card has its modifiers, and the editor keeps presets", async () => {
    await goTo(page, 'Rosters');
    await app.stubOpenDialog(join(import.meta.dirname, '../test/fixtures/lamp-host.json'));
    await app.chooseMenu('import');
    await button(page, 'Done').click();
    const unit = region(page, 'Lamplighters');
    await expect(unit).toContainText('Attacks: +1 to hit.');
    await button(unit, 'Add a modifier').click();
    await input(page, 'Modifier name').fill('Moth bane');
    await input(page, "Target's keywords: any of").pressSequentially('Swarm, Beast');
    await input(page, 'Switch').fill('the lamps are trimmed');
    await input(page, 'Edit').selectOption('give the rule');
    await input(page, 'Rule').selectOption('Sustained Hits');
    await input(page, 'Rule value').fill('2');
    await expect(page.locator('[data-sentence]')).toHaveText(
      'Attacks against SWARM or BEAST units, when switched on (the lamps are trimmed): Sustained Hits 2.',
    );
    await button(page, 'Keep for later').click();
    await expect(button(page, 'Forget it')).toBeVisible();
    await button(page, 'Apply').click();
    await expect(unit).toContainText('Sustained Hits 2');
    await unit.getByText('Not modelled: Guttering').click();
    await button(unit, 'Remove Moth bane').click();
    await button(page.getByRole('dialog'), 'Remove').click();
    await expect(unit).not.toContainText('Sustained Hits 2');
  });

  await test.step('a matchup has abilities on, with switches and bare datasheets', async () => {
    await goTo(page, 'Matchups');
    await input(page, 'Attackers').selectOption('Lamp host');
    await input(page, 'Defenders').selectOption('Lamp host');
    await input(page, 'Metric').selectOption('Expected damage');
    const grid = region(page, 'Expected damage');
    await button(grid, 'Table').click();
    // Twelve shots at the moths: 3+ to hit with Steady Flame, 4+ to wound, and Flutter's 4+ save.
    const cell = grid.getByRole('cell').nth(1);
    await expect(cell).toContainText('2.000');
    await button(page, "Attackers' abilities Beacon (the target is lit)").click();
    await expect(cell).toContainText('2.667');
    await button(page, 'Situation Bare datasheets').click();
    // Bare, the three defend alike and share one column.
    await expect(grid.getByRole('cell').first()).toContainText('3.000');
    await button(page, 'Situation Bare datasheets').click();
    await button(page, 'Add a modifier: Every target').click();
    await search(page, 'Start from', 'Feel No Pain');
    await button(page, 'Apply').click();
    await expect(cell).toContainText('1.778');
    await button(page, 'core book').click();
    await expect(grid).toContainText('Reading: core book');
    const abilities = region(page, "Attackers' abilities in these figures");
    await abilities.getByText('Guttering').click();
    await expect(abilities.getByText('its neighbour fires twice')).toBeVisible();
    await cell.click();
    await expect(figure(page, 'Expected damage')).toHaveText('1.778');
    await expect(region(page, 'Abilities not modelled')).toContainText('its neighbour fires twice');
  });

  await test.step("the Calculator toggles a unit's modifiers, and drops them with it", async () => {
    await button(page, 'Remove Feel No Pain 5+').click();
    await button(page, "Attacker's modifiers Steady Flame").click();
    await expect(figure(page, 'Expected damage')).toHaveText('2.000');
    await button(page, 'From roster: weapon').click();
    await search(page, 'Search rosters', 'Moths: all shooting');
    await expect(figure(page, 'Expected damage')).toHaveText('0.500');
    await expect(region(page, 'Abilities not modelled')).toBeHidden();
  });

  await test.step('the kept preset and the reading outlast a restart', async () => {
    page = await app.restart();
    await goTo(page, 'Calculator');
    await expect(button(page, 'core book')).toHaveAttribute('aria-pressed', 'true');
    await button(page, "Add a modifier: Attacker's modifiers").click();
    await search(page, 'Start from', 'Moth bane');
    await button(page, 'Apply').click();
    await expect(figure(page, 'Expected damage')).toHaveText('0.833');
    await sweep(page, "Attacker's modifiers", 'Moth bane (the lamps are trimmed)');
    await expect(button(page, 'Run 2 cells')).toBeVisible();
    await goTo(page, 'Studies');
    await input(page, 'Study').selectOption('Break-even finder');
    await button(page, 'Warhammer 40,000').click();
    await expect(input(page, 'Play Reading').locator(':checked')).toHaveText('core book');
  });
});

test('targets are picked and units ranked, and a row opens in the Calculator', async ({ page }) => {
  await goTo(page, 'Matchups');
  await button(page, 'Warhammer 40,000').click();
  await button(page, 'Pick targets').click();
  const verdict = page.locator('[data-verdict]');
  await expect(verdict).toContainText('These targets destroy');
  const whole = await verdict.innerText();
  await page.getByText('units in play').first().click();
  await button(page.getByRole('group', { name: 'My army: units in play' }), /Line squad/).click();
  await expect(region(page, 'My units')).not.toContainText('Line squad');
  await expect(verdict).not.toHaveText(whole);
  await button(region(page, 'Their units'), 'Export…').click();
  await expect(region(page, 'Preview')).toContainText('Left out: Line squad');
  await button(page, 'Add to note').click();
  await goTo(page, 'Notes');
  await button(page, /^Inputs of/).click();
  await input(page.getByRole('dialog'), 'Aim for').selectOption('wipes');
  await expect(page.getByRole('article')).toContainText('These targets wipe out units worth');
  await page.keyboard.press('Escape');

  await goTo(page, 'Matchups');
  await button(page, 'Rank units').click();
  await button(page, 'What kills it').click();
  await expect(region(page, 'Ranking').getByRole('rowheader')).toHaveCount(10);
  const cell = rowCells(region(page, 'Ranking'), 'Tank').nth(3);
  const damage = await cell.innerText();
  await cell.getByRole('button').click();
  await expect(figure(page, 'Expected damage')).toHaveText(damage);
});
