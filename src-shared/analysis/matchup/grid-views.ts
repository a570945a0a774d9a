import { unique } from '../../base/lists';
import type { Heatmap } from '../../tables/chart';
import type { Cube } from '../../tables/cube';
import { listed } from '../../base/words';
import { OVER_BUDGET } from '../../model/over-budget';
import { describePair, gridOf, type Grid, type GridView, type Line } from './grid';
import { matchupName, sideName } from './matchup';
import type { Matrix } from './matrix';
import { withWeapon } from '../../base/names';

const MOST_TARGETS_NAMED = 6;

function titlesOf({ matchup, model }: Matrix, { drill, targets = [] }: GridView): string[] {
  const [attackers, defenders] = [matchup.attackers, matchup.defenders].map((rosters, side) =>
    drill ? rosters[drill[side]]?.name : sideName(rosters),
  );
  const teams = unique(targets.flatMap((i) => model.defenders[i]?.team ?? []));
  const chosen = `${targets.length} chosen from ${teams.length > MOST_TARGETS_NAMED ? `${teams.length} rosters` : listed(teams)}`;
  return [`Attackers: ${attackers}`, `Defenders: ${targets.length ? chosen : defenders}`];
}

/** Drilled into, a run goes by the two rosters in view. */
function nameOf({ matchup }: Matrix, { drill }: GridView): string {
  if (!drill) return matchup.name;
  const [attackers, defenders] = [matchup.attackers, matchup.defenders].map((rosters, side) =>
    rosters.slice(drill[side], drill[side] + 1),
  );
  return attackers.length && defenders.length ? matchupName({ ...matchup, attackers, defenders }) : matchup.name;
}

const labelsOf = (lines: Line[]): string[] => [...lines.map(({ label }) => label), 'Average'];

const MOST_WEAPONS_NAMED = 3;

/** A table has no room for a weapon in each cell, so its rows name those that were best against any column. */
function withWeapons(matrix: Matrix, row: Line, columns: Line[]): Line {
  const weapons = unique(
    row.members.flatMap((a) =>
      columns.flatMap(({ members }) => members.flatMap((d) => matrix.choices(a, d)?.weapon ?? [])),
    ),
  );
  const named = weapons.length > MOST_WEAPONS_NAMED ? `the best of ${weapons.length}` : weapons.join(' or ');
  return weapons.length ? { ...row, label: withWeapon(row.label, named) } : row;
}

export function gridCube(matrix: Matrix, view: GridView, baseline?: Matrix): Cube {
  const {
    rows,
    columns,
    metric: { of: _, ...metric },
    values,
    caption,
  } = gridOf(matrix, view, baseline);
  const dimensions = [
    {
      path: 'attacker',
      title: 'Attacker',
      labels: labelsOf(view.level === 'entrants' ? rows.map((row) => withWeapons(matrix, row, columns)) : rows),
    },
    { path: 'defender', title: 'Defender', labels: labelsOf(columns), named: true },
  ];
  return {
    title: nameOf(matrix, view),
    caption: `${titlesOf(matrix, view).join('. ')}. ${caption}`,
    dimensions,
    raw: [rows, columns].map(labelsOf),
    metrics: [metric],
    values,
  };
}

export function gridChart(matrix: Matrix, view: GridView, { rows, columns, metric, values, caption }: Grid): Heatmap {
  const [y, x] = titlesOf(matrix, view);
  const isPair = (r: number, c: number): boolean => view.level !== 'teams' && r < rows.length && c < columns.length;
  const weaponsAt = (r: number, c: number): ReturnType<Matrix['choices']> =>
    isPair(r, c) ? matrix.choices(rows[r].members[0], columns[c].members[0], rows[r].choice) : undefined;
  return {
    type: 'heatmap',
    title: nameOf(matrix, view),
    caption,
    metric,
    x: { title: x, labels: labelsOf(columns) },
    y: { title: y, labels: labelsOf(rows) },
    named: true,
    panels: [{ title: '', values }],
    marked: (spot) => Boolean(weaponsAt(spot.y, spot.x)?.unmodelled.length),
    note: view.level === 'entrants' ? (spot) => weaponsAt(spot.y, spot.x)?.weapon ?? '' : undefined,
    detail(spot) {
      if (view.level === 'teams') {
        const [row, column] = [rows[spot.y], columns[spot.x]];
        const isCell = row?.members.length && column?.members.length;
        return isCell ? describePair(matrix, [row.teamIndex, column.teamIndex]).join('\n') : '';
      }
      const choices = weaponsAt(spot.y, spot.x);
      if (!choices) return isPair(spot.y, spot.x) ? 'No weapon for this action' : '';
      if (matrix.isOverBudget(rows[spot.y].members[0], columns[spot.x].members[0], rows[spot.y].choice))
        return `${choices.weapon} is ${OVER_BUDGET}`;
      const scenarios = matrix.scenarios(rows[spot.y].members[0], columns[spot.x].members[0], rows[spot.y].choice);
      const weapons = `${choices.weapon}${choices.answer ? ` against ${choices.answer}` : ''}`;
      const rules = [
        ...unique(scenarios.flatMap((scenario) => matrix.model.describeRules?.(scenario) ?? [])),
        ...(choices.unmodelled.length ? [`† Not modelled: ${choices.unmodelled.join(', ')}`] : []),
      ];
      return rules.length ? `${weapons}. ${rules.join(' ')}` : weapons;
    },
  };
}
