import { z } from 'zod';
import { range, unique } from '../../base/lists';
import { firstFew } from '../../base/words';
import { Average, comparableFigures, type FigureOf } from './averages';
import { counterparts, remarksOn, type Sides } from './baseline';
import type { Entrant, Shown } from '../../model/matchup-model';
import { identicalLines, joined } from './grid-merge';
import type { Line } from './grid-line';
import type { Matrix } from './matrix';
import { withoutWeapon } from '../../base/names';
import { withOneUnmodelled } from '../../model/caption';

export const gridViewSchema = z.strictObject({
  metric: z.string(),
  /** What a row is. With `teams`, columns are teams too. */
  level: z.enum(['teams', 'entrants', 'weapons']),
  sort: z.enum(['roster', 'average', 'name']),
  /** Keeps one attacking team and one defending team. */
  drill: z.tuple([z.int().min(0), z.int().min(0)]).optional(),
  /** Keeps only these defenders. */
  targets: z.array(z.int().min(0)).optional(),
  /** Shows a team's identical rows, and its identical columns, once. */
  merged: z.boolean().optional(),
  /** The rows and the columns by name, in place of any sorting. */
  order: z.tuple([z.array(z.string()), z.array(z.string())]).optional(),
});

export type GridView = z.output<typeof gridViewSchema>;

export interface Grid {
  rows: Line[];
  columns: Line[];
  metric: Shown;
  /** Row by row, with an average at the end of each row and a row of averages last. */
  values: Float64Array;
  caption: string;
  /** Against a baseline: what is left out, and why nothing is compared, if nothing is. */
  notes?: string[];
  apart?: string;
}

function linesOf(entrants: Entrant[], level: GridView['level'], keep: (entrant: number) => boolean): Line[] {
  const kept = range(0, entrants.length - 1).filter(keep);
  const teams = unique(kept.map((i) => entrants[i].teamIndex));
  if (level === 'teams') {
    return teams.map((teamIndex) => {
      const members = kept.filter((i) => entrants[i].teamIndex === teamIndex);
      return { label: entrants[members[0]].team, members, teamIndex };
    });
  }
  return kept.flatMap((i): Line[] => {
    const { name, team, teamIndex, choices } = entrants[i];
    const inTeam = (who: string): string => (teams.length > 1 ? `${who} (${team})` : who);
    const line = { label: inTeam(name), who: name, members: [i], teamIndex };
    if (!choices.length) return [{ ...line, label: `${line.label}: no weapon`, name: line.label }];
    return level === 'weapons'
      ? choices.map(({ weapon }, choice) => {
          const who = withoutWeapon(name, weapon ?? '');
          return { ...line, label: `${inTeam(who)}: ${weapon}`, who, choice };
        })
      : [line];
  });
}

function fill(matrix: Matrix, figureOf: FigureOf, rows: Sides['found'], columns: Sides['found']): Float64Array {
  const { attackers, defenders } = matrix.model;
  const width = columns.length + 1;
  const values = new Float64Array((rows.length + 1) * width);
  const down = range(0, columns.length).map(() => new Average());
  rows.forEach((row, r) => {
    const across = new Average();
    columns.forEach((column, c) => {
      const cell = new Average();
      for (const a of row.members)
        for (const d of column.members) cell.add(figureOf(a, d, row.choice), attackers[a].count * defenders[d].count);
      values[r * width + c] = cell.value;
      across.add(cell.value, cell.weight);
      down[c].add(cell.value, cell.weight);
    });
    values[r * width + columns.length] = across.value;
    down[columns.length].add(across.value, across.weight);
  });
  values.set(
    down.map(({ value }) => value),
    rows.length * width,
  );
  return values;
}

function rearranged(grid: Grid, rows: number[], columns: number[]): Grid {
  const width = grid.columns.length + 1;
  const values = new Float64Array((rows.length + 1) * (columns.length + 1));
  let at = 0;
  for (const r of [...rows, grid.rows.length]) {
    for (let c = 0; c <= columns.length; c++)
      values[at++] = r < 0 || columns[c] < 0 ? NaN : grid.values[r * width + (columns[c] ?? width - 1)];
  }
  return { ...grid, rows: rows.map((r) => grid.rows[r]), columns: columns.map((c) => grid.columns[c]), values };
}

