import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';
import { addRule, button, clickHeatmap, figure, goTo, input, region, rowCells, search } from './steps';

const pastRuns = (page) => page.getByRole('list', { name: 'Past runs' });

test('an imported roster is matched, pinned, clicked through and reopened', async ({ app, page }) => {
  await goTo(page, 'Calculator');
  await app.stubOpenDialog('test/fixtures/roster.csv');
  await button(page, 'From roster: attacker').click();
  await button(page, 'Open a catalogue or roster…').click();
  await search(page, 'Search rosters', 'Fusion lance');
  await goTo(page, 'Matchups');
  for (const side of ['Attackers', 'Defenders']) await input(page, side).selectOption('roster');
  await expect(input(page, 'Run name')).toHaveValue('roster vs roster (Shoot)');
  await expect(region(page, 'Findings for the attackers')).toContainText('Tank Hunter');

  await input(page, 'Metric').selectOption('Expected damage');
  await button(region(page, 'Expected damage'), 'Table').click();
  const cell = rowCells(region(page, 'Expected damage'), 'Tank Hunter').nth(1);
  await expect(cell).toContainText('Fusion lance');
  const [damage] = (await cell.innerText()).split(/\s/);
  await cell.getByRole('button').click();
  await expect(figure(page, 'Expected damage')).toHaveText(damage);

  await goTo(page, 'Matchups');
  await button(page, 'Pin as baseline').click();
  await button(page, 'Situation Obscured').click();
  await expect(rowCells(region(page, 'Change in expected damage'), 'Tank Hunter').first()).toContainText(/-\d\.\d{3}/);

  page = await app.restart();
  await goTo(page, 'Matchups');
  await expect(button(page, 'Situation Obscured')).toHaveAttribute('aria-pressed', 'true');
  await expect(pastRuns(page).getByText('roster vs roster (Shoot')).toHaveCount(2);

  await goTo(page, 'Rosters');
  await button(page.getByRole('list', { name: 'Rosters' }), /^roster/).click();
  await button(page, 'Fusion lance').click();
  await input(page, 'Weapon Attacks').fill('6');
  await button(page, 'Done').click();
  await goTo(page, 'Matchups');
  const threats = await region(page, 'Findings for the attackers').textContent();
  await button(page, 'Use the new stats').click();
  await expect(button(page, 'Use the new stats')).toBeHidden();
  await expect(region(page, 'Findings for the attackers')).not.toHaveText(threats);
  await expect(pastRuns(page).getByText('roster vs roster (Shoot')).toHaveCount(3);
});

test('a cell per activation opens with its figure, and a Fight has attacks needed to kill', async ({ page }) => {
  await goTo(page, 'Matchups');
  await input(page, 'Situation Figures per').selectOption({ label: 'activation' });
  await expect(input(page, 'Run name')).toHaveValue('Line infantry vs Elite (Shoot, per activation)');
  await input(page, 'Metric').selectOption('Expected damage');
  await expect(region(page, 'Expected damage')).toContainText('Per activation');
  await button(region(page, 'Expected damage'), 'Table').click();
  const cell = region(page, 'Expected damage').getByRole('cell').getByRole('button').first();
  const [damage] = (await cell.innerText()).split(/\s/);
  await cell.click();
  await expect(figure(page, 'Expected damage')).toHaveText(damage);

  await page.getByText('Fight', { exact: true }).first().click();
  await expect(figure(page, 'Attacks needed to kill')).toHaveText(/^3\.\d\d$/);
});

