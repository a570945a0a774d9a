import { describe, expect, test } from 'vitest';
import { readRosters } from '@shared/analysis/rosters/read';
import { describeGroup, describeGun } from '@shared/games/warhammer-40k/describe';
import { file } from '../../../analysis/rosters/invent';
import { ability, armyFile, blade, card, gear, gun, model, readUnit, unit, upgrade } from './invent-army';

const held = ({ weapons }) => weapons.filter(({ stowed }) => !stowed).map(({ count, name }) => `${count} ${name}`);
const bodies = ({ groups }) => groups.map(describeGroup);
const hero = (parts, more?, stats?) => model(1, 'Hero', [card('Hero', stats), ...parts], more);
const LARGE = { any: ['MONSTER', 'VEHICLE'] };

describe('weapons', () => {
  test.each([
    ['its name', blade('➤ Mallet - Hunter (Hunter: MONSTER/VEHICLE)')],
    ['its keywords', blade('➤ Mallet - Hunter', { Keywords: 'HUNTER: MONSTER/VEHICLE' })],
  ])('a Hunter mode takes its targets from %s', async (_, mode) => {
    const { weapons } = await readUnit(hero([upgrade(1, 'Mallet', [mode, blade('➤ Mallet - Standard')])]));
    expect(weapons.map(({ modeOf, targets }) => [modeOf, targets])).toEqual([
      ['Mallet', LARGE],
      ['Mallet', undefined],
    ]);
  });

  test('a Hunter mode that names no targets is stowed', async () => {
    const read = await readUnit(hero([gear(1, blade('➤ Mallet - Hunter'), blade('➤ Mallet - Standard'))]));
    expect(held(read)).toEqual(['1 Mallet - Standard']);
    expect(read.warnings.join()).toContain('nothing shows what Mallet - Hunter may target');
  });

  test.each([
    [{ S: '9', Keywords: 'Hunter: MONSTER/VEHICLE' }, {}],
    [{ S: '9' }, { Keywords: 'Lethal Hits: MONSTER/VEHICLE' }],
  ])('a weapon that is better only against some targets outclasses none', async (pick, fists) => {
    const read = await readUnit(hero([gear(1, blade('Pick', pick)), gear(1, blade('Fists', fists))]));
    expect(read.weapons.map(({ modeOf }) => modeOf)).toEqual(['Pick or Fists', 'Pick or Fists']);
  });

  test('a keyword keeps its condition, and Strength may be dice', async () => {
    const Keywords = 'LETHAL HITS: non-MONSTER/VEHICLE, SUSTAINED HITS 2: MONSTER/VEHICLE, ANTI-MONSTER/VEHICLE 3+';
    const [sling] = (await readUnit(hero([gear(1, gun('Sling', { S: '2D6', Keywords }))]))).weapons;
    expect([sling.strength, sling.rules, sling.against]).toEqual([
      '2D6',
      { anti: { MONSTER: 3, VEHICLE: 3 } },
      [
        { target: { none: LARGE.any }, rules: { lethalHits: true } },
        { target: LARGE, rules: { sustainedHits: 2 } },
      ],
    ]);
  });

  test('what is listed only for reference neither fires nor defends', async () => {
    const spare = [gun('Small spark (ref. only)'), blade('Small nip (ref. only)', { A: '9' }), card('Imp (ref. only)')];
    const imps = model(2, 'Imp', [gear(2, gun('Spark')), gear(2, blade('Nip'))]);
    const read = await readUnit(unit(1, 'Imps', [...spare, card('Big one', { W: '1' }), imps]));
    expect([held(read), bodies(read)]).toEqual([['2 Spark', '2 Nip'], ['2 × T4 3+ W1']]);
  });

  test.each([
    ['2 Pebble throwers', 2],
    ['2x Pebble thrower', 2],
    ['Three pebble throwers', 3],
    ['Pebble thrower x2', 2],
    ['Ram and 2 pebble throwers', 2],
    ['2 Rams and pebble thrower', 1],
    ['Mk 2 pebble thrower', 1],
  ])('"%s" is %i', async (name, count) => {
    const read = await readUnit(hero([upgrade(1, name, [gun('Pebble thrower')])]));
    expect(held(read)).toEqual([`${count} Pebble thrower`]);
    expect(read.warnings.join().includes('from the name')).toBe(count > 1);
  });

  test.each([1, 2])('a count in the name around %i guns is not counted twice', async (inside) => {
    const read = await readUnit(hero([upgrade(1, '2 Slings', [gear(inside, gun('Sling'))])]));
    expect(held(read)).toEqual(['2 Sling']);
  });

  test.each([
    ['Tube (wide)', 'Tube (narrow)', undefined],
    ['1-3 Tube - wide', '4-6 Tube - narrow', ['A roll picks the mode']],
  ])('%s and %s are modes of one weapon', async (first, second, unmodelled) => {
    const { weapons } = await readUnit(hero([upgrade(1, 'Tube', [gun(first), gun(second)])]));
    expect(weapons.map((each) => [each.modeOf, each.unmodelled])).toEqual(Array(2).fill(['Tube', unmodelled]));
  });

  test('the count of a weapon on the unit itself is a guess', async () => {
    const read = await readUnit(unit(1, 'Imps', [gun('Horn'), model(3, 'Imp', [card('Imp')])]));
    expect(read.weapons.map(describeGun)).toEqual(['A2 3+ S4 AP0 Dmg 1']);
    expect(read.warnings.join()).toContain('Horn is listed for the whole unit, with no count; guessed 1');
  });
});

