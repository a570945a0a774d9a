import { expect } from '@playwright/test';

export const goTo = (page, screen) => page.getByRole('navigation').getByRole('button', { name: screen }).click();
export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const input = (scope, label) => scope.getByLabel(label, { exact: true });
export const region = (scope, name) => scope.getByRole('region', { name, exact: true });
export const figure = (page, label) => page.locator(`[data-figure="${label}"] .figure`);

/** Types into a search box and takes the first match. */
export async function search(page, label, text) {
  const box = page.getByRole('combobox', { name: label, exact: true });
  await box.fill(text);
  await expect(box).toHaveAttribute('aria-expanded', 'true');
  await box.press('Enter');
}

/** Adds a rule to a form's section, by its name or as datacard text. 'Add an effect' opens the effect editor. */
export const addRule = (page, section, text) => search(page, `${section}: add a rule`, text);

/** Makes one input of a form's section an axis. */
export const sweep = (page, section, name) => search(page, `${section}: sweep`, name);

/** Clicks a heatmap at a share of the way across and down one of its panels. */
export async function clickHeatmap(scope, across, down, panel = 0) {
  const chart = scope.locator('[data-boxes]').first();
  const box = JSON.parse(await chart.getAttribute('data-boxes'))[panel];
  await chart.click({ position: { x: box.left + box.width * across, y: box.top + box.height * down } });
}

/** The cells of a table's row, by the text that starts it. */
export const rowCells = (scope, name) =>
  scope
    .getByRole('row')
    .filter({ has: scope.page().getByRole('rowheader', { name, exact: true }) })
    .getByRole('cell');

/** Takes the first match of the window's own search, by keyboard alone and without waiting for it. */
export async function find(page, text) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Search', exact: true })).toBeHidden();
}
