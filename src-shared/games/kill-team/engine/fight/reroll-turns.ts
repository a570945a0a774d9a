// Both fighters' dice on the table at once: they take turns to re-roll one die or pass, until both pass in a row. Then
// the attacker retains, and then the defender.
import { BUDGET } from '../../../../base/limits';
import { zeros } from '../../../../dice/distribution';
import type { Stance } from '../../schema';
import { atOnceBudgetError, type Outcomes, type RerollStates } from '../dice-step/reroll-states';
import { PAYOFF, prefers } from './stance';

/** The payoff of each of some results of the defender's, against one of the attacker's. */
export type PayoffsAgainst = (attack: number, defences: number[]) => number[];

/** The results that both retain, and what those are worth. */
interface Retained {
  attack: number;
  defence: number;
  payoff: number[];
}

/** In place of a re-roll, which is twice its place in a state's list, plus who makes it. */
const BOTH_PASS = -1;

/** The first of the options that no other beats. */
export function bestFor<T extends { payoff: ArrayLike<number> }>(stances: Stance[], who: number, options: T[]): T {
  return options.reduce((best, option) => (prefers(stances[who], who, option.payoff, best.payoff) ? option : best));
}

/** What solving costs, in steps. Refuses too many pairs of states. */
export function stepsOfTurns([a, b]: RerollStates[]): number {
  const pairs = a.states.length * b.states.length;
  if (pairs > BUDGET.rerollPairs) throw atOnceBudgetError();
  return 10 * pairs + a.edges * b.states.length + b.edges * a.states.length;
}

/**
 * Best play from every pair of states, solved on construction. A position is a pair and who is to move. One in which
 * the enemy has just passed is not stored, since the mover can only end the re-rolls there or make its best re-roll.
 */
export class RerollTurns {
  private readonly width: number;
  private readonly payoffs: Float64Array;
  /** The next re-roll that either player makes from a position. */
  private readonly next: Int8Array;
  /** By the attacker's keep, then the defender's. */
  private readonly retained: Retained[][];

  constructor(
    private readonly sides: RerollStates[],
    private readonly stances: Stance[],
    payoffsAgainst: PayoffsAgainst,
  ) {
    stepsOfTurns(sides);
    this.width = sides[1].states.length;
    this.next = new Int8Array(2 * sides[0].states.length * this.width);
    this.payoffs = new Float64Array(this.next.length * PAYOFF);
    this.retained = this.retainAll(payoffsAgainst);
    this.solve();
  }

  /** What it is worth to have `who` move, once these rolls are seen. */
  payoffOf(attack: Outcomes, defence: Outcomes, who: number): number[] {
    const total = zeros(PAYOFF);
    this.eachPosition(attack, defence, who, (position, p) => {
      for (let k = 0; k < PAYOFF; k++) total[k] += p * this.payoffs[position * PAYOFF + k];
    });
    return total;
  }

  /** What it is worth for `who` to pass. That ends the re-rolls if the enemy has just `passed`, or then passes too. */
  payoffOfPass(a: number, b: number, who: number, passed: boolean): number[] {
    const states = [this.sides[0].states[a], this.sides[1].states[b]];
    const end = this.retained[states[0].keep][states[1].keep].payoff;
    if (passed) return end;
    const reroll = zeros(PAYOFF);
    const rerolls = this.bestReroll(a, b, 1 - who, reroll) !== BOTH_PASS;
    return rerolls && this.takes(1 - who, states[1 - who].mayPass, reroll, end) ? reroll : end;
  }

  /** Follows best play from some first rolls, with `who` to move, and gives the chance of each pair of results. */
  playOut(
    starts: [chance: number, attack: Outcomes, defence: Outcomes][],
    who: number,
    land: (p: number, attack: number, defence: number) => void,
  ): void {
    const mass = new Float64Array(this.next.length);
    for (const [chance, attack, defence] of starts)
      this.eachPosition(attack, defence, who, (position, p) => (mass[position] += chance * p));
    for (let position = mass.length - 1; position >= 0; position--) {
      const p = mass[position];
      if (p === 0) continue;
      const a = Math.floor((position >> 1) / this.width);
      const b = (position >> 1) % this.width;
      const move = this.next[position];
      if (move === BOTH_PASS) {
        const { attack, defence } = this.retained[this.sides[0].states[a].keep][this.sides[1].states[b].keep];
        land(p, attack, defence);
        continue;
      }
      const mover = move & 1;
      const { states, chances } = this.sides[mover].states[mover ? b : a].rerolls[move >> 1];
      for (let i = 0; i < states.length; i++) mass[this.after(a, b, mover, states[i])] += p * chances[i];
    }
  }

