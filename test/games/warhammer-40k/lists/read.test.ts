import { describe, expect, test } from 'vitest';
import { shelve } from '@shared/analysis/rosters/library';
import { readRosters } from '@shared/analysis/rosters/read';
import { FACTIONS, FORMS } from './factions';

const read = (text, { name = 'list.txt', library = FACTIONS, picks } = {}) =>
  readRosters([{ name, bytes: new TextEncoder().encode(text) }], { library, picks });
const unitsOf = async (text, options) => (await read(text, options)).rosters[0].units;
const summary = ({ name, points, groups, weapons }) => [
  name,
  points,
  groups.reduce((models, group) => models + group.models, 0),
  weapons.map((weapon) => `${weapon.count} ${weapon.name}`).sort(),
];
const HOST = "Lamp'lit Host\n\n";

const PASTES = {
  'as exported': (text) => text,
  'with a byte-order mark, CRLF and no-break spaces': (text) =>
    `\ufeff${text.replaceAll('\n', '\r\n').replaceAll(' ', '\u00a0')}`,
  'without indentation': (text) => text.replace(/^[ \t]+/gm, ''),
  'without bullets or blank lines': (text) => text.replace(/^[ \t•◦#]+/gm, '').replace(/\n+/g, '\n'),
  'double spaced': (text) => text.replaceAll('\n', '\n\n'),
  'quoted, with stars for bullets': (text) => text.replace(/[•◦]/g, '*').replace(/^/gm, '> '),
};

describe.each(Object.keys(FORMS))('the %s form', (form) => {
  test.each(Object.keys(PASTES))('%s', async (paste) => {
    const { rosters, warnings } = await read(PASTES[paste](FORMS[form]));
    expect(rosters[0].units.map(summary)).toEqual([
      ['Réeve’s Herald', 85, 1, ['1 Flare rifle', '1 Staff']],
      ['Lantern Wardens', 115, 7, ['1 Hook and chain', '2 Arc lance', '4 Flare rifle', '6 Pike']],
      ['Wagon', 1100, 1, ['1 Wheels', '2 Arc lance']],
    ]);
    expect(JSON.stringify(rosters[0].units[0])).toContain('Old Map');
    expect(rosters[0].units).toEqual(await unitsOf(FORMS.app));
    expect(warnings.filter((warning) => !/not modelled/.test(warning))).toEqual([]);
  });
});

test.each([
  '2x Drone',
  'Drone, Drone',
  '2x Stinger',
  '2x Drone (Stinger)',
  'Stinger and spare (2x Stinger)',
  '2x Stinger, 2x Drone, 2x Stinger',
])('wargear that holds a weapon counts once, as "%s"', async (gear) => {
  const [wagon] = await unitsOf(`${HOST}Lamp'lit Host Wagon (70 pts): Wheels, ${gear}`);
  expect(summary(wagon)[3]).toEqual(['1 Wheels', '2 Stinger']);
});

describe('leaders', () => {
  const squad = 'Lantern Wardens (90 points)\n';
  const herald = 'Réeve’s Herald (70 points)\n';
  const leads = async (text) => (await unitsOf(HOST + text)).map((unit) => unit.leads);

  test.each([
    ['Attached Unit #', 'Attached as: Leader (Character)', 'Attached as: Bodyguard ()'],
    ['Unité # Attachée', 'Attachée en tant que : Meneur', 'Attachée en tant que : Gardes du Corps'],
    ['#. Liitetty yksikkö', 'Liitetty: Johtaja', 'Liitetty: Henkivartija'],
  ])('are attached under "%s"', async (heading, leader, bodyguard) => {
    const [first, second] = [`${herald}• ${leader}\n`, `${squad}• ${bodyguard}\n`];
    const text = `${heading.replace('#', 1)}\n${first}${second}${heading.replace('#', 2)}\n${first}${first}${second}CHARACTERS\n${herald}`;
    const [one, two] = ['Lantern Wardens', 'Lantern Wardens (2)'];
    expect(await leads(text)).toEqual([one, undefined, two, two, undefined, undefined]);
  });

  test('are attached by name, from either side', async () => {
    const text = `${herald}Leading: Lantern Wardens #2\n${herald}${squad}Attached to Réeve’s Herald[2]\n${squad}`;
    expect(await leads(text)).toEqual(['Lantern Wardens (2)', 'Lantern Wardens', undefined, undefined]);
  });

  test('stand alone, and say so, when their bodyguard is not found', async () => {
    const { rosters, warnings } = await read(
      `${HOST}${herald}• Attached as: Leader\nGhosts (50 points)\n• Attached as: Bodyguard`,
    );
    expect(rosters[0].units[0].leads).toBeUndefined();
    expect(warnings).toContain('list.txt: Réeve’s Herald: not attached, because Ghosts is left out');
  });
});

describe('factions', () => {
  const toughness = async (text, options) => (await unitsOf(text, options)).map(({ groups }) => groups[0].toughness);

  test("the list's own comes first, in any order of words", async () => {
    expect(await toughness("Host Lamp'lit\nWagon (70 pts)")).toEqual([9]);
    expect(await toughness('Moth Court\nWagon (70 pts)')).toEqual([6]);
  });

  test('a guess at the faction, and a unit from another, are told', async () => {
    const { warnings } = await read(
      'Wagon (70 pts)\nLantern Wardens (175 pts)\nRéeve’s Herald (70 pts)\nGreat Moth (70 pts)',
    );
    expect(warnings.join('\n')).toMatch(
      /read as Lamp'lit Host.*took 10, going by its points.*used Great Moth \(Moth Court\)/s,
    );
  });

  test('a missing catalogue is the cause, and no namesake stands in unasked', async () => {
    const library = [FACTIONS[0], { ...FACTIONS[1], missing: ['Realm - Old Guard'] }];
    const text = `${HOST}Wagon (70 pts)\nGreat Moth (70 pts)`;
    const { warnings, lists } = await read(text, { library });
    expect(warnings[0]).toMatch(/Realm - Old Guard is missing/);
    expect(lists[0].list.unmatched).toEqual([{ key: 'Great Moth', kind: 'unit', near: ['Great Moth (Moth Court)'] }]);
    expect(await toughness(text, { library, picks: { 'Great Moth': 'Great Moth (Moth Court)' } })).toEqual([9, 8]);
    await expect(read('Old Guard\nWagon (70 pts)', { library })).rejects.toThrow(
      /catalogue, Realm - Old Guard, is missing/,
    );
  });

  test.each([
    [FORMS.app, [], /no 40k catalogues.*"Get all armies".*--data/],
    [
      'Strangers\nGhosts (50 pts)\nShades (60 pts)\nWagon (70 pts)',
      FACTIONS,
      /no catalogue has most of its units \(Ghosts/,
    ],
    [`${HOST}Waggon (70 pts)`, FACTIONS, /none of its units.*did you mean Wagon\?/],
    [FORMS.app.repeat(400), FACTIONS, /too long for a list/],
  ])('a list that gives nothing says why: case %#', (text, library, cause) =>
    expect(read(text, { library })).rejects.toThrow(cause),
  );
});

describe('what is not found', () => {
  const MISTYPED = FORMS.app
    .replace('Wagon', 'Waggon')
    .replace('1x Staff', '1x Staffe of oak')
    .replace('Old Map', 'Olde Mapp');

  test('is named with near matches, and picks update the stored army', async () => {
    const stored = [];
    const save = (body, id = stored.length + 1) => (stored[id - 1] = { id, name: body.roster.name, body }).id;
    const reading = await read(MISTYPED);
    expect(reading.warnings).toContain(
      'list.txt: Waggon: no such unit was found, so it is left out; did you mean Wagon?',
    );
    const [{ id, list }] = shelve(stored, { ...reading, kinds: ['tsv'] }, save).rosters;
    expect(list.unmatched.map(({ key, near }) => [key, near[0]])).toEqual([
      ["Reeve's herald: Olde Mapp (Upgrade)", 'Old Map'],
      ["Reeve's herald: Staffe of oak", 'Staff'],
      ['Waggon', 'Wagon'],
    ]);
    const picks = Object.fromEntries(list.unmatched.map(({ key, near }) => [key, near[0]]));
    shelve(stored, { ...(await read(list.text, { picks })), kinds: ['txt'], rosterId: id }, save);
    expect(stored.map(({ body }) => body.roster)).toEqual((await read(FORMS.app)).rosters);
  });

  test('a cut list and stray lines are told', async () => {
    const { warnings } = await read(FORMS.app.replace(/Wagon.*/s, 'ALLIED UNITS\ngood luck'));
    expect(warnings.join('\n')).toMatch(
      /says it has 1,300 points, but its units add up to 200.*passed over "good luck"/s,
    );
  });
});

test('a pasted list with no title never replaces another', async () => {
  const reading = await read(FORMS.gw, { name: 'Pasted cells.tsv' });
  expect(reading.copies.map(({ name }) => name)).toEqual(["Lamp'lit Host"]);
  expect((await read(FORMS.app, { name: 'Pasted cells.tsv' })).copies).toBeUndefined();
});

test('an export without stats opens as its list does', async () => {
  const pick = (name, number, selections = [], more = {}) => ({ name, number, selections, ...more });
  const costs = (value) => [{ name: 'pts', value }];
  const selections = [
    pick('Battle Size', 1, [], { categories: [{ name: 'Configuration' }] }),
    pick(
      'Réeve’s Herald',
      1,
      [pick('Staff', 1), pick('Flare rifle', 1), pick('Old Map', 1, [], { costs: costs(15) })],
      { costs: costs(70), associations: [{ type: 'outgoing', to: 'squad', name: 'Leading', action: 'group' }] },
    ),
    pick(
      'Lantern Wardens',
      1,
      [
        pick('Warden Prime', 1, [pick('Hook and chain', 1)]),
        pick('Warden with Lamp', 6, [pick('Pike', 6), pick('Flare rifle', 4), pick('Arc lance', 2)]),
      ],
      { id: 'squad', costs: costs(115) },
    ),
  ];
  const roster = {
    name: 'Bare',
    gameSystemId: 'sys-352e-adc2-7639-d610',
    forces: [{ catalogueName: FACTIONS[1].name, selections }],
  };
  const [herald, wardens] = await unitsOf(FORMS.app);
  const [army] = (await read(JSON.stringify({ roster }), { name: 'bare.json' })).rosters;
  expect(army).toMatchObject({ name: 'Bare', units: [{ ...herald, leads: 'Lantern Wardens' }, wardens] });
});
