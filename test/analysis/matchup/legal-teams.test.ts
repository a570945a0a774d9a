import { describe, expect, test } from 'vitest';
import { rankEffects, rankingAnswer } from '@shared/analysis/effect-ranking';
import { findings } from '@shared/analysis/matchup/findings';
import { gridOf } from '@shared/analysis/matchup/grid';
import { gridChart } from '@shared/analysis/matchup/grid-views';
import { matchupName, withRosters } from '@shared/analysis/matchup/matchup';
import { solveMatrix } from '@shared/analysis/matchup/matrix';
import { listFrom, loadoutsFor, startingLines, withUsualLoadout } from '@shared/games/kill-team/selection/building';
import { isIllegal, legalityOf } from '@shared/games/kill-team/selection/legality';
import { loadoutOf, withLoadout } from '@shared/games/kill-team/selection/loadouts';
import { teamCopy } from '@shared/games/kill-team/teams/packs';
import { BUILT_IN } from '@shared/games/roster';
import { matrix } from '@shared/index';
import { operative, teamOf, weapon } from './pack-teams';

const selection = {
  lists: [
    { size: 1, from: ['Warden', 'Seer'] },
    { size: 3, from: ['Sentry', 'Scout'] },
  ],
  caps: [{ name: 'flare guns', most: 1, of: [{ with: 'Flare gun' }] }],
  operatives: {
    Warden: {
      loadouts: [
        ['Pistol', 'Maul'],
        ['Cannon', 'Knife'],
      ],
    },
    Sentry: { most: 3, loadouts: [['Flare gun'], ['Rifle']] },
  },
  typical: [
    { name: 'Warden', loadout: ['Cannon', 'Knife'] },
    { name: 'Sentry', loadout: ['Flare gun'] },
    { name: 'Sentry', count: 2, loadout: ['Rifle'] },
  ],
};
const STRONG = [6, 7];
const [warden, seer, sentry, scout] = [
  operative('Warden', [
    weapon('Pistol', 'ranged'),
    weapon('Cannon', 'ranged', {}, STRONG),
    weapon('Maul', 'melee', {}, STRONG),
    weapon('Knife', 'melee'),
  ]),
  operative('Seer', [weapon('Glare', 'ranged')]),
  operative('Sentry', [weapon('Flare gun', 'ranged', {}, STRONG), weapon('Rifle', 'ranged'), weapon('Fists', 'melee')]),
  operative('Scout', [weapon('Rifle', 'ranged')]),
];
const pack = {
  ...teamOf('kasrkin', []).pack,
  operatives: ['Warden', 'Seer', 'Sentry', 'Scout'].map((name, i) => ({ name, keywords: i < 2 ? ['LEADER'] : [] })),
  selection,
};
const faction = {
  name: 'Guard',
  game: 'kill-team',
  catalogue: 'guard',
  pack,
  operatives: [warden, seer, sentry, scout],
};
const list = { ...teamCopy(listFrom(faction, startingLines(faction).flat())), name: 'Mine' };
const dummy = { name: 'Dummy', game: 'kill-team', operatives: [operative('Dummy', [weapon('Fists', 'melee')])] };
const TYPICAL = 'Guard field a typical legal team: Warden (Cannon, Knife), Sentry (Flare gun), 2 × Sentry (Rifle).';
const TEAMS = { metric: 'killChance', level: 'teams', sort: 'roster' };

const matchupOf = (attackers, switches) => ({ name: 'Test', action: 'shoot', attackers, defenders: [dummy], switches });
const run = (team, flags) => matrix({ attackers: [team], defenders: [dummy], ...flags });
const weaponsIn = ({ rows }) => rows.map((row) => row.weapon);

