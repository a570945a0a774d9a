import type { WeaponChoice } from '../../model/matchup-model';
import type { Matrix } from './matrix';

/** A row or a column: one entrant, one of its weapons, or a whole team. */
export interface Line {
  label: string;
  /** The label without its remark, for an entrant that has no weapon. */
  name?: string;
  /** The entrant's name, with which the label starts. */
  who?: string;
  members: number[];
  choice?: number;
  teamIndex: number;
  /** All the lines that it stands for, when others have the same figures. It is otherwise the first of them. */
  alike?: Line[];
}

export const linesIn = (line: Line): Line[] => line.alike ?? [line];

/** The weapon that a row's entrant uses on a column's, and the one that answers. Nothing if it has none. */
export const weaponsAt = (matrix: Matrix, row: Line, column: Line): WeaponChoice[] | undefined =>
  matrix.weapons(row.members[0], column.members[0], row.choice);
