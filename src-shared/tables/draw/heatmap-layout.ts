// Where a heatmap's parts go. Every label is level and whole: names wrap, and cells grow to fit them.
import { clamp, sum } from '../../base/lists';
import type { Heatmap, Scale } from '../chart';
import { lineHeight, type Box, type Ruler } from './shapes';

export const SIZES = { title: 13, label: 12, note: 10.5 };
/** Around a label or a note, both sides together. */
export const PADDING = 12;
const GAP = 14;
const COLUMN = { least: 44, usual: 120, most: 240, crowded: 380 };
/** More rows than this, if they are to be squeezed, share `height`. */
const SQUEEZED = { rows: 60, height: 700 };

/** The rows or the columns. */
export interface Track {
  /** Where each starts, and then where the last ends. */
  edges: number[];
  labels: string[][];
  notes: string[][];
  /** Squeezed, only one in so many has its label. */
  stride: number;
  squeezed: boolean;
}

/** A panel is its heading, and under that the rows' labels (the gutter) beside the cells. */
export interface Sheet {
  columns: Track;
  rows: Track;
  gutter: number;
  head: number;
  /** How much of a panel's width is in view at once. */
  visible: number;
  /** The lines of each panel's title, of the columns' and of the rows'. */
  titles: { panels: string[][]; x: string[]; y: string[] };
  panels: Box[];
  /** More than the room, if the names need it. */
  width: number;
  height: number;
}

const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), 0);
const tall = (lines: string[], size: number): number => lines.length * lineHeight(size);

/** Labels such as "3+" run in order, so that some can stand for the rest. Names cannot. */
const areNumbers = ({ labels, named }: Scale): boolean => !named && labels.every(({ length }) => length <= 6);
const textsOf = ({ labels, marked }: Scale): string[] =>
  labels.map((label, i) => (marked?.[i] ? `${label}\u00a0†` : label));

function edgesOf(sizes: number[]): number[] {
  let edge = 0;
  return [0, ...sizes.map((size) => (edge += size))];
}

/** The place on a track that a point is in, or the nearest. */
export const placeAt = ({ edges }: Track, point: number): number =>
  clamp(
    edges.findLastIndex((edge) => edge <= point),
    0,
    edges.length - 2,
  );

export const narrowest = ({ edges }: Track): number =>
  edges.slice(1).reduce((least, edge, i) => Math.min(least, edge - edges[i]), Infinity);

/** Widens the narrowest columns, so that all are as alike as the room allows. */
function levelled(needs: number[], room: number): number[] {
  let level = COLUMN.usual;
  const widths = (): number[] => needs.map((need) => Math.max(need, level));
  while (level > COLUMN.least && sum(widths()) > room) level--;
  return widths();
}

/** The columns' widths with their names on one line, then on two, and so on. */
function widthChoices({ x, notes }: Heatmap, ruler: Ruler): number[][] {
  const texts = textsOf(x);
  const noted = most([...new Set(notes?.inRow.flat())].map((note) => ruler.roomFor(note, SIZES.note, 3)));
  return [1, 2, 3, 4].map((lines) =>
    texts.map((text) =>
      clamp(
        Math.max(noted, ruler.roomFor(text, SIZES.label, lines)) + PADDING,
        COLUMN.least,
        lines < 4 ? COLUMN.most : COLUMN.crowded,
      ),
    ),
  );
}

function columnsOf({ x }: Heatmap, choices: number[][], room: number, squeeze: boolean, ruler: Ruler): Track {
  const texts = textsOf(x);
  const fitting = choices.find((widths) => sum(widths) <= room);
  if (fitting || !squeeze) {
    const widths = fitting ? levelled(fitting, room) : choices.at(-1)!;
    const labels = texts.map((text, i) => ruler.wrap(text, SIZES.label, widths[i] - PADDING));
    return { edges: edgesOf(widths), labels, notes: [], stride: 1, squeezed: false };
  }
  const width = room / texts.length;
  const stride = Math.ceil((most(texts.map((text) => ruler.width(text, SIZES.label))) + 4) / width);
  // A name over one of many thin columns would seem to be that of its neighbours.
  const labels = texts.map((text) => (areNumbers(x) ? [text] : []));
  return { edges: edgesOf(texts.map(() => width)), labels, notes: [], stride, squeezed: true };
}

const areSqueezed = (y: Scale, whole: boolean): boolean => y.labels.length > SQUEEZED.rows && (whole || areNumbers(y));

