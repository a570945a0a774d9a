// The best legal operatives and options together, exactly, for the points in a table.
import { maxBy, product, range, sum, unique } from '../../../base/lists';
import { NOISE } from '../../../tables/numbers';
import { countsTowards, variantsOf } from '../selection/limits';
import { LegalTeams, type Limit } from '../selection/search';
import { scoreOf } from './points';
import type { Locks } from './schema';
import type { Candidate, PointsTable } from './table';

export interface Picks {
  /** By candidate. */
  counts: number[];
  /** By their places in the table. */
  options: number[];
  score: number;
}

/** Some legal teams, and the options that any of them may take. */
interface Teams {
  graphs: LegalTeams[];
  allowed: number[];
}

/** One card may be several entries, which differ in brackets. */
const cardOf = ({ name }: { name: string }): string => name.split(' (')[0];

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
      ...unique(pack.entries.filter(({ group }) => group && choices[group]?.distinct).map(cardOf)).map((card) => ({
        most: 1,
        counts: where((each) => each.choices.some(({ rule }) => cardOf(rule) === card)),
      })),
    ];
  }

  /**
   * The legal teams that keep the locks, and one more limit. Some options come with an operative, so the teams are
   * found once for each set of those that they might be asked to have.
   */
  teams(extra?: Limit): Teams[] {
    const { pack, candidates, options } = this.table;
    const giversOf = (option: number): string => options[option].entries[0].of?.join('\n') ?? '';
    const all = range(0, options.length - 1).filter(
      (option) => this.locked.includes(option) || this.gains[option].some((gain) => gain > NOISE),
    );
    const sets = product(
      unique(all.map(giversOf))
        .filter(Boolean)
        .map((givers) => [[], [givers]]),
    ).map((set) => set.flat());
    return sets.flatMap((set) => {
      const allowed = all.filter((option) => !giversOf(option) || set.includes(giversOf(option)));
      const needed = set.map((givers): Limit => ({
        fewest: 1,
        counts: (i) => givers.split('\n').includes(candidates[i].name),
      }));
      const graphs = variantsOf(pack)
        .map((variant) => {
          const caps = variant.caps.map((cap): Limit => ({ ...cap, counts: (i) => countsTowards(cap, candidates[i]) }));
          return new LegalTeams(pack, variant, candidates, [
            ...caps,
            ...this.limits,
            ...needed,
            ...(extra ? [extra] : []),
          ]);
        })
        .filter(({ exists }) => exists);
      return graphs.length && this.locked.every((option) => allowed.includes(option)) ? [{ graphs, allowed }] : [];
    });
  }

  /** Nothing, if there is no team. */
  best(teams: Teams[], barred?: number): Picks | undefined {
    const found = teams.map(({ graphs, allowed }) =>
      this.bestOf(
        graphs,
        allowed.filter((option) => option !== barred),
      ),
    );
    return maxBy(found, ({ score, counts }) => score + sum(counts.map((count, i) => count * this.nudges[i])));
  }

  /** Branch and bound over the options: one can add no more than it does to the team that suits it best. */
  private bestOf(teams: LegalTeams[], allowed: number[]): Picks {
    const { options, takes } = this.table;
    const solve = (values: number[]): ReturnType<LegalTeams['best']> =>
      maxBy(
        teams.map((each) => each.best(values)),
        ({ value }) => value,
      )!;
    const plus = (values: number[], option: number): number[] =>
      values.map((value, i) => value + this.gains[option][i]);
    const { locked } = this;
    const open = allowed
      .filter((option) => !locked.includes(option))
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