test('no change deletes a finished run, and rules stay in view when the sides are swapped', async ({ page }) => {
  const runs = pastRuns(page).getByRole('listitem');
  const finished = runs.filter({ hasNotText: /running|cancelled/ });
  await goTo(page, 'Matchups');
  await expect(finished).toHaveCount(1);
  await button(page, 'Situation Cover').click();
  await expect(finished).toHaveCount(2);
  await button(page, 'Situation Cover').click();
  await expect(input(page, 'Run name')).toHaveValue('Line infantry vs Elite (Shoot)');
  await addRule(page, 'All attackers', 'Saturate');
  await expect(finished).toHaveCount(3);
  await button(page, 'Swap sides').click();
  await expect(finished).toHaveCount(4);
  await button(page, 'Remove All defenders Saturate (when shooting)').click();
  await expect(input(page, 'Run name')).toHaveValue('Elite vs Line infantry (Shoot)');

  await button(page, 'Clear out runs…').click();
  await button(page, 'Tick all').click();
  await page.getByRole('dialog').getByRole('checkbox').first().uncheck();
  await button(page, 'Delete 4 runs').click();
  await button(page.getByRole('dialog').last(), 'Delete').click();
  await expect(runs).toHaveText([/^Elite vs Line infantry/]);
});

test.describe("release 1.0's database", () => {
  test.use({ launched: false });

  test('its runs say that they may be wrong until they are recomputed', async ({ app }) => {
    copyFileSync('test/fixtures/databases/1.0.0-screens.db', app.database);
    const page = await app.launch();
    const warnings = page.getByText(/This run may hold wrong cells/);
    for (const [screen, name] of [
      ['Matchups', /^Shoot in the open/],
      ['Sweeps', /^Hit, Save and cover/],
    ]) {
      await goTo(page, screen);
      const listed = button(pastRuns(page), name);
      await expect(listed).toContainText('May hold wrong cells');
      await listed.click();
      // Above the figures, and in their caption.
      await expect(warnings).toHaveCount(2);

      const file = join(app.home, `${screen}.md`);
      await app.stubSaveDialog(file);
      await button(page, 'Save every row…').click();
      await input(page, 'Format').selectOption('markdown');
      await button(page, 'Save…').click();
      await expect(page.getByRole('dialog')).toHaveCount(0);
      expect(readFileSync(file, 'utf8')).toContain('may hold wrong cells: it was worked out by engine 1');
      if (screen === 'Matchups')
        expect(readFileSync(file, 'utf8')).toMatch(/Sun lance \| Ash Raiders \| Hulk \| 57\.4%/);

      await button(page, 'Recompute').click();
      await expect(warnings).toHaveCount(0);
      await expect(listed).not.toContainText('May hold wrong cells');
    }
  });

  test('an effect or a live block is removed only after a question', async ({ app }) => {
    copyFileSync('test/fixtures/databases/1.0.0-screens.db', app.database);
    const page = await app.launch();
    async function remove(name) {
      await button(page, `Remove ${name}`).click();
      await button(page.getByRole('dialog'), 'Keep it').click();
      await button(page, `Remove ${name}`).click();
      await button(page.getByRole('dialog'), 'Remove').click();
      await expect(button(page, `Remove ${name}`)).toHaveCount(0);
    }
    await goTo(page, 'Matchups');
    await button(pastRuns(page), /^Shoot with effects/).click();
    await remove('Lucky charm');
    await goTo(page, 'Notes');
    await button(page, 'One rifle').click();
    await input(page, 'Note text, in Markdown').fill('# One rifle');
    await remove('figure-1');
  });

  test('the roster menu shows the team that was picked in place of an edited one', async ({ app }) => {
    copyFileSync('test/fixtures/databases/1.0.0-screens.db', app.database);
    const page = await app.launch();
    await goTo(page, 'Rosters');
    await button(page.getByRole('list', { name: 'Rosters' }), /^Fen Wardens/).click();
    await button(page, 'Sun lance').click();
    await input(page, 'Weapon Attacks').fill('3');
    await button(page, 'Done').click();
    await goTo(page, 'Matchups');
    await button(pastRuns(page), /^Shoot in the open/).click();
    const picked = input(page, 'Attackers').locator('option:checked');
    await expect(picked).toHaveText('Fen Wardens (as it was when run)');
    await input(page, 'Attackers').selectOption('Ash Raiders');
    await expect(input(page, 'Run name')).toHaveValue('Ash Raiders vs Ash Raiders (Shoot)');
    await expect(picked).toHaveText('Ash Raiders');
  });
});

