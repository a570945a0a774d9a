import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evaluate } from '@shared/index';
import { product, range, sum } from '@shared/base/lists';
import { bring } from '@shared/games/kill-team/bring/bring';
import { locksNamed } from '@shared/games/kill-team/bring/lockable';
import { scoreOf } from '@shared/games/kill-team/bring/points';
import { bringSchema } from '@shared/games/kill-team/bring/schema';
import { PointsTable } from '@shared/games/kill-team/bring/table';
import { describeSelected } from '@shared/games/kill-team/selection/fielded';
import { legalityOf, legalityOfSelected } from '@shared/games/kill-team/selection/legality';
import { countsTowards, variantsOf } from '@shared/games/kill-team/selection/limits';
import { loadoutsOf } from '@shared/games/kill-team/selection/loadouts';
import { LegalTeams } from '@shared/games/kill-team/selection/search';
import { SHIPPED_PACKS } from '@shared/games/kill-team/teams/packs';
import { blockReport } from '@shared/publish/block';
import { sourceSchema, workOut } from '@shared/publish/source';
import { hasRealTeams, realTeams } from '../real-teams';
import { MOTHS, RAIDERS } from './invented';

const asking = (more = {}) => bringSchema.parse({ team: MOTHS, opponents: [RAIDERS], ...more });
const pickOf = (result, name) => result.operatives.find((each) => each.name === name);
const only = (situation, more = {}) => ({ situations: [{ weight: 1, ...situation }], ...more });
const candidateOf = (table, label) => table.candidates.find((each) => describeSelected(each) === label).points[0];

describe('the score, against plain scenarios', () => {
  const datacard = (name) => MOTHS.operatives.find((each) => each.name === name);
  const stats = ({ attacks, hit, damage, rules }, more) => ({ attacks, hit, damage, rules: { ...rules, ...more } });
  const weapon = (who, name) => who.weapons.find((each) => each.name === name);
  const overRaiders = (value) => sum(RAIDERS.operatives.map((enemy) => (enemy.count / 4) * value(enemy)));

  function shot(from, gun, at, { cover, targets = 1, rules } = {}) {
    const defender = { save: at.save, wounds: at.wounds, rules: cover ? { cover: 1 } : {} };
    const odds = evaluate({ game: 'kill-team', action: 'shoot', attacker: stats(gun, rules), defender });
    const lost = sum(odds.distribution.map((p, damage) => p * Math.min(damage, at.wounds)));
    return (targets * lost) / at.wounds - odds.selfDamage / from.wounds;
  }
  function fought(from, blade, at) {
    const [attacker, defender] = [
      [from, blade],
      [at, at.weapons.at(-1)],
    ].map(([who, held]) => ({ ...stats(held), wounds: who.wounds }));
    const odds = evaluate({ game: 'kill-team', action: 'fight', attacker, defender });
    return Math.max(0, odds.attacker.expectedDamage / at.wounds - odds.defender.expectedDamage / from.wounds);
  }
  const shooting = (name, gun, how) =>
    overRaiders((enemy) => shot(datacard(name), weapon(datacard(name), gun), enemy, how));
  const perPoint = (how) => (shooting('Warden', 'Rifle', how) + 5 * shooting('Trooper', 'Rifle', how)) / 60;

  test('Range, Hot, Heavy, Torrent and Limited each count', () => {
    const near = new PointsTable(asking({ mix: only({ distance: 6, cover: true, moves: true, targets: 2 }) }));
    const how = { cover: true };
    const gunner = datacard('Gunner');
    const lance = overRaiders((enemy) =>
      Math.max(...['low', 'high'].map((mode) => shot(gunner, weapon(gunner, `Lance (${mode})`), enemy, how))),
    );
    expect(candidateOf(near, 'Gunner (Lance)').shooting).toBeCloseTo(lance / perPoint(how), 9);
    expect(candidateOf(near, 'Gunner (Burner)').shooting).toBeCloseTo(
      shooting('Gunner', 'Burner', { ...how, targets: 2 }) / perPoint(how),
      9,
    );
    expect(candidateOf(near, 'Brute').shooting).toBeCloseTo(shooting('Brute', 'Bomb', how) / 3 / perPoint(how), 9);
    expect(candidateOf(near, 'Gunner (Cannon)').shooting).toBe(0);

    const far = new PointsTable(asking({ mix: only({ distance: 12 }) }));
    expect(candidateOf(far, 'Gunner (Cannon)').shooting).toBeCloseTo(shooting('Gunner', 'Cannon') / perPoint(), 9);
    expect(candidateOf(far, 'Gunner (Burner)').shooting).toBe(0);
  });

  test('melee is what a Fight gains, and survival is the activations that it lasts', () => {
    const table = new PointsTable(asking({ mix: only({ distance: 1 }) }));
    const armed = (name, blade) => ({ ...datacard(name), weapons: [weapon(datacard(name), blade)] });
    const melee = (who) => overRaiders((enemy) => fought(who, who.weapons[0], enemy));
    const lasts = (who) => Math.min(10, 1 / overRaiders((enemy) => fought(enemy, enemy.weapons.at(-1), who)));
    const typical = (of) => of(armed('Warden', 'Fists')) + 5 * of(armed('Trooper', 'Fists'));
    const sword = candidateOf(table, 'Warden (Pistol, Sword)');
    expect(sword.survival).toBeCloseTo((40 * lasts(armed('Warden', 'Sword'))) / typical(lasts), 9);
    // The typical team gains nothing by any Fight here, so attack has no scale of its own.
    expect(typical(melee)).toBe(0);
    expect(sword.melee).toBeGreaterThan(0);
    expect(sword.melee / candidateOf(table, 'Brute').melee).toBeCloseTo(
      melee(armed('Warden', 'Sword')) / melee(armed('Brute', 'Maul')),
      9,
    );
  });

  test("a ploy's gain is for one turning point of three, or for one use", () => {
    const locks = { operatives: MOTHS.pack.selection.typical, without: ['Sights', 'Dusk'] };
    const { ploys } = bring(asking({ mix: only({ distance: 12 }), locks }));
    const gainOf = (name) =>
      (shooting(name, 'Rifle', { rules: { balanced: 1 } }) - shooting(name, 'Rifle')) / perPoint() / 3;
    expect(ploys.map(({ name }) => name)).toEqual(['Volley', 'Snap']);
    expect(ploys[0].gain).toBeCloseTo(gainOf('Warden') + 5 * gainOf('Trooper'), 9);
    expect(ploys[1].gain).toBeCloseTo(Math.max(gainOf('Warden'), gainOf('Trooper')), 9);
  });
});

