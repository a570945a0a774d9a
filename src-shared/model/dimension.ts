/**
 * One input that varies, with the label of each value that it takes.
 *
 * A cell is one value from each dimension. Its position is the list of those values' indexes, and cells are numbered
 * from 0 with the last dimension changing fastest. With sizes [2, 3], position [1, 0] is cell 3.
 */
export interface Dimension {
  /** Identifies the dimension. In a sweep it is the path of a scenario's field, such as `defender.save`. */
  path: string;
  title: string;
  labels: string[];
  /** Its labels are names, such as "Boltgun", which need no title in front of them. */
  named?: boolean;
}

/** The position of a numbered cell. `sizes` holds the number of values in each dimension. */
export function positionOf(sizes: number[], cell: number): number[] {
  const position = Array<number>(sizes.length);
  for (let i = sizes.length - 1; i >= 0; i--) {
    position[i] = cell % sizes[i];
    cell = Math.floor(cell / sizes[i]);
  }
  return position;
}

/** The number of the cell at a position. */
export function cellAt(sizes: number[], position: number[]): number {
  return sizes.reduce((cell, size, i) => cell * size + position[i], 0);
}

/** "Save 3+, Promotions 2". */
export function nameCell(dimensions: Dimension[], position: number[]): string {
  return dimensions.map(({ title, labels }, i) => `${title} ${labels[position[i]]}`).join(', ');
}
