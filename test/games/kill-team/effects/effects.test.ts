import { expect, test } from 'vitest';
import { STARTERS } from '@shared/games/kinds';
import { BUILT_IN } from '@shared/games/roster';
import { evaluate } from '@shared/games';
import { readEffects, writeEffects } from '@shared/games/kill-team/effects/file';
import { PRESETS } from '@shared/games/kill-team/effects/presets';
import { rankEffects } from '@shared/analysis/effect-ranking';
import { sentenceOf } from '@shared/games/kill-team/effects/words';
import { effectWorth } from '@shared/games/kill-team/effects/worth';
import { fieldsOf } from '@shared/games/fields';
import { setAt } from '@shared/base/paths';

const named = (name) => PRESETS.find((preset) => preset.name === name);
const shot = setAt(STARTERS.shoot, 'attacker', {
  attacks: 5,
  hit: 4,
  damage: [2, 5],
  rules: { rending: true, devastating: 1 },
  switches: { 'within 3"': true },
});

test.each([
  ['Purity Seals (2024, any two fails)', 'attacker', { puritySeal: 'retained' }],
  ['Purity Seals (two 1s, as ktcalc notes it)', 'attacker', { puritySeal: 'ones' }],
  ['Indomitus (2024, any two fails)', 'defender', { indomitus: 'retained' }],
  ['Close Assault (2021)', 'attacker', { closeAssault: true }],
  ['Mystic Scry (2024, on attack)', 'attacker', { mysticScry: true }],
  ['Mystic Scry (2024, on defence)', 'defender', { mysticScry: true }],
  ['Just a Scratch (2021)', 'defender', { justAScratch: true }],
  ['Just a Scratch (2024)', 'defender', { justAScratchNormals: true }],
  ['Saintly Relics (2024)', 'defender', { saintlyRelics: 1 }],
  ['Curse of Rot (2024)', 'attacker', { curseOfRot: true }],
  ['Hardy (2024, saves)', 'defender', { hardy: 5 }],
  ['Disgustingly Resilient (2024)', 'defender', { feelNoPain: 4, feelNoPainFrom: 3 }],
  ['Command Re-roll (2024)', 'attacker', { balanced: 1 }],
])('%s gives the odds of its rule', (name, side, rules) => {
  const [plain, byRule, byEffect] = [
    shot,
    setAt(shot, [side, 'rules'], { ...shot[side].rules, ...rules }),
    setAt(shot, [side, 'effects'], [named(name)]),
  ].map((scenario) => evaluate(scenario).expectedDamage);
  expect(byEffect).toBeCloseTo(byRule, 12);
  expect(byEffect).not.toBeCloseTo(plain, 6);
});

test('every preset makes sense, changes something, and survives a file', () => {
  expect(readEffects(writeEffects(PRESETS))).toEqual(PRESETS);
  for (const effect of PRESETS)
    expect(
      effectWorth({ effect }).some(({ before, after }) => Math.abs(after - before) > 1e-6),
      effect.name,
    ).toBe(true);
});

test('a file that is not one, or is too new, says so', () => {
  expect(() => readEffects('{"rosters": []}')).toThrow(/not a file of Critmap effects/);
  expect(() => readEffects('{"format": "critmap-effects", "version": 2}')).toThrow(/newer Critmap/);
});

test('an effect reads as a sentence', () => {
  expect(
    sentenceOf({
      when: ['shot'],
      optional: true,
      edit: { kind: 'dice', wording: 'retain', from: 'fail', to: 'normal' },
    }),
  ).toBe('When shot, you can retain one fail as a normal success.');
  expect(sentenceOf(named('Hardy (2024, retaliating)'))).toBe(
    'When retaliating, you reduce the damage of an enemy normal success by 1 if it deals 3 or more, once an action.',
  );
});

test('a condition becomes a switch, on the operative that it asks about', () => {
  const effect = {
    name: 'Venom',
    when: ['shooting'],
    condition: { switch: 'poisoned', of: 'enemy' },
    edit: { kind: 'stat', stat: 'damage', by: 1 },
  };
  expect(fieldsOf(setAt(shot, 'attacker.effects', [effect])).map(({ path }) => path)).toContain(
    'defender.switches.poisoned',
  );
});

test("the ranking puts a roster's better effect first, in the roles that it applies to", () => {
  const attacks = (by) => ({
    name: `Attacks ${by}`,
    when: ['shooting'],
    condition: { switch: 'aimed' },
    edit: { kind: 'stat', stat: 'attacks', by },
  });
  const ranked = rankEffects({
    team: { ...BUILT_IN[0], effects: [attacks(1), attacks(2)] },
    opponent: BUILT_IN[1],
    presets: false,
  });
  expect(ranked.map(({ name }) => name)).toEqual(['Attacks 2', 'Attacks 1']);
  expect(ranked[1].gains.map((gain) => gain > 0)).toEqual([true, false, false, false]);
});

test('ignoring Cover ignores Vantage cover too', () => {
  const effect = {
    name: 'Auspex',
    when: ['shooting'],
    edit: { kind: 'rule', op: 'ignore', whose: 'enemy', rule: 'cover' },
  };
  const ignoring = setAt(setAt(shot, 'attacker.effects', [effect]), 'defender.rules.vantageCover', true);
  expect(evaluate(ignoring).expectedDamage).toBeCloseTo(evaluate(setAt(shot, 'defender.rules', {})).expectedDamage, 12);
});

test('an effect is tried on an enemy of the size that it asks for', () => {
  const edit = { kind: 'stat', stat: 'hit', by: 1 };
  const [{ before, after }] = effectWorth({
    effect: { name: 'Bully', when: ['shooting'], condition: { state: 'enemy-small' }, edit },
  });
  expect(after / before).toBeGreaterThan(1.1);
});
