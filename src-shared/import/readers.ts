import type { Kind } from './kinds';
import type { Branch } from './selections';
import type { Warn, SourceFile } from './source';
import type { Catalogue } from './catalogue';
import { InputError } from '../base/errors';

/** Reads a roster from New Recruit or BattleScribe, given its name, its top selections and its forces. */
export type RosterReader<R> = (name: string, selections: Branch[], warn: Warn, forces: Branch[]) => R;

/** Reads a file that stands on its own. */
export type SheetReader<R> = (file: SourceFile, warn: Warn) => R[] | Promise<R[]>;

/** Hears that `done` of `total` catalogues are read, of which `file` was the last. */
export type Progress = (done: number, total: number, file: string) => void;

export interface JsonFile {
  name: string;
  data: object;
}

/** What some files gave, and all that was skipped or guessed, each with its reason. */
export interface RostersRead<R> {
  rosters: R[];
  warnings: string[];
  /** The revision of each catalogue that states one, by its id. */
  revisions?: Record<string, number>;
}

/** How one game gets its rosters, of type `R`, out of files. A reader refuses a file with an InputError that gives the cause. */
export interface FileReaders<R> {
  /** By BattleScribe's game system id. */
  systems: Record<string, RosterReader<R>>;
  /** Warns of what is not modelled in a roster that Critmap itself saved. */
  review(roster: R, warn: Warn): void;
  /** By extension. Only a spreadsheet's header tells its game, and a reader refuses another game's as a ForeignFile. */
  sheets?: Partial<Record<Kind, SheetReader<R>>>;
  /** Catalogues link to each other, so each is opened as it comes and all are read together. */
  catalogues?: {
    /** The ids of the game systems whose catalogues it reads. */
    systems: string[];
    read(
      opened: Catalogue[],
      into: RostersRead<R>,
      refuse: (file: string, error: InputError) => void,
      onProgress?: Progress,
    ): void;
  };
  /** Another program's JSON files, which are read together, after the catalogues. */
  json?: {
    accepts(data: object): boolean;
    read(files: JsonFile[], into: RostersRead<R>, refuse: (file: string, error: InputError) => void): void;
  };
}
