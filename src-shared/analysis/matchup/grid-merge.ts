import { groupBy } from '../../base/lists';
import type { Entrant } from '../../model/matchup-model';
import { NOISE } from '../../tables/numbers';
import { weaponsAt, type Line } from './grid-line';
import type { Matrix } from './matrix';

/** The places of each team's lines, in groups that are alike. */
function grouped(lines: Line[], areAlike: (a: number, b: number) => boolean): number[][] {
  const groups: number[][] = [];
  lines.forEach(({ teamIndex }, i) => {
    const group = groups.find(([first]) => lines[first].teamIndex === teamIndex && areAlike(first, i));
    if (group) group.push(i);
    else groups.push([i]);
  });
  return groups;
}

/** The rows, and then the columns, in groups that have the same figure from the same weapon in every cell. */
export function identicalLines(
  matrix: Matrix,
  { rows, columns, values }: { rows: Line[]; columns: Line[]; values: Float64Array },
): number[][][] {
  const at = (r: number, c: number): number => values[r * (columns.length + 1) + c];
  const weapon = (r: number, c: number): unknown => weaponsAt(matrix, rows[r], columns[c])?.[0].weapon;
  const equal = (a: number, b: number): boolean => Object.is(a, b) || Math.abs(a - b) < NOISE;
  const down = grouped(
    rows,
    (a, b) =>
      columns.every((_, c) => equal(at(a, c), at(b, c))) && columns.every((_, c) => weapon(a, c) === weapon(b, c)),
  );
  const across = grouped(
    columns,
    (a, b) => down.every(([r]) => equal(at(r, a), at(r, b))) && down.every(([r]) => weapon(r, a) === weapon(r, b)),
  );
  return [down, across];
}

/** One line for a group of them. In "Fen Warden Scout, Sapper, Medic" the team's name is said once. */
export function joined(group: number[], lines: Line[], entrants: Entrant[]): Line {
  const [first, ...rest] = group.map((i) => lines[i]);
  if (!rest.length) return first;
  const team = entrants[first.members[0]].team.replace(/s$/, '');
  // "Rhino" and "Rhino (2)" are "Rhino ×2".
  const [lead, ...named] = [...groupBy([first, ...rest], ({ who = '' }) => who.replace(/ \(\d+\)/g, '')).values()].map(
    (copies) => (copies.length > 1 ? `${copies[0].who} ×${copies.length}` : (copies[0].who ?? '')),
  );
  const others = named.map((who) =>
    who.startsWith(`${team} `)
      ? who.slice(team.length + 1)
      : who.endsWith(` ${team}`)
        ? who.slice(0, -team.length - 1)
        : who,
  );
  // The team and the weapon that follow the name are the same for all.
  const label = [lead, ...others].join(', ') + first.label.slice(first.who!.length);
  return { ...first, label, alike: [first, ...rest] };
}
