import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { evaluate } from '@shared/games';
import { warhammer40k } from '@shared/games/warhammer-40k';
import { warhammerModel } from '@shared/games/warhammer-40k/matchup-model';
import { armySchema } from '@shared/games/warhammer-40k/roster/army';
import { fieldedUnits } from '@shared/games/warhammer-40k/roster/fielded';
import { workingsAnswer } from '@shared/games/warhammer-40k/workings';

const gun = (more) => ({ attacks: 1, skill: 4, strength: 4, ap: 0, damage: 1, ...more });
const wall = { models: 1, toughness: 4, save: 7, wounds: 100 };
const modifier = (side, edit, more) => ({ name: 'Knack', side, edits: [edit], ...more });
const scenario = (weapons, modifiers, target = wall) => ({ game: 'warhammer-40k', weapons, target, modifiers });
const damage = (...parts) => evaluate(scenario(...parts)).expectedDamage;
const rerollOne = (...rolls) => modifier('attack', { kind: 'rerollOne', rolls });
const sure = { rules: { torrent: true, criticalWound: 2 } };

describe('a re-roll', () => {
  it('of a D6 of damage below its mean averages 4.25', () =>
    expect(damage([gun({ damage: 'D6', rules: { damageReroll: 'best' } })])).toBeCloseTo(4.25 / 4, 12));

  it('of one hit adds a die whenever any missed', () =>
    expect(damage([gun({ attacks: 3 })], [rerollOne('hit')])).toBeCloseTo((3 + 7 / 8) / 4, 12));

  it('of one die goes to a miss, or else to a failed wound', () =>
    expect(damage([gun()], [rerollOne('hit', 'wound')])).toBeCloseTo(0.5 * 0.25 + 0.5 * 0.75, 12));

  it('of one die is kept for a better weapon', () =>
    expect(damage([gun(), gun({ damage: 6 })], [rerollOne('hit')])).toBeCloseTo(0.25 + 1.5 * 1.5, 12));

  it('of one Damage roll takes a 3 only when no other roll follows', () => {
    // The first of two is re-rolled on a 1 or 2, since the second would gain 0.75 from it.
    const two = (2 * 7 + (3 + 4 + 5 + 6 + 4 * 4.25)) / 6;
    expect(damage([gun({ ...sure, attacks: 2, damage: 'D6' })], [rerollOne('damage')])).toBeCloseTo(
      (25 / 36) * two + (10 / 36) * 4.25,
      12,
    );
  });

  it('of one die is solved for a horde', () => {
    const horde = [gun({ count: 20, attacks: 4, rules: { lethalHits: true, sustainedHits: 1 } })];
    const gain = damage(horde, [rerollOne('hit', 'wound')]) - damage(horde);
    expect(gain).toBeCloseTo(0.5, 4);
  });

  it('of one die is refused past the limit', () =>
    expect(() =>
      damage(
        [gun()],
        Array.from({ length: 7 }, () => rerollOne('hit')),
      ),
    ).toThrow(/at most 6/));
});

it('passes mortal wounds from model to model', () => {
  const blast = modifier('attack', { kind: 'mortalWounds', faces: [3, 3, 3, 3, 3, 3] });
  const odds = evaluate(scenario([gun()], [blast], { ...wall, models: 5, wounds: 1 }));
  expect([odds.expectedModelsSlain, odds.stages.mortalWounds]).toEqual([
    expect.closeTo(3.25, 12),
    expect.closeTo(3, 12),
  ]);
});

it('rolls a Strength for each wound roll', () =>
  expect(damage([gun({ strength: 'D6' })])).toBeCloseTo((0.5 * (1 + 1 + 2 + 3 + 4 + 4)) / 36, 12));

it('makes no attacks with a weapon that cannot target the unit, and says why', () => {
  const hunter = scenario([gun({ targets: { any: ['Vehicle'] }, rules: { hazardous: true } })]);
  expect(evaluate(hunter)).toMatchObject({ expectedDamage: 0, selfDamage: 0 });
  expect(workingsAnswer(hunter).list.rows).toEqual([['Hit', 'none', 'It can only target VEHICLE.']]);
});

it('names a pick that no modifier answers to', () =>
  expect(evaluate({ ...scenario([gun()]), picks: { attack: { knack: true } } }).unused).toEqual([
    'picks.attack.knack',
  ]));

it("keeps each attack's modifiers to itself when two are combined", () => {
  const better = modifier('attack', { kind: 'change', stat: 'damage', by: 1 });
  expect(warhammer40k.combine(scenario([gun()], [better]), scenario([gun()])).expectedDamage).toBeCloseTo(0.75, 12);
});

it("runs the manual's example", () => {
  const example = JSON.parse(/```json([^`]+)```/.exec(readFileSync('docs/modifiers.md', 'utf8'))[1]);
  expect(evaluate(example).unused).toBeUndefined();
  expect(evaluate(example).expectedDamage).toBeGreaterThan(evaluate({ ...example, picks: {} }).expectedDamage);
});

describe('in an army', () => {
  const more = (name, covers, rest) =>
    modifier('attack', { kind: 'change', stat: 'attacks', by: 1 }, { name, covers, ...rest });
  const unit = (name, rest) => ({
    name,
    points: 10,
    keywords: [name],
    groups: [{ ...wall, name }],
    weapons: [gun({ name: 'Gun', type: 'ranged' })],
    ...rest,
  });
  const chief = [
    more('Own', 'bearer'),
    more('Leads', 'led'),
    more('Banner', 'army', { units: { any: ['Mob'] }, switch: 'near' }),
  ];
  const army = armySchema.parse({
    name: 'Band',
    game: 'warhammer-40k',
    edition: 11,
    units: [
      unit('Mob', { abilities: ['Odd', 'Quick'], cards: [{ name: 'Quick', text: 'It moves.', noDice: true }] }),
      unit('Chief', { leads: 'Mob', modifiers: chief }),
      unit('Loner', { modifiers: chief }),
    ],
  });
  const attacksWith = (warhammer) => {
    const model = warhammerModel('shoot', [army], [army], { warhammer });
    return model.attackers.map(({ choices }, a) => {
      const [stored] = model.figuresAt(choices[0].profile, model.defenders[1].choices[0].profile);
      const odds = evaluate(model.scenariosOf(a, 0, 1, 0)[0]);
      expect(stored).toBeCloseTo(odds.expectedDamage, 12);
      return Math.round(odds.stages.attacks);
    });
  };

  it('each modifier covers whom it says, once', () => {
    expect(attacksWith({})).toEqual([5, 2]);
    expect(attacksWith({ picks: { attack: { 'banner-near': true, own: false } } })).toEqual([6, 1]);
    expect(attacksWith({ bare: true, modifiers: [more('Extra')] })).toEqual([4, 2]);
  });

  it('only abilities that may change dice are named as not modelled', () =>
    expect(fieldedUnits(army)[0].unmodelled).toEqual([{ name: 'Odd' }]));
});
