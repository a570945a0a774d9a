import type { GameGraph } from '../../../../dice/game-graph';
import { StateTable } from '../../../../dice/state-table';
import type { Stance } from '../../schema';
import type { AttackState } from '../../state';
import { critsOf } from '../dice-step/result';
import type { Response } from '../fight/blows';
import { fighterRulesOf, spentIn, withMover, woundsLeft } from '../fight/fighter';
import type { Move } from '../fight/moves';
import { Round } from '../fight/round';
import { FightTable } from '../fight/table';
import type { Pair } from '../resolve-effects';
import { spentBy } from '../spent';
import { attackRoll } from './attack-roll';
import type { Ending } from './ending';

/** Only the table's moves are used, never its values, and this stance allows them all. */
const STANCES: Stance[] = ['duel', 'duel'];

/** The node at each point of a Fight, made when it is asked for. */
export interface FightNodes {
  round: Round;
  afterAttack(attack: number): number;
  afterRolls(results: number[]): number;
  /** `pair` is the attacking fighter, then the defending one. */
  at(due: number, pair: number[], hurt: number): number;
}

export function fightNodes(graph: GameGraph, sides: Pair, state: AttackState, ending: Ending): FightNodes {
  const table = new FightTable(sides.map(fighterRulesOf), STANCES);
  const round = new Round(sides, { wounds: state.map(({ wounds }) => wounds), stances: STANCES }, table);
  // Who has been hurt splits positions, so it is followed only where it gives a token.
  const marks = sides.map(({ poisons }, who) => (poisons && !state[1 - who].tokens.poison ? 2 >> who : 0));
  const known = [0, 1, 2, 3].map(() => new StateTable());

  function position(due: number, dueFighter: number, other: number, hurt: number): number {
    const who = table.moverAt(due, dueFighter, other);
    if (who < 0) {
      const [a, b] = due ? [other, dueFighter] : [dueFighter, other];
      const spent = spentIn(table.fighters[0], a) | spentBy(1, spentIn(table.fighters[1], b));
      return ending(woundsLeft(a), woundsLeft(b), spent, hurt);
    }
    const me = who === due ? dueFighter : other;
    const you = who === due ? other : dueFighter;
    let node = known[hurt].find(withMover(me, who), you);
    if (node >= 0) return node;

    const answered = (move: Move, { outcomes }: Response): number =>
      graph.chance(
        outcomes.map((outcome) => {
          table.advance(who, me, you, move, outcome);
          const marked = outcome.damage && (move.kind === 'strike' || move.kind === 'block') ? marks[who] : 0;
          return [outcome.p, position(table.nextWho, table.nextMe, table.nextYou, hurt | marked)];
        }),
      );
    const options: number[] = [];
    for (const move of table.movesAt(who, me, you)) {
      for (const { responses } of table.blowsAt(who, me, you, move))
        options.push(
          graph.choice(
            1 - who,
            responses.map((response) => answered(move, response)),
          ),
        );
    }
    node = graph.choice(who, options);
    known[hurt].set(withMover(me, who), you, node);
    return node;
  }

  function start(results: number[]): number {
    const devastates = (who: number, lost: number): number =>
      lost && sides[who].offence.devastating && critsOf(results[who]) ? marks[who] : 0;
    const outcomes: [number, number][] = [];
    round.openingLoss(0, results[0], results[1]).forEach((p, lossA) =>
      round.openingLoss(1, results[1], results[0]).forEach((q, lossB) => {
        if (!(p * q)) return;
        const [a, b] = [round.fighterAt(0, results[0], lossA), round.fighterAt(1, results[1], lossB)];
        const hurt = devastates(0, lossB) | devastates(1, lossA);
        outcomes.push([p * q, table.opener(a, b) ? position(1, b, a, hurt) : position(0, a, b, hurt)]);
      }),
    );
    return graph.chance(outcomes);
  }

  return {
    round,
    afterAttack: (attack) => graph.played(1, round.graphs[1], (reply) => start([attack, reply])),
    afterRolls: start,
    at: (due, pair, hurt) => position(due, pair[due], pair[1 - due], hurt & (marks[0] | marks[1])),
  };
}

export const fightGame = (graph: GameGraph, sides: Pair, state: AttackState, ending: Ending): number =>
  attackRoll(graph, sides[0], fightNodes(graph, sides, state, ending).afterAttack);
