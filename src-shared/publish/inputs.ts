import { rosterNames, type Matchup } from '../analysis/matchup/matchup';
import { same } from '../model/merge';
import type { Roster } from '../games/roster';
import { getAt, setAt } from '../base/paths';
import type { Axis } from '../analysis/sweep/sweep';
import { withNames } from './matchup-picks';
import type { Source } from './source';

const pathsOf = (axes: Axis[] = []): string[] => axes.map(({ path }) => path);

/** Where a source keeps its scenarios, and the fields that its axes set. */
export function scenariosIn(source: Source): { paths: string[]; names: string[]; hidden: string[] } {
  if ('sweep' in source)
    return {
      paths: getAt(source, 'less') ? ['sweep.base', 'less.base'] : ['sweep.base'],
      names: ['This run', 'The run taken off'],
      hidden: pathsOf(source.sweep.axes),
    };
  if (source.kind === 'combined') return { paths: ['a', 'b'], names: ['A', 'B'], hidden: [] };
  if ('comparison' in source) {
    const { options, axes } = source.comparison;
    return {
      paths: options.map((_, i) => `comparison.options.${i}.scenario`),
      names: options.map(({ name }) => name),
      hidden: pathsOf(axes),
    };
  }
  return { paths: 'scenario' in source ? ['scenario'] : [], names: [], hidden: [] };
}

const rostersOf = ({ attackers, defenders }: Matchup): Roster[][] => [attackers, defenders];

/** A baseline follows the action and the rosters that it shared, unless it holds an earlier state of the same ones. */
export function withMatchup(source: Extract<Source, { matchup: Matchup }>, matchup: Matchup): Source {
  if (source.kind === 'findings') return { ...source, matchup };
  const { baseline } = source;
  if (!baseline) return { ...withNames(source), matchup };
  const [names, namesBefore, itsNames] = [matchup, source.matchup, baseline].map(rosterNames);
  const follows =
    itsNames === namesBefore && (names !== namesBefore || same(rostersOf(baseline), rostersOf(source.matchup)));
  const action = baseline.action === source.matchup.action ? matchup.action : baseline.action;
  const rosters = follows ? matchup : baseline;
  return {
    ...withNames(source),
    matchup,
    baseline: { ...rosters, name: baseline.name, action, switches: baseline.switches },
  };
}

/** Two scenarios are twins when they differ only in what the axes of either set. */
function twinsOf(own: Source, other: Source): { path: string; twin: string; hidden: string[] }[] {
  const [mine, theirs] = [own, other].map(scenariosIn);
  const hidden = [...mine.hidden, ...theirs.hidden];
  const fixed = (source: Source, path: string): unknown =>
    hidden.reduce((scenario, axis) => setAt(scenario, axis, undefined), getAt(source, path));
  return mine.paths.flatMap((path) =>
    theirs.paths.filter((twin) => same(fixed(own, path), fixed(other, twin))).map((twin) => ({ path, twin, hidden })),
  );
}

export function sharesInputs(a: Source, b: Source): boolean {
  if (a.kind === 'review' && b.kind === 'review') return a.team.name === b.team.name;
  if (a.kind === 'game-sheet' && b.kind === 'game-sheet') return same(a, { ...b, section: a.section });
  return 'matchup' in a && 'matchup' in b ? same(a.matchup, b.matchup) : same(a, b) || twinsOf(a, b).length > 0;
}

/**
 * Another block's source, after an edit that took one from `before` to `after`. Whatever inputs the two had in common
 * move together, so that prose and table never disagree.
 */
export function following(other: Source, before: Source, after: Source): Source {
  if (same(other, before)) return after;
  if (other.kind === 'game-sheet' && after.kind === 'game-sheet')
    return sharesInputs(other, before) ? { ...after, section: other.section } : other;
  if ('matchup' in other && 'matchup' in after)
    return sharesInputs(other, before) ? withMatchup(other, after.matchup) : other;
  return twinsOf(before, other)
    .filter(({ path }) => !same(getAt(before, path), getAt(after, path)))
    .reduce((next, { path, twin, hidden }) => {
      const keepOwn = (scenario: unknown, axis: string): unknown =>
        setAt(scenario, axis, getAt(other, `${twin}.${axis}`));
      return setAt(next, twin, hidden.reduce(keepOwn, getAt(after, path)));
    }, other);
}
