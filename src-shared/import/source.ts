import { InputError } from '../base/errors';

/** A file that the user gave, or one found inside a zip. */
export interface SourceFile {
  name: string;
  bytes: Uint8Array;
}

/** A row of a spreadsheet, with every cell as text. */
export interface SheetRow {
  /** As the spreadsheet shows it, from 1. */
  number: number;
  cells: string[];
}

/** A valid file that holds no roster. It is refused when given alone, and skipped when given among others. */
export class ForeignFile extends InputError {}

/** Tells the user of something skipped or guessed. */
export type Warn = (message: string) => void;

export function extensionOf(name: string): string {
  return /\.([^.\\/]+)$/.exec(name)?.[1].toLowerCase() ?? '';
}

/** A file's name without its folder or extension. */
export function stemOf(name: string): string {
  return tidy(name.replace(/^.*[\\/]/, '').replace(/\.[^.]*$/, '')).slice(0, 200) || 'Roster';
}

export function megabytes(bytes: number): string {
  return `${bytes / 1_000_000} MB`;
}

/** Trims, and turns each run of white space into one space. Typed names hold no-break spaces and line ends. */
export function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** The result of `read` in a list of one. On bad input, warns that `what` was skipped and gives an empty list. */
export function orSkip<T>(what: string, warn: Warn, read: () => T): T[] {
  try {
    return [read()];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`skipped ${what}: ${error.message}`);
    return [];
  }
}

/** Starts the warning that lists a roster's abilities, which the app's report has a column for. */
export const ABILITIES_NOTE = 'abilities not modelled: ';
