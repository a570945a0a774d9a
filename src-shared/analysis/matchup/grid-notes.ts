// What a matchup's heatmap says beside its figures: the weapons, and the rules that are not modelled.
import { unique } from '../../base/lists';
import { ALL_WEAPONS, type Entrant, type WeaponChoice } from '../../model/matchup-model';
import { OVER_BUDGET } from '../../model/over-budget';
import type { Heatmap, Spot } from '../../tables/chart';
import { linesIn, weaponsAt, type Line } from './grid-line';
import type { Matrix } from './matrix';

const hasUnmodelled = (choice?: WeaponChoice): boolean => Boolean(choice?.unmodelled.length);

/** Whether any entrant of a row (side 0) or a column (side 1) brings a rule that is not modelled to their cell. */
const brings = (matrix: Matrix, row: Line, column: Line, side: number): boolean =>
  linesIn(side ? column : row).some((line) =>
    hasUnmodelled((side ? weaponsAt(matrix, row, line) : weaponsAt(matrix, line, column))?.[side]),
  );

const choicesOf = (line: Line, entrants: Entrant[]): WeaponChoice[] =>
  linesIn(line).flatMap(({ members, choice }) =>
    entrants[members[0]].choices.filter((_, i) => choice === undefined || i === choice),
  );

interface RowWeapons {
  /** What goes under the row's name. */
  shared: string;
  /** For each weapon that it uses, what is left to say in a cell. */
  rest: Map<string, string>;
}

/** "Lance (wide)", or "Lance - wide and the rest". */
const MODE = /^(?<weapon>.+?) (?:\((?<bracketed>[^()]+)\)|[-–] (?<dashed>.+?))(?<others> and the rest)?$/;

/** One weapon is named once for its row. So is one with several modes, which leaves each cell its mode. */
function splitWeapons(weapons: string[]): RowWeapons {
  if (weapons.length < 2) return { shared: weapons.find((name) => name !== ALL_WEAPONS) ?? '', rest: new Map() };
  const modes = weapons.map((name) => MODE.exec(name)?.groups);
  const names = unique(modes.map((mode) => mode && mode.weapon + (mode.others ?? '')));
  const shared = names.length === 1 ? names[0] : null;
  return {
    shared: shared ?? '',
    rest: new Map(weapons.map((name, i) => [name, shared ? (modes[i]!.bracketed ?? modes[i]!.dashed) : name])),
  };
}

/** "Gunner with meltagun" needs no "Meltagun" under it. */
const isSaid = (weapon: string, { label, alike }: Line): boolean =>
  !alike && label.toLowerCase().endsWith(` with ${weapon.toLowerCase()}`);

/** Whatever holds along a whole row or column is said there, and not in each of its cells. */
export function weaponNotes(chart: Heatmap, matrix: Matrix, rows: Line[], columns: Line[]): Heatmap {
  const { attackers, defenders } = matrix.model;
  const weaponAt = (row: Line, column: Line): string => weaponsAt(matrix, row, column)?.[0].weapon ?? '';
  // A row for one weapon has it in its label.
  const weapons = rows.map((row) =>
    splitWeapons(row.choice === undefined ? unique(columns.map((column) => weaponAt(row, column))) : []),
  );
  const armed = rows.filter((row) => choicesOf(row, attackers).length);
  const mayMark = (lines: Line[], entrants: Entrant[]): boolean[] =>
    lines.map((line) => choicesOf(line, entrants).some(hasUnmodelled));
  const [mayRow, mayColumn] = [mayMark(rows, attackers), mayMark(columns, defenders)];
  const markedRows = rows.map((row, r) => mayRow[r] && columns.every((column) => brings(matrix, row, column, 0)));
  const markedColumns = columns.map(
    (column, c) => mayColumn[c] && armed.every((row) => brings(matrix, row, column, 1)),
  );
  const isMarked = ({ x, y }: Pick<Spot, 'x' | 'y'>): boolean =>
    Boolean(rows[y] && columns[x] && !markedRows[y] && !markedColumns[x]) &&
    ((mayRow[y] && brings(matrix, rows[y], columns[x], 0)) || (mayColumn[x] && brings(matrix, rows[y], columns[x], 1)));
  return {
    ...chart,
    x: { ...chart.x, marked: markedColumns },
    y: {
      ...chart.y,
      marked: markedRows,
      notes: weapons.map(({ shared }, r) => (isSaid(shared, rows[r]) ? '' : shared)),
    },
    marked: rows.some((_, y) => columns.some((_, x) => isMarked({ x, y }))) ? isMarked : undefined,
    notes: {
      inRow: weapons.map(({ rest }) => [...rest.values()]),
      at: ({ x, y }) => (rows[y] && columns[x] && weapons[y].rest.get(weaponAt(rows[y], columns[x]))) ?? '',
    },
  };
}

/** A cell's weapons and the rules at work. Of several pairs, the first is the one that it describes and opens. */
export function cellDetail(matrix: Matrix, row: Line, column: Line): string {
  const pair = [row.members[0], column.members[0], row.choice] as const;
  const choices = matrix.choices(...pair);
  if (!choices) return 'No weapon for this action';
  if (matrix.isOverBudget(...pair)) return `${choices.weapon} is ${OVER_BUDGET}`;
  const { model } = matrix;
  const unmodelled = unique(
    linesIn(row).flatMap((own) =>
      linesIn(column).flatMap((other) => weaponsAt(matrix, own, other)!.flatMap(({ unmodelled }) => unmodelled)),
    ),
  );
  const weapons = `${choices.weapon}${choices.answer ? ` against ${choices.answer}` : ''}`;
  const rules = [
    ...(row.alike || column.alike
      ? [`Opens ${model.attackers[pair[0]].name} against ${model.defenders[pair[1]].name}.`]
      : []),
    ...unique(matrix.scenarios(...pair).flatMap((scenario) => model.describeRules?.(scenario) ?? [])),
    ...(unmodelled.length ? [`† Not modelled: ${unmodelled.join(', ')}`] : []),
  ];
  return rules.length ? `${weapons}. ${rules.join(' ')}` : weapons;
}