describe('the search, against every legal team', () => {
  const { candidates, options } = new PointsTable(asking());
  const selected = (counts) => candidates.flatMap((each, i) => (counts[i] ? [{ ...each, count: counts[i] }] : []));
  const legal = product(candidates.map(({ name }) => range(0, { Trooper: 5, Moth: 2 }[name] ?? 1))).filter(
    (counts) => !legalityOfSelected(MOTHS.pack, selected(counts)).problems.length,
  );
  const sets = product(options.map(({ name }) => [[], [name]]))
    .map((set) => set.flat())
    .filter((set) =>
      ['Equipment', 'Vigils'].every(
        (group, i) => options.filter((each) => each.group === group && set.includes(each.name)).length <= [4, 1][i],
      ),
    );

  function bruteForce(table, isAllowed) {
    let best = -Infinity;
    for (const set of sets) {
      const taken = table.options.filter(({ name }) => set.includes(name));
      const values = table.candidates.map(
        ({ points }, i) => scoreOf(points) + sum(taken.map(({ gains }) => scoreOf(gains[i]))),
      );
      for (const counts of legal) {
        const count = (label) => sum(counts.filter((_, i) => describeSelected(candidates[i]) === label));
        if ((set.includes('Dawn') && !count('Medic')) || !isAllowed(count, set)) continue;
        best = Math.max(best, sum(counts.map((n, i) => n * values[i])));
      }
    }
    return best;
  }

  test.each([
    ['the usual mix', {}],
    ['long range', only({ distance: 15 })],
    ['close quarters', only({ distance: 3, moves: true, canCharge: true, targets: 3 }, { survival: 10 })],
  ])('gives the best score and each margin in %s', (_, mix) => {
    const table = new PointsTable(asking({ mix }));
    const result = bring(asking({ mix }));
    expect(legalityOf(result.roster).problems).toEqual([]);
    expect(result.score).toBeCloseTo(
      bruteForce(table, () => true),
      6,
    );
    for (const pick of result.operatives) {
      const next = bruteForce(table, (count) => count(describeSelected({ ...pick, count: 1 })) < pick.count);
      expect(pick.margin, pick.name).toBeCloseTo(result.score - next, 6);
    }
    for (const { name, margin } of result.options.filter(({ isTaken }) => isTaken))
      expect(margin, name).toBeCloseTo(result.score - bruteForce(table, (_, set) => !set.includes(name)), 6);
  });

  test('keeps locks, and a piece that changes no dice takes a place', () => {
    const locks = locksNamed(MOTHS.pack, ['medic', 'moth', 'moth', 'rope'], ['brute']);
    const result = bring(asking({ locks }));
    const isKept = (count, set) => count('Medic') && count('Moth') === 2 && !count('Brute') && set.includes('Rope');
    expect(result.score).toBeCloseTo(bruteForce(new PointsTable(asking()), isKept), 6);
    expect(result.equipment).toHaveLength(4);
    expect(pickOf(result, 'Medic').margin).toBeUndefined();
  });
});

