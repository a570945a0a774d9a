import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clearCaches } from '@shared/base/cache';
import { eachEnding } from '@shared/games/kill-team/engine/fight/endings';
import { roundOf } from '@shared/games/kill-team/engine/fight/fight';
import { parseScenario } from '@shared/games/scenario';

const upTo = (min, max) => fc.integer({ min, max });
const REDUCE = {
  name: 'Hide',
  when: ['fighting', 'retaliating'],
  edit: { kind: 'damage', op: 'reduce', die: 'any', amount: 1, from: 3 },
};
const ADD = { name: 'Edge', when: ['fighting'], edit: { kind: 'damage', op: 'add', amount: 2, die: 'normal' } };
const move = (name, uses?) => ({
  name,
  when: ['fighting', 'retaliating'],
  edit: { kind: 'move', move: name },
  optional: name !== 'shock',
  uses,
});
const MOVES = [move('early-block'), move('strike-on-death'), move('shock', 2)];
const fighter = fc.record({
  attacks: upTo(1, 6),
  hit: fc.constant(4),
  damage: fc.tuple(upTo(0, 6), upTo(0, 7)),
  wounds: upTo(1, 20),
  rules: fc.record({
    brutal: fc.boolean(),
    shock: fc.boolean(),
    resolvesFirst: fc.boolean(),
    shield: fc.boolean(),
    devastating: fc.constantFrom(0, 0, 4),
  }),
  effects: fc.subarray([REDUCE, ADD, ...MOVES]),
});
const stance = fc.constantFrom('duel', 'aggressive', 'defensive', 'strike');

test('the quick table and the general one agree on every starting position', () => {
  const agree = (attacker, defender, attackerStance, defenderStance) => {
    const round = roundOf(
      parseScenario({
        game: 'kill-team',
        action: 'fight',
        attacker,
        defender,
        play: { attackerStance, defenderStance },
      }),
    );
    const { table } = round;
    const starts = round.graphs[0].ends.flatMap((attack) => round.graphs[1].ends.map((defence) => [attack, defence]));
    const general = ([attack, defence]) => {
      const lost = [
        Math.min(attacker.wounds, round.openingLoss(0, attack, defence).length - 1),
        Math.min(defender.wounds, round.openingLoss(1, defence, attack).length - 1),
      ];
      const [a, b] = [round.fighterAt(0, attack, lost[0]), round.fighterAt(1, defence, lost[1])];
      const at = table.opener(a, b) ? table.solve(1, b, a) : table.solve(0, a, b);
      const [kill, death, dealt, taken] = table.payoff.subarray(at, at + 4);
      return String([kill, death, dealt + lost[1], taken + lost[0]]);
    };
    const quick = ([attack, defence]) => String(round.plain.fill([], attack, [defence]));
    expect(starts.map(quick)).toEqual(starts.map(general));
  };
  fc.assert(fc.property(fighter, fighter, stance, stance, agree), { seed: 8, numRuns: 600 });
});

test.each([
  ['plain', {}],
  ['certain', { justAScratch: true }],
  ['rolled', { feelNoPain: 4 }],
])('a %s round is still right once its memory has gone to another', (_, rules) => {
  const roundWith = (damage) => {
    const both = { attacks: 4, hit: 3, damage, wounds: 12, rules };
    return roundOf(parseScenario({ game: 'kill-team', action: 'fight', attacker: both, defender: both }));
  };
  const endingsOf = (round) => {
    const endings = [];
    eachEnding([[round, 1]], (...ending) => endings.push(ending));
    return endings;
  };
  const round = roundWith([3, 4]);
  const before = endingsOf(round);
  clearCaches();
  const other = roundWith([5, 7]);
  const others = endingsOf(other);
  expect(others).not.toEqual(before);
  expect(endingsOf(round)).toEqual(before);
  expect(endingsOf(other)).toEqual(others);
});
