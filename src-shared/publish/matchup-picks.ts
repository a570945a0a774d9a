import { z } from 'zod';
import { numberNamesakes } from '../base/lists';
import type { GridView } from '../analysis/matchup/grid';
import type { Matchup } from '../analysis/matchup/matchup';
import { modelOf } from '../analysis/matchup/plan';

/** A view's `drill` and `targets` by name, since their positions move when a roster is changed. */
export const matchupPicksSchema = z.strictObject({
  drill: z.tuple([z.string(), z.string()]).optional(),
  targets: z.array(z.string()).optional(),
});
export type MatchupPicks = z.output<typeof matchupPicksSchema>;

interface Viewed {
  matchup: Matchup;
  view: GridView;
  picked?: MatchupPicks;
}

const teamsIn = ({ attackers, defenders }: Matchup): string[][] => [
  numberNamesakes(attackers),
  numberNamesakes(defenders),
];
const targetsIn = (matchup: Matchup): string[] =>
  numberNamesakes(modelOf(matchup).defenders.map(({ name, team }) => ({ name: `${name} (${team})` })));

export function withNames<S extends Viewed>(source: S): S {
  const { drill, targets, ...view } = source.view;
  if (!drill && !targets?.length) return source;
  const picked = { ...source.picked };
  if (drill) picked.drill = teamsIn(source.matchup).map((names, side) => names[drill[side]] ?? '') as [string, string];
  if (targets?.length) picked.targets = targetsIn(source.matchup).filter((_, i) => targets.includes(i));
  return { ...source, view, picked };
}

/** The view with positions in these rosters. When nothing that it picked is there, it takes in everything. */
export function viewIn({ matchup, view, picked = {} }: Viewed): { view: GridView; gone: string[] } {
  const gone: string[] = [];
  const find = (name: string, among: string[], what: string): number[] => {
    if (among.includes(name)) return [among.indexOf(name)];
    gone.push(`${what} “${name}”`);
    return [];
  };
  const drill = picked.drill?.flatMap((name, side) => find(name, teamsIn(matchup)[side], 'the roster'));
  const everyTarget = picked.targets ? targetsIn(matchup) : [];
  const targets = picked.targets?.flatMap((name) => find(name, everyTarget, 'the target'));
  return {
    view: { ...view, drill: drill?.length === 2 ? [drill[0], drill[1]] : view.drill, targets: targets ?? view.targets },
    gone,
  };
}