test.each([
  [{ locks: { operatives: [{ name: 'Medic', count: 2 }] } }, 'No legal Moths team has 2 × Medic. Remove a lock.'],
  [{ locks: { options: ['Dusk', 'Dawn'] } }, 'Vigils has Dusk and Dawn locked; allowed: at most 1'],
  [{ locks: { options: ['Ladder'] } }, 'Ladder is locked, but Moths cannot take it.'],
  [{ team: RAIDERS }, 'Critmap does not know how Raiders are picked'],
  [
    { team: { ...MOTHS, operatives: MOTHS.operatives.slice(1) } },
    'No legal team can be made from the operatives in Moths',
  ],
  [{ opponents: [{ ...RAIDERS, operatives: [] }] }, 'Raiders has no operatives.'],
])('refuses %j with its cause', (more, message) => expect(() => bring(asking(more))).toThrow(message));

test('several opponents count alike, and the picks go in a note', () => {
  const opponents = [RAIDERS, MOTHS];
  const result = bring(asking({ opponents }));
  expect(result.score).toBeCloseTo((result.opponents[0].score + result.opponents[1].score) / 2, 9);
  const source = sourceSchema.parse({ kind: 'bring', bring: { team: MOTHS, opponents }, of: 'operatives' });
  const report = blockReport(workOut(source), { show: 'table' });
  expect(report.tables[0].size).toBe(result.operatives.length);
  expect(report.lead.join(' ')).toContain('It measures dice, not objectives');
  expect(report.caption).toContain('Moths field a typical legal team');
});

test("whatever the values, every team's best picks are legal", () => {
  const packs = SHIPPED_PACKS.filter(({ selection }) => selection);
  expect(packs).toHaveLength(49);
  for (const pack of packs) {
    const candidates = pack.operatives.flatMap(({ name }) =>
      loadoutsOf(pack, name).map((loadout) => ({ name, loadout })),
    );
    for (const variant of variantsOf(pack)) {
      const limits = variant.caps.map((cap) => ({ ...cap, counts: (i) => countsTowards(cap, candidates[i]) }));
      const teams = new LegalTeams(pack, variant, candidates, limits);
      const values = fc.array(fc.nat(100), { minLength: candidates.length, maxLength: candidates.length });
      for (const each of teams.exists ? fc.sample(values, { seed: 15, numRuns: 3 }) : []) {
        const { counts } = teams.best(each);
        const picks = candidates.flatMap((candidate, i) => (counts[i] ? [{ ...candidate, count: counts[i] }] : []));
        expect(legalityOfSelected(pack, picks).problems, pack.name).toEqual([]);
      }
    }
  }
});

test.skipIf(!hasRealTeams)("with the community's catalogues, every team's picks are legal", async () => {
  const mix = {
    situations: [
      { weight: 1, distance: 6, moves: true },
      { weight: 1, distance: 12 },
    ],
  };
  for (const team of await realTeams()) {
    const { roster, equipment } = bring(asking({ team, mix }));
    expect(legalityOf(roster).problems, team.name).toEqual([]);
    expect(equipment.length).toBeLessThanOrEqual(4);
  }
});