  private positionOf(a: number, b: number, who: number): number {
    return 2 * (a * this.width + b) + who;
  }

  private after(a: number, b: number, who: number, state: number): number {
    return who ? this.positionOf(a, state, 0) : this.positionOf(state, b, 1);
  }

  private eachPosition(a: Outcomes, b: Outcomes, who: number, visit: (position: number, p: number) => void): void {
    for (let i = 0; i < a.states.length; i++)
      for (let j = 0; j < b.states.length; j++)
        visit(this.positionOf(a.states[i], b.states[j], who), a.chances[i] * b.chances[j]);
  }

  private retainAll(payoffsAgainst: PayoffsAgainst): Retained[][] {
    const [attacks, defences] = this.sides.map(({ keeps }) => [...new Set(keeps.flat())]);
    const places = this.sides[1].keeps.map((ends) => ends.map((end) => defences.indexOf(end)));
    const replies = new Map<number, Retained[]>();
    for (const attack of attacks) {
      const payoffs = payoffsAgainst(attack, defences);
      const all = defences.map((defence, j) => ({
        attack,
        defence,
        payoff: payoffs.slice(j * PAYOFF, (j + 1) * PAYOFF),
      }));
      const best = places.map((own) =>
        bestFor(
          this.stances,
          1,
          own.map((j) => all[j]),
        ),
      );
      replies.set(attack, best);
    }
    return this.sides[0].keeps.map((ends) =>
      places.map((_, keep) =>
        bestFor(
          this.stances,
          0,
          ends.map((attack) => replies.get(attack)![keep]),
        ),
      ),
    );
  }

  private readonly trial = zeros(PAYOFF);

  /** The re-roll that `who` likes most, whose payoff goes `into` a list; or BOTH_PASS, if it has none. */
  private bestReroll(a: number, b: number, who: number, into: number[]): number {
    const { trial, payoffs } = this;
    const { rerolls } = this.sides[who].states[who ? b : a];
    let best = BOTH_PASS;
    for (let r = 0; r < rerolls.length; r++) {
      const { states, chances } = rerolls[r];
      for (let k = 0; k < PAYOFF; k++) trial[k] = 0;
      for (let i = 0; i < states.length; i++) {
        const at = this.after(a, b, who, states[i]) * PAYOFF;
        for (let k = 0; k < PAYOFF; k++) trial[k] += chances[i] * payoffs[at + k];
      }
      if (r > 0 && !prefers(this.stances[who], who, trial, into)) continue;
      best = 2 * r + who;
      for (let k = 0; k < PAYOFF; k++) into[k] = trial[k];
    }
    return best;
  }

  /** Whether a player makes its best re-roll. A tie passes. */
  private takes(who: number, mayPass: boolean, reroll: number[], pass: number[]): boolean {
    return !mayPass || prefers(this.stances[who], who, reroll, pass);
  }

  private solve(): void {
    const [attacks, defences] = this.sides.map(({ states }) => states);
    const rerolls = [zeros(PAYOFF), zeros(PAYOFF)];
    const moves = [BOTH_PASS, BOTH_PASS];
    const mayPass = [true, true];
    for (let a = 0; a < attacks.length; a++) {
      for (let b = 0; b < defences.length; b++) {
        const end = this.retained[attacks[a].keep][defences[b].keep].payoff;
        mayPass[0] = attacks[a].mayPass;
        mayPass[1] = defences[b].mayPass;
        for (let who = 0; who < 2; who++) moves[who] = this.bestReroll(a, b, who, rerolls[who]);
        for (let who = 0; who < 2; who++) {
          const enemy = 1 - who;
          const answers = moves[enemy] !== BOTH_PASS && this.takes(enemy, mayPass[enemy], rerolls[enemy], end);
          const pass = answers ? rerolls[enemy] : end;
          const acts = moves[who] !== BOTH_PASS && this.takes(who, mayPass[who], rerolls[who], pass);
          const position = this.positionOf(a, b, who);
          const payoff = acts ? rerolls[who] : pass;
          this.next[position] = acts ? moves[who] : answers ? moves[enemy] : BOTH_PASS;
          for (let k = 0; k < PAYOFF; k++) this.payoffs[position * PAYOFF + k] = payoff[k];
        }
      }
    }
  }
}
