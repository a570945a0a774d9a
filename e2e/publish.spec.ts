import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';
import { button, goTo, input, region, search } from './steps';

const vectors = readFileSync('test/vectors/kill-team-shoot.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const damageWith = (name, cover) =>
  vectors.find((vector) => vector.name === name.replace(/\w+$/, cover)).expect.expectedDamage;
const coverRows = vectors
  .filter(({ name }) => /^cover table.*always$/.test(name))
  .map(({ name, scenario: { attacker, defender } }) => ({
    heads: [
      attacker.rules.lethal === 6 ? 'off' : `${attacker.rules.lethal}+`,
      `${defender.save}+`,
      String(defender.rules.normsToCrits),
    ],
    always: damageWith(name, 'always'),
    never: damageWith(name, 'never'),
  }));

async function saved(app, name, click) {
  const path = join(app.home, name);
  await app.stubSaveDialog(path);
  await click();
  await expect(app.page.getByRole('status').filter({ hasText: name })).toBeVisible();
  return readFileSync(path);
}

test('the ten-row cover table is built, exported and right', async ({ app, page }) => {
  await button(page, 'Export or add to note…').click();
  await input(page, 'Difference').uncheck();
  await page.getByText('Pick single rows').click();
  await button(page, 'No rows').click();
  for (const { heads } of coverRows)
    await input(page, `Lethal ${heads[0]}, Save ${heads[1]}, Promotions ${heads[2]}`).check();
  const save = () => button(page, 'Save…').click();

  const lines = (await saved(app, 'cover.md', save))
    .toString()
    .split('\n')
    .filter((line) => line.startsWith('|'));
  expect(coverRows).toHaveLength(10);
  expect(lines).toHaveLength(12);
  for (const { heads, always, never } of coverRows) {
    const [a, n] = [always, never].map((damage) => damage.toFixed(3));
    expect(lines).toContain(
      `| ${[...heads, ...(always < never ? [`**${a}**`, n, 'take cover'] : [a, `**${n}**`, 'decline'])].join(' | ')} |`,
    );
  }

  await input(page, 'Format').selectOption('JSON');
  const { rows } = JSON.parse((await saved(app, 'cover.json', save)).toString());
  for (const { heads, always, never } of coverRows) {
    const row = rows.find((each) => String([each.Lethal, each.Save, each.Promotions]) === String(heads));
    expect([row['Always take cover'], row['Never take cover']]).toEqual([
      expect.closeTo(always, 9),
      expect.closeTo(never, 9),
    ]);
  }

  await input(page, 'Format').selectOption('HTML');
  await button(page, 'Copy').click();
  await expect(page.getByRole('status').filter({ hasText: 'Copied' })).toBeVisible();
  await page.evaluate(() =>
    document.addEventListener('paste', (event) => (window.pasted = event.clipboardData.getData('text/html'))),
  );
  await input(page, 'Title').press('ControlOrMeta+v');
  await expect.poll(() => page.evaluate(() => window.pasted)).toMatch(/<table[^]*6\.802/);

  await button(page.getByRole('dialog'), 'Chart').click();
  await input(page, 'Title').fill('Cover');
  expect((await saved(app, 'cover.png', save)).readUInt32BE(16)).toBe(2700);

  await app.stubSaveDialog(join(app.home, 'no such folder', 'cover.png'));
  await save();
  await expect(page.getByRole('alert')).toContainText('no such folder');
  expect(existsSync(join(app.home, 'no such folder'))).toBe(false);
});

test('a note is live, saved as it is typed, exported, and shows what moved', async ({ app, page }) => {
  await goTo(page, 'Calculator');
  await input(page, 'Defender Cover').selectOption('1');
  await button(region(page, 'Odds'), 'Export or add to note…').click();
  await button(page, 'One figure').click();
  await button(page, 'Add to note').click();
  await goTo(page, 'Notes');
  await input(page, 'Note text, in Markdown').fill(
    '# Rifles: {{figure-1}}\n\nA rifle deals {{figure-1}} <b>damage</b>.',
  );
  await expect(input(page, 'Preview')).toContainText('A rifle deals 2.675 <b>damage</b>.');
  await expect(page.getByRole('heading', { name: 'Rifles: 2.675' })).toHaveCount(2);
  await expect(button(region(page, 'Notes'), 'Rifles: …')).toBeVisible();

  const exportAs = async (format, name) => {
    await input(page, 'Export as').selectOption(format);
    return (await saved(app, name, () => button(page, 'Export…').click())).toString();
  };
  expect(await exportAs('Markdown, with images', 'note.md')).toContain('A rifle deals 2.675');
  expect(await exportAs('PDF', 'note.pdf')).toMatch(/^%PDF/);
  expect(await exportAs('HTML, in one file', 'note.html')).toContain('2.675</span> &lt;b&gt;');

  page = await app.restart();
  await goTo(page, 'Notes');
  await button(page, 'Recompute').click();
  await expect(region(page, 'Moved figures')).toContainText('No figure moved');
  await button(page, 'Inputs of figure-1').click();
  await input(page, 'Attacker Attacks').fill('5');
  await button(page, 'Close').click();
  await button(page, 'Recompute').click();
  await expect(region(page, 'Moved figures')).toContainText(/1 figure moved[^]*2\.675/);

  await app.stubOpenDialog(join(process.cwd(), 'docs/cover-study.png'));
  await button(page, 'Open a source…').click();
  await expect(page.getByRole('alert')).toContainText('cover-study.png is not a text file');

  const base = {
    game: 'kill-team',
    action: 'shoot',
    attacker: { attacks: 4, hit: 6, damage: [1, 1] },
    defender: { save: 6, dice: 0, wounds: 9 },
  };
  const sweep = { base, axes: [{ path: 'attacker.attacks', values: [3] }] };
  const block = JSON.stringify({ source: { kind: 'sweep', sweep }, look: { show: 'figure' } });
  writeFileSync(join(app.home, 'held.md'), `{{held}}\n\n\`\`\`critmap held\n${block}\n\`\`\`\n`);
  await app.stubOpenDialog(join(app.home, 'held.md'));
  await button(page, 'Open a source…').click();
  await expect(input(page, 'Preview')).toHaveText('0.500');
  await button(page, 'Inputs of held').click();
  await expect(input(page, 'Attacker Attacks')).toHaveValue('3');
  await input(page, 'Attacker Attacks').fill('6');
  await expect(input(page, 'Preview')).toHaveText('1.000');
});

test("a figure in the first release's note keeps its meaning through an edit, its Look and a restart", async ({
  app,
}) => {
  await app.close();
  copyFileSync('test/fixtures/databases/1.0.0-screens.db', app.database);
  let page = await app.launch();
  await goTo(page, 'Notes');
  await button(region(page, 'Notes'), 'One rifle').click();
  const live = () => input(page, 'Preview').locator('.live').first();
  await expect(live()).toHaveText('5.6%');
  await button(page, 'Inputs of figure-1').click();
  await input(page, 'Attacker Critical damage').fill('5');
  await expect(live()).toHaveText('13.8%');
  await button(page, 'Close').click();
  await button(page, 'Look of figure-1').click();
  await expect(button(page.getByRole('dialog'), '8')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Update the note').click();
  page = await app.restart();
  await goTo(page, 'Notes');
  await expect(live()).toHaveText('13.8%');
  await button(region(page, 'Notes'), 'Wardens against Raiders').click();
  await button(page, 'Inputs of table-1').click();
  await input(page, 'Attackers').selectOption('Horde');
  await expect(input(page, 'Preview')).toContainText('not there with these inputs: Attacker “Marksman”');
  await button(page, 'Close').click();
});

test('a long table is copied for Discord a message at a time', async ({ page }) => {
  await button(page, 'Export or add to note…').click();
  await input(page, 'Format').selectOption('Discord');
  await button(page, 'Copy').click();
  await button(page, /^Copy message 2 of/).click();
  await expect(button(page, /^Copy message 3 of/)).toBeVisible();
});

test('fast typing into an example is all kept, in one copy with its own Undo', async ({ page }) => {
  await goTo(page, 'Notes');
  const editor = input(page, 'Note text, in Markdown');
  await editor.press('ControlOrMeta+Home');
  await editor.pressSequentially('Read this before the next game. ');
  await expect(editor).toHaveValue(/^Read this before the next game\. # When not/);
  await expect(button(region(page, 'Notes'), 'Untitled note')).toHaveCount(1);

  await button(page, 'New note').first().click();
  await expect(editor).toHaveValue('# New note\n');
  for (const keys of ['z', 'z', 'Shift+z', 'Shift+z']) await editor.press(`ControlOrMeta+${keys}`);
  await expect(editor).toHaveValue('# New note\n');
});

test("a study's verdict and decision card stay live in a note, and move together", async ({ app, page }) => {
  await button(page, 'Quote…').click();
  await button(page, 'Add to note').click();
  await button(region(page, 'Decision card'), 'Export…').click();
  await input(page, 'Format').selectOption('CSV');
  const csv = await saved(app, 'card.csv', () => button(page, 'Save…').click());
  expect(csv.toString()).toMatch(/^Crits,Normals,Choice,Damage saved,How often\n[^]*\n4,0,Roll,[\d.]+,0\.0625\n$/);
  await button(page, 'Add to note').click();

  await goTo(page, 'Notes');
  await expect(input(page, 'Preview')).toContainText(/in 26 of 80 cases[^]*Rolling is right against 47\.0%/);
  await button(page, 'Inputs of text-1').click();
  await expect(page.getByLabel('Change them in table-1 too')).toBeChecked();
  await input(page, 'Attacker Attacks').fill('5');
  await expect(input(page, 'Preview')).toContainText('Attacks 5, Hit 3+');
  await expect(input(page, 'Preview')).not.toContainText('in 26 of 80 cases');
});

test("a matchup's findings in a note follow other rosters", async ({ page }) => {
  await goTo(page, 'Matchups');
  await button(page, 'Export…').click();
  await button(page, 'Add to note').click();
  await goTo(page, 'Notes');
  await expect(input(page, 'Preview')).toContainText('Worst threats to Elite');
  await button(page, 'Inputs of table-1').click();
  await input(page, 'Defenders').selectOption('Horde');
  await expect(input(page, 'Preview')).toContainText('Worst threats to Horde');
});

test('the break-even finder compares two policies, then two weapons', async ({ page }) => {
  await input(page, 'Study').selectOption('Break-even finder');
  await expect(page.locator('[data-verdict]')).toContainText('Never take cover is better at Save 4+ by 0.150 damage');
  await expect(region(page, 'Break-evens')).toContainText('0.463');
  await search(page, 'Compare something else', 'Two weapons');
  await expect(page.locator('[data-verdict]')).toContainText('the two tie at every Save');
  await button(page, 'Edit weapon B').click();
  await input(page, 'Attacker Attacks').fill('5');
  await expect(page.locator('[data-verdict]')).toContainText('Weapon B is never worse');
  await expect(region(page, 'Breakpoints')).toContainText('Attacks');

  await search(page, 'Compare something else', 'Rending');
  await button(page, 'Fight').click();
  await input(page, 'Attacker Attacks').fill('9');
  await button(page, 'Reset').click();
  await expect(button(page, 'Fight')).toHaveAttribute('aria-pressed', 'true');
  await expect(input(page, 'Attacker Attacks')).toHaveValue('4');
  await button(page, 'Shoot').click();
  await search(page, 'Compare something else', 'Two weapons');
  await expect(page.locator('[data-verdict]')).toContainText('Weapon B is never worse');
});
