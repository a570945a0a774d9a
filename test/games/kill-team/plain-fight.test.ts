import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundOf } from '@shared/games/kill-team/engine/fight/fight';
import { parseScenario } from '@shared/games/scenario';

const upTo = (min, max) => fc.integer({ min, max });
const REDUCE = {
  name: 'Hide',
  when: ['fighting', 'retaliating'],
  edit: { kind: 'damage', op: 'reduce', die: 'any', amount: 1, from: 3 },
};
const ADD = { name: 'Edge', when: ['fighting'], edit: { kind: 'damage', op: 'add', amount: 2, die: 'normal' } };
const fighter = fc.record({
  attacks: upTo(1, 6),
  hit: fc.constant(4),
  damage: fc.tuple(upTo(0, 6), upTo(0, 7)),
  wounds: upTo(1, 20),
  rules: fc.record({ brutal: fc.boolean(), shock: fc.boolean(), resolvesFirst: fc.boolean(), shield: fc.boolean() }),
  effects: fc.subarray([REDUCE, ADD]),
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
    const read = (at) => String(table.payoff.subarray(at, at + 4));
    const starts = round.graphs[0].ends.flatMap((attack) => round.graphs[1].ends.map((defence) => [attack, defence]));
    const general = ([attack, defence]) => {
      const [a, b] = [round.fighterAt(0, attack, 0), round.fighterAt(1, defence, 0)];
      return read(table.opener(a, b) ? table.solve(1, b, a) : table.solve(0, a, b));
    };
    const quick = ([attack, defence]) => String(round.plain.fill([], attack, [defence]));
    expect(starts.map(quick)).toEqual(starts.map(general));
  };
  fc.assert(fc.property(fighter, fighter, stance, stance, agree), { seed: 8, numRuns: 300 });
});
