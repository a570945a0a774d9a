import { describe, expect, test } from 'vitest';
import { rankEffects, rankingAnswer } from '@shared/analysis/effect-ranking';
import { jobFromFlags } from '@shared/analysis/matchup/flags';
import { matchupName, switchSections, withRosters } from '@shared/analysis/matchup/matchup';
import { solveMatrix } from '@shared/analysis/matchup/matrix';
import { gridOf } from '@shared/analysis/matchup/grid';
import { gridChart } from '@shared/analysis/matchup/grid-views';
import { firstView } from '@shared/analysis/matchup/report';
import { BUILT_IN } from '@shared/games/roster';
import { evaluate, matrix } from '@shared/index';
import { operative, teamOf, weapon } from './pack-teams';

const kasrkin = teamOf(
  'kasrkin',
  [operative('Trooper', [weapon('Hot-shot lasgun', 'ranged'), weapon('Gun butt', 'melee', {}, [2, 3])])],
  { equipment: [weapon('Combat dagger', 'melee'), weapon('Krak grenade', 'ranged', { range: 6 }, [4, 5])] },
);
const plague = teamOf('plague-marines', [operative('Plague Marine Champion', [weapon('Sword', 'melee')])]);
const arms = [weapon('Boltgun', 'ranged'), weapon('Chainsword', 'melee')];
const legion = teamOf('legionaries', [operative('Legionary Warrior', arms), operative('Legionary Anointed', arms)]);
const packless = ({ pack: _p, packId: _i, ...team }) => team;

const matchupOf = (a, b, switches = {}, action = 'shoot') => ({
  name: 'Test',
  action,
  attackers: a,
  defenders: b,
  switches,
});
const run = (a, b, flags = {}) => matrix({ attackers: [a], defenders: [b], ...flags });
const damage = (...args) => run(...args).rows[0].expectedDamage;
const byHand = (attackerRules, defenderRules) =>
  evaluate({
    game: 'kill-team',
    action: 'shoot',
    attacker: { attacks: 4, hit: 3, damage: [3, 4], rules: attackerRules },
    defender: { save: 4, wounds: 9, rules: defenderRules },
  }).expectedDamage;
const RESILIENT = { feelNoPain: 4, feelNoPainFrom: 3 };