test('team against team drills down, and ranks weapons', async ({ page }) => {
  await goTo(page, 'Matchups');
  await button(page, 'Fight').click();
  for (const side of ['Attackers', 'Defenders']) await input(page, side).selectOption('Every roster (6)');
  await expect(input(page, 'Run name')).toHaveValue('6 teams vs 6 teams (Fight)');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(region(page, 'Kill less death chance')).toContainText('It measures dice, not win rates');
  await clickHeatmap(page, 0.98, 0.05);
  await page
    .getByRole('dialog', { name: /against every defender/ })
    .getByRole('cell')
    .getByRole('button')
    .first()
    .click();
  await button(page, 'Back to all teams').click();
  await clickHeatmap(page, 0.25, 0.05);
  await expect(region(page, 'Findings for the defenders')).toContainText('Worst threats to');
  await button(page, 'Back to all teams').click();

  await button(page, 'Weapon ranking').click();
  await search(page, 'Add targets', 'Elite whole team');
  await expect(region(page, 'Weapon ranking')).toContainText(/against \d chosen targets/);
  const averages = (await page.locator('tbody tr td:nth-child(3)').allInnerTexts()).map(parseFloat);
  expect(averages.length).toBeGreaterThan(20);
  expect(averages).toEqual(averages.toSorted((a, b) => b - a));
});

test('teams play with their own rules and picks, until the datacards are made bare', async ({ app, page }) => {
  const gun = {
    name: 'Hot-shot lasgun',
    type: 'ranged',
    attacks: 4,
    hit: 3,
    damage: [3, 4],
    rules: {},
    unmodelled: [],
  };
  const team = (name, packId, operative) => ({
    name,
    game: 'kill-team',
    packId,
    operatives: [{ name: operative, count: 1, save: 4, wounds: 9, weapons: [gun] }],
  });
  const rosters = [team('Guards', 'kasrkin', 'Trooper'), team('Rotters', 'plague-marines', 'Plague Marine Champion')];
  const file = join(app.home, 'teams.json');
  writeFileSync(file, JSON.stringify({ format: 'critmap-roster', version: 1, rosters }));
  await goTo(page, 'Calculator');
  await app.stubOpenDialog(file);
  await button(page, 'From roster: attacker').click();
  await button(page, 'Open a catalogue or roster…').click();
  await search(page, 'Search rosters', 'Trooper Hot-shot');
  await goTo(page, 'Matchups');
  await input(page, 'Attackers').selectOption('Guards');
  await input(page, 'Defenders').selectOption('Rotters');
  await expect(input(page, 'Run name')).toHaveValue('Guards vs Rotters (Shoot)');
  await button(region(page, 'Kill chance'), 'Table').click();
  const cell = rowCells(region(page, 'Kill chance'), 'Trooper').first();
  const killChance = async () => parseFloat(await cell.innerText());
  const withRules = await killChance();

  await button(page, /^All attackers Elimination Pattern\s+1 CP/).click();
  await expect(input(page, 'Run name')).toHaveValue('Guards vs Rotters (Shoot, Elimination Pattern)');
  await expect.poll(killChance).toBeGreaterThan(withRules);
  const picked = await killChance();
  await cell.getByRole('button').click();
  await expect.poll(async () => parseFloat(await figure(page, 'Kill chance').innerText())).toBeCloseTo(picked, 1);

  await goTo(page, 'Matchups');
  await button(page, 'Situation Bare datacards').click();
  await expect(region(page, 'Kill chance')).toContainText('Bare datacards, without team rules.');
  await expect(button(page, /Elimination Pattern\s+1 CP/)).toHaveCount(0);
});
