import type { Section } from '@shared/model/field';

/** How a table shows profiles: a name, then stats, then rules. */
export interface Columns<T> {
  /** The title over the names. */
  heading: string;
  /** A column of words has `words`; one without a title is a gap. Widths are in pixels. */
  stats: { title: string; width: number; words?: boolean }[];
  /** A cell for each of `stats`. */
  cells(profile: T): (string | number)[];
  rules(profile: T): string;
  /** The rules to mark as not modelled, if they are not simply the profile's `unmodelled`. */
  unmodelled?(profile: T): string[];
}

/** What a game supplies to have its weapons listed and edited. */
export interface WeaponLayout<W> {
  /** From the top, each with the weapons that it lists. An empty one is left out. */
  tables: (Columns<W> & { lists(weapon: W): boolean })[];
  form(weapon: W): Section;
  /** What a new weapon starts as. */
  blank: W;
}

export const WEAPON_TYPES = { ranged: 'Ranged', melee: 'Melee' };

export const statColumns = (titles: string[], width: number): Columns<unknown>['stats'] =>
  titles.map((title) => ({ title, width }));
