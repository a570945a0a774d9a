import { expect, test } from 'vitest';
import { evaluate } from '@shared/games';
import { unitRankingAnswer, unrankedSentences } from '@shared/games/warhammer-40k/questions/answers';
import { libraryArmies } from '@shared/games/warhammer-40k/questions/library-armies';
import { bestOnly, rankedScenario, rankUnits } from '@shared/games/warhammer-40k/questions/ranking';
import { unitRankingSchema } from '@shared/games/warhammer-40k/questions/schema';
import { workOut } from '@shared/publish/source';
import { faction, sheet } from '../../../analysis/invent-factions';
import { army, gun, sure, unit } from './invent';

const asking = (own, role, others, more = {}) =>
  unitRankingSchema.parse({ army: army('Mine', own), unit: own.name, role, others, action: 'shoot', ...more });
const alone = (...units) => units.map((each) => army('Foes', each));
const gunner = unit('Gunner', 50, { wounds: 4 }, [sure({ damage: 2 })]);

test('targets are ranked by their share of points lost, for each point that the attacker costs', () => {
  const others = alone(unit('Grunt', 30), unit('Brute', 200, { wounds: 4 }), unit('Pair', 100, { models: 2 }));
  const asked = asking(gunner, 'attacker', others);
  const result = rankUnits(asked);
  expect(result.rows.map(({ name, army, perPoint }) => [name, army, perPoint])).toEqual([
    ['Brute', 'Foes', expect.closeTo(((5 / 6) * 100) / 50, 10)],
    ['Pair', 'Foes', expect.closeTo(((5 / 6) * 50) / 50, 10)],
    ['Grunt', 'Foes', expect.closeTo(((5 / 6) * 30) / 50, 10)],
  ]);
  for (const row of result.rows)
    expect(evaluate(rankedScenario(asked, row)).expectedDamage).toBeCloseTo(row.damage, 10);

  const { list, sentences, caption } = workOut({ kind: 'unit-ranking', ranking: bestOnly(asked, result, 2) });
  expect(list.rows).toEqual(unitRankingAnswer(asked, result).list.rows.slice(0, 2));
  expect(sentences[0]).toContain('The best of 3 targets for Gunner (50 points) is Brute');
  expect(caption).toContain('Only the best 2 are listed.');
});

test('attackers are ranked by their own cost in their best mode, and none is dropped', () => {
  const modes = [1, 3].map((damage) => sure({ name: `Mode ${damage}`, modeOf: 'Gun', damage }));
  const others = alone(
    unit('Dear', 100, {}, modes),
    unit('Cheap', 10, {}, [sure({ unmodelled: ['Odd rule'] })]),
    unit('Brawler', 10, {}, []),
    unit('Free', 0),
    unit('Swarm', 10, {}, [gun({ count: 600, attacks: 2 })]),
  );
  const asked = asking(gunner, 'target', others);
  const result = rankUnits(asked);
  expect(result.rows).toMatchObject([
    { name: 'Cheap', perPoint: expect.closeTo(((5 / 6) * 12.5) / 10, 10), unmodelled: ['Odd rule'] },
    { name: 'Dear', perPoint: expect.closeTo(((5 / 6) * 37.5) / 100, 10), weapons: 'Mode 3' },
  ]);
  expect(unrankedSentences(result)).toEqual([
    'Not ranked (it has no ranged weapon): Brawler.',
    'Not ranked (it has no points): Free.',
    expect.stringMatching(/1,200 attacks.*: Swarm\.$/),
  ]);
  expect(unitRankingAnswer(asked, result).caption).toContain('Not modelled: Odd rule.');
  expect(evaluate(rankedScenario(asked, result.rows[1])).expectedDamage).toBeCloseTo(2.5, 10);
});

test('an ability for the whole army helps the unit that is asked about', () => {
  const edits = [{ kind: 'change', stat: 'attacks', by: 1 }];
  const chief = unit('Chief', 50, {}, [], { modifiers: [{ name: 'Orders', side: 'attack', covers: 'army', edits }] });
  const asked = asking(gunner, 'attacker', alone(unit('Brute', 100, { wounds: 9 })), {
    army: army('Mine', chief, gunner),
  });
  const [row] = rankUnits(asked).rows;
  expect(row.damage).toBeCloseTo((5 / 6) * 4, 10);
  expect(evaluate(rankedScenario(asked, row)).expectedDamage).toBeCloseTo(row.damage, 10);
});

test('a unit that cannot be ranked says why', () => {
  const others = alone(gunner);
  expect(() => rankUnits(asking(gunner, 'attacker', others, { action: 'fight' }))).toThrow('no melee weapon');
  expect(() => rankUnits(asking(gunner, 'attacker', others, { unit: 'Ghost' }))).toThrow('allowed: Gunner');
});

test('the library gives a shared datasheet once, Legends on request, and names what it cannot build', () => {
  const broken = sheet('Broken');
  broken.entry.rows = [];
  const factions = [
    faction('Lender', [sheet('Shared'), sheet('Spare')], { library: true }),
    faction('Reds', [sheet('Shared'), sheet('Old', { legends: true }), broken]),
    faction('Blues', [sheet('Shared')]),
    faction('Greens', [], { missing: ['Green Library'] }),
  ];
  const namesFor = (filter) =>
    libraryArmies(filter, factions).armies.map(({ name, units }) => `${name} ${units[0].name}`);
  expect(namesFor({})).toEqual(['Reds Shared', 'Lender Spare']);
  expect(namesFor({ factionId: 'blues' })).toEqual(['Blues Shared']);
  expect(namesFor({ factionId: 'reds', legends: true })).toEqual(['Reds Shared', 'Reds Old [Legends]']);
  expect(libraryArmies({}, factions).unbuilt).toMatchObject([{ name: 'Broken', army: 'Reds' }]);
  expect(() => namesFor({ factionId: 'greens' })).toThrow('Greens has no datasheets. It needs Green Library.');
});
