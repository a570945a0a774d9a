import { expect, test } from 'vitest';
import { readRosters } from '@shared/analysis/rosters/read';
import { describeGroup } from '@shared/games/warhammer-40k/describe';
import { buildUnit } from '@shared/games/warhammer-40k/library/build';
import { sheet } from '../../../analysis/invent-factions';
import { ability, armyFile, blade, card, gear, gun, model, readUnit, row, unit, upgrade } from './invent-army';

const bodies = ({ groups }) => groups.map(describeGroup);
const hero = (parts, more?, stats?) => model(1, 'Hero', [card('Hero', stats), ...parts], more);
const KEEN = 'Each time this model makes a melee attack, add 1 to the Hit roll.';
const squad = (chief, shared = []) =>
  unit(1, 'Moths', [
    card('Moth'),
    ...shared,
    model(4, 'Moth', [gear(4, blade('Fists')), gear(4, gun('Rifle'))]),
    model(1, 'Chief', [gear(1, gun('Rifle')), ...chief]),
  ]);

test('an ability is a modifier, or is named with its text', async () => {
  const riddle = 'Each time this model makes an attack, the **moon** decides the Hit roll.';
  const read = await readUnit(hero([ability('Keen', KEEN), ability('Riddle', riddle)], { rules: ['Deep Strike'] }));
  expect(read.modifiers).toMatchObject([{ name: 'Keen', side: 'attack', edits: [{ roll: 'hit', by: 1 }] }]);
  expect([read.abilities, read.cards]).toEqual([
    ['Riddle', 'Deep Strike'],
    [
      { name: 'Riddle', text: riddle.replaceAll('*', '') },
      { name: 'Deep Strike', text: '', noDice: true },
    ],
  ]);
});

test("one model's attack modifier goes to the weapons that it alone holds, or to none", async () => {
  const own = await readUnit(squad([ability('Keen', KEEN), gear(1, blade('Maul'))]));
  expect(own.modifiers.map(({ weapons }) => weapons)).toEqual([{ type: 'melee', named: ['Maul'] }]);
  const shared = await readUnit(squad([ability('Keen', KEEN), gear(1, blade('Fists'))]));
  expect([shared.modifiers, shared.abilities]).toEqual([undefined, ['Keen']]);
});

test("one model's defence is in its own stat line if it always holds, and is otherwise named", async () => {
  const always = await readUnit(squad([gear(1, ability('Charm', 'The bearer has the Feel No Pain 4+ ability.'))]));
  expect([bodies(always), always.modifiers]).toEqual([['4 × T4 3+ W2', 'T4 3+ W2, Feel No Pain 4+'], undefined]);
  const text = 'The bearer has a 4+ invulnerable save against ranged attacks.';
  const sometimes = await readUnit(squad([gear(1, ability('Charm', text))]));
  expect([bodies(sometimes), sometimes.modifiers, sometimes.abilities]).toEqual([
    ['5 × T4 3+ W2'],
    undefined,
    ['Charm'],
  ]);
});

test("a unit's defence from wargear passes to its leader, and its datasheet's own does not", async () => {
  const pack = gear(1, ability('Pack', "Models in the bearer's unit have the Feel No Pain 6+ ability."));
  const save = ability('Invulnerable Save', 'Models in this unit have a 5+ invulnerable save.');
  const read = await readUnit(squad([pack], [save]));
  expect(bodies(read)).toEqual(['5 × T4 3+ 5++ W2, Feel No Pain 6+']);
  expect(read.modifiers).toMatchObject([{ covers: 'led', edits: [{ rules: { feelNoPain: 6 } }] }]);
});

test('an ability that each kind of model lists applies once', async () => {
  const keen = ability('Keen', KEEN);
  const read = await readUnit(unit(1, 'Moths', [card('Moth'), model(2, 'Moth', [keen]), model(1, 'Chief', [keen])]));
  expect(read.modifiers.map(({ name, weapons }) => [name, weapons])).toEqual([['Keen', { type: 'melee' }]]);
});

test.each([
  ['5+ (Ranged)', []],
  ['5+*', [ability('Invulnerable Save (5+*)', 'This model has a 5+ invulnerable save against ranged attacks.')]],
  ['5+', [ability('Invulnerable Save (5+*)', 'This model has a 5+ invulnerable save against ranged attacks.')]],
])('InSv %s holds only against ranged attacks', async (InSv, parts) => {
  const read = await readUnit(hero(parts, {}, { InSv }));
  expect(bodies(read)).toEqual(['T4 3+ W2']);
  expect(read.modifiers).toMatchObject([{ weapons: { type: 'ranged' }, edits: [{ stat: 'invulnerable', to: 5 }] }]);
});

test.each([
  ['The bearer has a Wounds characteristic of 2.', []],
  ['The bearer has a Wounds characteristic of 3.', ['Plate']],
  ['The bearer has a Wounds characteristic of 2. The moon decides each Hit roll.', ['Plate']],
  ["Add 1 to the bearer's Wounds characteristic.", ['Plate']],
])('"%s" is named unless the stat line can be seen to show it', async (text, named) => {
  expect((await readUnit(squad([gear(1, ability('Plate', text))]))).abilities).toEqual(named);
});

test('an aura, and an ability from a menu, are off until picked', async () => {
  const read = await readUnit(hero([ability('Keen (Aura)', KEEN), row('Fury', 'Moods', { Effect: KEEN })]));
  expect(read.modifiers.map((each) => each.switch)).toEqual(['within the aura', 'chosen from Moods']);
});

test("a detachment's rules go to the army, or are named", async () => {
  const creed = 'Each time an INFANTRY model from your army makes an attack, add 1 to the Wound roll.';
  const rules = [
    { name: 'Creed', description: creed },
    { name: 'Omen', description: 'The moon decides each Hit roll.' },
  ];
  const detachment = upgrade(1, 'Detachment', [{ ...upgrade(1, 'Night host'), rules }], {
    keywords: ['Configuration'],
  });
  const { rosters, warnings } = await readRosters([armyFile([detachment, hero([])])]);
  expect(rosters[0].modifiers).toMatchObject([{ name: 'Creed', covers: 'army', edits: [{ roll: 'wound', by: 1 }] }]);
  expect(warnings.join()).toContain('army and detachment rules not modelled: Omen');
});

test("an enhancement's change of stats is off in a roster, which may hold it already, and on in the library", async () => {
  const text = 'Add 1 to the Damage characteristic of melee weapons equipped by the bearer.';
  expect((await readUnit(hero([gear(1, ability('Edge', text))]))).modifiers[0].switch).toMatch(/already/);
  const { modifiers } = buildUnit(sheet('Hero'), undefined, undefined, { name: 'Edge', points: 5, text });
  expect(modifiers.map(({ name, switch: needs }) => [name, needs])).toEqual([['Edge', undefined]]);
});
