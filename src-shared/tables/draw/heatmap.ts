import type { CustomSeriesRenderItemReturn, EChartsOption } from 'echarts';
import type { Heatmap } from '../chart';
import { sheetOf } from './heatmap-layout';
import { legendOf } from './heatmap-legend';
import { HeatmapParts } from './heatmap-parts';
import { FONT, type Palette } from './palette';
import { moved, Ruler, type Shape } from './shapes';

export interface Drawing {
  option: EChartsOption;
  height: number;
  /** Given when it may be more than the canvas's. */
  width?: number;
}

export interface Canvas {
  width: number;
  palette: Palette;
  /** Room left above for a title. */
  top?: number;
  /** Room left at the side of a heatmap. */
  left?: number;
}

/** A generous width for a character at 12px, since there is no font to measure without a window. */
export const CHARACTER = 7.2;
/** An export may be read in a wider font than it was measured in. */
const SLACK = 1.15;

function elementOf(shape: Shape): object {
  const { left: x, top: y, fill } = shape;
  if (!('text' in shape))
    return { type: 'rect', shape: { x, y, width: shape.width, height: shape.height }, style: { fill } };
  // Some editors misread the `font` shorthand.
  const font = { fontFamily: FONT, fontSize: shape.size, fontWeight: shape.bold ? 600 : 400 };
  const style = { ...font, text: shape.text, fill, align: shape.align, verticalAlign: 'middle' };
  return { type: 'text', x, y, style };
}

/** A whole heatmap as one picture, as wide as its names need. The window shows the same parts, and scrolls them. */
export function drawHeatmap(chart: Heatmap, { width, palette, top = 0, left = 0 }: Canvas): Drawing {
  const ruler = new Ruler(SLACK);
  const legend = legendOf(chart, width - left, palette, ruler);
  const sheet = sheetOf(chart, width - left, ruler);
  const parts = new HeatmapParts(chart, sheet, palette, ruler);
  const panels = sheet.panels.flatMap((box, panel) => {
    const all = { ...box, left: 0, top: 0 };
    const shapes = [
      ...parts.titles(panel),
      ...moved(parts.columnLabels(all), sheet.gutter, 0),
      ...moved(parts.rowLabels(all), 0, sheet.head),
      ...moved(parts.cells(panel, all), sheet.gutter, sheet.head),
    ];
    return moved(shapes, box.left, box.top + legend.height);
  });
  const children = moved([...legend.shapes, ...panels], left, top).map(elementOf);
  const renderItem = (): CustomSeriesRenderItemReturn => ({ type: 'group', children }) as CustomSeriesRenderItemReturn;
  return {
    option: { series: [{ type: 'custom', coordinateSystem: 'none', silent: true, data: [0], renderItem }] },
    width: left + sheet.width,
    height: top + legend.height + sheet.height + 6,
  };
}
