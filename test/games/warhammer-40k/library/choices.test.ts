import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readRosters } from '@shared/analysis/rosters/read';
import {
  buildUnit,
  defaultChoices,
  linesOf,
  modelsOf,
  pointsOf,
  problemsOf,
  sizesOf,
  withCount,
  withSize,
} from '@shared/games/warhammer-40k/library/build';
import { buildListed } from '@shared/games/warhammer-40k/library/listed';
import { slotsOf } from '@shared/games/warhammer-40k/library/options';
import {
  blade,
  catalogue,
  fileOf,
  group,
  gun,
  inventedFactions,
  link,
  model,
  modifier,
  ONE,
  stats,
  unit,
  upgrade,
  weapon,
  when,
} from './invented';

const [, host, swarm] = await inventedFactions();
const [WARDENS, MARSHAL, SUITS] = host.datasheets;
const [MIRELINGS] = swarm.datasheets;

const perFive = modifier(
  'add',
  'error',
  'Max 1 {this} per 5',
  when('lessThan', 10, 'model'),
  when('greaterThan', 1, 'Pike'),
);
const squadGun = (name) => {
  const sets = (limit) => modifier('set', `${name} ${limit}`, 1, when('greaterThan', 0, name));
  return link(name, { min: 0, max: 0, modifiers: [sets('min'), sets('max')] });
};
const datasheets = [
  unit('Levy', {
    profiles: [stats('Levy')],
    holds: [
      group('Levies', {
        min: 5,
        max: 10,
        holds: [
          model('Levy', { id: 'levy', holds: [weapon(blade('Club'), ONE)] }),
          model('Levy w/ pike', { holds: [link('Pike', { ...ONE, modifiers: [perFive] })] }),
          model('Levy w/ pike and sling', {
            holds: [link('Pike', { ...ONE, modifiers: [perFive] }), weapon(gun('Sling'), ONE)],
          }),
        ],
      }),
    ],
  }),
  unit('Archers', {
    profiles: [stats('Archer')],
    modifiers: [modifier('add', 'error', 'All must be alike', when('atLeast', 1, 'Bow'), when('atLeast', 1, 'Dart'))],
    holds: [
      model('Archer', { min: 2, max: 2, holds: [group('Arms', { ...ONE, holds: [link('Bow'), link('Dart')] })] }),
      model('Chief', {
        ...ONE,
        holds: [group('As the others', { ...ONE, holds: [squadGun('Bow'), squadGun('Dart')] })],
      }),
    ],
  }),
  model('Walker', {
    profiles: [stats('Walker')],
    holds: [
      group('Left', { ...ONE, holds: [link('Bow'), link('Dart'), upgrade('2 Flares', { profiles: [gun('Flare')] })] }),
      group('Right', { ...ONE, holds: [link('Pike'), link('Dart')] }),
    ],
  }),
];
const shared = [blade('Pike'), gun('Bow'), gun('Dart')].map((row) => weapon(row));
const [LEVY, ARCHERS, WALKER] = (await readRosters([fileOf(catalogue('Levy', { datasheets, shared }))])).factions[0]
  .datasheets;

const idOf = (sheet, name) => slotsOf(sheet.entry).find(({ option }, i) => i > 0 && option.name === name).option.id;
const sized = (sheet, models) => withSize(sheet, defaultChoices(sheet), models);
const taking = (sheet, start, counts) =>
  Object.entries(counts).reduce((choices, [name, count]) => withCount(sheet, choices, idOf(sheet, name), count), start);
const armsIn = ({ weapons }) => Object.fromEntries(weapons.map(({ name, count }) => [name, count]));
const armsOf = (sheet, choices) => armsIn(buildUnit(sheet, choices));

