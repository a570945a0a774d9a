import { describe, expect, test } from 'vitest';
import { parseMatchupJob } from '@shared/analysis/job';
import { findingsInWords } from '@shared/analysis/matchup/findings-in-words';
import { gridOf } from '@shared/analysis/matchup/grid';
import { gridChart } from '@shared/analysis/matchup/grid-views';
import { attacksToDeal } from '@shared/dice/distribution';
import { solveMatrix } from '@shared/analysis/matchup/matrix';
import { matrixReport } from '@shared/analysis/matchup/report';
import { killTeamModel } from '@shared/games/kill-team/matchup/model';
import { armed, asTarget } from '@shared/games/kill-team/roster/combatant';
import { evaluate } from '@shared/games';

const weapon = (name, type, attacks, hit, damage, rules = {}, unmodelled = []) => ({
  name,
  type,
  attacks,
  hit,
  damage,
  rules,
  unmodelled,
});
const rifle = weapon('Rifle', 'ranged', 4, 4, [3, 4]);
const knife = weapon('Knife', 'melee', 3, 4, [2, 3]);
const red = {
  name: 'Red',
  game: 'kill-team',
  operatives: [
    { name: 'Trooper', count: 3, save: 5, wounds: 7, weapons: [rifle, knife] },
    {
      name: 'Scout',
      count: 1,
      save: 5,
      wounds: 7,
      weapons: [{ ...rifle, name: 'Carbine', rules: { silent: true } }, knife],
    },
    {
      name: 'Sapper',
      count: 1,
      save: 4,
      wounds: 8,
      weapons: [
        rifle,
        weapon('Charge', 'ranged', 4, 3, [5, 6], { limited: 1, range: 3, piercing: 1 }, ['Fuse']),
        weapon('Pick', 'melee', 4, 4, [4, 5], { brutal: true }),
        weapon('Spade', 'melee', 5, 3, [2, 3]),
      ],
    },
    { name: 'Drone', count: 1, save: 4, wounds: 5, weapons: [] },
  ],
};
const blue = {
  name: 'Blue',
  game: 'kill-team',
  operatives: [
    {
      name: 'Giant',
      count: 1,
      save: 2,
      wounds: 30,
      weapons: [weapon('Cannon', 'ranged', 5, 3, [4, 5], { rending: true }), weapon('Fist', 'melee', 4, 3, [5, 6])],
    },
    red.operatives[0],
  ],
};

const matchupOf = (action, attackers, defenders, switches = {}) =>
  parseMatchupJob({ name: 'Test', action, attackers, defenders, switches }).matchup;
const rowsOf = (...args) => {
  const { data } = matrixReport(solveMatrix(matchupOf(...args)));
  return Array.from({ length: data.size }, (_, i) =>
    Object.fromEntries(data.row(i).map((value, c) => [data.columns[c], value])),
  );
};
const find = (rows, attacker, defender) => rows.find((row) => row.attacker === attacker && row.defender === defender);
const usable = (operative, type) => operative.weapons.filter((each) => each.type === type);

describe('a Shoot matrix', () => {
  test('gives each pair the best weapon that evaluate finds', () => {
    const rows = rowsOf('shoot', [red], [blue]);
    expect(rows).toHaveLength(8);
    for (const attacker of red.operatives.slice(0, 3)) {
      for (const defender of blue.operatives) {
        const options = usable(attacker, 'ranged').map((each) => ({
          name: each.name,
          ...evaluate({
            game: 'kill-team',
            action: 'shoot',
            attacker: armed(red, attacker, each),
            defender: asTarget(blue, defender),
          }),
        }));
        const best = options.toSorted((a, b) => b.expectedDamage - a.expectedDamage)[0];
        expect(find(rows, attacker.name, defender.name)).toMatchObject({
          weapon: best.name,
          attackerTeam: 'Red',
          expectedDamage: expect.closeTo(best.expectedDamage, 11),
          killChance: expect.closeTo(best.killChance, 11),
        });
      }
    }
  });

  test('computes equal profiles once, and shows no weapon as no figure', () => {
    expect(solveMatrix(matchupOf('shoot', [red], [red])).model).toMatchObject({
      rows: { length: 2 },
      columns: { length: 3 },
    });
    expect(find(rowsOf('shoot', [red], [blue]), 'Drone', 'Giant')).toMatchObject({
      weapon: null,
      expectedDamage: null,
      killChance: null,
    });
  });

  test.each([
    [{ noLimited: true }, 'Rifle'],
    [{ distance: 4 }, 'Rifle'],
    [{ distance: 3 }, 'Charge'],
  ])('%j leaves the %s', (switches, name) => {
    expect(find(rowsOf('shoot', [red], [blue], switches), 'Sapper', 'Giant').weapon).toBe(name);
  });

  test('switches reach the scenario', () => {
    const switches = {
      cover: true,
      obscured: true,
      vantage: 1,
      attacker: { injured: true, rules: 'Ceaseless' },
      defender: { rules: { feelNoPain: 5 } },
    };
    const expected = evaluate({
      game: 'kill-team',
      action: 'shoot',
      attacker: { attacks: 4, hit: 5, damage: [3, 4], rules: 'Accurate 1, Ceaseless' },
      defender: { save: 5, wounds: 7, rules: 'Cover, Obscured, Feel No Pain 5+' },
    });
    expect(find(rowsOf('shoot', [red], [blue], switches), 'Scout', 'Trooper').expectedDamage).toBeCloseTo(
      expected.expectedDamage,
      11,
    );
  });

  test('the share of wounds is of those left', () => {
    const { shareOfWounds, killChance } = find(
      rowsOf('shoot', [red], [blue], { defender: { injured: true } }),
      'Scout',
      'Trooper',
    );
    // Every hit kills a Trooper on three wounds.
    expect(shareOfWounds).toBeCloseTo(killChance, 12);
  });

  test('attacks needed to kill', () => {
    expect(attacksToDeal([0.5, 0.5], 3)).toBeCloseTo(6, 12);
    expect(attacksToDeal([0, 0, 0.5, 0.5], 5)).toBeCloseTo(2.25, 12);
    expect(attacksToDeal([1], 5)).toBe(Infinity);
  });

  test('refuses a side with nothing to attack with', () => {
    expect(() => matchupOf('shoot', [{ ...red, operatives: [red.operatives[3]] }], [blue])).toThrow(
      /No attacker has a weapon to shoot with/,
    );
  });
});

