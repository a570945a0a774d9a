import fc from 'fast-check';
import { expect, test } from 'vitest';
import { product, range, sum } from '@shared/base/lists';
import { evaluate } from '@shared/games';
import { targetsAnswer } from '@shared/games/warhammer-40k/questions/answers';
import { targetsSchema } from '@shared/games/warhammer-40k/questions/schema';
import { bestAssignment, totalOf } from '@shared/games/warhammer-40k/questions/search';
import { pickTargets } from '@shared/games/warhammer-40k/questions/targets';
import { gunOf } from '@shared/games/warhammer-40k/roster/army';
import { fieldedUnits } from '@shared/games/warhammer-40k/roster/fielded';
import { workOut } from '@shared/publish/source';
import { slowAttack } from '../../../reference/warhammer';
import { army, gun, sure, unit } from './invent';

const asking = (mine, theirs, more = {}) =>
  targetsSchema.parse({ mine: army('Mine', ...mine), theirs: army('Theirs', ...theirs), action: 'shoot', ...more });
const pick = (...given) => pickTargets(asking(...given));
const shooters = (...guns) => guns.map((each, i) => unit(`Unit ${i}`, 100, {}, [each]));

test('a second gun leaves a target that the first has most likely killed', () => {
  const { units, total, greedy, isBest } = pick(shooters(sure(), sure()), [unit('Dear', 120), unit('Cheap', 60)]);
  expect(units.map(({ target }) => target).sort()).toEqual(['Cheap', 'Dear']);
  expect(total).toBeCloseTo((180 * 5) / 6, 10);
  expect(greedy).toBeCloseTo((120 * 35) / 36, 10);
  expect(isBest).toBe(true);
  const second = units.find(({ target }) => target === 'Cheap');
  expect(second).toMatchObject({ next: 'Dear', bestAlone: 'Dear' });
  expect(second.adds).toBeCloseTo(50, 10);
  expect(second.margin).toBeCloseTo(50 - (120 * 5) / 36, 10);
});

test('to wipe a unit out, guns gang up on it', () => {
  const { targets, total } = pick(shooters(sure(), sure()), [unit('Big', 120, { wounds: 2 }), unit('Small', 30)], {
    goal: 'wipes',
  });
  expect(targets[0].attackers).toEqual(['Unit 0', 'Unit 1']);
  expect(total).toBeCloseTo((120 * 25) / 36, 10);
});

const small = (min, max) => fc.integer({ min, max });
const guns = fc
  .record({
    attacks: small(1, 2),
    strength: small(3, 6),
    ap: small(-2, 0),
    damage: fc.constantFrom(1, 2, 'D3'),
    rules: fc.constantFrom({}, { precision: true }, { devastatingWounds: true }),
  })
  .map(gun);
const bodies = fc.record({ models: small(1, 2), toughness: small(3, 5), save: small(3, 6), wounds: small(1, 3) });

test('the total is the best of every choice of targets, each played out by the slow solver', () => {
  const cases = fc.tuple(
    fc.array(guns, { minLength: 3, maxLength: 3 }),
    fc.array(bodies, { minLength: 3, maxLength: 3 }),
    fc.constantFrom('points', 'wipes'),
  );
  const property = fc.property(cases, ([weapons, [a, b, c], goal]) => {
    const theirs = [unit('A', 90, a), unit('B', 70, b), unit('C', 40, c, [], { leads: 'B' })];
    const enemies = fieldedUnits(army('Theirs', ...theirs));
    const result = pick(shooters(...weapons), theirs, { goal });
    const slow = (target, some) => slowAttack({ target, weapons: some.map(gunOf) });
    const worth = ({ target, points }, some) => {
      const alone = (each) => Math.round(1e9 * slow(target, [each]).expectedDamage);
      const odds = slow(
        target,
        some.toSorted((x, y) => alone(y) - alone(x)),
      );
      const wounds = sum([target, ...(target.others ?? [])].map((group) => group.models * group.wounds));
      return points * (goal === 'wipes' ? odds.killChance : odds.expectedDamage / wounds);
    };
    const totals = product(weapons.map(() => [-1, 0, 1])).map((aims) =>
      sum(
        enemies.map((enemy, t) =>
          worth(
            enemy,
            weapons.filter((_, u) => aims[u] === t),
          ),
        ),
      ),
    );
    expect(result.total).toBeCloseTo(Math.max(...totals), 9);
    result.targets.forEach(({ name, attackers, damage, modelsSlain, killChance }) => {
      const odds = slow(
        enemies.find((each) => each.name === name).target,
        attackers.map((name) => weapons[name.at(-1)]),
      );
      expect(damage).toBeCloseTo(odds.expectedDamage, 10);
      expect(modelsSlain).toBeCloseTo(odds.expectedModelsSlain, 10);
      expect(killChance).toBeCloseTo(odds.killChance, 10);
    });
  });
  fc.assert(property, { seed: 16, numRuns: 25 });
});

