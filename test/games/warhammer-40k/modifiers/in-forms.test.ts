import { describe, expect, test } from 'vitest';
import { insights } from '@shared/analysis/calculator/insights';
import { summaryOf } from '@shared/analysis/calculator/summary';
import { twoWeaponsIn, scenarioFor } from '@shared/analysis/compare/finder';
import { sweepCube } from '@shared/analysis/compare/scenario-grid';
import { jobFromFlags } from '@shared/analysis/matchup/flags';
import { matrix } from '@shared/analysis/matchup/library';
import { switchSections } from '@shared/analysis/matchup/matchup';
import { axisFor, axisOver } from '@shared/analysis/sweep/suggest';
import { narrow, parseSweep } from '@shared/analysis/sweep/sweep';
import { setAt } from '@shared/base/paths';
import { evaluate } from '@shared/games';
import { fieldsOf } from '@shared/games/fields';
import { STARTERS } from '@shared/games/kinds';
import { BUILT_IN, profilesFor } from '@shared/games/roster';
import { PRESETS } from '@shared/games/warhammer-40k/modifiers/presets';
import { armySchema } from '@shared/games/warhammer-40k/roster/army';
import { withUnitModifiers } from '@shared/games/warhammer-40k/roster/edits';
import { draftOf, EDIT_KINDS, finish, rulesFor, usualValue } from '../../../../src-renderer/modifiers/drafts';
import { withFormScenario } from '../../../../src-renderer/studies/finder-view';
import file from '../../../fixtures/lamp-host.json';

const army = armySchema.parse(file.rosters[0]);
const profiles = (path) => profilesFor([army], { path, role: path.startsWith('target') ? 'target' : 'ranged' });
const pick = (scenario, path, label) =>
  profiles(path)
    .find((each) => each.label === label)
    .apply(scenario);
const names = (list = []) => list.map(({ name }) => name).sort();
const damage = (scenario) => evaluate(scenario).expectedDamage;
const BEACON = 'picks.attack.beacon-the-target-is-lit';
// Twelve shots that hit on 3+ with Steady Flame, wound on 4+, and meet Flutter's 4+ invulnerable save.
const base = pick(pick(STARTERS['40k'], 'weapons.0', 'Lamplighters: all shooting'), 'target', 'Moths');

describe('picking a unit', () => {
  test('brings its modifiers for that side, and names the rest with their text', () => {
    expect(names(base.modifiers)).toEqual(['Beacon', 'Dusk', 'Flutter', 'Steady Flame']);
    expect(base.abilities).toEqual([{ ...army.units[0].cards[0], side: 'attack' }]);
    expect(evaluate(base)).toMatchObject({ expectedDamage: expect.closeTo(2), notes: ['Guttering'] });
    expect(summaryOf(base, evaluate(base))).toContain(
      "attacker's modifiers: Steady Flame; target's modifiers: Flutter",
    );
  });

  test.each(['Moths: all shooting', 'Moths: Dust'])("%s drops the last unit's, and keeps the user's own", (label) => {
    const own = setAt({ ...base, modifiers: [...base.modifiers, PRESETS[1]] }, BEACON, true);
    const next = pick(own, 'weapons.0', label);
    expect(names(next.modifiers)).toEqual(['Dusk', 'Flutter', PRESETS[1].name]);
    expect([next.picks, next.abilities]).toEqual([undefined, undefined]);
  });

  test('a leader brings what it gives the unit, and takes it away again', () => {
    const led = pick(setAt(base, 'target.others', [base.target]), 'target.others.0', 'Warden');
    expect(damage(led)).toBeCloseTo(1);
    expect(names(pick(led, 'target.others.0', 'Moths: Moth').modifiers)).toEqual(names(base.modifiers));
  });

  test("the user's modifier takes the place of the ability that it is named for", () => {
    expect(evaluate({ ...base, modifiers: [{ ...PRESETS[1], name: 'Guttering' }] }).notes).toEqual([]);
  });
});

describe('a toggle', () => {
  test('is an axis, and the caption says what is on', () => {
    const axes = [
      axisFor(
        fieldsOf(base).find(({ path }) => path === BEACON),
        base,
      ),
    ];
    const { values, caption } = sweepCube({ base, axes, metrics: ['expectedDamage'] });
    expect([...values]).toEqual([expect.closeTo(2), expect.closeTo(8 / 3)]);
    expect(caption).toContain('“Steady Flame”. Attacks: +1 to hit. “Beacon”, where it is on.');
    expect(caption).not.toContain('Dusk');
  });

  test('is weighed in What matters, on or off', () => {
    const { rules, changes } = insights(base);
    const gap = (list, label) => list.find((each) => each.label.startsWith(label)).gaps[0];
    expect([gap(rules, 'Steady'), gap(rules, 'Flutter')]).toEqual([expect.closeTo(-0.5), expect.closeTo(2)]);
    expect([gap(changes, 'Beacon'), gap(changes, 'Dusk')]).toEqual([expect.closeTo(2 / 3), expect.closeTo(-0.5)]);
  });
});

