import { range } from '../../base/lists';
import type { Heatmap } from '../chart';
import { isPercent, showNumber } from '../numbers';
import { colourScale, type Palette } from './palette';
import { lineHeight, moved, paragraph, type Ruler, type Shape } from './shapes';

export interface Legend {
  shapes: Shape[];
  height: number;
}

const SIZE = 12;
const LINE = lineHeight(SIZE);
const BAR = { width: 120, height: 10, step: 2 };
const GAP = 6;

/** The colours with the figure at each end and, for a difference, what that end means. It wraps to fit the room. */
export function legendOf(chart: Heatmap, room: number, palette: Palette, ruler: Ruler): Legend {
  const { metric, style } = chart;
  const { min, max, colour } = colourScale(chart, palette);
  const decimals = style?.decimals ?? (isPercent(metric, style) ? 1 : 2);
  const shapes: Shape[] = [];
  let [left, lines] = [0, 1];
  const ends = [min, max].map((end) => showNumber(end, metric, { ...style, decimals }));
  const side = (room - BAR.width - ruler.width(ends.join(' '), SIZE)) / 2 - 3 * GAP;

  function write(text: string, bold = false): void {
    const weight = bold ? 1.14 : 1;
    const wrapped = ruler.wrap(text, SIZE, bold ? side / weight : room);
    if (!wrapped.length) return;
    shapes.push(...paragraph(wrapped, { left, top: 0, size: SIZE, fill: palette.ink, bold }));
    left += Math.max(...wrapped.map((line) => ruler.width(line, SIZE))) * weight + GAP;
    lines = Math.max(lines, wrapped.length);
  }

  write(metric.signed?.below ?? '', true);
  write(ends[0]);
  for (const at of range(0, BAR.width - BAR.step, BAR.step)) {
    const fill = `rgb(${colour(min + ((max - min) * at) / (BAR.width - BAR.step))})`;
    // Each overlaps the next, so that no seam shows at any zoom.
    shapes.push({ left: left + at, top: (LINE - BAR.height) / 2, width: BAR.step + 1, height: BAR.height, fill });
  }
  left += BAR.width + GAP;
  write(ends[1]);
  write(metric.signed?.above ?? '', true);

  const isMarked = chart.marked || chart.x.marked?.includes(true) || chart.y.marked?.includes(true);
  const remarks = [
    metric.label,
    chart.boundary && 'The line marks break-even',
    isMarked && '† involves a rule that is not modelled',
  ].filter(Boolean);
  const remark = remarks.join('. ') + (remarks.length > 1 ? '.' : '');
  const isBeside = left + 2 * GAP + ruler.width(remark, SIZE) <= room;
  const wrapped = ruler.wrap(remark, SIZE, room);
  const place = isBeside ? { left: left + 2 * GAP, top: 0 } : { left: 0, top: lines * LINE + 3 };
  shapes.push(...paragraph(wrapped, { ...place, size: SIZE, fill: palette.muted }));
  return { shapes: moved(shapes, 0, 1), height: Math.max(lines * LINE, place.top + wrapped.length * LINE) + 8 };
}
