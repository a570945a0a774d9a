import { describe, expect, test } from 'vitest';
import { parseMatchupJob } from '@shared/analysis/job';
import { findings } from '@shared/analysis/matchup/findings';
import { findingsInWords } from '@shared/analysis/matchup/findings-in-words';
import { gridOf } from '@shared/analysis/matchup/grid';
import { solveMatrix } from '@shared/analysis/matchup/matrix';
import { showChance } from '@shared/tables/numbers';
import { BUILT_IN } from '@shared/games/roster';
import { evaluate } from '@shared/games';

const gun = (name, attacks, hit, damage, rules = {}) => ({
  name,
  type: 'ranged',
  attacks,
  hit,
  damage,
  rules,
  unmodelled: [],
});
const operative = (name, ...weapons) => ({ name, count: 1, save: 6, wounds: 14, weapons });
const team = (name, ...operatives) => ({ name, game: 'kill-team', operatives });
const matchupOf = (attackers, defenders, switches = {}) =>
  parseMatchupJob({ name: 'Test', action: 'shoot', attackers: [attackers], defenders: [defenders], switches }).matchup;
const valuesOf = (matchup, metric, level, baseline) => [
  ...gridOf(solveMatrix(matchup), { metric, level, sort: 'roster' }, baseline && solveMatrix(baseline)).values,
];
const dummies = team('Dummies', operative('Dummy'));
const rifleman = operative('Rifleman', gun('Rifle', 4, 3, [3, 4]));

describe('findings', () => {
  // The hose does more damage, but cannot deal 14.
  const gunner = operative('Gunner', gun('Hose', 4, 2, [3, 3]), gun('Lance', 1, 6, [14, 14]));
  const { killChance } = evaluate({
    game: 'kill-team',
    action: 'shoot',
    attacker: { attacks: 1, hit: 6, damage: [14, 14] },
    defender: { save: 6, wounds: 14 },
  });
  const chance = `${showChance(killChance)} kill chance`;

  test('give one figure for an operative, with the weapon that is best by that figure', () => {
    const [[, unhandled, loadouts], [threats]] = findingsInWords(matchupOf(team('Red', gunner), dummies));
    expect(unhandled.lines).toEqual([`Dummy: at best Gunner with Lance (${chance}).`]);
    expect(loadouts.lines).toEqual([`Gunner: Lance, averaging ${chance}, against Hose 0.0%.`]);
    expect(threats.lines[0]).toContain(`Gunner averages ${chance} with Lance.`);
  });

  const texts = ({ rows }) => rows.map(([who, detail, { text }]) => [who, detail, text]);

  test('rank threats, and give an answer once however many targets it is for', () => {
    const red = team('Red', gunner, { ...gunner, name: 'Twin' }, rifleman);
    const targets = team('Dummies', ...['Ann', 'Bo', 'Cy'].map((name) => operative(name)));
    const [[, answers, loadouts], [threats]] = findings(matchupOf(red, targets));
    const figure = showChance(killChance);
    expect(texts(threats)[0]).toEqual(['Gunner, Twin', 'Lance', figure]);
    expect(texts(answers)).toEqual([['Gunner: Lance', 'All', figure]]);
    expect(answers.note).toBe('Nobody has a 25% chance to kill any of them in one action.');
    expect(texts(loadouts)).toEqual([['Gunner, Twin: Lance', 'Hose at 0.0%', figure]]);
  });

  test('call nobody a threat who loses the Fight', () => {
    const blade = (name, attacks, damage) => ({ ...gun(name, attacks, 3, damage), type: 'melee' });
    const weak = team('Weak', operative('Clerk', blade('Pen', 3, [4, 5])));
    const strong = team('Strong', operative('Brute', blade('Axe', 6, [7, 8])));
    const fight = { name: 'Duel', action: 'fight', attackers: [weak], defenders: [strong], switches: {} };
    const [[toWeak], [toStrong]] = findings(fight);
    expect(toWeak.rows.map(([who]) => who)).toEqual(['Brute']);
    expect(toStrong).toMatchObject({ rows: [], note: expect.stringMatching(/^None/) });
    expect(findingsInWords(fight)[1][0].lines).toEqual([expect.stringMatching(/^Clerk: no threat/)]);
  });

  test('go by damage where nothing can kill', () => {
    const weak = [gun('Flare', 1, 4, [0, 0]), gun('Sling', 2, 4, [1, 1])];
    const red = team('Red', operative('Child', weak[0], { ...weak[0], name: 'Torch' }), operative('Youth', ...weak));
    const [[, unhandled, loadouts]] = findingsInWords(matchupOf(red, dummies));
    expect(unhandled.lines[0]).toContain('Youth with Sling');
    expect(loadouts.lines[0]).toBe('Child: Flare, averaging 0.000 expected damage, against Torch 0.000.');
  });

  test("weigh each mode of a 40k unit's weapon", () => {
    const army = BUILT_IN.find(({ game }) => game === 'warhammer-40k');
    const mode = (name, attacks, skill, damage) => ({
      ...{ name, attacks, skill, damage },
      ...{ type: 'ranged', modeOf: 'Gun', count: 1, strength: 8, ap: 0, rules: {} },
    });
    const groups = [{ name: 'Hull', models: 1, toughness: 4, save: 6, wounds: 6 }];
    const weapons = [mode('Spray', 5, 2, 1), mode('Beam', 1, 6, 6)];
    const tanks = { ...army, units: [{ name: 'Tank', points: 100, keywords: [], groups, weapons }] };
    const [[, unhandled]] = findingsInWords(matchupOf(tanks, tanks));
    // A 6 to hit, 2+ to wound and a failed 6+ save.
    expect(unhandled.lines[0]).toContain(`at best Tank with Beam (${showChance(25 / 216)}`);
  });
});