describe('models', () => {
  test('a stat line serves each model that it names', async () => {
    const cards = [card('Big Ann, Big Bob', { W: '4' }), card('Cy Dale, Di Fenn & Ed Gore', { T: '3' })];
    const friends = ['Big Ann', 'Big Bob', 'Cy Dale', 'Di Fenn', 'Ed Gore w/ big stick'].map((name) => model(1, name));
    const read = await readUnit(unit(1, 'Friends', [...cards, ...friends]));
    expect([bodies(read), read.warnings]).toEqual([['3 × T3 3+ W2', '2 × T4 3+ W4'], []]);
  });

  test('a stat line that is guessed is named', async () => {
    const read = await readUnit(unit(1, 'Moths', [card('Moth'), card('Wasp', { W: '4' }), model(2, 'Old moth')]));
    expect(read.warnings.join()).toContain('which stat line Old moth has; guessed that of Moth');
  });

  test.each([[[card('Jumper')]], [[]]])('models typed as upgrades count beside the others', async (own) => {
    const jumpers = upgrade(9, 'Jumper', [...own, gear(9, blade('Blade'))]);
    const read = await readUnit(
      unit(1, 'Jumpers', [jumpers, model(1, 'Head', [card('Jumper'), gear(1, blade('Blade'))])]),
    );
    expect([bodies(read), held(read)]).toEqual([['10 × T4 3+ W2'], ['10 Blade']]);
  });

  test('an upgrade that only holds the stat line is no model', async () => {
    const read = await readUnit(unit(1, 'Moths', [upgrade(1, 'Stats', [card('Moth')]), model(5, 'Moth')]));
    expect(bodies(read)).toEqual(['5 × T4 3+ W2']);
  });
});

