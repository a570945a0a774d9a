import { BUDGET, LIMITS } from '../../../../base/limits';
import { Spares } from '../../../../base/spares';
import { StateTable } from '../../../../dice/state-table';
import { isRolled } from '../damage';
import type { Blow } from './blows';
import { ENDED, fightBudgetError, withMover, WOUND_MASK, woundsLeft, type FighterRules } from './fighter';
import { FightGame, OVER } from './game';
import type { Move } from './moves';
import { PlainFight } from './plain-fight';
import { isPlain } from './plain-fighter';
import { Reach } from './reach';
import type { Answers, Replies } from './replies';
import { DEALT, gains, KILL, PAYOFF } from './stance';
import { Starts } from './starts';

/** A move, how it is landed, and what its target does about it. */
export interface Line {
  move: Move;
  blow: Blow;
  response: Blow['responses'][number];
}

/** Nearly all fighters roll no more, so they share one plain fight. */
const USUAL_DICE = 5;
/** Room for a usual table's states, since growing is much of a small table's cost. */
const USUAL_STATES = 5400;
const USUAL_SLOTS = 8192;

/** Every table's payoffs start with those of the ends, by who has killed, and of a kill that costs nothing, by its damage. */
const endAt = (killers: number): number => PAYOFF * killers;
const killAt = (who: number, damage: number): number => PAYOFF * (4 + 2 * damage + who);
const FIRST_STATE = killAt(0, LIMITS.wounds + 1) / PAYOFF;
const FIRST_PAYOFFS = new Float64Array(PAYOFF * FIRST_STATE);
for (const who of [0, 1]) {
  FIRST_PAYOFFS[endAt(1 << who) + KILL + who] = FIRST_PAYOFFS[endAt(3) + KILL + who] = 1;
  for (let damage = 1; damage <= LIMITS.wounds; damage++) {
    FIRST_PAYOFFS[killAt(who, damage) + KILL + who] = 1;
    FIRST_PAYOFFS[killAt(who, damage) + DEALT + who] = damage;
  }
}
// Only the coach asks a plain table for its states, so a table gets its own room at the first.
const NO_STATES = new StateTable(1);
const NO_PICKS = new Int32Array(0);

function roomFor(states: number, payoffs: Float64Array): { payoff: Float64Array; picks: Int32Array } {
  const payoff = new Float64Array(PAYOFF * (FIRST_STATE + states));
  payoff.set(payoffs);
  return { payoff, picks: new Int32Array(states) };
}

const spares = new Spares(
  () => ({ states: new StateTable(USUAL_SLOTS), ...roomFor(USUAL_STATES, FIRST_PAYOFFS) }),
  500,
);

const isCertain = ({ offence, mitigation }: FighterRules): boolean =>
  !mitigation.pain &&
  !offence.tracked &&
  ![...offence.bonuses, ...mitigation.edits, ...offence.inflicts].some(isRolled);

/**
 * The game's positions, valued by backward induction. A position's payoff counts from there on. The table depends on
 * damage, a few rules and wounds left, never on Attacks or Hit, so many fights share it.
 */
export class FightTable extends FightGame {
  /** PAYOFF numbers for each state. */
  payoff: Float64Array = FIRST_PAYOFFS;
  states = NO_STATES;
  readonly starts = new Starts((a, b) => (this.opener(a, b) ? this.solve(1, b, a) : this.solve(0, a, b)));
  /** What rounds keep of the defender's rolls, and how many payoffs those hold. */
  readonly replies = new Map<string, Replies[]>();
  readonly answers = new Map<number, Map<number, Answers>>();
  kept = 0;
  /** The most states allowed to the fight that is using the table. */
  limit: number = BUDGET.fightStates;
  /** Both fighters are plain, so `plainFight` is a quicker way to the ending of a position. */
  readonly isPlain = this.fighters.every(isPlain);
  private readonly plainFights: PlainFight[] = [];
  /** What each fighter can do to the other. */
  private reaches: Reach[] | undefined;
  /** The line chosen in each state: its move, blow and response as one number. */
  private picks: Int32Array = NO_PICKS;
  private readonly line = {} as Line;

  /** Every blow lands for a fixed amount and no limit carries over, so a position's payoff is its one ending. */
  get certain(): boolean {
    return this.fighters.every(isCertain);
  }

  /** Roughly its memory, in states. */
  get weight(): number {
    return this.plainFights.reduce((all, { bytes }) => all + bytes / 64, this.picks.length + this.kept);
  }

  plainFight(dice: number): PlainFight {
    const most = Math.max(USUAL_DICE, dice);
    return (this.plainFights[most - USUAL_DICE] ??= new PlainFight(this.fighters, this.stances, this.first, most));
  }

  /** Hands on room of the usual size. A round that still holds the table can go on using it, and solves its positions again. */
  release(): void {
    this.plainFights.forEach((fight) => fight.release());
    const { states, payoff, picks } = this;
    if (picks.length !== USUAL_STATES) return;
    states.clear();
    spares.give({ states, payoff, picks });
    this.states = NO_STATES;
    this.payoff = FIRST_PAYOFFS;
    this.picks = NO_PICKS;
    this.starts.forget();
  }

  /** Adds `p` times the payoff of a start, by its fighters' numbers, to the PAYOFF entries of `into` from `to`. */
  addStart(a: number, b: number, p: number, into: number[], to: number): void {
    const found = this.starts.at(a, b);
    const { payoff } = this;
    for (let k = 0; k < PAYOFF; k++) into[to + k] += p * payoff[found + k];
  }