describe("a unit's choices", () => {
  it('come in the smallest size and the largest at each price', () => {
    const sizes = (sheet) => sizesOf(sheet).map(({ models, points }) => `${models} for ${points}`);
    expect([WARDENS, MARSHAL, SUITS, MIRELINGS].map(sizes)).toEqual([
      ['5 for 80', '10 for 150'],
      ['1 for 70'],
      ['1 for 40', '2 for 80', '3 for 120'],
      ['10 for 60', '20 for 110'],
    ]);
    expect([0, 7, 99, NaN].map((models) => modelsOf(WARDENS, sized(WARDENS, models)))).toEqual([5, 7, 10, 5]);
    expect(armsOf(MIRELINGS, sized(MIRELINGS, 18))).toEqual({ Claws: 20 });
  });

  it('swap wargear and models without changing the size, and charge for it', () => {
    const choices = taking(WARDENS, sized(WARDENS, 7), {
      'Storm maul': 1,
      'Warden w/ heavy gun': 2,
      'Ember thrower': 1,
    });
    expect(armsOf(WARDENS, choices)).toEqual({
      'Spark pistol': 1,
      'Storm maul': 1,
      'Ember thrower': 1,
      'Spark rifle': 5,
      Knife: 6,
    });
    expect(pointsOf(WARDENS, choices)).toBe(155);
    expect(taking(WARDENS, choices, { 'Storm maul': 0, 'Warden w/ heavy gun': 0 })).toEqual(sized(WARDENS, 7));
  });

  it('keep the wargear on resizing, as far as the new size allows', () => {
    const ten = taking(WARDENS, sized(WARDENS, 10), { 'Warden w/ heavy gun': 2 });
    expect(armsOf(WARDENS, ten)).toMatchObject({ 'Arc cannon': 2, 'Spark rifle': 7 });
    expect(armsOf(WARDENS, withSize(WARDENS, ten, 5))).toMatchObject({ 'Arc cannon': 1, 'Spark rifle': 3 });
    const rotors = taking(SUITS, defaultChoices(SUITS), { Rotor: 2 });
    expect(armsOf(SUITS, withSize(SUITS, rotors, 3))).toEqual({ Rotor: 6, Fists: 3 });
  });

  it('hold to a limit that is written as an error, across kinds of model', () => {
    const asked = { 'Levy w/ pike': 1, 'Levy w/ pike and sling': 3 };
    expect(armsOf(LEVY, taking(LEVY, sized(LEVY, 5), asked))).toEqual({ Club: 4, Pike: 1 });
    expect(armsOf(LEVY, taking(LEVY, sized(LEVY, 10), asked))).toEqual({ Club: 6, Pike: 4, Sling: 3 });
  });

  it("change a leader's gun with his squad's, and pass on the catalogue's own complaint", () => {
    expect(armsOf(ARCHERS, taking(ARCHERS, defaultChoices(ARCHERS), { Dart: 2 }))).toEqual({ Dart: 3 });
    const mixed = taking(ARCHERS, defaultChoices(ARCHERS), { Dart: 1 });
    expect(problemsOf(ARCHERS, mixed)).toContain('the catalogue says "All must be alike"');
  });

  it('give a stat only to the models that have the wargear', () => {
    const { groups } = buildUnit(SUITS, taking(SUITS, sized(SUITS, 3), { Shield: 1 }));
    expect(groups.map(({ models, wounds }) => [models, wounds])).toEqual([
      [2, 4],
      [1, 5],
    ]);
  });

  it('do not name an ability whose Wounds are in the stat line, unless some are missing', () => {
    const shielded = (models) => taking(SUITS, sized(SUITS, models), { Shield: 1 });
    expect([1, 3].map((models) => buildUnit(SUITS, shielded(models)).abilities)).toEqual([[], []]);
    const bulk = { name: 'Bulk', points: 5, text: 'This model has +1 W.' };
    expect(buildUnit(SUITS, shielded(1), undefined, bulk).abilities).toContain('Bulk');
  });

  it('are listed with the most that there is room for', () => {
    const lines = linesOf(SUITS, sized(SUITS, 2)).map(
      ({ depth, name, count, min, max }) => `${depth} ${name} ${count} ${min}-${max}`,
    );
    expect(lines).toEqual([
      '0 Bulwark Suit 2 1-3',
      '1 Fists 2 2-2',
      '1 Shield 0 0-2',
      '1 Guns 4 4-4',
      '2 Beam 4 0-4',
      '2 Rotor 0 0-4',
    ]);
  });

  it('stay within the limits whatever is asked, and come back from a list of their names', () => {
    const steps = fc.array(fc.tuple(fc.nat(), fc.integer({ min: -1, max: 12 })), { maxLength: 6 });
    const property = fc.property(fc.constantFrom(WARDENS, SUITS, MIRELINGS, LEVY, WALKER), steps, (sheet, asked) => {
      const slots = slotsOf(sheet.entry);
      let choices = defaultChoices(sheet);
      for (const [pick, count] of asked) {
        const { parent, option } = slots[pick % slots.length];
        choices = parent ? withCount(sheet, choices, option.id, count) : withSize(sheet, choices, count);
      }
      expect(problemsOf(sheet, choices)).toEqual([]);
      const wargear = slots
        .filter(({ option }) => option.kind === 'upgrade' && choices[option.id])
        .map(({ option }) => ({ name: option.name, count: choices[option.id] }));
      const listed = buildListed(sheet, { size: modelsOf(sheet, choices), wargear }, () => {});
      expect([armsIn(listed.unit), problemsOf(sheet, listed.choices)]).toEqual([armsOf(sheet, choices), []]);
    });
    fc.assert(property, { seed: 16, numRuns: 150 });
  });
});

