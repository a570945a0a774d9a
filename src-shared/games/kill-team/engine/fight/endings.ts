import { StateTable } from '../../../../dice/state-table';
import { spentBy } from '../spent';
import { COST, Effort } from './effort';
import { dealtBy } from './plain-ending';
import type { Round, StartChances } from './round';
import {
  AGAIN,
  critsLeft,
  EARLY,
  fightBudgetError,
  normalsLeft,
  spentIn,
  withMover,
  woundsLeft,
  type FighterRules,
} from './fighter';
import type { FightTable } from './table';

/** Receives the attacker's and the defender's wounds left, and the limited rules spent (spent.ts). */
export type Ending = (p: number, woundsA: number, woundsB: number, spent: number) => void;
type EachStart = (visit: (p: number, a: number, b: number) => void) => void;

/** Falls with every move, so that positions can be played out in order. */
const clock = (fighter: number, { parting, dying }: FighterRules): number =>
  2 * (critsLeft(fighter) + normalsLeft(fighter)) +
  (fighter & EARLY ? 1 : 0) +
  (fighter & AGAIN ? 1 : 0) +
  (fighter & parting.mask ? 1 : 0) +
  (fighter & dying.mask ? 1 : 0);

/** Follows best play forwards through blows that depend on a roll. */
function playOut(table: FightTable, eachStart: EachStart, ending: Ending, effort: Effort): void {
  const layers: ({ seen: StateTable; positions: number[]; mass: number[] } | undefined)[] = [];
  let count = 0;
  const reach = (p: number, due: number, dueFighter: number, other: number): void => {
    const who = table.moverAt(due, dueFighter, other);
    const a = due ? other : dueFighter;
    const b = due ? dueFighter : other;
    if (who < 0)
      return ending(
        p,
        woundsLeft(a),
        woundsLeft(b),
        spentIn(table.fighters[0], a) | spentBy(1, spentIn(table.fighters[1], b)),
      );
    const layer = (layers[clock(a, table.fighters[0]) + clock(b, table.fighters[1])] ??= {
      seen: new StateTable(),
      positions: [],
      mass: [],
    });
    const index = layer.seen.find(withMover(a, who), b);
    if (index >= 0) return void (layer.mass[index] += p);
    if (++count > table.limit) throw fightBudgetError();
    effort.spend(COST.position);
    layer.mass[layer.seen.add(withMover(a, who), b)] = p;
    layer.positions.push(who, who ? b : a, who ? a : b);
  };
  const [attackers, defenders] = table.starts.fighters;
  eachStart((p, i, j) => {
    const a = attackers[i];
    const b = defenders[j];
    return table.opener(a, b) ? reach(p, 1, b, a) : reach(p, 0, a, b);
  });
  while (layers.length) {
    const { mass = [], positions = [] } = layers.pop() ?? {};
    for (let i = 0; i < mass.length; i++) {
      const who = positions[3 * i];
      const me = positions[3 * i + 1];
      const you = positions[3 * i + 2];
      const { move, response } = table.recall(who, me, you);
      for (const outcome of response.outcomes) {
        table.advance(who, me, you, move, outcome);
        reach(mass[i] * outcome.p, table.nextWho, table.nextMe, table.nextYou);
      }
    }
  }
}

/** The starts of many rounds added up, so that a position that they share is played out once. */
function startsOf(rounds: [Round, number][]): EachStart {
  const starts: StartChances = new Map();
  for (const [round, p] of rounds) round.addStarts(p, starts);
  const eachStart: EachStart = (visit) => {
    for (const [{ entrants }, rows] of starts) {
      for (const [a, row] of rows) {
        for (let j = 0; j < row.length; j++) {
          const { numbers, chances } = entrants[j];
          if (row[j] > 0) for (let n = 0; n < numbers.length; n++) visit(row[j] * chances[n], a, numbers[n]);
        }
      }
    }
  };
  if (rounds.length === 1) return eachStart;
  const [attackers, defenders] = rounds[0][0].table.starts.fighters;
  const merged: (Float64Array | undefined)[] = attackers.map(() => undefined);
  eachStart((p, a, b) => void ((merged[a] ??= new Float64Array(defenders.length))[b] += p));
  return (visit) => merged.forEach((row, a) => row?.forEach((p, b) => p > 0 && visit(p, a, b)));
}

function plainEndings({ graphs, attackChances, defenceChances, entry, plain }: Round, p: number, land: Ending): void {
  const [attacks, defences] = graphs.map(({ ends }) => ends);
  const [woundsA, woundsB] = entry.wounds;
  for (let i = 0; i < attacks.length; i++) {
    for (let j = 0; j < defences.length; j++) {
      const chance = p * attackChances[i] * defenceChances[i][j];
      if (chance === 0) continue;
      const ending = plain!.endingOf(attacks[i], defences[j]);
      land(chance, woundsA - dealtBy(ending, 1), woundsB - dealtBy(ending, 0), 0);
    }
  }
}

/** Every way that some solved rounds, each with its chance, can end. They share a table. */
export function eachEnding(rounds: [Round, number][], ending: Ending, effort = new Effort()): void {
  const [[first]] = rounds;
  const { table } = first;
  if (table.isPlain) return rounds.forEach(([round, p]) => plainEndings(round, p, ending));
  const eachStart = startsOf(rounds);
  if (!table.certain) return playOut(table, eachStart, ending, effort);
  // With no rolls left, a position's expected damage is its only damage.
  const [attackers, defenders] = table.starts.fighters;
  eachStart((p, a, b) =>
    ending(
      p,
      woundsLeft(attackers[a]) - table.dealtFrom(a, b, 1),
      woundsLeft(defenders[b]) - table.dealtFrom(a, b, 0),
      0,
    ),
  );
}
