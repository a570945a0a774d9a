import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readRosters } from '@shared/analysis/rosters/read';
import { rosterSchema } from '@shared/games/roster';
import {
  catalogue,
  gameSystem,
  link,
  list,
  model,
  names,
  profile,
  readTeam,
  upgrade,
  weapon,
} from '../../../analysis/rosters/invent';

const shared = (...entries) => list('sharedSelectionEntries', ...entries);
const armed = (name, ...weapons) => upgrade(name, list('profiles', ...weapons));

test('a self-contained catalogue opens whole, with no warning', async () => {
  const bytes = readFileSync('test/fixtures/catalogues/lantern-guard.cat');
  const { rosters, warnings } = await readRosters([{ name: 'lantern-guard.cat', bytes }]);
  const team = rosterSchema.parse(rosters[0]);
  const [captain, gunner, seer] = team.operatives;
  expect(warnings).toEqual([]);
  expect(team).toMatchObject({ name: 'Lantern Guard', catalogue: 'lantern-guard', equipment: [{ name: 'Oil flask' }] });
  expect(team.operatives).toHaveLength(4);
  expect(captain).toMatchObject({ count: 1, apl: 3, save: 3, wounds: 12, abilities: ['Guiding Light'] });
  expect(captain.weapons[1]).toMatchObject({ type: 'melee', attacks: 5, hit: 3, damage: [4, 6], rules: { lethal: 5 } });
  expect(names(gunner.weapons)).toEqual(['Beacon gun (steady)', 'Beacon gun (flare)', 'Wick knife']);
  expect([captain.switches, seer.switches]).toEqual([undefined, { psyker: true }]);
});

describe('links', () => {
  const armoury = catalogue('Armoury', [model('Smith')], shared(armed('Sling', weapon('⌖ Sling'))));
  const system = gameSystem(
    shared(armed('Kit', weapon('⌖ Stone'))) + list('sharedProfiles', weapon('⚔ Twig', {}, '', 'twig')),
  );
  const twig = list('infoLinks', '<infoLink id="t" name="Twig" type="profile" targetId="twig"/>');
  const moths = (imports) =>
    catalogue(
      'Moths',
      [model('Scout', [], link('Sling') + twig)],
      link('Kit', list('selectionEntries', armed('Net', weapon('⌖ Net')))) +
        list('catalogueLinks', `<catalogueLink name="Armoury" targetId="Armoury" importRootEntries="${imports}"/>`),
    );

  test('reach other catalogues and the game system', async () => {
    const { rosters, warnings } = await readRosters([moths(false), armoury, system]);
    expect(names(rosters)).toEqual(['Moths', 'Armoury']);
    expect(rosters[0].operatives.map(({ weapons }) => names(weapons))).toEqual([['Sling', 'Twig']]);
    expect(names(rosters[0].equipment)).toEqual(['Stone', 'Net']);
    expect(warnings).toEqual([]);
  });

  test("take in another catalogue's operatives when asked to", async () => {
    const { rosters } = await readRosters([moths(true), armoury, system]);
    expect(names(rosters[0].operatives)).toEqual(['Scout', 'Smith']);
  });

  test('that lead out of a lone file are named', async () => {
    const { rosters, warnings } = await readRosters([moths(false)]);
    expect(names(rosters[0].equipment)).toEqual(['Net']);
    expect(warnings).toEqual([expect.stringContaining('Armoury'), expect.stringContaining('Kit, Twig, Sling')]);
  });

  test('may form cycles', async () => {
    const loop = shared(upgrade('A', link('B')), upgrade('B', list('profiles', weapon('⌖ Sling')), link('A')));
    const team = await readTeam([model('Scout', [], link('A') + link('Scout'))], loop);
    expect(team.operatives.map(({ weapons }) => names(weapons))).toEqual([['Sling']]);
  });
});

