import { StateTable } from '../dice/state-table';
import { COST, Effort } from './fight-effort';
import type { Round } from './fight-round';
import { AGAIN, critsLeft, EARLY, fightBudgetError, normalsLeft, RELICS, woundsLeft } from './fight-state';
import { DEALT } from './stance';

/** Receives the attacker's and the defender's wounds left, and a bit for each of them that spent Saintly Relics. */
export type Ending = (p: number, woundsA: number, woundsB: number, spent: number) => void;

/** Falls with every move, so that positions can be played out in order. */
const clock = (fighter: number): number =>
  2 * (critsLeft(fighter) + normalsLeft(fighter)) + (fighter & EARLY ? 1 : 0) + (fighter & AGAIN ? 1 : 0);

function eachStart(round: Round, visit: (p: number, a: number, b: number) => void): void {
  const [attacks, defences] = round.graphs.map(({ ends }) => ends);
  round.attackChances.forEach((pa, i) => {
    if (pa === 0) return;
    round.defenceChances[i].forEach(
      (pb, j) => pb > 0 && round.eachStart(attacks[i], defences[j], (p, a, b) => visit(pa * pb * p, a, b)),
    );
  });
}

/** Follows best play forwards through blows that depend on a roll. */
function playOut(round: Round, ending: Ending, effort: Effort): void {
  const { table } = round;
  const hadRelics = [0, 1].map((who) => round.fighterAt(who, 0, 0) & RELICS);
  const layers: ({ seen: StateTable; positions: number[]; mass: number[] } | undefined)[] = [];
  let count = 0;
  const reach = (p: number, due: number, dueFighter: number, other: number): void => {
    const who = table.moverAt(due, dueFighter, other);
    const [a, b] = due ? [other, dueFighter] : [dueFighter, other];
    if (who < 0)
      return ending(p, woundsLeft(a), woundsLeft(b), (hadRelics[0] & ~a ? 1 : 0) + (hadRelics[1] & ~b ? 2 : 0));
    const layer = (layers[clock(a) + clock(b)] ??= { seen: new StateTable(), positions: [], mass: [] });
    const index = layer.seen.find(a + (who << 30), b);
    if (index >= 0) return void (layer.mass[index] += p);
    if (++count > table.limit) throw fightBudgetError();
    effort.spend(COST.position);
    layer.mass[layer.seen.add(a + (who << 30), b)] = p;
    layer.positions.push(who, who ? b : a, who ? a : b);
  };
  eachStart(round, (p, a, b) => (table.opener(a, b) ? reach(p, 1, b, a) : reach(p, 0, a, b)));
  while (layers.length) {
    const layer = layers.pop();
    layer?.mass.forEach((p, i) => {
      const [who, me, you] = [layer.positions[3 * i], layer.positions[3 * i + 1], layer.positions[3 * i + 2]];
      const { move, response } = table.recall(who, me, you);
      for (const outcome of response.outcomes) {
        table.advance(who, me, you, move, outcome);
        reach(p * outcome.p, table.nextWho, table.nextMe, table.nextYou);
      }
    });
  }
}

/** Every way that a solved round can end. */
export function eachEnding(round: Round, ending: Ending, effort = new Effort()): void {
  const { table } = round;
  if (!table.certain) return playOut(round, ending, effort);
  // With no rolls left, a position's expected damage is its only damage.
  eachStart(round, (p, a, b) => {
    const at = table.solveStart(a, b);
    ending(p, woundsLeft(a) - table.worth[at + DEALT + 1], woundsLeft(b) - table.worth[at + DEALT], 0);
  });
}
