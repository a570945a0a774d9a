// Shares units out among targets. It knows no dice: `worth` says what some units achieve together on one target.
import { range, sum } from '../../../base/lists';
import { TIE } from '../../../dice/distribution';

export type Worth = (target: number, units: number[]) => number;
/** The target of each unit. */
export type Assignment = number[];

export const NO_TARGET = -1;
/** The work is 3 to this power, for each target. */
export const MOST_EXACT = 12;
/** A larger army is cut into blocks of this many, and two blocks are solved at a time. */
export const BLOCK = 4;

export const unitsOn = (assignment: Assignment, target: number): number[] =>
  assignment.flatMap((each, unit) => (each === target ? unit : []));

export const totalOf = (assignment: Assignment, targets: number, worth: Worth): number =>
  sum(range(0, targets - 1).map((target) => worth(target, unitsOn(assignment, target))));

/** The best targets for the `free` units while the rest keep theirs, by dynamic programming over sets of units. */
function withBest(assignment: Assignment, free: number[], targets: number, worth: Worth): Assignment {
  const next = assignment.map((target, unit) => (free.includes(unit) ? NO_TARGET : target));
  const sets = range(0, 2 ** free.length - 1).map((set) => free.filter((_, bit) => (set >> bit) & 1));
  // For each set: the most that it can achieve on the targets so far, and the part of it that each target then takes.
  let best = new Float64Array(sets.length);
  const taken = range(0, targets - 1).map((target) => {
    const fixed = unitsOn(next, target);
    const worths = Float64Array.from(sets, (units) => worth(target, [...fixed, ...units]));
    const [before, parts] = [best, new Int32Array(sets.length)];
    best = before.map((without, set) => {
      let most = without + worths[0];
      for (let part = set; part; part = (part - 1) & set) {
        const value = before[set ^ part] + worths[part];
        if (value <= most) continue;
        most = value;
        parts[set] = part;
      }
      return most;
    });
    return parts;
  });
  for (let target = targets - 1, left = sets.length - 1; target >= 0; left ^= taken[target--][left])
    for (const unit of sets[taken[target][left]]) next[unit] = target;
  return next;
}

/** The best of all for up to `mostExact` units. For more, one that no new targets for any two blocks improve. */
export function bestAssignment(units: number, targets: number, worth: Worth, mostExact = MOST_EXACT): Assignment {
  const all = range(0, units - 1);
  let assignment = all.map(() => NO_TARGET);
  if (units <= mostExact) return withBest(assignment, all, targets, worth);
  const blocks = range(0, units - 1, BLOCK).map((first) => all.slice(first, first + BLOCK));
  const windows = blocks.flatMap((block, i) => blocks.slice(i + 1).map((later) => [...block, ...later]));
  for (let before = -Infinity, total = 0; total > before + TIE;) {
    for (const free of windows) assignment = withBest(assignment, free, targets, worth);
    [before, total] = [total, totalOf(assignment, targets, worth)];
  }
  return assignment;
}