describe('a listed unit', () => {
  const gear = (counts) => Object.entries(counts).map(([name, count]) => ({ name, count }));
  function built(sheet, listed) {
    const warnings = [];
    const { unit: made, notFound } = buildListed(sheet, listed, (note) => warnings.push(note));
    return { arms: armsIn(made), points: made.points, notFound, warnings };
  }

  it('finds the kinds of model from one name and their wargear', () => {
    const models = [
      { name: 'WARDEN PRIME', count: 1, wargear: [{ name: 'storm mauls' }, { name: 'Spark pistol' }] },
      {
        name: 'Wardens',
        count: 9,
        wargear: gear({ Knives: 9, 'Spark rifle': 7, 'Arc cannon': 1, 'Ember thrower': 1, Banner: 1 }),
      },
    ];
    const arms = {
      'Spark pistol': 1,
      'Storm maul': 1,
      Knife: 9,
      'Spark rifle': 7,
      'Arc cannon': 1,
      'Ember thrower': 1,
    };
    expect(built(WARDENS, { models })).toEqual({ arms, points: 155, notFound: [], warnings: [] });
  });

  it('keeps the default wargear of models that it says nothing of', () => {
    const models = [
      { name: 'Warden Prime', count: 1, wargear: gear({ Knife: 1 }) },
      { name: 'Warden', count: 4 },
    ];
    expect(built(WARDENS, { models }).arms).toEqual({ 'Spark pistol': 1, Knife: 5, 'Spark rifle': 4 });
    expect(built(MIRELINGS, { size: 20 }).arms).toEqual({ Claws: 20 });
    expect(built(MIRELINGS, { size: 1 })).toMatchObject({ arms: { Claws: 10 }, warnings: [] });
  });

  it('knows a weapon by its profile, and leaves each group to the weapon that needs it', () => {
    const { arms, warnings } = built(WALKER, { wargear: gear({ Dart: 1, Flare: 2 }) });
    expect([arms, warnings]).toEqual([{ Dart: 1, Flare: 2 }, ['counted 2 of Flare, from the name "2 Flares"']]);
  });

  it('has what the list says even past the limits, and says which it breaks', () => {
    const { arms, warnings } = built(WARDENS, { size: 5, wargear: gear({ 'Arc cannon': 3, 'Spark rifle': 1 }) });
    expect(arms).toEqual({ 'Spark pistol': 1, 'Arc cannon': 3, 'Spark rifle': 1, Knife: 5 });
    expect(warnings).toEqual(['it has 3 of Warden w/ heavy gun, and the catalogue allows at most 1']);
    expect(built(MIRELINGS, { size: 14 }).arms).toEqual({ Claws: 14 });
    expect(built(MARSHAL, { size: 2 }).warnings).toContain('the list has 2 models; read as 1');
  });

  it('returns the names that it does not find, and builds the rest', () => {
    const models = [
      { name: 'Warden Prime', count: 1 },
      { name: 'Sentry', count: 5, wargear: gear({ 'Ark canon': 1 }) },
    ];
    const { arms, notFound } = built(WARDENS, { models });
    expect(notFound.map(({ kind, name }) => [kind, name])).toEqual([
      ['model', 'Sentry'],
      ['wargear', 'Ark canon'],
    ]);
    expect(notFound[1].near[0]).toBe('Arc cannon');
    expect(arms['Spark rifle']).toBe(5);
  });
});