test('Blast counts only the models that earlier units left alive', () => {
  const mine = shooters(sure({ attacks: 3 }), sure({ rules: { blast: 1 } }));
  const [{ damage }] = pick(mine, [unit('Mob', 100, { models: 5 })]).targets;
  // The second unit has its extra attack only if all three of the first's fail.
  expect(damage).toBeCloseTo((5 / 6) * (3 + 1 + 1 / 216), 10);
});

test('each unit keeps its own abilities, and one that asks for a hurt target waits for it', () => {
  const edits = [{ kind: 'change', stat: 'attacks', by: 1 }];
  const modifiers = [{ name: 'Scent', side: 'attack', when: { targetStrength: ['belowHalf'] }, edits }];
  const mine = [unit('First', 100, {}, [sure({ damage: 6 })]), unit('Second', 100, {}, [sure()], { modifiers })];
  const damageWith = (warhammer) =>
    pick(mine, [unit('Beast', 100, { wounds: 10 })], { switches: { warhammer } }).targets[0].damage;
  expect(damageWith({})).toBeCloseTo((5 / 6) * (6 + 1 + 5 / 6), 10);
  expect(damageWith({ bare: true })).toBeCloseTo((5 / 6) * (6 + 1), 10);
});

test('the search is the best of all for a small army, and no one move improves it for a large one', () => {
  const tables = fc.array(fc.array(small(0, 90), { minLength: 3, maxLength: 3 }), { minLength: 9, maxLength: 9 });
  const property = fc.property(tables, (kills) => {
    const worth = (t, units) => (t + 2) * (1 - units.reduce((lives, u) => lives * (1 - kills[u][t] / 100), 1));
    const total = (aims) => totalOf(aims, 3, worth);
    const every = product(range(1, 6).map(() => [0, 1, 2]));
    expect(total(bestAssignment(6, 3, worth))).toBeCloseTo(Math.max(...every.map(total)), 10);
    const found = bestAssignment(9, 3, worth, 0);
    const moved = found.flatMap((_, u) => [0, 1, 2].map((t) => total(found.with(u, t))));
    expect(Math.max(...moved)).toBeLessThan(total(found) + 1e-9);
  });
  fc.assert(property, { seed: 16, numRuns: 20 });
});

test('what takes no part is named, and a row is the attack that the Calculator gives', () => {
  const mine = [
    ...shooters(gun(), gun()),
    unit('Brawlers', 50, {}, []),
    unit('Swarm', 50, {}, [gun({ count: 600, attacks: 2 })]),
  ];
  const asked = asking(mine, [unit('Foe', 80), unit('Free', 0)], { without: { mine: ['Unit 1'] } });
  const result = pickTargets(asked);
  const answer = targetsAnswer(asked, result, 'units');
  expect(answer.sentences.slice(1)).toEqual([
    'Cannot shoot: Brawlers.',
    'Never picked, for having no points: Free.',
    'Too large to solve, so never picked: Swarm against Foe; Swarm against Free.',
  ]);
  expect(answer.caption).toContain('Left out: Unit 1.');
  expect(result.isBest).toBe(false);
  expect(80 * evaluate(result.units[0].scenario).expectedDamage).toBeCloseTo(result.total, 10);
  expect(workOut({ kind: 'targets', targets: asked, of: 'units' })).toEqual(answer);
});

test('a question with no answer says why', () => {
  expect(() => pick(shooters(gun()), [unit('Foe', 80)], { action: 'fight' })).toThrow('no unit in play that can fight');
  expect(() => pick(shooters(gun()), [unit('Free', 0)])).toThrow('no unit in play with points');
  expect(() => pick(shooters(...Array(41).fill(gun())), [unit('Foe', 80)])).toThrow('allowed: at most 40');
});
