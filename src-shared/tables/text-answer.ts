import { firstFew } from '../base/words';
import { SIGNED, type NumberStyle } from './numbers';
import { figure, tableOf, type Cell, type Figure, type Table } from './table';

/** An answer made of sentences, a list, or both. It is plain data, so it can be sent between threads. */
export interface TextAnswer {
  title: string;
  sentences: string[];
  /** `heads` is how many columns at the left name the row. `keys` tell rows apart where those do not. */
  list?: { columns: string[]; heads: number; rows: Cell[][]; keys?: string[][] };
  caption: string;
}

export function listTable({ columns, heads, rows }: NonNullable<TextAnswer['list']>, style?: NumberStyle): Table {
  // A chance's own decimals are for a percentage, which the style may turn into a fraction.
  const styleOf = ({ percent, decimals }: Figure): NumberStyle => ({
    ...style,
    decimals: style?.decimals ?? (percent ? undefined : decimals),
  });
  const styled = (cell: Cell): Cell =>
    typeof cell === 'string'
      ? cell
      : {
          ...cell,
          ...figure(cell.value, { chance: cell.percent, signed: cell.signed ? SIGNED : undefined }, styleOf(cell)),
        };
  return tableOf(
    '',
    columns,
    rows.map((row) => row.map(styled)),
    heads,
  );
}

const MOST_GONE = 8;

/** Tells the user which of their picked rows or columns no longer exist. */
export const goneLine = (gone: string[]): string =>
  `Picked, but not there with these inputs: ${firstFew(gone, MOST_GONE)}.`;
