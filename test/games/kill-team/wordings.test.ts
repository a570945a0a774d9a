import { expect, test } from 'vitest';
import { PRESETS } from '@shared/games/kill-team/effects/presets';
import { killTeamRules } from '@shared/games/kill-team/rules';
import { evaluate } from '@shared/games';
import { printRules } from '@shared/model/registry';
import { readRuleText } from '@shared/model/rule-text';
import { oddsOf } from './scenarios';

const damageOf = (...parts) => oddsOf(...parts).expectedDamage;
const fightOf = (attacker, defender) => {
  const fighter = { attacks: 1, hit: 2, damage: [0, 0], wounds: 12 };
  return evaluate({
    game: 'kill-team',
    action: 'fight',
    attacker: { ...fighter, ...attacker },
    defender: { ...fighter, ...defender },
  });
};

test('two sources of Accurate make Accurate 2, and a third adds nothing', () => {
  const granted = { name: 'Aim', when: ['shooting'], edit: { kind: 'rule', op: 'grant', rule: 'accurate', value: 1 } };
  for (const weapon of [
    { rules: 'Accurate 1, Accurate 1' },
    { rules: 'Accurate 1, Accurate 2, Accurate 1' },
    { rules: 'Accurate 1', effects: [granted] },
  ])
    expect(damageOf({ hit: 4, ...weapon }, { save: 4 })).toBeCloseTo(4.811, 3);
});

test('Disgustingly Resilient does not reduce Devastating', () => {
  const rifle = { hit: 2, damage: [3, 3], rules: 'Devastating 3' };
  expect(damageOf(rifle, { wounds: 14, rules: 'Disgustingly Resilient' })).toBeCloseTo(5.636, 3);
  const sureCrit = { rules: { autoCrits: 1, devastating: 3 } };
  expect(fightOf(sureCrit, { rules: 'Disgustingly Resilient' }).attacker.expectedDamage).toBeCloseTo(3, 12);
  expect(fightOf(sureCrit, { rules: 'Feel No Pain 4+' }).attacker.expectedDamage).toBeCloseTo(2.5, 12);
});

test('Devastating does not bring a small hit up to the damage that Disgustingly Resilient rolls against', () => {
  const weapon = { attacks: 1, damage: [2, 2], rules: { autoCrits: 1, devastating: 2 } };
  expect(damageOf(weapon, { dice: 0, rules: 'Disgustingly Resilient' })).toBe(4);
});

test.each([
  ['Just a Scratch', 'justAScratch', 'justAScratchNormals'],
  ['Storm Shield', 'stormShield', 'stormShield2024'],
  ['Dueller', 'dueller', 'dueller2024'],
])('%s always shows its year', (name, older, newer) => {
  for (const [text, key, year] of [
    [name, older, 2021],
    [`${name} (2021)`, older, 2021],
    [`${name} 2024`, newer, 2024],
    [`${name} (2024)`, newer, 2024],
  ]) {
    const { rules, unmodelled } = readRuleText(killTeamRules, text);
    expect([rules, unmodelled, printRules(killTeamRules, rules)]).toEqual([{ [key]: true }, [], `${name} (${year})`]);
  }
  expect(killTeamRules.byKey.get(older).common).toBeFalsy();
  expect(fightOf({}, { rules: name }).olderRules).toEqual([`${name} (2021)`]);
});

test('the 2024 Storm Shield worsens Piercing', () => {
  const shielded = { rules: 'Storm Shield (2024)' };
  expect(damageOf({ rules: 'Piercing 2' }, shielded)).toBe(damageOf({ rules: 'Piercing 1' }));
  expect(damageOf({ rules: 'Piercing Crits 1' }, shielded)).toBe(damageOf());
});

test('the Curse of Rot preset works only when its owner attacks', () => {
  const effects = PRESETS.filter(({ name }) => name.startsWith('Curse of Rot'));
  expect(oddsOf({}, { effects })).toEqual(oddsOf());
  expect(fightOf({}, { effects })).toEqual(fightOf({}, {}));
  expect(oddsOf({ effects })).toEqual(oddsOf({ rules: 'Curse of Rot' }));
});

test.each(['Detonate', 'Explosive', 'Skytorch', 'Wreathed'])('%s denies cover and obscured', (rules) =>
  expect(damageOf({ rules }, { rules: 'Cover, Obscured, Vantage cover' })).toBe(damageOf()),
);
