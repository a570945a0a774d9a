import type { Figures, Valued } from '../engine';

export interface Column {
  label: string;
  chance?: boolean;
}

/** A column that shows one of the engine's figures. */
export interface FigureColumn<F extends Figures> extends Column {
  key: keyof F & string;
}

/** One row of a table of options. */
export interface Option {
  label: string;
  /** One for each column, with best play from here on. */
  figures: number[];
  /** Nothing ranks above it. */
  best: boolean;
}

export function optionOf<F extends Figures>(
  label: string,
  { figures, best }: Valued<F>,
  columns: FigureColumn<F>[],
): Option {
  return { label, figures: columns.map(({ key }) => figures[key]), best };
}