  /** The damage that a fighter deals from a start, when the table is `certain`. */
  dealtFrom(a: number, b: number, who: number): number {
    const found = this.starts.at(a, b);
    return this.payoff[found + DEALT + who];
  }

  /** Where a position's payoff is in `payoff`. Read `payoff` only after the call, which may replace it. */
  solve(due: number, dueFighter: number, other: number): number {
    const who = this.moverAt(due, dueFighter, other);
    if (who === OVER) return endAt((other & WOUND_MASK ? 0 : 1 << due) | (dueFighter & WOUND_MASK ? 0 : 2 >> due));
    const mover = who === due ? dueFighter : other;
    const waiter = who === due ? other : dueFighter;
    const reaches = this.reaches ?? this.findReaches();
    // No stance ranks anything above a sure kill that costs nothing.
    if (reaches[who].killsAtOnce(mover, waiter) && mover & WOUND_MASK && !(mover & ENDED))
      return killAt(who, woundsLeft(waiter));
    const me = reaches[1 - who].canonical(mover, waiter);
    return PAYOFF * (FIRST_STATE + this.stateOf(who, me, reaches[who].canonical(waiter, mover)));
  }

  /** The best line of a position. It may leave unspent a use that can no longer matter. The next call overwrites it. */
  recall(who: number, mover: number, waiter: number): Line {
    const reaches = this.reaches ?? this.findReaches();
    const me = reaches[1 - who].canonical(mover, waiter);
    const you = reaches[who].canonical(waiter, mover);
    const index = this.stateOf(who, me, you);
    const moves = this.movesAt(who, me, you);
    const { line } = this;
    line.move = moves[this.picks[index] % moves.length];
    const blows = this.blowsAt(who, me, you, line.move);
    const rest = (this.picks[index] / moves.length) | 0;
    line.blow = blows[rest % blows.length];
    line.response = line.blow.responses[(rest / blows.length) | 0];
    return line;
  }

  private findReaches(): Reach[] {
    const [a, b] = this.fighters;
    return (this.reaches = [new Reach(a, b), new Reach(b, a)]);
  }

  private stateOf(who: number, me: number, you: number): number {
    const index = this.states.find(withMover(me, who), you);
    return index < 0 ? this.decide(who, me, you) : index;
  }

  /** Stores the best of a new state's moves, against the best response, and returns the state's number. */
  private decide(who: number, me: number, you: number): number {
    const moves = this.movesAt(who, me, you);
    const mine = this.stances[who];
    const yours = this.stances[1 - who];
    // In plain variables and from the mover's side, because this is where a Fight spends its time.
    let kill = 0,
      death = 0,
      dealt = 0,
      taken = 0,
      pick = 0;
    for (let m = 0; m < moves.length; m++) {
      const move = moves[m];
      const blows = this.blowsAt(who, me, you, move);
      for (let b = 0; b < blows.length; b++) {
        const { responses } = blows[b];
        let k1 = 0,
          d1 = 0,
          out1 = 0,
          in1 = 0,
          picked = 0;
        for (let r = 0; r < responses.length; r++) {
          const { outcomes } = responses[r];
          let k2 = 0,
            d2 = 0,
            out2 = 0,
            in2 = 0;
          for (let o = 0; o < outcomes.length; o++) {
            const lost = this.advance(who, me, you, move, outcomes[o]);
            const { recoil } = this;
            const at = this.solve(this.nextWho, this.nextMe, this.nextYou);
            const { payoff } = this;
            const { p } = outcomes[o];
            k2 += p * payoff[at + KILL + who];
            d2 += p * payoff[at + KILL + 1 - who];
            out2 += p * (lost + payoff[at + DEALT + who]);
            in2 += p * (recoil + payoff[at + DEALT + 1 - who]);
          }
          if (r > 0 && !gains(yours, d2 - d1, k2 - k1, in2 - in1, out2 - out1)) continue;
          k1 = k2;
          d1 = d2;
          out1 = out2;
          in1 = in2;
          picked = r;
        }
        if (m + b > 0 && !gains(mine, k1 - kill, d1 - death, out1 - dealt, in1 - taken)) continue;
        kill = k1;
        death = d1;
        dealt = out1;
        taken = in1;
        pick = m + moves.length * (b + blows.length * picked);
      }
      // No stance ranks anything above a sure kill that costs nothing.
      if (kill === 1 && taken === 0) break;
    }
    if (this.states.size === this.picks.length) this.grow();
    const index = this.states.add(withMover(me, who), you);
    const at = PAYOFF * (index + FIRST_STATE);
    const { payoff } = this;
    payoff[at + KILL + who] = kill;
    payoff[at + KILL + 1 - who] = death;
    payoff[at + DEALT + who] = dealt;
    payoff[at + DEALT + 1 - who] = taken;
    this.picks[index] = pick;
    if (index >= this.limit) throw fightBudgetError();
    return index;
  }

  private grow(): void {
    const { payoff, picks, states } = this;
    if (states === NO_STATES) return void Object.assign(this, spares.take());
    Object.assign(this, roomFor(Math.max(states.size + 1, Math.min(2 * states.size, this.limit + 1)), payoff));
    this.picks.set(picks);
  }
}