function squeezedRows(y: Scale): Track {
  const height = SQUEEZED.height / y.labels.length;
  const labels = y.labels.map((label) => (areNumbers(y) ? [label] : []));
  const stride = Math.ceil(lineHeight(SIZES.label) / height);
  return { edges: edgesOf(labels.map(() => height)), labels, notes: [], stride, squeezed: true };
}

function rowsOf(chart: Heatmap, columns: Track, gutter: number, usual: number, ruler: Ruler): Track {
  const { y } = chart;
  const labels = textsOf(y).map((text) => ruler.wrap(text, SIZES.label, gutter - PADDING));
  const notes = labels.map((_, i) => ruler.wrap(y.notes?.[i] ?? '', SIZES.note, gutter - PADDING));
  const room = narrowest(columns) - PADDING;
  const heights = labels.map((lines, i) => {
    const inCells = columns.squeezed ? [] : (chart.notes?.inRow[i] ?? []);
    const noted = most(inCells.map((note) => tall(ruler.wrap(note, SIZES.note, room), SIZES.note)));
    const text = Math.max(tall(lines, SIZES.label) + tall(notes[i], SIZES.note), lineHeight(SIZES.label) + noted);
    return Math.ceil(Math.max(usual, text + (areNumbers(y) || columns.squeezed ? 1 : 8)));
  });
  return { edges: edgesOf(heights), labels, notes, stride: 1, squeezed: false };
}

/** `whole` squeezes every cell into the room, at the cost of the names. */
export function sheetOf(chart: Heatmap, room: number, ruler: Ruler, whole = false): Sheet {
  const { x, y, panels } = chart;
  const isNameless = areSqueezed(y, whole) && !areNumbers(y);
  const labelled = most([
    ...(isNameless ? [] : textsOf(y)).map((text) => ruler.width(text, SIZES.label)),
    ...(isNameless ? [] : (y.notes ?? [])).map((note) => ruler.width(note, SIZES.note)),
    ruler.roomFor(y.title, SIZES.label, 2),
  ]);
  const gutter = Math.ceil(Math.min(labelled, COLUMN.most, room * 0.3)) + PADDING;
  const choices = widthChoices(chart, ruler);
  const fit = clamp(Math.floor((room + GAP) / (gutter + sum(choices.at(-1)!) + GAP)), 1, panels.length);
  const across = Math.ceil(panels.length / Math.ceil(panels.length / fit));
  const visible = Math.floor((room + GAP) / across - GAP);
  const columns = columnsOf(chart, choices, visible - gutter, whole || areNumbers(x), ruler);
  const cells = columns.edges.at(-1)!;
  const usual = Math.min((cells / x.labels.length) * 0.7, 900 / y.labels.length, panels.length > across ? 28 : 36);
  const rows = areSqueezed(y, whole) ? squeezedRows(y) : rowsOf(chart, columns, gutter, Math.max(usual, 15), ruler);

  const titles = {
    // A title is bold, and so wider.
    panels: panels.map(({ title }) => ruler.wrap(title, SIZES.title, (visible - gutter) * 0.9)),
    x: ruler.wrap(x.title, SIZES.label, visible - gutter),
    y: ruler.wrap(y.title, SIZES.label, gutter - PADDING),
  };
  const over = most(titles.panels.map((lines) => tall(lines, SIZES.title) + 2)) + tall(titles.x, SIZES.label) + 2;
  const names = most(columns.labels.map((lines) => tall(lines, SIZES.label)));
  const head = Math.max(over + names, tall(titles.y, SIZES.label)) + 6;
  const [width, height] = [gutter + cells, head + rows.edges.at(-1)!].map((size) => Math.ceil(size - 0.01));
  const boxes = panels.map((_, i) => ({
    left: (i % across) * (visible + GAP),
    top: Math.floor(i / across) * (height + GAP),
    width,
    height,
  }));
  return {
    columns,
    rows,
    gutter,
    head,
    visible,
    titles,
    panels: boxes,
    width: boxes[across - 1].left + width,
    height: boxes.at(-1)!.top + height,
  };
}

/** Where each panel's cells are. */
export const cellBoxes = ({ panels, gutter, head, columns, rows }: Sheet): Box[] =>
  panels.map(({ left, top }) => ({
    left: left + gutter,
    top: top + head,
    width: columns.edges.at(-1)!,
    height: rows.edges.at(-1)!,
  }));
