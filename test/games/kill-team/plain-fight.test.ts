import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundOf } from '@shared/games/kill-team/engine/fight/fight';
import { parseScenario } from '@shared/games/scenario';

const upTo = (min, max) => fc.integer({ min, max });
const fighter = fc.record({
  attacks: upTo(1, 6),
  hit: fc.constant(4),
  damage: fc.tuple(upTo(0, 6), upTo(0, 7)),
  wounds: upTo(1, 20),
  rules: fc.record({ brutal: fc.boolean(), shock: fc.boolean(), resolvesFirst: fc.boolean() }),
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
    const starts = round.graphs[0].ends.flatMap((attack) =>
      round.graphs[1].ends.map((defence) => [round.fighterAt(0, attack, 0), round.fighterAt(1, defence, 0)]),
    );
    expect(table.plain).toBeDefined();
    const quick = ([a, b]) => {
      const payoff = [0, 0, 0, 0];
      table.addStart(table.starts.numberOf(0, a), table.starts.numberOf(1, b), 1, payoff, 0);
      return String(payoff);
    };
    expect(starts.map(quick)).toEqual(
      starts.map(([a, b]) => read(table.opener(a, b) ? table.solve(1, b, a) : table.solve(0, a, b))),
    );
  };
  fc.assert(fc.property(fighter, fighter, stance, stance, agree), { seed: 8, numRuns: 300 });
});