describe('figures', () => {
  test('team rules are on by default, and bare gives the rows of teams without them', () => {
    expect(damage(kasrkin, plague)).toBeCloseTo(byHand({}, RESILIENT), 12);
    expect(damage(kasrkin, plague, { bare: true })).toBeCloseTo(byHand({}, {}), 12);
    const bare = run(kasrkin, legion, { bare: true });
    expect(bare.rows).toEqual(run(packless(kasrkin), packless(legion)).rows);
    expect(bare.caption).toContain('Bare datacards, without team rules.');
  });

  test('a pack that a program has changed in place is read afresh', () => {
    const team = structuredClone(plague);
    expect(damage(kasrkin, team)).toBeCloseTo(byHand({}, RESILIENT), 12);
    team.pack.entries.find(({ name }) => name === 'Disgustingly Resilient').clauses = [
      { when: ['shot'], edit: { kind: 'rule', op: 'have', rule: 'cover', value: 1 } },
    ];
    expect(damage(kasrkin, team)).toBeCloseTo(byHand({}, { cover: 1 }), 12);
  });

  test('a pick applies when its facts are given', () => {
    const use = (...names) => ({ attacker: { use: names } });
    expect(damage(kasrkin, plague, use('elimination'))).toBeCloseTo(byHand({ piercingCrits: 1 }, RESILIENT), 12);
    expect(damage(kasrkin, plague, use('Foregrip'))).toBeCloseTo(byHand({}, RESILIENT), 12);
    expect(damage(kasrkin, plague, { ...use('Foregrip'), distance: 3 })).toBeCloseTo(
      byHand({ accurate: 1 }, RESILIENT),
      12,
    );
    const scanned = { ...use('Elimination Pattern'), cover: true, defender: { token: ['Scan'] } };
    expect(damage(kasrkin, plague, scanned)).toBeCloseTo(byHand({ piercingCrits: 1 }, { ...RESILIENT, cover: 1 }), 12);
    const ready = { ...use('Fickle Fates'), defender: { status: 'ready' } };
    expect(damage(legion, kasrkin, ready)).toBeCloseTo(byHand({ balanced: 1 }, {}), 12);
  });

  test("a ploy's place is met until it is turned off", () => {
    const use = ['Clearance Sweep'];
    expect(damage(kasrkin, plague, { attacker: { use } })).toBeCloseTo(byHand({ ceaseless: true }, RESILIENT), 12);
    expect(damage(kasrkin, plague, { attacker: { use, switch: ['in the sweep=off'] } })).toBe(damage(kasrkin, plague));
  });

  test("a side's choice takes the place of the roster's own", () => {
    const khorne = { ...legion, picks: { khorne: true } };
    expect(damage(khorne, kasrkin, { attacker: { use: ['tzeentch'] } })).toBeCloseTo(byHand({ severe: true }, {}), 12);
    expect(run(khorne, kasrkin).caption).toContain('Attackers: Khorne.');
  });

  test('equipment adds its weapon, once', () => {
    const weapons = (team, picks) =>
      solveMatrix(matchupOf([team], [plague], { attacker: { picks } }, 'fight')).model.attackers[0].choices.map(
        ({ weapon }) => weapon,
      );
    expect(weapons(kasrkin, {})).toEqual(['Gun butt']);
    expect(weapons(kasrkin, { combatDaggers: true })).toEqual(['Gun butt', 'Combat dagger']);
    const carrying = { ...kasrkin, operatives: [operative('Trooper', [kasrkin.equipment[0]])] };
    expect(weapons(carrying, { combatDaggers: true })).toEqual(['Combat dagger']);
  });

  test('a stored matchup of a team with no copy of its pack stays bare', () => {
    const { pack: _, ...stored } = plague;
    const solved = solveMatrix(matchupOf([packless(kasrkin)], [stored]));
    expect(solved.figures[0]).toBeCloseTo(byHand({}, {}), 12);
    expect(solved.model.caption).toContain('Bare datacards');
  });
});