describe('defences', () => {
  const save = ability('Invulnerable Save', 'This model has a 4+ invulnerable save.');
  const pair = (stats, more?) => [
    model(2, 'Floater', [card('Floater')]),
    model(1, 'Head', [card('Head', stats)], more),
  ];

  test("a unit's invulnerable save goes to all its models, unless it may be a character's own", async () => {
    expect(bodies(await readUnit(unit(1, 'Floaters', [save, ...pair({})])))).toEqual(['3 × T4 3+ 4++ W2']);
    const unlike = await readUnit(unit(1, 'Floaters', [save, ...pair({ W: '3' })]));
    expect(bodies(unlike)).toEqual(['2 × T4 3+ 4++ W2', 'T4 3+ 4++ W3']);
    expect(unlike.warnings.join()).toContain('guessed that every model has it');
    const led = await readUnit(unit(1, 'Floaters', [save, ...pair({ W: '3' }, { keywords: ['Character'] })]));
    expect([bodies(led), led.abilities]).toEqual([['2 × T4 3+ W2', 'T4 3+ W3'], ['Invulnerable Save']]);
  });

  test('a save in both the stat line and an ability is there once', async () => {
    const read = await readUnit(hero([save], {}, { InSv: '4+' }));
    expect([bodies(read), read.modifiers, read.abilities]).toEqual([['T4 3+ 4++ W2'], undefined, []]);
  });

  test('a Feel No Pain that an aura mentions is off, behind a switch', async () => {
    const rules = ['Feel No Pain 5+'];
    const lamp = ability('Lamp (Aura)', 'Nearby friends get Feel No Pain 5+, but only against mortal wounds.');
    const read = await readUnit(hero([upgrade(1, 'Lamp', [lamp], { rules })], { rules }));
    expect(bodies(read)).toEqual(['T4 3+ W2']);
    expect(read.modifiers).toMatchObject([
      { switch: 'as Lamp (Aura) says', edits: [{ rules: { feelNoPainMortal: 5 } }] },
    ]);
  });
});

describe('the roster', () => {
  const chief = (id, link = {}) => ({ ...hero([], { keywords: ['Character'] }), id, ...link });
  const mob = (id, link = {}) => ({ ...unit(1, 'Mob', [model(5, 'Mobster', [card('Mobster')])]), id, ...link });
  const to = (id) => ({ associations: [{ to: id, name: 'Leading', action: 'group' }] });
  const from = (id) => ({ incomingAssociations: [{ from: id, name: 'Supporting', action: 'group' }] });

  test.each([
    ['the leader', [chief('a', to('c')), mob('b'), mob('c')], ['Mob (2)', undefined, undefined]],
    ['the unit', [chief('a'), mob('b', from('a'))], ['Mob', undefined]],
    ['a chain', [chief('a', to('b')), chief('b', to('c')), mob('c')], ['Mob', 'Mob', undefined]],
    ['a circle', [chief('a', to('b')), chief('b', to('a'))], [undefined, undefined]],
    ['a link to nothing', [chief('a', to('z')), mob('b')], [undefined, undefined]],
  ])('who leads whom is read from %s', async (_, selections, leads) => {
    const { rosters } = await readRosters([armyFile(selections)]);
    expect(rosters[0].units.map((each) => each.leads)).toEqual(leads);
  });

  test('a name that gives the edition does for an id', async () => {
    const open = (gameSystemName) =>
      readRosters([
        file('a.json', JSON.stringify({ roster: { gameSystemName, forces: [{ selections: [hero([])] }] } })),
      ]);
    expect((await open('Warhammer 40,000 11th Edition')).rosters[0].edition).toBe(11);
    await expect(open('Warhammer 40,000 9th Edition')).rejects.toThrow('made for Warhammer 40,000 9th Edition');
  });
});

test('a blank save is taken as none, and the guess stays with the unit', async () => {
  const read = await readUnit(hero([], {}, { SV: '', InSv: '4+' }));
  expect(read.groups).toMatchObject([{ save: 7, invulnerable: 4, unmodelled: ['Unknown armour save'] }]);
  expect(read.warnings.join()).toContain('Hero has a blank Sv; guessed that it has no armour save');
});

test('a pilot who leaves only the wreck brings no model, weapon or keyword, but is paid for', async () => {
  const bails = ability('Bail out', 'If the Strider is destroyed, this model must disembark from it.');
  const strider = model(1, 'Strider', [card('Strider', { T: '11' }), gear(1, gun('Cannon'))], {
    keywords: ['Vehicle'],
  });
  const pilot = model(1, 'Pilot', [card('Pilot'), bails, gear(1, gun('Pistol'))], {
    keywords: ['Infantry'],
    points: 5,
  });
  const read = await readUnit(unit(1, 'Old Strider', [strider, pilot], { points: 300 }));
  expect([bodies(read), held(read), read.keywords, read.points]).toEqual([
    ['T11 3+ W2'],
    ['1 Cannon'],
    ['Vehicle'],
    305,
  ]);
  expect(read.warnings.join()).toContain('Pilot appears only once the rest of the unit is destroyed');
});
