// A matchup solves one cell for all the operatives that play alike. These teams differ in little but what rules ask
// about, so a difference that the lineup overlooks would put two unlike pairs in one cell.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modelOf } from '@shared/analysis/matchup/plan';
import { evaluate } from '@shared/games';
import { CIRCUMSTANCES } from '@shared/games/kill-team/effects/facts';
import { killTeamRules } from '@shared/games/kill-team/rules';
import { SHIPPED_PACKS } from '@shared/games/kill-team/teams/packs';
import { operative, teamOf, testsInPack, weapon } from './pack-teams';

const PACKS = SHIPPED_PACKS.filter(({ operatives }) => operatives.length);
const MOST_PICKS = 5;

function randomFrom(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 1000 });
  let at = 0;
  const below = (n) => numbers[at++ % numbers.length] % n;
  return { below, oneOf: (list) => list[below(list.length)], someOf: (list, odds) => list.filter(() => !below(odds)) };
}

function sideOf(pack, enemy, type, { below, oneOf, someOf }) {
  const tests = [pack, enemy].flatMap(testsInPack);
  const asked = (fact) => [
    ...new Set(tests.filter((each) => each.fact === fact).flatMap(({ is, name }) => is ?? name)),
  ];
  const valueOf = (key) => ({ flag: true, roll: 5 })[killTeamRules.byKey.get(key).value.kind] ?? 1;
  const arm = () => {
    const keys = someOf([...asked('rule'), 'piercing', 'rending'], 5).filter((key) => key !== 'range');
    const rules = Object.fromEntries(keys.map((key) => [key, valueOf(key)]));
    return { ...weapon(oneOf([...asked('weapon'), 'plain']), type, rules), attacks: 2 };
  };
  const circumstances = (odds) => ({
    facts: Object.fromEntries(
      someOf(Object.entries(CIRCUMSTANCES), odds).map(([fact, values]) => [fact, oneOf(Object.keys(values))]),
    ),
    tokens: Object.fromEntries(someOf(asked('token'), odds).map((name) => [name, below(3)])),
    switches: Object.fromEntries(someOf(asked('switch'), odds).map((name) => [name, below(4) > 0])),
  });
  const picked = (most) => {
    const entries = Array.from({ length: most }, () => oneOf(pack.entries.filter(({ clauses }) => clauses)));
    const oneToAGroup = new Map(entries.filter(Boolean).map(({ id, group }) => [group ?? id, id]));
    return Object.fromEntries([...oneToAGroup.values()].map((id) => [id, true]));
  };
  const operatives = Array.from({ length: 4 }, () =>
    operative(oneOf(pack.operatives).name, [arm(), arm()], {
      wounds: oneOf([6, 6, 10]),
      apl: oneOf([2, 2, 3]),
      ...(!below(3) && { ...circumstances(3), picks: picked(1) }),
      ...(!below(5) && { rules: { cover: 1 } }),
    }),
  );
  return {
    team: teamOf(pack.id, operatives),
    side: { ...circumstances(2), picks: picked(MOST_PICKS), injured: !below(4) },
  };
}

function figuresOf(scenario) {
  const odds = evaluate(scenario);
  return scenario.action === 'shoot'
    ? [odds.expectedDamage, odds.killChance]
    : [odds.attacker, odds.defender].flatMap(({ expectedDamage, killChance }) => [expectedDamage, killChance]);
}

test.each(['shoot', 'fight'])(
  'to %s, every cell equals the scenario that it opens, with every pack on each side',
  (action) => {
    let [pairs, cells] = [0, 0];
    for (let seed = 0; seed < PACKS.length; seed++) {
      const random = randomFrom(seed);
      const packs = [seed, seed + 7].map((i) => PACKS[i % PACKS.length]);
      const [a, b] = packs.map((pack, i) =>
        sideOf(pack, packs[1 - i], action === 'shoot' ? 'ranged' : 'melee', random),
      );
      const switches = {
        attacker: a.side,
        defender: b.side,
        distance: random.oneOf([0, 2, 3, 6, 7, 12]),
        cover: !random.below(3),
        obscured: !random.below(6),
        bare: !random.below(12),
      };
      const model = modelOf({ name: 'Test', action, attackers: [a.team], defenders: [b.team], switches });
      const [rows, columns] = [model.attackers, model.defenders].map((side) =>
        side.flatMap(({ choices }, entrant) => choices.map((choice, i) => ({ ...choice, at: [entrant, i] }))),
      );
      for (const row of rows)
        for (const column of columns) {
          const [scenario] = model.scenariosOf(...row.at, ...column.at);
          const stored = model.figuresAt(row.profile, column.profile);
          const gaps = figuresOf(scenario).map((figure, i) => Math.abs(figure - stored[i]));
          const where = `seed ${seed}: ${scenario.attacker.name} against ${scenario.defender.name}`;
          expect(Math.max(...gaps), where).toBeLessThan(1e-9);
        }
      pairs += rows.length * columns.length;
      cells += model.rows.length * model.columns.length;
    }
    // Or the test would prove nothing.
    expect(cells).toBeLessThan(0.9 * pairs);
  },
  120_000,
);

test('cover tells two fighters apart when the enemy asks about it', () => {
  const condition = { fact: 'cover', of: 'enemy' };
  const effects = [
    { name: 'Flush out', when: ['fighting'], condition, edit: { kind: 'stat', stat: 'attacks', by: 1 } },
  ];
  const arms = [weapon('Knife', 'melee')];
  const operatives = [operative('Open', arms), operative('Hidden', arms, { rules: { cover: 1 } })];
  const teams = [{ name: 'Plain', game: 'kill-team', operatives }];
  const model = modelOf({ action: 'fight', attackers: teams, defenders: teams, switches: { attacker: { effects } } });
  expect(model.figuresAt(0, 1)[1]).toBeGreaterThan(model.figuresAt(0, 0)[1]);
});
