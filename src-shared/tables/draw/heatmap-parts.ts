import { range } from '../../base/lists';
import type { Heatmap, Spot } from '../chart';
import { decimalsOf, isPercent, NOISE, showNumber } from '../numbers';
import { narrowest, PADDING, placeAt, SIZES, type Sheet, type Track } from './heatmap-layout';
import { colourScale, inkOn, type ColourScale, type Palette } from './palette';
import { lineHeight, paragraph, type Box, type Ruler, type Shape } from './shapes';

export const valueAt = ({ panels, x }: Heatmap, spot: Spot): number =>
  panels[spot.panel].values[spot.y * x.labels.length + spot.x];

const placesIn = (track: Track, from: number, size: number): number[] =>
  range(placeAt(track, from), placeAt(track, from + size));
const middleOf = ({ edges }: Track, place: number): number => (edges[place] + edges[place + 1]) / 2;

const BOUNDARY = 2.5;

/**
 * The parts of a heatmap's panels, each from its own corner, so that the window can hold the labels still while the
 * cells scroll. `part` is as much of the cells as is wanted.
 */
export class HeatmapParts {
  private readonly scale: ColourScale;
  /** Undefined where no figure fits: the tooltip and the twin table have them. */
  private readonly figures?: { decimals: number; size: number };

  constructor(
    private readonly chart: Heatmap,
    private readonly sheet: Sheet,
    private readonly palette: Palette,
    private readonly ruler: Ruler,
  ) {
    this.scale = colourScale(chart, palette);
    const room = narrowest(sheet.columns) - 3;
    const most = decimalsOf(chart.metric, chart.style);
    const choices = range(isPercent(chart.metric, chart.style) ? 0 : Math.min(most, 1), most).flatMap((decimals) =>
      [10, 11, 12].map((size) => ({ decimals, size })),
    );
    if (sheet.rows.edges[1] >= 13)
      this.figures = choices.findLast(
        ({ decimals, size }) => ruler.width(this.show(this.scale.max, decimals), size) + 3 * (size - 10) <= room,
      );
  }

  private show(value: number, decimals: number): string {
    return showNumber(value, this.chart.metric, { ...this.chart.style, decimals });
  }

  /** The titles, over the columns' labels where those have scrolled under the corner. */
  titles(panel: number): Shape[] {
    const { titles, gutter, head } = this.sheet;
    const { paper, ink, muted } = this.palette;
    const under = titles.panels[panel].length * lineHeight(SIZES.title);
    const style = { size: SIZES.label, fill: muted };
    return [
      { left: 0, top: 0, width: gutter, height: head, fill: paper },
      ...paragraph(titles.panels[panel], { left: gutter, top: 1, size: SIZES.title, fill: ink, bold: true }),
      ...paragraph(titles.x, { ...style, left: gutter, top: under + 2 }),
      ...paragraph(titles.y, {
        ...style,
        left: gutter - PADDING + 2,
        top: head - 3 - titles.y.length * lineHeight(SIZES.label),
        align: 'right',
      }),
    ];
  }

  columnLabels({ left, width }: Box): Shape[] {
    const { columns, head } = this.sheet;
    return placesIn(columns, left, width).flatMap((x) => {
      const lines = x % columns.stride ? [] : columns.labels[x];
      // A label wider than its column stays inside the panel.
      const half = columns.squeezed ? this.ruler.width(lines.join(), SIZES.label) / 2 : 0;
      return paragraph(lines, {
        left: Math.min(Math.max(middleOf(columns, x), half), columns.edges.at(-1)! - half),
        top: head - 3 - lines.length * lineHeight(SIZES.label),
        size: SIZES.label,
        fill: this.palette.ink,
        align: 'center',
      });
    });
  }

  rowLabels({ top, height }: Box): Shape[] {
    const { rows, gutter } = this.sheet;
    const style = { left: gutter - PADDING + 2, align: 'right' as const };
    return placesIn(rows, top, height).flatMap((y) => {
      if (y % rows.stride) return [];
      const [lines, notes] = [rows.labels[y], rows.notes[y] ?? []];
      const named = lines.length * lineHeight(SIZES.label);
      const all = named + notes.length * lineHeight(SIZES.note);
      const from = Math.min(Math.max(middleOf(rows, y) - all / 2, 0), rows.edges.at(-1)! - all);
      return [
        ...paragraph(lines, { ...style, top: from, size: SIZES.label, fill: this.palette.ink }),
        ...paragraph(notes, { ...style, top: from + named, size: SIZES.note, fill: this.palette.muted }),
      ];
    });
  }

  cellBox({ x, y }: Pick<Spot, 'x' | 'y'>): Box {
    const [xs, ys] = [this.sheet.columns.edges, this.sheet.rows.edges];
    return { left: xs[x], top: ys[y], width: xs[x + 1] - xs[x], height: ys[y + 1] - ys[y] };
  }

  private cell(spot: Spot): Shape[] {
    const { chart, figures } = this;
    const box = this.cellBox(spot);
    const value = valueAt(chart, spot);
    const colour = this.scale.colour(value);
    const gap = Math.min(box.width, box.height) > 10 ? 1 : 0;
    const ground = { ...box, width: box.width - gap, height: box.height - gap, fill: `rgb(${colour})` };
    if (!figures) return [ground];
    const isRoomy = !this.sheet.columns.squeezed && !this.sheet.rows.squeezed;
    const notes = this.ruler.wrap((isRoomy && chart.notes?.at(spot)) || '', SIZES.note, box.width - PADDING);
    const style = { left: box.left + ground.width / 2, fill: inkOn(colour), align: 'center' as const };
    const top = box.top + (box.height - lineHeight(figures.size) - notes.length * lineHeight(SIZES.note)) / 2;
    const text = this.show(value, figures.decimals) + (chart.marked?.(spot) ? '†' : '');
    return [
      ground,
      ...paragraph([text], { ...style, top, size: figures.size }),
      ...paragraph(notes, { ...style, top: top + lineHeight(figures.size), size: SIZES.note }),
    ];
  }

  /** A cell's right and lower edges, where the second option is better on just one side of them. */
  private boundary(spot: Spot): Shape[] {
    const { chart } = this;
    const value = valueAt(chart, spot);
    const differs = (next: Spot): boolean =>
      !Number.isNaN(value + valueAt(chart, next)) && value < -NOISE !== valueAt(chart, next) < -NOISE;
    const { left, top, width, height } = this.cellBox(spot);
    const edges: Box[] = [];
    if (spot.x + 1 < chart.x.labels.length && differs({ ...spot, x: spot.x + 1 }))
      edges.push({ left: left + width, top, width: 0, height });
    if (spot.y + 1 < chart.y.labels.length && differs({ ...spot, y: spot.y + 1 }))
      edges.push({ left, top: top + height, width, height: 0 });
    return edges.map((edge) => ({
      left: edge.left - BOUNDARY / 2 - 0.5,
      top: edge.top - BOUNDARY / 2 - 0.5,
      width: edge.width + BOUNDARY,
      height: edge.height + BOUNDARY,
      fill: this.palette.ink,
    }));
  }

  cells(panel: number, { left, top, width, height }: Box): Shape[] {
    const xs = placesIn(this.sheet.columns, left, width);
    const spots = placesIn(this.sheet.rows, top, height).flatMap((y) => xs.map((x) => ({ panel, x, y })));
    return [
      ...spots.flatMap((spot) => this.cell(spot)),
      ...(this.chart.boundary ? spots.flatMap((spot) => this.boundary(spot)) : []),
    ];
  }
}
