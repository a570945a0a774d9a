import { expect, test } from 'vitest';
import { sectionsOf } from '@shared/games/fields';
import { killTeamRules } from '@shared/games/kill-team/rules';
import { STARTERS } from '@shared/games/kinds';
import { parseScenario } from '@shared/games/scenario';
import { setAt } from '@shared/base/paths';
import { firstValueOf } from '@shared/model/field';
import { readTyped } from '@shared/model/typed-value';
import { matching } from '../../src-renderer/components/matching';
import { typedRules, typedStat } from '../../src-renderer/forms/typed-text';
import { findRules, ruleRows } from '../../src-renderer/rules/rule-rows';

const army = STARTERS['40k'];
const [weapon] = sectionsOf(army);
const fieldOf = (name, section = weapon) => section.fields.find(({ label }) => label === name);

test.each([
  ['AP', '2', -2],
  ['AP', '−2', -2],
  ['AP', '0', 0],
  ['AP', '11', undefined],
  ['AP', '', undefined],
  ['Sustained Hits', 'Off', false],
  ['Sustained Hits', '0', false],
  ['Sustained Hits', '', false],
  ['Sustained Hits', 'd3', 'D3'],
  ['Sustained Hits', 'of', undefined],
  ['Anti', 'off', false],
  ['Anti', 'Anti-vehicle 4+, fly 2', { VEHICLE: 4, FLY: 2 }],
  ['Damage', 'off', undefined],
  ['Strength', '-4', undefined],
])('%s reads %j as %j', (name, text, value) => expect(readTyped(fieldOf(name), text)).toEqual(value));

test('AP keeps the sign that its weapon has', () => {
  const [positive] = sectionsOf(setAt(army, 'weapons.0.ap', 1));
  expect(readTyped(fieldOf('AP', positive), '-2')).toBe(2);
});

test('typed text sets a stat, and adds and removes rules', () => {
  expect(typedStat(weapon.fields, 'ap 2')).toMatchObject({ label: 'Set AP to -2', value: -2 });
  expect(typedStat(weapon.fields, 'Attacks')).toBeUndefined();
  const { label, apply } = typedRules(weapon.holder, weapon.fields, 'Sustained Hits off, lethal hits');
  expect(label).toBe('Add Lethal Hits. Remove Sustained Hits');
  expect(apply(setAt(army, 'weapons.0.rules.sustainedHits', 2)).weapons[0].rules).toEqual({ lethalHits: true });
});

test.each(Object.entries(STARTERS))('every rule of a %s form starts on a value that is allowed', (_, base) => {
  for (const field of sectionsOf(base).flatMap(({ fields }) => fields)) {
    if (!field.rule || field.spec.kind === 'keywords') continue;
    expect(firstValueOf(field), field.label).toBeTruthy();
    parseScenario(setAt(base, field.path, firstValueOf(field)));
  }
});

test.each([
  ['reroll', 'Ceaseless'],
  ['rerolls', 'Balanced'],
  ['re-rolling', 'Relentless'],
  ['injured', 'Ignores injury'],
  ['fnp', 'Feel No Pain'],
  ['feel-no-pain', 'Feel No Pain'],
  ['piercing critical', 'Piercing Crits'],
])('"%s" finds %s in a menu and on the Rules screen', (query, name) => {
  const entries = killTeamRules.list.map(({ name, help, aliases }) => ({ label: name, detail: help, aliases }));
  expect(matching(entries, query).map(({ label }) => label)).toContain(name);
  const found = findRules(
    ruleRows(killTeamRules, () => '', []),
    query,
  ).flatMap(([, rows]) => rows);
  expect(found.map((row) => row.name)).toContain(name);
  expect(found.length).toBeLessThan(entries.length / 3);
});
