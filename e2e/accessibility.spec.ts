import { join } from 'node:path';
import axe from 'axe-core';
import { expect, test } from './app';
import { importTeam } from './invented-team';
import { addRule, button, find, goTo, input } from './steps';

const close = (page) => button(page, 'Close').click();
/** Closes the dialog that the last step left, and then takes this one. */
const closing = (step) => async (page, app) => (await close(page), step(page, app));
const opens = (name) => async (page) => (await button(page, name).first().click(), page.getByRole('dialog').waitFor());

/** Each step leaves something new in view, and names some text that shows when it is ready. */
const TOUR: [string, (page, app) => Promise<unknown>, string][] = [
  ['the cover study', async () => {}, 'Rolling is right'],
  ['its twin tables', (page) => button(page, 'Table').click(), 'Save 2+'],
  ['the export dialog', (page) => button(page, 'Export or add to note…').click(), 'Pick single rows'],
  [
    'the break-even finder',
    async (page) => (await button(page, 'Close').click(), input(page, 'Study').selectOption('Break-even finder')),
    'Every break-even',
  ],
  [
    'a Shoot',
    async (page) => {
      await goTo(page, 'Calculator');
      await input(page, 'Team of the attacker').selectOption({ index: 1 });
      await input(page, 'Defender Cover').selectOption('1');
    },
    'At least',
  ],
  ['the effect editor', (page) => addRule(page, 'Attacker', 'Add an effect'), 'With its condition met'],
  [
    'what matters',
    async (page) => (await button(page, 'Close').click(), button(page, 'What matters').click()),
    'The kill chance is',
  ],
  ['A against B', (page) => button(page, 'Compare Defender Cover 1').click(), 'Combined damage'],
  [
    'the coach',
    async (page) => (await button(page, 'Dice coach').click(), input(page, 'Examples').selectOption({ index: 5 })),
    'Punishing',
  ],
  ['a Fight', async (page) => (await button(page, 'Odds').click(), button(page, 'Fight').click()), 'How it ends'],
  ['40k', (page) => button(page, 'Warhammer 40,000').click(), 'Overkill wastes'],
  ['the modifier editor', (page) => button(page, "Add a modifier: Attacker's modifiers").click(), 'Add an edit'],
  ['a modifier', (page) => button(page, 'Apply').click(), 'Attacks: +1 to hit.'],
  ['the sweep builder', (page) => goTo(page, 'Sweeps'), 'Stored sweeps'],
  ['a sweep', (page) => button(page, 'Run 25 cells').click(), 'Difference along'],
  ['a matchup', (page) => goTo(page, 'Matchups'), 'Worst threats to'],
  ['the weapon ranking', (page) => button(page, 'Weapon ranking').click(), 'Every weapon against'],
  ['a ranking of 40k units', (page) => find(page, 'heatmap warhammer'), 'Unit ranking'],
  ['a 40k matchup', (page) => button(page.getByRole('group', { name: 'View' }), 'Heatmap').click(), 'A row for'],
  ['40k targets', (page) => button(page, 'Pick targets').click(), 'These targets destroy'],
  ['a ranking of units', (page) => button(page, 'Rank units').click(), 'The best of 10 targets'],
  ['a plan', (page) => goTo(page, 'Plan'), 'Best opening'],
  ["a plan's coach", opens('Open in the dice coach'), 'Faces rolled'],
  ["a plan's operative", closing(opens(/^Edit /)), 'Wounds'],
  ['saved plans', closing(opens('Saved plans…')), 'Nothing is saved yet'],
  ['rosters', closing((page) => goTo(page, 'Rosters')), 'Effects for the whole roster'],
  ['notes', (page) => goTo(page, 'Notes'), '3.728'],
  ['rules', (page) => goTo(page, 'Rules'), 'Lethal'],
  ['40k rules', (page) => button(page, 'Warhammer 40,000').click(), 'Sustained Hits'],
  ['an army', (page) => find(page, 'armoured company'), 'Add a unit…'],
  ['the search', opens('Search'), 'Tab of the Calculator'],
  ['a team rule', closing((page) => find(page, 'kasrkin elimination pattern')), "Critmap's reading"],
  ['the import report', closing((_, app) => importTeam(app)), 'Done'],
  [
    "a team's rules",
    closing(async (page) => (await goTo(page, 'Rosters'), button(page, 'Show rules').click())),
    'Hide rules',
  ],
  ['the roster builder', opens('Build a roster from this…'), 'Icon Bearer'],
  ['what to bring', closing((page) => find(page, 'what to bring')), 'Save as a roster'],
  ['the game sheet', (page) => button(page, 'Game sheet').click(), 'One section'],
  ['what each effect adds', (page) => find(page, 'what each effect adds'), 'Export'],
  ['cover on real teams', (page) => find(page, 'cover real teams'), 'for the choice on each roll'],
  [
    'an error over a dialog',
    async (page, app) => {
      await input(page, 'Study').selectOption('cover');
      await opens(/^Get the game's data/)(page);
      await app.stubOpenDialog(join(app.home, 'gone.cat'));
      await button(page, 'Import files…').click();
    },
    'Dismiss',
  ],
];

test('every screen passes axe and fits 1280 by 720, light and dark', async ({ app, page }) => {
  test.slow();
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1280, 720));
  await page.evaluate(axe.source);
  const found = [];
  const visited = new Map();
  for (const [name, step, ready] of TOUR) {
    await step(page, app);
    await page.getByText(ready).filter({ visible: true }).first().waitFor();
    await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
    // Only colours differ in the dark.
    for (const [colorScheme, options] of [
      ['light', {}],
      ['dark', { runOnly: ['color-contrast'] }],
    ]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(
        (options) => window.axe.run({ ...options, resultTypes: ['violations'] }),
        options,
      );
      found.push(
        ...violations.map(({ id, nodes }) => `${name}, ${colorScheme}: ${id} at ${nodes[0].html.slice(0, 120)}`),
      );
    }
    const spills = await page.evaluate(() =>
      [...document.querySelectorAll('html, .inputs, .outputs')].some((box) => box.scrollWidth > box.clientWidth + 1),
    );
    if (spills) found.push(`${name}: wider than the window`);
    const tabs = await page
      .locator('nav button, .tabs button')
      .evaluateAll((all) =>
        all.map((tab) => [tab.textContent.trim(), tab.matches('[aria-current], [aria-pressed=true]')]),
      );
    for (const [tab, isOpen] of tabs) visited.set(tab, isOpen || visited.get(tab));
  }
  for (const [tab, wasOpen] of visited) if (!wasOpen) found.push(`${tab}: not on the tour`);
  expect(found).toEqual([]);
});

test('a sweep is built and read by keyboard alone', async ({ app, page }) => {
  const tabTo = async (target) => {
    for (
      let presses = 0;
      presses < 150 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    )
      await page.keyboard.press('Tab');
    await expect(target).toBeFocused();
  };
  await page.getByText('Rolling is right').waitFor();
  await app.chooseMenu('Sweeps');
  await tabTo(page.getByRole('combobox', { name: 'Add an axis' }));
  await page.keyboard.type('rending');
  await page.keyboard.press('Enter');
  for (const name of ['Run 50 cells', 'Table']) {
    await tabTo(button(page, name));
    await page.keyboard.press('Enter');
  }
  for (const key of ['Tab', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('[data-summary]')).toContainText('4 dice, 3+, 3/4 into Save 3+, 10 wounds: 3.293 damage');
});
