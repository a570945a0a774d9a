import fc from 'fast-check';
import { expect, test } from 'vitest';
import { killTeamRules } from '@shared/games/kill-team/rules';
import { evaluate } from '@shared/games';
import { printRule, printRules, ruleAllows } from '@shared/model/registry';
import { readRuleText } from '@shared/model/rule-text';
import { valuesOf } from '@shared/model/values';
import { shootOf } from '../games/kill-team/scenarios';

const read = (text) => readRuleText(killTeamRules, text);
const SEEDED = { seed: 2024, numRuns: 1500 };

test.each([
  ['', {}],
  ['-', {}],
  ['–', {}],
  ['Lethal 5+, Rending', { lethal: 5, rending: true }],
  ['LETHAL 5; rending.', { lethal: 5, rending: true }],
  ['Lethal off, Rending: OFF, Hot', { lethal: false, rending: false, hot: true }],
  ['Piercing1', { piercing: 1 }],
  ['Piercing Crits 1', { piercingCrits: 1 }],
  ['Rang 8"', { range: 8 }],
  ['Range 8”', { range: 8 }],
  ["Range 8''", { range: 8 }],
  ['Lethal 5+ Piercing 1', { lethal: 5, piercing: 1 }],
  ['Brutal Severe', { brutal: true, severe: true }],
  ['2" Devastating 1', { devastating: 1 }],
  ['Range 6" 2" Devastating 1', { range: 6, devastating: 1 }],
  ['Range 6" Devastating 1', { range: 6, devastating: 1 }],
  ['**PSYCHIC**', { psychic: true }],
  ['Heavy (Dash Only)', { heavy: 'dash' }],
  ['Heavy Piercing 1', { heavy: true, piercing: 1 }],
  ['Seek Light', { seek: 'light' }],
  ['Seek Light Silent', { seek: 'light', silent: true }],
  ['Torrent 0"', { torrent: true }],
  ['Lethal\u00a05+,\u00a0Hot', { lethal: 5, hot: true }],
  ["Poison*, Shield'", { poison: true, shield: true }],
  ['Balanced, Balanced', { balanced: 2 }],
  ['Lethal 5+, Lethal 4+, Piercing 2, Piercing 1', { lethal: 4, piercing: 2 }],
])('%j is read in full', (text, rules) => expect(read(text)).toEqual({ rules, unmodelled: [], problems: [] }));

test.each([
  ['Rending, Warp Gaze*', { rending: true }, ['Warp Gaze']],
  ['Heavy Bolter Drill', {}, ['Heavy Bolter Drill']],
  ['Hotshot', {}, ['Hotshot']],
  ['Lethal 5+ Foo', { lethal: 5 }, ['Foo']],
])('what %j leaves unmodelled is named', (text, rules, unmodelled) =>
  expect(read(text)).toEqual({ rules, unmodelled, problems: [] }),
);

test.each(['Lethal', 'Lethal 1+', 'Piercing 99', 'Devastating 123456'])('%j is a problem, not a rule', (text) =>
  expect(read(text)).toEqual({ rules: {}, unmodelled: [text], problems: [expect.stringContaining(text)] }),
);

test('text gives the figures of its rules, and notes for the rest alone', () => {
  const typed = evaluate(shootOf({ rules: 'Range 8", Lethal 5+, Stun, Warp Gaze' }, { rules: 'Cover, Tough Hide' }));
  const plain = evaluate(shootOf({ rules: { lethal: 5 } }, { rules: { cover: 1 } }));
  expect(typed).toEqual({ ...plain, notes: ['Warp Gaze', 'Tough Hide'] });
});

const held = killTeamRules.list.flatMap((rule) =>
  valuesOf(rule.value).flatMap((value) => (value ? { rule, value } : [])),
);

test('every rule reads back as printed, at every value', () => {
  for (const { rule, value } of held) {
    const text = printRule(rule, value);
    expect(read(text), text).toEqual({ rules: { [rule.key]: value }, unmodelled: [], problems: [] });
  }
});

test('any set of rules reads back as printed, in either letter case', () => {
  const entry = fc
    .constantFrom(...killTeamRules.list)
    .chain((rule) => fc.tuple(fc.constant(rule.key), fc.constantFrom(...valuesOf(rule.value).filter(Boolean))));
  const property = fc.property(fc.array(entry), (entries) => {
    const rules = Object.fromEntries(entries);
    const text = printRules(killTeamRules, rules);
    for (const typed of [text, text.toUpperCase()])
      expect(read(typed)).toEqual({ rules, unmodelled: [], problems: [] });
  });
  fc.assert(property, { ...SEEDED, numRuns: 300 });
});

test('any text gives only valid rules, and never throws', () => {
  const word = fc.oneof(
    fc.constantFrom(...killTeamRules.list.map(({ name }) => name)),
    fc.constantFrom(' ', ' ', ',', '+', '"', '(', ')', '*', '-', "'", '\n', '\u00a0', 'D3', '__proto__'),
    fc.nat(30).map(String),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const property = fc.property(fc.array(word), (words) => {
    const { rules, unmodelled, problems } = read(words.join(''));
    expect(Object.entries(rules).filter(([key, value]) => !ruleAllows(killTeamRules.byKey.get(key), value))).toEqual(
      [],
    );
    expect(unmodelled).not.toContain('');
    expect(problems.length).toBeLessThanOrEqual(unmodelled.length);
  });
  fc.assert(property, SEEDED);
});

test.each([
  ['Prc1, PrcCrit2', { piercing: 1, piercingCrits: 2 }],
  ['Sat, Tor 2"', { saturate: true, torrent: 2 }],
  ['Acc1, Leth 5+, Dev. 3, Rend, Sev', { accurate: 1, lethal: 5, devastating: 3, rending: true, severe: true }],
  ['Hvy (Dash only), Lim 1, Sil', { heavy: 'dash', limited: 1, silent: true }],
])('%s is read as the rules it abbreviates', (text, rules) =>
  expect(readRuleText(killTeamRules, text)).toEqual({ rules, unmodelled: [], problems: [] }),
);