describe('a matchup', () => {
  test('of legal teams has one leader, and one loadout for both Shoot and Fight', () => {
    expect(weaponsIn(run(faction, { legalTeams: true }))).toEqual(['Cannon', 'Flare gun', 'Rifle']);
    expect(weaponsIn(run(faction, { legalTeams: true, bare: true }))).toEqual(['Cannon', 'Flare gun', 'Rifle']);
    expect(weaponsIn(run(faction, { legalTeams: true, action: 'fight' }))).toEqual(['Knife', 'Fists', 'Fists']);
  });

  test('knows an illegal team by a loadout or by a limit', () => {
    const tooFew = { ...list, operatives: list.operatives.slice(1) };
    const misarmed = { ...list, operatives: list.operatives.with(0, warden) };
    expect([list, tooFew, misarmed, faction, dummy].map(isIllegal)).toEqual([false, true, true, true, false]);
  });

  test('follows a team that a program has changed in place', () => {
    const team = structuredClone(faction);
    const before = run(team, { legalTeams: true });
    team.pack.selection.typical[0].loadout = ['Pistol', 'Maul'];
    expect([before, run(team, { legalTeams: true })].map((each) => weaponsIn(each)[0])).toEqual(['Cannon', 'Pistol']);
  });

  test('averages over the typical team, and names it', () => {
    const [strong, plain] = run(faction).rows.map(({ killChance }) => killChance);
    const matchup = matchupOf([faction], { legal: true });
    const { values, caption } = gridOf(solveMatrix(matchup), TEAMS);
    expect(values[0]).toBeCloseTo((2 * strong + 2 * plain) / 4, 12);
    expect(caption).toContain(TYPICAL);
    expect(matchupName(matchup)).toContain('legal teams');
  });

  test('of every operative keeps its rows, and says that it is no legal team', () => {
    expect(weaponsIn(run(faction))).toEqual(['Cannon', 'Glare', 'Flare gun', 'Rifle']);
    expect(run(faction, { action: 'fight' }).rows[0].weapon).toBe('Maul');
    expect(run(faction).caption).toMatch(/Every operative of Guard counts.*not of a legal team/);
  });

  test('plays a list as it is, legal or not', () => {
    const crowded = { ...list, operatives: [...list.operatives, scout] };
    expect(run(crowded, { legalTeams: true }).rows).toEqual(run(crowded).rows);
    expect(run(crowded, { legalTeams: true }).caption).toContain('Mine plays as listed, and is not a legal team.');
    expect(run(list).caption).toContain('Mine plays as listed, and is a legal team.');
  });

  test('stored without a typical team gains none from the shipped pack', () => {
    const { pack: shipped, ...team } = teamOf('kasrkin', []);
    const operatives = shipped.operatives.map(({ name }) => operative(name, [weapon('Rifle', 'ranged')]));
    const stored = { ...team, catalogue: shipped.catalogue, operatives };
    const { model } = solveMatrix(matchupOf([stored], { legal: true }));
    expect(model.attackers).toHaveLength(operatives.length);
    expect(model.caption).toContain('not of a legal team');
  });

  test('of many teams names the operatives of a cell in its tooltip, and once it is opened', () => {
    const solved = solveMatrix(matchupOf([faction, { ...faction, name: 'Watch' }, list], { legal: true }));
    const grid = gridOf(solved, TEAMS);
    expect(grid.caption).toContain('Typical legal teams play for Guard and Watch. Played as listed: Mine.');
    expect(gridChart(solved, TEAMS, grid).detail({ panel: 0, x: 0, y: 0 })).toBe(TYPICAL);
    expect(gridOf(solved, { ...TEAMS, level: 'entrants', drill: [0, 0] }).caption).toContain(TYPICAL);
  });

  test('turns legal teams on with its first faction, and then leaves the switch alone', () => {
    expect(withRosters(matchupOf([BUILT_IN[0]], {}), 'attackers', [faction]).switches.legal).toBe(true);
    expect(withRosters(matchupOf([faction], {}), 'defenders', [faction]).switches.legal).toBeUndefined();
  });

  test("gives findings, and each effect's worth, for the legal team", () => {
    const words = (legal) => JSON.stringify(findings(matchupOf([faction], { legal })));
    expect(words(false)).toMatch(/Pistol/);
    expect(words(true)).not.toMatch(/Pistol|Seer/);
    const effects = [{ name: 'Aim', when: ['shooting'], edit: { kind: 'stat', stat: 'attacks', by: 1 } }];
    const asked = (team, legal) => ({
      team: { ...team, pack: { ...pack, entries: [] }, effects },
      opponent: dummy,
      presets: false,
      legal,
    });
    expect(rankEffects(asked(faction, true))).toEqual(rankEffects(asked(list)));
    const crowded = { ...faction, operatives: [warden, seer, sentry, { ...scout, count: 5 }] };
    const [legal, whole] = [true, false].map((isLegal) => rankEffects(asked(crowded, isLegal))[0].overall);
    expect(legal).not.toBeCloseTo(whole, 4);
    expect(rankingAnswer(asked(faction, true)).caption).toContain(TYPICAL);
  });
});

describe('a list', () => {
  const problemsOf = (operatives, more) => legalityOf({ ...list, operatives, ...more }).problems;
  const [leader, flare, rifles] = list.operatives;

  test('starts as the typical team, or as it is if it is legal', () => {
    expect(list.operatives.map(({ name, count }) => `${count} ${name}`)).toEqual([
      '1 Warden',
      '1 Sentry',
      '2 Sentry 2',
    ]);
    expect(problemsOf(list.operatives)).toEqual([]);
    const own = { ...list, operatives: [seer, { ...rifles, count: 3 }] };
    expect(listFrom(own, startingLines(own).flat()).operatives).toEqual(own.operatives);
  });

  test('says what breaks its limits', () => {
    expect(problemsOf([{ ...flare, count: 2 }, rifles])).toEqual([
      'Leader: none taken, and the team needs 1.',
      'Other operatives: 4 taken, and the limit is 3.',
      'Flare guns: 2 taken, and the limit is 1.',
      'Sentry: 4 taken, and the limit is 3.',
    ]);
    expect(problemsOf([warden, flare, rifles])).toEqual([
      'Warden has no legal loadout. It takes Pistol and Maul; or Cannon and Knife.',
    ]);
  });

  test('takes four pieces of equipment, of which the two utility grenades are one', () => {
    const picked = (...names) => ({
      picks: Object.fromEntries(names.map((name) => [pack.entries.find((entry) => entry.name === name).id, true])),
    });
    const four = ['Smoke Grenade', 'Stun Grenade', 'Mines', 'Ladders', 'Ammo Cache'];
    expect(problemsOf([leader, flare, rifles], picked(...four))).toEqual([]);
    expect(problemsOf([leader, flare, rifles], picked(...four, 'Razor Wire'))).toEqual([
      'Equipment: 5 taken, and the limit is 4.',
    ]);
  });

  test('an operative starts with its commonest loadout, among those that it has the weapons for', () => {
    expect(loadoutOf(pack, withUsualLoadout(pack, sentry))).toEqual(['Rifle']);
    expect(withUsualLoadout(pack, flare)).toBe(flare);
    expect(loadoutsFor(pack, { ...sentry, weapons: sentry.weapons.slice(1) })).toEqual([['Rifle']]);
  });

  test("a Scout's combat blade is not the equipment of that name", () => {
    const scouts = teamOf('scout-squad', [operative('Scout Warrior', [weapon('Combat blade', 'melee')])]);
    expect(withLoadout(scouts.pack, scouts.operatives[0], ['Bolt pistol', 'Combat blade']).picks).toBeUndefined();
  });
});