describe('a weapon that can never kill', () => {
  const spotter = operative('Spotter', gun('Marker', 4, 3, [0, 0]));
  const matchup = matchupOf(team('Red', operative('Porter'), spotter, rifleman), dummies);
  const [needed] = valuesOf(matchupOf(team('Red', rifleman), dummies), 'attacksToKill', 'teams');

  test('shows as never in its own row alone', () => {
    const rows = [NaN, Infinity, needed, needed];
    expect(valuesOf(matchup, 'attacksToKill', 'entrants')).toEqual(rows.flatMap((value) => [value, value]));
    expect(valuesOf(matchup, 'attacksToKill', 'teams')).toEqual(Array(4).fill(needed));
  });

  test('ranks after those that can, and before no weapon', () => {
    const { rows } = gridOf(solveMatrix(matchup), { metric: 'attacksToKill', level: 'weapons', sort: 'average' });
    expect(rows.map(({ label }) => label)).toEqual(['Rifleman: Rifle', 'Spotter: Marker', 'Porter: no weapon']);
  });
});

describe('against a baseline, a weapon that drops out', () => {
  const red = team('Red', rifleman, operative('Runner', gun('Pistol', 2, 5, [1, 2], { range: 8 })));
  const [near, far] = [matchupOf(red, dummies), matchupOf(red, dummies, { distance: 12 })];
  const pistol = valuesOf(near, 'expectedDamage', 'entrants')[2];

  test('is a loss to its bearer and to the team', () => {
    const change = [0, 0, -pistol, -pistol, -pistol / 2, -pistol / 2];
    const close = (values) => values.map((value) => expect.closeTo(value, 12));
    expect(valuesOf(far, 'expectedDamage', 'entrants', near)).toEqual(close(change));
    expect(valuesOf(near, 'expectedDamage', 'entrants', far)).toEqual(close(change.map((value) => -value)));
    expect(valuesOf(far, 'expectedDamage', 'teams', near)[0]).toBeCloseTo(-pistol / 2, 12);
  });

  test.each([
    ['expectedDamage', 'weapons'],
    ['attacksToKill', 'entrants'],
  ])('moves no average of %s by %s', (metric, level) => {
    expect(valuesOf(far, metric, level, near)).toEqual([0, 0, NaN, NaN, 0, 0]);
  });
});

describe('against a baseline of other rosters', () => {
  const runner = operative('Runner', gun('Pistol', 2, 5, [1, 2]));
  const own = solveMatrix(matchupOf(team('Red', rifleman, runner), dummies));
  const against = (baseline) =>
    gridOf(own, { metric: 'expectedDamage', level: 'entrants', sort: 'roster' }, solveMatrix(baseline));

  test('only namesakes are compared, in the averages too', () => {
    const { values, notes } = against(matchupOf(team('Blue', { ...runner, name: 'Scout' }, rifleman), dummies));
    expect([...values]).toEqual([0, 0, NaN, NaN, 0, 0]);
    expect(notes.join(' ')).toMatch(/are Blue.*this run only: Runner.*the baseline only: Scout/);
  });

  test('a lone team is found among many', () => {
    const lone = matchupOf(team('Red', rifleman, runner), dummies);
    const { values } = against({ ...lone, attackers: [team('Blue', runner), ...lone.attackers] });
    expect([...values]).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test('a Fight is read by its own metrics', () => {
    const both = matchupOf(
      team('Red', { ...rifleman, weapons: [...rifleman.weapons, { ...runner.weapons[0], type: 'melee' }] }),
      dummies,
    );
    const fight = { ...both, action: 'fight' };
    const [shot, fought] = [both, fight].map((each) => valuesOf(each, 'shareOfWounds', 'entrants')[0]);
    expect(valuesOf(both, 'shareOfWounds', 'entrants', fight)[0]).toBeCloseTo(shot - fought, 12);
  });

  test('with no namesake, it says why', () => {
    expect(against(matchupOf(team('Blue', { ...runner, name: 'Scout' }), dummies)).apart).toContain('No attacker');
  });
});
