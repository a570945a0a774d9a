import { zeros } from '../../../../dice/distribution';
import { DEALT, PAYOFF } from './stance';

/** The fighters that one roll can leave after Devastating and Curse of Rot, by number, and the wounds expected lost. */
export interface Entrants {
  numbers: number[];
  chances: number[];
  lost: number;
}

/** What a Fight's table offers here. */
interface StartPayoffs {
  addStart(a: number, b: number, p: number, into: number[], to: number): void;
  kept: number;
}

/**
 * Those of the defender's rolls that do the attacker the same Devastating damage, valued against any attacking
 * fighter. They do not depend on the attacker's wounds or pool, so many rounds share them.
 */
export class Replies {
  /** Which of the defender's ends these are, and what each leaves of it. */
  readonly places: number[] = [];
  readonly entrants: Entrants[] = [];
  private readonly payoffs = new Map<number, number[]>();

  constructor(
    private readonly table: StartPayoffs,
    readonly crits: number,
  ) {}

  /** PAYOFF numbers for each roll. */
  against(attacker: number): number[] {
    let payoffs = this.payoffs.get(attacker);
    if (payoffs) return payoffs;
    payoffs = zeros(this.entrants.length * PAYOFF);
    for (let j = 0; j < this.entrants.length; j++) {
      const { numbers, chances, lost } = this.entrants[j];
      for (let n = 0; n < numbers.length; n++)
        this.table.addStart(attacker, numbers[n], chances[n], payoffs, j * PAYOFF);
      payoffs[j * PAYOFF + DEALT] += lost;
    }
    this.table.kept += this.entrants.length;
    this.payoffs.set(attacker, payoffs);
    return payoffs;
  }
}

/** How some defence dice are best played against each attack result that has been met, for one pair of wounds. */
export interface Answers {
  attacks: number[];
  /** For each of those, the chance of each of the defender's ends, and then PAYOFF numbers. */
  chances: number[][];
  payoffs: number[];
}