describe('a unit keeps its own modifiers', () => {
  const volleys = profiles('weapons.0').filter(({ replaces }) => replaces);
  const axes = [axisOver(volleys, 'weapons', 'Attacker', base), axisOver(profiles('target'), 'target', 'Target', base)];
  const sweep = parseSweep({ base, axes, metrics: ['expectedDamage'] });

  test('on an axis', () => {
    expect([...sweepCube(sweep).values]).toEqual([4, 2, 4, 1, 0.5, 1].map((value) => expect.closeTo(value)));
    expect(sweepCube(narrow(sweep, [[1], [1]])).values[0]).toBeCloseTo(0.5);
    expect(() => parseSweep(setAt(sweep, 'axes.0.brings.1', 3))).toThrow(/brings\.1/);
  });

  test('as one of two weapons', () => {
    const finder = withFormScenario(twoWeaponsIn(base), 1, pick(base, 'weapons.0', 'Moths: all shooting'));
    expect([0, 1].map((i) => damage(scenarioFor(finder, i)))).toEqual([expect.closeTo(2), expect.closeTo(0.5)]);
  });
});

describe('a matrix', () => {
  const run = (flags) => matrix({ attackers: [army], defenders: [army], ...flags }).rows[1];

  test.each([
    [{}, 2],
    [{ bare: true }, 3],
    [{ attacker: { use: ['beacon'] } }, 8 / 3],
    [{ defender: { use: ['DUSK'] } }, 1.5],
    [{ cover: true, defender: { use: ['Dusk'] } }, 1],
    [{ bare: true, cover: true, reading: 'core' }, 2],
  ])('with %j', (flags, expected) => expect(run(flags).expectedDamage).toBeCloseTo(expected));

  test.each([
    [{ attacker: { use: ['Dusk'] } }, /--use "Dusk" is not an ability .* allowed: Beacon \(the target is lit\)/],
    [{ attacker: { use: ['steady flame'] } }, /on already/],
    [{ attacker: { use: ['Guttering'] } }, /not modelled/],
    [{ bare: true, defender: { use: ['Dusk'] } }, /--enemy-use .* --bare/],
    [{ attacker: { movement: 'moved' } }, /charged, stationary/],
    [
      { attackers: BUILT_IN.slice(0, 1), defenders: BUILT_IN.slice(0, 1), reading: 'core' },
      /--reading is for Warhammer/,
    ],
  ])('refuses bad flags: %#', (flags, message) => expect(() => run(flags)).toThrow(message));

  test('is named for its switches, and its form offers those that bear on the action', () => {
    const job = (action, flags) => jobFromFlags(action, [army], [army], { noLimited: false, ...flags }).matchup;
    const offered = (matchup) =>
      switchSections(matchup).flatMap(({ fields }) => fields.filter(({ pick }) => pick).map(({ label }) => label));
    expect(job('shoot', { reading: 'core', attacker: { use: ['Beacon'] } }).name).toMatch(
      /\(Shoot, Reading: core book, Beacon\)$/,
    );
    expect(job('shoot', { reading: 'summary' })).toEqual(job('shoot', {}));
    expect(offered(job('shoot'))).toEqual(['Beacon (the target is lit)', 'Dusk (it is dark)']);
    expect(offered({ ...job('shoot'), action: 'fight' })).toEqual(['Dusk (it is dark)']);
    expect(offered(job('shoot', { bare: true }))).toEqual([]);
  });
});

describe('the editor', () => {
  test.each(PRESETS)('gives $name back unchanged', (preset) =>
    expect(finish(draftOf(preset)).modifier).toEqual(preset),
  );

  test.each(['attack', 'defence'])('starts every edit and rule of the %s side sound', (side) => {
    const edits = [
      ...Object.values(EDIT_KINDS).flatMap((kind) => kind[side] ?? []),
      ...rulesFor(side).map((rule) => ({ kind: 'rules', rules: { [rule.key]: usualValue(rule) } })),
    ];
    expect(edits.flatMap((edit) => finish({ name: 'A', side, edits: [edit] }).problem ?? [])).toEqual([]);
  });

  test('drops blanks, keeps a condition that must not hold, and says what is wrong', () => {
    const draft = { ...PRESETS[1], switch: ' ', weapons: {}, when: { charged: false, target: { any: undefined } } };
    expect(finish(draft).modifier).toStrictEqual({ ...PRESETS[1], when: { charged: false } });
    expect(finish({ ...PRESETS[0], when: { strength: 'above' } }).problem).toMatch(/cannot depend/);
  });

  test("a unit's ability is either a modifier or named as not modelled", () => {
    const [unit] = army.units;
    const edited = withUnitModifiers(unit, [unit.modifiers[1], { ...PRESETS[1], name: 'Guttering' }]);
    expect(edited).toMatchObject({
      abilities: ['Steady Flame'],
      cards: [{ name: 'Steady Flame', text: 'Lamps never waver.' }],
    });
    expect(withUnitModifiers(unit, unit.modifiers.with(0, { ...unit.modifiers[0], name: 'Mine' })).abilities).toEqual([
      'Guttering',
    ]);
  });
});