describe('words', () => {
  test('names and captions say whether team rules were on, what was picked and what is not modelled', () => {
    const flags = { attacker: { use: ['Fickle', 'Chaos Talismans'] }, defender: { status: 'ready' } };
    const { caption, rows } = run(legion, kasrkin, flags);
    expect(caption).toContain('Team rules are on. Attackers: Fickle Fates (1 CP), Chaos Talismans. Defenders: ready.');
    expect(rows[0].unmodelled).toEqual(['Chaos Talismans']);
    expect(run(legion, BUILT_IN[0]).caption).toContain('Team rules are on, but not for Line infantry.');
    const name = (switches) => matchupName(matchupOf([legion], [kasrkin], switches));
    expect(name({ attacker: { picks: { khorne: true } } })).toBe('Legionaries vs Kasrkin (Shoot, Khorne)');
    expect(name({ bare: true })).toBe('Legionaries vs Kasrkin (Shoot, bare datacards)');
  });

  test('a cell lists the rules that are on, and those that wait on a fact', () => {
    const solved = solveMatrix(matchupOf([kasrkin], [plague], { attacker: { picks: { foregrip: true } } }));
    const view = firstView(solved);
    const detail = gridChart(solved, view, gridOf(solved, view)).detail({ x: 0, y: 0 });
    expect(detail).toContain('On for the defender: Disgustingly Resilient.');
    expect(detail).toContain('Waiting on a fact that is not given: Foregrip.');
  });

  test.each([
    [
      { attacker: { use: ['Tzench'] } },
      /--use "Tzench" is not a choice.* of Legionaries.*nearest: Tzeentch.*allowed: Khorne/,
    ],
    [{ defender: { use: ['Khorne'] } }, /--enemy-use "Khorne" is not .* of Kasrkin/],
    [{ attacker: { use: ['Mal'] } }, /"Mal" could be any of Malignant Aura, Malefic Blades/],
    [{ attacker: { use: ['Astartes'] } }, /"Astartes" cannot be picked/],
    [{ attacker: { use: ['Khorne', 'Nurgle'] } }, /Marks of Chaos has Khorne and Nurgle on; allowed: at most 1/],
    [{ attacker: { use: ['Malefic'] } }, /gives Malefic Blade, which the roster's equipment lacks/],
    [{ bare: true, attacker: { use: ['Khorne'] } }, /--bare leaves them all out/],
    [{ defender: { token: ['posion'] } }, /--enemy-token "posion" is not a token/],
    [{ attacker: { token: ['poison=many'] } }, /allowed: NAME or NAME=2/],
    [{ attacker: { movement: 'flew' } }, /movement/],
  ])('%j is refused', (flags, message) => expect(() => run(legion, kasrkin, flags)).toThrow(message));

  test('a Kill Team flag is refused for armies', () => {
    const army = BUILT_IN.filter(({ game }) => game !== 'kill-team').slice(0, 1);
    expect(() => jobFromFlags('shoot', army, army, { defender: { status: 'ready' } })).toThrow(
      '--enemy-status is for Kill Team',
    );
  });
});

describe('the form', () => {
  const shown = (matchup) => switchSections(matchup).flatMap(({ fields }) => fields.filter(({ common }) => common));
  const paths = (...args) => shown(matchupOf(...args)).map(({ path }) => path);

  test("each side has its own team's options for its role, and the facts that those now on ask about", () => {
    const plain = paths([legion], [kasrkin]);
    expect(plain).toEqual(
      expect.arrayContaining(['bare', 'attacker.picks.tzeentch', 'defender.picks.engageFromCover']),
    );
    for (const path of ['attacker.picks.engageFromCover', 'defender.picks.foregrip', 'defender.facts.status'])
      expect(plain).not.toContain(path);
    expect(paths([legion], [kasrkin], { attacker: { picks: { fickleFates: true } } })).toContain(
      'defender.facts.status',
    );
    expect(paths([legion], [kasrkin], { bare: true }).join()).not.toContain('picks');
  });

  test('a side of many teams shows what they share, and names the team of any other pick', () => {
    const picks = (switches) =>
      shown(matchupOf([legion, kasrkin], [plague], switches))
        .filter(({ path }) => path.startsWith('attacker.picks'))
        .map(({ label }) => label);
    expect(picks({})).toContain('Command Re-roll');
    expect(picks({}).join()).not.toContain('Tzeentch');
    expect(picks({ attacker: { picks: { tzeentch: true } } })).toContain('Tzeentch (Legionaries)');
  });

  test('another team keeps only the picks that it can take', () => {
    const matchup = matchupOf([legion], [plague], { attacker: { picks: { khorne: true, commandReRoll: true } } });
    expect(withRosters(matchup, 'attackers', [kasrkin]).switches).toEqual({
      attacker: { picks: { commandReRoll: true } },
    });
  });
});

test("the ranking has the team's own options with their costs and assumptions, and no preset", () => {
  const asked = { team: kasrkin, opponent: legion, presets: true };
  const ranked = rankEffects(asked);
  const row = (name) => ranked.find((each) => each.name === name);
  const own = kasrkin.pack.entries.map(({ name }) => name);
  expect(ranked.filter(({ name }) => !own.includes(name))).toEqual([]);
  expect(row('Combat Daggers').gains.map((gain) => gain > 0)).toEqual([false, false, true, true]);
  expect(row('Engage From Cover')).toMatchObject({ cost: '1 CP', assumes: 'you are in cover' });
  expect(row('Long-range Scope').assumes).toBe('the enemy is in cover and the enemy is 7" away');
  expect(row('Long-range Scope').gains[0]).toBeGreaterThan(0);
  const kill = (use) => run(kasrkin, legion, { distance: 3, objective: 'kill', attacker: { use } }).rows[0].killChance;
  expect(row('Foregrip').assumes).toBe('the enemy is 3" away');
  expect(row('Foregrip').gains[0]).toBeCloseTo(kill(['Foregrip']) - kill([]), 12);
  expect(rankingAnswer(asked, ranked).caption).toMatch(/Foregrip assumes that the enemy is 3" away.*Team rules are on/);
});