/** The best attackers first, and the softest targets first. */
function sorted(grid: Grid, sort: GridView['sort']): Grid {
  if (sort === 'roster') return grid;
  const width = grid.columns.length + 1;
  const order = (lines: Line[], average: (i: number) => number): number[] => {
    // No figure comes last, even after "never".
    const rank = (i: number): number =>
      Number.isNaN(average(i)) ? Infinity : Math.min(grid.metric.low ? average(i) : -average(i), Number.MAX_VALUE);
    return range(0, lines.length - 1).sort((a, b) =>
      sort === 'name' ? lines[a].label.localeCompare(lines[b].label) : rank(a) - rank(b) || 0,
    );
  };
  return rearranged(
    grid,
    order(grid.rows, (r) => grid.values[r * width + width - 1]),
    order(grid.columns, (c) => grid.values[grid.rows.length * width + c]),
  );
}

/** The averages are worked out by now, so they still count every line. */
function merged(matrix: Matrix, grid: Grid): Grid {
  const [rows, columns] = identicalLines(matrix, grid);
  const firsts = (groups: number[][]): number[] => groups.map(([first]) => first);
  return {
    ...rearranged(grid, firsts(rows), firsts(columns)),
    rows: rows.map((group) => joined(group, grid.rows, matrix.model.attackers)),
    columns: columns.map((group) => joined(group, grid.columns, matrix.model.defenders)),
  };
}

/** The named rows and columns, in that order. One that is not there has no figures. */
function inOrder(grid: Grid, [rows, columns]: string[][]): Grid {
  const places = (labels: string[], among: Line[]): number[] => {
    const numbers = new Map(among.map(({ label }, i) => [label, i]));
    return labels.map((label) => numbers.get(label) ?? -1);
  };
  const arranged = rearranged(grid, places(rows, grid.rows), places(columns, grid.columns));
  const filled = (lines: Line[], labels: string[]): Line[] =>
    labels.map((label, i) => lines[i] ?? { label, members: [], teamIndex: -1 });
  return { ...arranged, rows: filled(arranged.rows, rows), columns: filled(arranged.columns, columns) };
}

function sideOf(noun: Sides['noun'], lines: Line[], view: GridView, runs: Matrix[]): Sides {
  const [own, others] = runs.map(({ model }) => model[`${noun}s`]);
  const areTeams = view.level === 'teams';
  const isPart = Boolean(view.drill ?? (noun === 'defender' && view.targets?.length));
  return { noun, own, others, lines, found: counterparts(lines, own, others, areTeams), areTeams, isPart };
}

/** A row or a column that only one run has is in neither run's averages. */
function lessBaseline(matrix: Matrix, view: GridView, baseline: Matrix): Grid {
  const { rows, columns, metric, caption } = frameOf(matrix, view);
  const sides = [
    sideOf('attacker', rows, view, [matrix, baseline]),
    sideOf('defender', columns, view, [matrix, baseline]),
  ];
  const { notes, apart } = remarksOn(matrix, baseline, sides);
  // A run per attack lacks a figure that one per activation has, and the two cannot be compared by it.
  const [hasOwn, theirs] = [matrix, baseline].map(({ model }) => model.shown.find(({ key }) => key === view.metric));
  const theirMetric = hasOwn ? theirs : !theirs && baseline.model.shown.find(({ key }) => key === metric.key);
  const byWeapon = view.level === 'weapons';
  const [ownRows, ownColumns] = sides.map(({ lines, found }) =>
    lines.map((line, i) => (found[i].members.length ? line : found[i])),
  );
  const [own, less] =
    theirMetric && !apart
      ? [
          fill(matrix, comparableFigures(matrix, baseline, metric, byWeapon, theirMetric), ownRows, ownColumns),
          fill(
            baseline,
            comparableFigures(baseline, matrix, theirMetric, byWeapon, metric),
            sides[0].found,
            sides[1].found,
          ),
        ]
      : [fill(matrix, () => NaN, rows, columns), []];
  return {
    rows,
    columns,
    metric: {
      ...metric,
      label: `Change in ${metric.label.toLowerCase()}`,
      signed: { above: 'higher than the baseline', below: 'lower than the baseline' },
    },
    values: own.map((value, i) => value - less[i]).map((gap) => (Number.isFinite(gap) ? gap : NaN)),
    caption: `${caption} Less the baseline: ${baseline.model.caption}`,
    notes: apart ? [apart] : notes,
    apart,
  };
}

