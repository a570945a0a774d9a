import { zeros } from '../dice/distribution';
import type { FightTable } from './fight-table';
import { DEALT, WORTH } from './stance';

/** The fighters that one roll can leave after Devastating and Curse of Rot, by number, and the wounds expected lost. */
export interface Entrants {
  numbers: number[];
  chances: number[];
  lost: number;
}

/**
 * Those of the defender's rolls that do the attacker the same Devastating damage, valued against any attacking
 * fighter. They do not depend on the attacker's wounds or pool, so many rounds share them.
 */
export class Replies {
  /** Which of the defender's ends these are, and what each leaves of it. */
  readonly places: number[] = [];
  readonly entrants: Entrants[] = [];
  private readonly worths = new Map<number, number[]>();

  constructor(
    private readonly table: FightTable,
    readonly crits: number,
  ) {}

  /** WORTH numbers for each roll. */
  against(attacker: number): number[] {
    let worths = this.worths.get(attacker);
    if (worths) return worths;
    worths = zeros(this.entrants.length * WORTH);
    for (let j = 0; j < this.entrants.length; j++) {
      const { numbers, chances, lost } = this.entrants[j];
      for (let n = 0; n < numbers.length; n++) this.table.addStart(attacker, numbers[n], chances[n], worths, j * WORTH);
      worths[j * WORTH + DEALT] += lost;
    }
    this.table.kept += this.entrants.length;
    this.worths.set(attacker, worths);
    return worths;
  }
}
