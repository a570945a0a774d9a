// A look's positions hold for one working-out only: a distribution gains values, and a matchup is sorted anew.
// So a block stores what was picked by value or name, and that is turned into positions each time it is shown.
import { withValues } from '../analysis/calculator/spread';
import { numberNamesakes, product, range, unique } from '../base/lists';
import type { TextAnswer } from '../tables/text-answer';
import type { Cube } from '../tables/cube';
import { textOf } from '../tables/table';
import { checkPositions, keptOn, type DisplayOptions, type Picked } from './display-options';
import { rowDimensions } from './pivot';
import { isTextAnswer, type Worked } from './source';

const distinct = (names: string[]): string[] => numberNamesakes(names.map((name) => ({ name })));

/** What each position of a dimension goes by: its value, or its label when that is a whole weapon or the like. */
function keysOn({ dimensions, raw }: Cube, i: number): string[] {
  const key = (label: string, at: number): string =>
    raw && typeof raw[i][at] !== 'object' ? String(raw[i][at]) : label;
  return distinct(dimensions[i].labels.map(key));
}

/** What each row of a list goes by. */
function listKeys({ list }: TextAnswer): string[][] {
  const { rows = [], heads, keys } = list ?? {};
  const names = keys ?? rows.map((row) => row.slice(0, heads).map(textOf));
  return distinct(names.map((name) => name.join(', '))).map((key) => [key]);
}

/** What each row of a table goes by: its key on every dimension but the one across. In the table's own order. */
function rowKeys(cube: Cube, look: DisplayOptions): string[][] {
  const keys = cube.dimensions.map((dimension, i) => {
    const all = keysOn(cube, i);
    return keptOn(dimension, look, true).map((at) => all[at]);
  });
  const down = rowDimensions({ dimensions: cube.dimensions.map((each, i) => ({ ...each, labels: keys[i] })) }, look);
  return product(down.map((i) => keys[i])).map((place) =>
    cube.dimensions.flatMap(({ path }, i) => (path === look.columns ? [] : (place[down.indexOf(i)] ?? keys[i][0]))),
  );
}

const rowsIn = (worked: Worked, look: DisplayOptions): string[][] =>
  isTextAnswer(worked) ? listKeys(worked) : rowKeys(worked, look);

const comparesColumns = ({ show, difference, verdict }: DisplayOptions): boolean =>
  Boolean(difference || (verdict && show === 'table'));

/** `isShown` says which dimensions keep more than one position. On the others, even the default is written down. */
export function toPicks(worked: Worked, look: DisplayOptions, isShown: (path: string) => boolean): DisplayOptions {
  const { keep: _keep, at: _at, without, words, ...rest } = look;
  const picked: Picked = {};
  if (!isTextAnswer(worked))
    worked.dimensions.forEach((dimension, i) => {
      const { path } = dimension;
      const keys = keysOn(worked, i);
      const kept = keptOn(dimension, look, true);
      const [at] = keptOn(dimension, look, false);
      checkPositions(dimension, isShown(path) ? kept : [at]);
      if (look.keep?.[path] || (path === look.columns && comparesColumns(look)))
        (picked.keep ??= {})[path] = kept.flatMap((each) => keys[each] ?? []);
      if (at < keys.length && (look.at?.[path] !== undefined || !isShown(path))) (picked.at ??= {})[path] = keys[at];
      if (path === look.columns && words)
        picked.words = Object.fromEntries(
          words.flatMap((word, each) => (word && each < keys.length ? [[keys[each], word]] : [])),
        );
    });
  if (without?.length && look.show === 'table') {
    const left = new Set(without);
    picked.rows = rowsIn(worked, look).filter((_, row) => !left.has(row));
  }
  return { ...rest, picked };
}

export interface Placed<W extends Worked = Worked> {
  worked: W;
  /** With positions, and nothing that is gone. */
  look: DisplayOptions;
  /** What was picked and is not there. */
  gone: string[];
  /** The part of that without which it would show some other figure. */
  needed: string[];
}

/** "At least 8" has a chance even when exactly 8 cannot happen. */
function withPickedValues(cube: Cube, { keep, at, rows = [] }: Picked, isShown: (path: string) => boolean): Cube {
  if (cube.dimensions[0]?.path !== 'value') return cube;
  const asked = isShown('value') ? [...(keep?.value ?? []), ...rows.flat()] : [at?.value ?? keep?.value?.[0]];
  return withValues(
    cube,
    asked.map(Number).filter((value) => Number.isInteger(value) && value >= 0),
  );
}

function placeDimensions(
  cube: Cube,
  look: DisplayOptions,
  picked: Picked,
  isShown: (path: string) => boolean,
): Placed<Cube> {
  const placed: Placed<Cube> = { worked: cube, look: { ...look }, gone: [], needed: [] };
  cube.dimensions.forEach(({ path, title }, i) => {
    const keys = keysOn(cube, i);
    const places = new Map(keys.map((key, at) => [key, at]));
    const found = (wanted: (string | number)[]): number[] => wanted.flatMap((key) => places.get(String(key)) ?? []);
    const missing = (wanted: (string | number)[]): string[] =>
      wanted.filter((key) => !places.has(String(key))).map((key) => `${title} “${key}”`);
    const [keep, at] = [picked.keep?.[path] ?? [], picked.at?.[path]];
    const [kept, [stand]] = [found(keep), found(at === undefined ? [] : [at])];
    if (kept.length) placed.look.keep = { ...placed.look.keep, [path]: kept };
    if (stand !== undefined) placed.look.at = { ...placed.look.at, [path]: stand };
    if (path === look.columns && picked.words) {
      const words = new Map(Object.entries(picked.words));
      placed.look.words = keys.map((key) => words.get(key) ?? '');
    }
    if (!isShown(path)) return void placed.needed.push(...missing(at === undefined ? keep.slice(0, 1) : [at]));
    const isCompared = path === look.columns && comparesColumns(look);
    placed.needed.push(...missing(isCompared ? keep.slice(0, 2) : kept.length ? [] : keep));
    if (!isCompared || look.show === 'table') placed.gone.push(...missing(keep));
  });
  return placed;
}

/** A look with positions in what has just been worked out. One that holds only positions is taken at its word. */
export function toPositions(
  worked: Worked,
  { picked = {}, ...look }: DisplayOptions,
  isShown: (path: string) => boolean,
): Placed {
  const placed: Placed = isTextAnswer(worked)
    ? { worked, look, gone: [], needed: [] }
    : placeDimensions(withPickedValues(worked, picked, isShown), look, picked, isShown);
  if (!isTextAnswer(worked)) (look.show === 'figure' ? placed.needed : placed.gone).push(...(worked.gone ?? []));
  if (picked.rows && look.show === 'table') {
    const idOf = (row: (string | number)[]): string => JSON.stringify(row.map(String));
    const rows = rowsIn(placed.worked, placed.look).map(idOf);
    const [there, wanted] = [new Set(rows), new Set(picked.rows.map(idOf))];
    placed.look.without = range(0, rows.length - 1).filter((row) => !wanted.has(rows[row]));
    placed.gone.push(...picked.rows.filter((row) => !there.has(idOf(row))).map((row) => `the row “${row.join(', ')}”`));
  }
  return { ...placed, gone: unique([...placed.needed, ...placed.gone]) };
}
