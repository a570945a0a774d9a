import { unique } from '../../base/lists';
import type { Heatmap } from '../../tables/chart';
import { ALL_WEAPONS } from '../../model/matchup-model';
import type { Cube } from '../../tables/cube';
import { listed } from '../../base/words';
import { describePair, gridOf, type Grid, type GridView } from './grid';
import type { Line } from './grid-line';
import { cellDetail, weaponNotes } from './grid-notes';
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
function withWeapons(matrix: Matrix, row: Line, columns: Line[], { merged }: GridView): Line {
  const weapons = unique(
    row.members.flatMap((a) =>
      columns.flatMap(({ members }) => members.flatMap((d) => matrix.choices(a, d)?.weapon ?? [])),
    ),
  );
  const named = weapons.length > MOST_WEAPONS_NAMED ? `the best of ${weapons.length}` : weapons.join(' or ');
  // A note stored before rows were merged picks them by their old names.
  return weapons.length && !(merged && named === ALL_WEAPONS) ? { ...row, label: withWeapon(row.label, named) } : row;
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
      labels: labelsOf(view.level === 'entrants' ? rows.map((row) => withWeapons(matrix, row, columns, view)) : rows),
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

/** The average of one row or one column would only repeat it. A cube keeps it, since a note may pick it by name. */
function drawnLabels(lines: Line[]): string[] {
  return lines.length === 1 ? [lines[0].label] : labelsOf(lines);
}

export function gridChart(matrix: Matrix, view: GridView, { rows, columns, metric, values, caption }: Grid): Heatmap {
  const [down, across] = [rows, columns].map(drawnLabels);
  const drawn = values.subarray(0, down.length * (columns.length + 1));
  const [y, x] = titlesOf(matrix, view);
  const areTeams = view.level === 'teams';
  const chart: Heatmap = {
    type: 'heatmap',
    title: nameOf(matrix, view),
    caption,
    metric,
    x: { title: x, labels: across, named: true },
    y: { title: y, labels: down, named: true },
    panels: [{ title: '', values: across.length > columns.length ? drawn : drawn.filter((_, at) => at % 2 === 0) }],
    detail(spot) {
      const [row, column] = [rows[spot.y], columns[spot.x]];
      if (!row?.members.length || !column?.members.length) return '';
      return areTeams
        ? describePair(matrix, [row.teamIndex, column.teamIndex]).join('\n')
        : cellDetail(matrix, row, column);
    },
  };
  return areTeams ? chart : weaponNotes(chart, matrix, rows, columns);
}
