// The best legal operatives and options together, exactly, for the points in a table.
import { maxBy, range, sum } from '../../../base/lists';
import { NOISE } from '../../../tables/numbers';
import { countsTowards, variantsOf } from '../selection/limits';
import { LegalTeams, type Limit } from '../selection/search';
import type { Locks } from './schema';
import { scoreOf, type Candidate, type PointsTable } from './table';

export interface Picks {
  /** By candidate. */
  counts: number[];
  /** By their places in the table. */
  options: number[];
  score: number;
}

/** Too small to outweigh any real difference in points. */
const NUDGE = 1e-8;

export const isSameLoadout = (a: string[], b: string[]): boolean => a.join('\n') === b.join('\n');

export class Search {
  private readonly base: number[];
  private readonly gains: number[][];
  private readonly nudges: number[];
  private readonly locked: number[];
  private readonly limits: Limit[];

  constructor(
    private readonly table: PointsTable,
    { operatives = [], options = [], without = [] }: Locks,
  ) {
    const { candidates, pack } = table;
    const { typical, choices = {} } = pack.selection!;
    this.base = candidates.map(({ points }) => scoreOf(points));
    this.gains = table.options.map(({ gains }) => gains.map(scoreOf));
    // Of operatives who roll alike, a specialist does more than a trooper, and the usual loadout is the one that is owned.
    this.nudges = candidates.map(({ name, loadout }) => {
      const usual = typical.filter((each) => each.name === name);
      const isSpecialist = (pack.selection!.operatives?.[name]?.most ?? 1) === 1;
      const isUsual = usual.some((each) => isSameLoadout(each.loadout ?? [], loadout));
      return NUDGE * (4 * Number(isSpecialist) + 2 * Number(usual.length > 0) + Number(isUsual));
    });
    this.locked = range(0, table.options.length - 1).filter((i) => options.includes(table.options[i].name));
    const where =
      (test: (candidate: Candidate) => boolean): Limit['counts'] =>
      (i) =>
        test(candidates[i]);
    this.limits = [
      ...operatives.map(({ name, count = 1, loadout }) => ({
        fewest: count,
        counts: where((each) => each.name === name && (!loadout || isSameLoadout(each.loadout, loadout))),
      })),
      { most: 0, counts: where(({ name }) => without.includes(name)) },
      ...pack.entries
        .filter(({ group }) => group && choices[group]?.distinct)
        .map(({ id }) => ({ most: 1, counts: where((each) => each.choices.some(({ rule }) => rule.id === id)) })),
    ];
  }

  /** The legal teams that keep the locks, and one more limit. */
  teams(extra?: Limit): LegalTeams[] {
    const { pack, candidates } = this.table;
    return variantsOf(pack)
      .map((variant) => {
        const caps = variant.caps.map((cap): Limit => ({ ...cap, counts: (i) => countsTowards(cap, candidates[i]) }));
        return new LegalTeams(pack, variant, candidates, [...caps, ...this.limits, ...(extra ? [extra] : [])]);
      })
      .filter(({ exists }) => exists);
  }

  /**
   * Branch and bound over the options: one can add no more than it does to the team that suits it best. Nothing, if
   * there is no team.
   */
  best(teams: LegalTeams[], barred?: number): Picks | undefined {
    if (!teams.length) return undefined;
    const { options, takes } = this.table;
    const solve = (values: number[]): ReturnType<LegalTeams['best']> =>
      maxBy(
        teams.map((each) => each.best(values)),
        ({ value }) => value,
      )!;
    const plus = (values: number[], option: number): number[] =>
      values.map((value, i) => value + this.gains[option][i]);
    const locked = this.locked.filter((option) => option !== barred);
    const open = range(0, options.length - 1)
      .filter(
        (option) => option !== barred && !locked.includes(option) && this.gains[option].some((gain) => gain > NOISE),
      )
      .map((option) => ({ option, most: solve(this.gains[option]).value }))
      .sort((a, b) => b.most - a.most);
    const roomIn = (group: string, taken: number[]): number =>
      takes[group] - taken.filter((option) => options[option].group === group).length;
    const mostFrom = (from: number, taken: number[]): number =>
      sum(
        Object.keys(takes).flatMap((group) =>
          open
            .slice(from)
            .filter(({ option }) => options[option].group === group)
            .slice(0, roomIn(group, taken))
            .map(({ most }) => Math.max(0, most)),
        ),
      );

    let best = { counts: [] as number[], options: locked, value: -Infinity };
    const extend = (from: number, taken: number[], values: number[]): void => {
      const { counts, value } = solve(values);
      if (value > best.value + NOISE) best = { counts, options: taken, value };
      for (let at = from; at < open.length && value + mostFrom(at, taken) > best.value + NOISE; at++) {
        const { option } = open[at];
        if (roomIn(options[option].group, taken) > 0) extend(at + 1, [...taken, option], plus(values, option));
      }
    };
    extend(
      0,
      locked,
      locked.reduce(
        plus,
        this.base.map((value, i) => value + this.nudges[i]),
      ),
    );
    const values = best.options.reduce(plus, this.base);
    return { counts: best.counts, options: best.options, score: sum(best.counts.map((count, i) => count * values[i])) };
  }
}