describe('a Fight matrix', () => {
  test('counts the attacks needed to kill when asked, and keeps its other figures', () => {
    const [plain, counting] = [{}, { attacksToKill: true }].map((switches) =>
      killTeamModel('fight', [red], [red], switches),
    );
    const scenario = counting.profileScenario(0, 0);
    const toKill = attacksToDeal(evaluate(scenario).attacker.distribution, scenario.defender.wounds);
    expect(counting.figuresAt(0, 0)).toEqual([...plain.figuresAt(0, 0), toKill].map((n) => expect.closeTo(n, 10)));
    expect(counting.shown.at(-1).label).toBe('Attacks needed to kill');
  });

  test('has the attacker pick first and the defender answer', () => {
    const sapper = red.operatives[2];
    const edge = (a, b) =>
      evaluate({ game: 'kill-team', action: 'fight', attacker: armed(red, sapper, a), defender: armed(red, sapper, b) })
        .edge;
    const melee = usable(sapper, 'melee');
    const value = Math.max(...melee.map((a) => Math.min(...melee.map((b) => edge(a, b)))));
    const row = find(rowsOf('fight', [red], [red]), 'Sapper', 'Sapper');
    expect(row.killChance - row.deathChance).toBeCloseTo(value, 11);
    expect(
      edge(...[row.weapon, row.defenderWeapon].map((name) => melee.find((each) => each.name === name))),
    ).toBeCloseTo(value, 11);
  });

  test('strikes freely at a defender with no melee weapon, in a scenario that the Calculator takes', () => {
    expect(find(rowsOf('fight', [red], [red]), 'Trooper', 'Drone')).toMatchObject({
      defenderWeapon: null,
      deathChance: 0,
      expectedDamageTaken: 0,
    });
    const { defender } = evaluate(solveMatrix(matchupOf('fight', [red], [red])).scenario(0, 3));
    expect(defender.expectedDamage).toBe(0);
  });
});

describe('the grid', () => {
  const view = { metric: 'expectedDamage', level: 'entrants', sort: 'roster' };
  const matrix = solveMatrix(matchupOf('shoot', [red], [blue]));

  test('averages by count, without the unarmed, and a team cell is that average', () => {
    const { values } = gridOf(matrix, view);
    expect(values[2]).toBeCloseTo((values[0] + 3 * values[1]) / 4, 12);
    expect(values[12]).toBeCloseTo((3 * values[0] + values[3] + values[6]) / 5, 12);
    expect(values[9]).toBeNaN();
    expect(gridOf(matrix, { ...view, level: 'teams' }).values[0]).toBeCloseTo(values[14], 12);
  });

  test('sorts, names weapons and marks what is not modelled', () => {
    const grid = gridOf(matrix, { ...view, sort: 'average' });
    expect(grid.rows.map(({ label }) => label)).toEqual(['Sapper', 'Trooper', 'Scout', 'Drone: no weapon']);
    const chart = gridChart(matrix, view, grid);
    expect(chart.y.notes).toEqual(['Charge', 'Rifle', 'Carbine', '']);
    expect([chart.y.marked, chart.marked]).toEqual([[true, false, false, false], undefined]);
    expect(chart.detail({ panel: 0, x: 0, y: 0 })).toBe('Charge. † Not modelled: Fuse');
    expect(grid.caption).toContain('Not modelled: Fuse.');
  });

  test('shows only what a switch changes', () => {
    const { values } = gridOf(solveMatrix(matchupOf('shoot', [red], [blue], { noLimited: true })), view, matrix);
    expect([values[0], values[3]]).toEqual([0, 0]);
    expect(values[6]).toBeLessThan(0);
  });
});

test('findings name threats, answers, unhandled targets and loadouts', () => {
  const [[threats, unhandled, loadouts]] = findingsInWords(matchupOf('shoot', [red], [blue]));
  expect(threats.lines[0]).toMatch(/^Giant averages .*Best answer: /);
  expect(unhandled.lines).toEqual([expect.stringMatching(/^Giant: at best /)]);
  expect(loadouts.lines).toEqual([expect.stringMatching(/^Sapper: Charge, .* against Rifle/)]);
});