const MOST_NAMED = 12;

/** The caption carries this, since an exported table has no tooltips and a dense heatmap no room for marks. */
function unmodelledIn(entrants: Entrant[]): string {
  const names = unique(entrants.flatMap(({ choices }) => choices.flatMap(({ unmodelled }) => unmodelled)));
  return names.length ? ` Not modelled: ${firstFew(names, MOST_NAMED)}.` : '';
}

/** Who plays for one attacking and one defending roster, in a sentence for each. */
export const describePair = ({ model }: Matrix, teamIndexes: number[]): string[] =>
  unique(teamIndexes.map((teamIndex, side) => model.describeRoster?.(side, teamIndex) ?? '')).filter(Boolean);

function frameOf(matrix: Matrix, view: GridView): Omit<Grid, 'values'> {
  const { attackers, defenders, shown, caption } = matrix.model;
  const metric = shown.find(({ key }) => key === view.metric) ?? shown[0];
  const rows = linesOf(attackers, view.level, (i) => !view.drill || attackers[i].teamIndex === view.drill[0]);
  const columns = linesOf(
    defenders,
    view.level === 'teams' ? 'teams' : 'entrants',
    (i) =>
      (!view.drill || defenders[i].teamIndex === view.drill[1]) && (!view.targets?.length || view.targets.includes(i)),
  );
  return { rows, columns, metric, caption };
}

function unsorted(matrix: Matrix, view: GridView): Grid {
  const frame = frameOf(matrix, view);
  const figureOf: FigureOf = (a, d, choice) => matrix.value(frame.metric, a, d, choice);
  return { ...frame, values: fill(matrix, figureOf, frame.rows, frame.columns) };
}

function methodOf({ model }: Matrix, { level }: GridView, { rows, columns, metric }: Grid, less: boolean): string {
  const { attackers, defenders, noun } = model;
  const inView = (lines: Line[], entrants: Entrant[]): Entrant[] =>
    lines.flatMap(({ members }) => members.map((i) => entrants[i]));
  const sentences = [
    level === 'teams'
      ? `Each cell averages every armed ${noun} of one team against every ${noun} of the other, by their counts. It measures dice, not win rates.`
      : `Averages weigh each ${noun} by its count, and leave out those with no weapon.`,
    metric.key === 'attacksToKill' && 'An attack that can never kill is left out of averages.',
    less &&
      (metric.low || level === 'weapons'
        ? 'A weapon with a figure in only one of the two runs is left out of both.'
        : `But any ${noun} that is armed in only one of the two runs counts as zero in the other.`),
  ];
  return (
    sentences.filter(Boolean).join(' ') + unmodelledIn([...inView(rows, attackers), ...inView(columns, defenders)])
  );
}

export function gridOf(matrix: Matrix, view: GridView, baseline?: Matrix): Grid {
  const grid = baseline ? lessBaseline(matrix, view, baseline) : unsorted(matrix, view);
  // The caption of many teams cannot name their operatives, but that of the two in view can.
  const drilled = view.drill && grid.rows.length && grid.columns.length ? describePair(matrix, view.drill) : [];
  const teams = drilled.filter((sentence) => !matrix.model.caption.includes(sentence));
  const warning = matrix.warning || (baseline?.warning ?? '');
  const captioned = {
    ...grid,
    caption: withOneUnmodelled(
      [warning, ...(grid.notes ?? []), ...teams, methodOf(matrix, view, grid, Boolean(baseline)), grid.caption].join(
        ' ',
      ),
    ).trim(),
  };
  if (view.order) return inOrder(captioned, view.order);
  const ordered = sorted(captioned, view.sort);
  return view.merged && view.level !== 'teams' ? merged(matrix, ordered) : ordered;
}
