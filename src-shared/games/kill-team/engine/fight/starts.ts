/**
 * Remembers a number for each position that a Fight can start from. Each side's fighters are numbered as they are
 * met, so a position is a row and a column, which is several times quicker to read than a hashed state.
 */
export class Starts {
  /** The attacker's fighters and the defender's, by number. */
  readonly fighters: number[][] = [[], []];
  private readonly numbers = [new Map<number, number>(), new Map<number, number>()];
  private readonly rows: number[][] = [];

  /** `solve` gives a number that is not negative. */
  constructor(private readonly solve: (a: number, b: number) => number) {}

  numberOf(who: number, fighter: number): number {
    let number = this.numbers[who].get(fighter);
    if (number === undefined) {
      this.numbers[who].set(fighter, (number = this.fighters[who].push(fighter) - 1));
      if (who === 0) this.rows.push([]);
    }
    return number;
  }

  at(a: number, b: number): number {
    const row = this.rows[a];
    return b < row.length && row[b] > 0 ? row[b] - 1 : this.fill(a, b);
  }

  /** Forgets what was solved, but not the fighters' numbers. */
  forget(): void {
    for (const row of this.rows) row.length = 0;
  }

  private fill(a: number, b: number): number {
    const row = this.rows[a];
    while (row.length < this.fighters[1].length) row.push(0);
    const value = this.solve(this.fighters[0][a], this.fighters[1][b]);
    row[b] = value + 1;
    return value;
  }
}
