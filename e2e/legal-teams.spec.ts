import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';
import { button, goTo, input, region, search } from './steps';

const { catalogue, selection } = JSON.parse(
  readFileSync('src-shared/games/kill-team/teams/packs/kasrkin.json', 'utf8'),
);
const MELEE = ['Power weapon', 'Gun butt', 'Chainsword'];
const weapon = (name) => ({
  name,
  type: MELEE.includes(name) ? 'melee' : 'ranged',
  attacks: 4,
  hit: 3,
  damage: [3, 4],
  rules: {},
  unmodelled: [],
});
/** Invented stats under the Kasrkin's names. */
const operatives = selection.lists
  .flatMap(({ from }) => from)
  .map((name) => ({
    name,
    count: 1,
    save: 4,
    wounds: 9,
    weapons: [...new Set(selection.operatives[name]?.loadouts?.flat() ?? ['Rifle'])].map(weapon),
  }));

test('a faction plays as a legal team in a built roster, a matchup and a plan', async ({ app, page }) => {
  const path = join(app.home, 'Guard.json');
  const rosters = [{ name: 'Guard', game: 'kill-team', catalogue, operatives }];
  writeFileSync(path, JSON.stringify({ format: 'critmap-roster', version: 1, rosters }));
  await app.stubOpenDialog(path);
  await goTo(page, 'Rosters');
  await button(page, 'Import files…').click();
  await button(page, 'Done').click();

  await button(page, 'Build a roster from this…').click();
  await expect(page.getByRole('dialog')).toContainText('A legal team');
  await input(page, 'How many Gunner with flamer').fill('1');
  await expect(page.getByRole('dialog')).toContainText('Gunners and sharpshooters: 5 taken, and the limit is 4.');
  await button(page, 'Build roster').click();
  await expect(region(page, 'Legality')).toContainText('Not a legal team');
  await input(page, 'Loadout of Sergeant').selectOption('Bolt pistol, Power weapon');
  await expect(input(page, 'Take Power weapon')).toBeChecked();
  await expect(input(page, 'Take Chainsword')).not.toBeChecked();

  await goTo(page, 'Plan');
  await button(page, 'From roster: attacker').click();
  await search(page, 'Search rosters', 'Sergeant Plasma');
  const card = page.getByRole('group', { name: 'Sergeant' });
  await expect(card.getByRole('paragraph')).toHaveText('Shoot with Plasma pistol or Charge and Fight with Chainsword');
  await input(card, 'Loadout').selectOption('Hot-shot laspistol, Power weapon');
  await input(card, 'Starts in control range').check();
  await input(card, 'Starts in control range').uncheck();
  await expect(input(card, 'Loadout')).toHaveValue('Hot-shot laspistol, Power weapon');
  await expect(card.getByRole('paragraph')).not.toContainText(/Plasma|Bolt|lasgun/);

  await goTo(page, 'Matchups');
  await input(page, 'Attackers').selectOption({ label: 'Guard' });
  await expect(region(page, 'Kill chance')).toContainText('Guard field a typical legal team: Sergeant (Plasma pistol');
  await button(page, 'Every operative').click();
  await expect(region(page, 'Kill chance')).toContainText('so averages are not of a legal team');
});
