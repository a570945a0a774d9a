import type { GridView } from '@shared/analysis/matchup/grid';
import type { Matchup } from '@shared/analysis/matchup/matchup';
import type { Matrix } from '@shared/analysis/matchup/matrix';
import type { Block } from '@shared/publish/block';

const hasManyRosters = ({ attackers, defenders }: Matchup): boolean => attackers.length + defenders.length > 2;

/** What a row can stand for in this view, with the words for each. */
export function levelsOf({ matchup, model }: Matrix, { drill }: GridView): [GridView['level'], string][] {
  const levels: [GridView['level'], string][] = [
    ['entrants', `each ${model.noun}, best weapon`],
    ['weapons', 'each weapon'],
  ];
  return hasManyRosters(matchup) && !drill ? [['teams', 'each team'], ...levels] : levels;
}

export const hasUnmodelledRules = ({ model }: Matrix): boolean =>
  [...model.attackers, ...model.defenders].some(({ choices }) => choices.some(({ unmodelled }) => unmodelled.length));

/** The matchup of the two rosters in view, when there are just two. */
export function pairInView(matchup: Matchup, { drill }: GridView): Matchup | undefined {
  if (!drill) return hasManyRosters(matchup) ? undefined : matchup;
  return { ...matchup, attackers: [matchup.attackers[drill[0]]], defenders: [matchup.defenders[drill[1]]] };
}

export function matrixBlock({ matchup }: Matrix, view: GridView, baseline?: Matrix): Block {
  return {
    source: { kind: 'matchup', matchup, view, baseline: baseline?.matchup },
    look: { show: 'table', columns: 'defender', x: 'defender', y: 'attacker' },
  };
}