describe('rows', () => {
  test.each([
    ['⌖ Lash (melee)', '-', 'melee'],
    ['⚔ Torch', 'Range 4"', 'ranged'],
    [' ⚔ Pick', 'Piercing 1', 'melee'],
    ['Thumper', 'Blast 2"', 'ranged'],
    ['Thumper', 'Brutal', 'melee'],
    ['SLING', '-', 'ranged'],
    ['Moth pistol', '-', 'ranged'],
    ['Pistol butt', '-', 'melee'],
  ])('%s with %s is %s', async (name, WR, type) => {
    const team = await readTeam([model('Scout', [weapon(name, { WR })]), model('Other', [weapon('⌖ Sling')])]);
    expect(team.operatives[0].weapons[0].type).toBe(type);
    expect(team.warnings).toEqual([]);
  });

  test('a guessed type and an unknown rule are named', async () => {
    const team = await readTeam([model('Scout', [weapon('Thumper', { WR: 'Rending, Dazzle*' })])]);
    expect(team.operatives[0].weapons[0]).toMatchObject({ rules: { rending: true }, unmodelled: ['Dazzle'] });
    expect(team.warnings).toEqual([expect.stringMatching(/Thumper.*guessed/), expect.stringContaining('"Dazzle"')]);
  });

  test('one that is unreadable or past a limit is skipped with the reason', async () => {
    const rows = [weapon('⌖ Puff', { DMG: '-' }), weapon('⌖ Hail', { ATK: 13 }), weapon('⌖ Sling')];
    const team = await readTeam([model('Scout', rows), model('Giant', [], '', { Wounds: 61 })]);
    expect(team.operatives.map(({ weapons }) => names(weapons))).toEqual([['Sling']]);
    expect(team.warnings).toEqual([
      expect.stringContaining('Scout: skipped Puff: DMG is "-"'),
      expect.stringContaining('skipped Hail: attacks is 13'),
      expect.stringContaining('skipped Giant: wounds is 61'),
    ]);
  });

  test('repeats go, and namesakes are numbered', async () => {
    const scout = model('Scout', [weapon('⌖ Sling'), weapon('⌖ Sling'), weapon('⌖ Sling', { ATK: 5 })]);
    const { operatives } = await readTeam([scout, scout]);
    expect(operatives.map(({ weapons }) => names(weapons))).toEqual([['Sling', 'Sling (2)']]);
  });

  test('a symbol key is not an operative', async () => {
    const key = profile('Key', 'Operative', { APL: '⌖', Move: '⚔', Save: '▶', Wounds: '◆' });
    const team = await readTeam([model('Scout', [key]), armed('Key', key)]);
    expect([names(team.operatives), team.warnings]).toEqual([['Scout'], []]);
  });
});

describe('modifiers', () => {
  const when = (type, childId) =>
    list('conditions', `<condition type="${type}" value="1" scope="ancestor" childId="${childId}"/>`);
  const modifier = (type, field, value, inner = '') =>
    list('modifiers', `<modifier type="${type}" field="${field}" value="${value}">${inner}</modifier>`);
  const group = (...inner) => list('modifierGroups', list('modifierGroup', ...inner));
  const pair = [model('Chief', [], link('Sling')), model('Scout', [], link('Sling'))];

  test.each([
    ['with no condition', modifier('decrement', 'HIT', 1), [3, 3], []],
    ['for one operative', modifier('set', 'HIT', '2+', when('instanceOf', 'Chief')), [2, 4], [/Chief: HIT.* is 2\+/]],
    ['in a group', group(when('notInstanceOf', 'Chief'), modifier('set', 'HIT', '5+')), [4, 5], [/Scout: HIT/]],
    ['for some choices', modifier('set', 'HIT', '2+', when('atLeast', 'Sight')), [4, 4], [/stays 4\+/, /stays 4\+/]],
    ['for the wrong column', modifier('set', 'ATK', '2+'), [4, 4], [/ATK.* stays 4/, /ATK.* stays 4/]],
  ])('%s', async (_, inner, hits, warnings) => {
    const team = await readTeam(pair, shared(armed('Sling', weapon('⌖ Sling', {}, inner))));
    expect(team.operatives.map(({ weapons }) => weapons[0].hit)).toEqual(hits);
    expect(team.warnings).toEqual(warnings.map((pattern) => expect.stringMatching(pattern)));
  });

  test('can keep a weapon from one operative', async () => {
    const hide = modifier('set', 'hidden', true, when('instanceOf', 'Scout'));
    const team = await readTeam(pair, shared(upgrade('Sling', list('profiles', weapon('⌖ Sling')), hide)));
    expect(team.operatives.map(({ weapons }) => names(weapons))).toEqual([['Sling'], []]);
  });
});
