import { sum } from '../../../base/lists';
import type { Stat, StatEdit } from '../effects/edits';

const isPlainChange = ({ by, upTo, asInjury }: StatEdit): boolean =>
  by !== undefined && upTo === undefined && !asInjury;

/** An operative's stats under some edits. */
export class Stats {
  constructor(private readonly edits: StatEdit[]) {}

  /** A stat that starts at 0 and is only added to. */
  total(stat: Stat): number {
    for (const edit of this.edits) if (edit.stat === stat) return this.value(0, [stat]);
    return 0;
  }

  /**
   * A datacard's stat, under the edits to any of `names`: set values, then plain changes, then those that stop at a
   * value, then ceilings. For a roll such as Hit, `better` is -1.
   */
  value(printed: number, names: Stat[], better = 1, injured = false): number {
    const edits = this.edits.filter(({ stat }) => names.includes(stat));
    if (!edits.length) return printed - better * Number(injured);
    if (!injured && edits.every(isPlainChange)) return edits.reduce((value, { by }) => value + better * by!, printed);
    if (edits.some(({ ignoreWorse }) => ignoreWorse)) {
      const helpful = edits.filter(({ by = 0, to = printed }) => by > 0 || better * to > better * printed);
      return new Stats(helpful).value(printed, names, better);
    }
    // Worked with the sign that makes higher better.
    const sets = edits.flatMap(({ to }) => (to === undefined ? [] : better * to));
    const changes = edits.filter(({ by }) => by !== undefined);
    const total = (some: StatEdit[]): number => sum(some.map(({ by }) => by!));
    let value = sets.length ? Math.max(...sets) : better * printed;
    value += total(changes.filter(({ upTo, asInjury }) => upTo === undefined && !asInjury));
    value += Math.min(-Number(injured), total(changes.filter(({ asInjury }) => asInjury)));
    // Worsenings before improvements, and of each, the one that stops soonest first.
    const stopping = changes
      .flatMap(({ by, upTo }) => (upTo === undefined ? [] : { by: by!, stop: better * upTo }))
      .sort((a, b) => Math.sign(a.by) - Math.sign(b.by) || Math.sign(a.by) * (a.stop - b.stop));
    for (const { by, stop } of stopping)
      value = by > 0 ? Math.max(value, Math.min(stop, value + by)) : Math.min(value, Math.max(stop, value + by));
    return Math.min(better * value, ...edits.map(({ atMost }) => atMost ?? Infinity)) + 0;
  }
}
