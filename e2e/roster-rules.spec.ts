import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';
import { button, goTo, region } from './steps';

/** A real team's name, with an invented operative and invented text. */
const TEAM = {
  killteamName: 'Kasrkin',
  ploys: [{ ployName: 'Clearance Sweep', description: 'Sweep the <b>yard</b>.' }],
  opTypes: [
    { opTypeName: 'Cook', SAVE: '6+', WOUNDS: 3, abilities: [{ abilityName: 'Stew', description: 'Stir it.' }] },
  ],
};

test("a team's rules are read beside their cards, picked and corrected", async ({ app, page }) => {
  const [teamFile, packFile] = ['team.json', 'pack.json'].map((name) => join(app.home, name));
  const rules = () => region(page, 'Team rules');
  writeFileSync(teamFile, JSON.stringify(TEAM));
  await app.stubOpenDialog(teamFile);
  await goTo(page, 'Rosters');
  await button(page, 'Import files…').click();
  await expect(page.getByRole('dialog')).toContainText(/rules modelled.* 1 unknown.* the wording of 1 has changed/);
  await button(page, 'Done').click();

  await page.getByRole('button', { name: 'Stew · not modelled' }).click();
  await expect(region(page, 'Cook')).toContainText('Stir it.');
  await button(page, 'Show rules').click();
  await button(page, 'Clearance Sweep').click();
  await expect(rules()).toContainText(/Sweep the <b>yard<\/b>\..*wording has changed.*When shooting/);
  await page.getByLabel('Use Clearance Sweep').check();

  await app.stubSaveDialog(packFile);
  await button(page, 'Export pack…').click();
  await expect(page.getByText('Saved pack.json.')).toBeVisible();
  const pack = JSON.parse(readFileSync(packFile, 'utf8'));
  await app.stubOpenDialog(packFile);
  writeFileSync(packFile, JSON.stringify({ ...pack, version: 2 }));
  await button(page, 'Import pack…').click();
  await expect(page.getByRole('alert')).toContainText('pack.json: a version 2 pack');
  await expect(rules()).toContainText('1 unknown');

  pack.entries.push({ id: 'stew', name: 'Stew', kind: 'ability', status: 'no-dice' });
  writeFileSync(packFile, JSON.stringify(pack));
  await button(page, 'Import pack…').click();
  await expect(page.getByRole('button', { name: 'Stew · no dice' })).toBeVisible();

  page = await app.restart();
  await goTo(page, 'Rosters');
  await expect(rules().getByRole('option', { selected: true })).toHaveText('Kasrkin (your own pack)');
  await expect(rules()).toContainText('Standing picks: Clearance Sweep.');
});
