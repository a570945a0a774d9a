import type { CustomSeriesOption, EChartsOption, HeatmapSeriesOption } from 'echarts';
import { clamp, range } from '../../base/lists';
import type { Heatmap, Scale, Spot } from '../chart';
import { decimalsOf, isPercent, NOISE, showNumber } from '../numbers';
import { colourScale, inkOn, type Palette } from './palette';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Drawing {
  option: EChartsOption;
  height: number;
  /** Where each panel's cells are. */
  boxes: Box[];
}

export interface Canvas {
  width: number;
  palette: Palette;
  /** Room left above for a title. */
  top?: number;
  /** Leaves the cells to the caller, who paints them as a bitmap. */
  bare?: boolean;
}

/** A generous width for a character at 12px, since there is no font to measure without a window. */
export const CHARACTER = 7.2;
const longest = ({ labels }: Scale): number =>
  labels.reduce((most, label) => Math.max(most, label.length), 1) * CHARACTER;

/** Too tall to see whole, so its columns are named above it and not below. */
const isTall = ({ labels }: Scale): boolean => labels.length > 25;

function arrange(
  { x, y, panels }: Heatmap,
  { width, top = 0 }: Canvas,
): { boxes: Box[]; height: number; slant: number; tilt: number; names: number; labelRoom: number } {
  const labelRoom = Math.min(longest(y), 230, width * 0.3);
  const gutter = labelRoom + 34;
  const fit = clamp(Math.floor(width / (gutter + x.labels.length * 42)), 1, panels.length);
  const across = Math.ceil(panels.length / Math.ceil(panels.length / fit));
  const cellWidth = Math.min(120, (width / across - gutter - 6) / x.labels.length);
  const cellHeight = clamp(
    Math.min(cellWidth * 0.75, (y.labels.length > 60 ? 760 : 900) / y.labels.length),
    y.labels.length > 60 ? 0.1 : 16,
    panels.length > across ? 30 : 38,
  );
  const slant = longest(x) > cellWidth && longest(x) > 30 ? Math.min(longest(x), 170) : 0;
  const head = panels[0].title ? 26 : 6;
  // Slanted names need a wider column than upright ones.
  const tilt = !slant ? 0 : cellWidth < 19 ? 90 : 45;
  const names = 44 + slant * (tilt === 45 ? 0.72 : 1);
  const step = head + cellHeight * y.labels.length + 6 + names;
  const boxes = panels.map((_, i) => ({
    left: (i % across) * (width / across) + gutter,
    top: top + Math.floor(i / across) * step + head + (isTall(y) ? names : 0),
    width: cellWidth * x.labels.length,
    height: cellHeight * y.labels.length,
  }));
  return { boxes, height: top + Math.ceil(panels.length / across) * step + 50, slant, tilt, names, labelRoom };
}

/** The edges between cells where the second option is better and cells where it is not. */
function boundaryOf({ x, y, panels }: Heatmap, panel: number, box: Box, palette: Palette): CustomSeriesOption {
  const [columns, rows] = [x.labels.length, y.labels.length];
  const { values } = panels[panel];
  const differ = (a: number, b: number): boolean =>
    !Number.isNaN(values[a] + values[b]) && values[a] < -NOISE !== values[b] < -NOISE;
  const point = (i: number, j: number): string =>
    `${box.left + (i * box.width) / columns} ${box.top + (j * box.height) / rows}`;
  let pathData = '';
  for (let at = 0; at < values.length; at++) {
    const [i, j] = [at % columns, Math.floor(at / columns)];
    if (i + 1 < columns && differ(at, at + 1)) pathData += `M${point(i + 1, j)}L${point(i + 1, j + 1)}`;
    if (j + 1 < rows && differ(at, at + columns)) pathData += `M${point(i, j + 1)}L${point(i + 1, j + 1)}`;
  }
  const style = { stroke: palette.ink, fill: 'none', lineWidth: 2.5, lineCap: 'square' as const };
  return {
    type: 'custom',
    coordinateSystem: 'none',
    silent: true,
    z: 5,
    data: pathData ? [0] : [],
    renderItem: () => ({ type: 'path', shape: { pathData }, style }),
  };
}

export const valueAt = ({ panels, x }: Heatmap, spot: Spot): number =>
  panels[spot.panel].values[spot.y * x.labels.length + spot.x];

export function drawHeatmap(chart: Heatmap, canvas: Canvas): Drawing {
  const { x, y, panels, metric, style } = chart;
  const show = (value: number, decimals?: number): string => showNumber(value, metric, { ...style, decimals });
  const { palette } = canvas;
  const { boxes, height, slant, tilt, names, labelRoom } = arrange(chart, canvas);
  const scale = colourScale(chart, palette);
  const [cellWidth, cellHeight] = [boxes[0].width / x.labels.length, boxes[0].height / y.labels.length];
  // As many decimals as fit; with none that do, the tooltip and the twin table have the figures.
  const roomFor = (n?: number): number => show(scale.max, n).length * 6.5 + 2;
  const most = decimalsOf(metric, style);
  const decimals = range(isPercent(metric, style) ? 0 : Math.min(most, 1), most).findLast(
    (n) => roomFor(n) <= cellWidth,
  );
  const hasFigures = decimals !== undefined && cellHeight >= 15;

  const noteAt = (spot: Spot): string => {
    const [note, room] = [cellHeight >= 28 && cellWidth >= 56 ? chart.note?.(spot) : '', Math.floor(cellWidth / 7.5)];
    if (!note) return '';
    // A weapon's mode says more than the start of its name, which its other modes share.
    const short = note.length > room ? (/\(([^)]+)\)$/.exec(note)?.[1] ?? note) : note;
    return `\n${short.length > room ? `${short.slice(0, room - 1).trimEnd()}…` : short}`;
  };

  const cellsOf = (panel: number): HeatmapSeriesOption => ({
    type: 'heatmap',
    xAxisIndex: panel,
    yAxisIndex: panel,
    progressive: 0,
    silent: true,
    itemStyle: { borderColor: palette.paper, borderWidth: cellHeight > 10 ? 1 : 0 },
    label: {
      show: hasFigures || (chart.marked && cellHeight >= 10),
      fontSize: roomFor(decimals) + 5 > cellWidth ? 10 : 11,
      lineHeight: 13,
      formatter: ({ name }) => name,
    },
    data: range(0, canvas.bare ? -1 : panels[panel].values.length - 1).map((at) => {
      const spot = { panel, x: at % x.labels.length, y: Math.floor(at / x.labels.length) };
      const value = valueAt(chart, spot);
      const colour = scale.colour(value);
      const mark = chart.marked?.(spot) ? '†' : '';
      const name = hasFigures ? show(value, decimals) + mark + noteAt(spot) : mark;
      return {
        name,
        value: [spot.x, spot.y, 0],
        visualMap: false,
        itemStyle: { color: `rgb(${colour})` },
        label: { color: inkOn(colour) },
      };
    }),
  });
  const axis = ({ title, labels }: Scale, gridIndex: number, nameGap: number, axisLabel: object): object => ({
    type: 'category',
    gridIndex,
    data: labels,
    name: title,
    nameLocation: 'middle',
    nameGap,
    nameMoveOverlap: false,
    nameTextStyle: { color: palette.muted },
    axisLine: { show: false },
    axisTick: { show: false },
    axisLabel: { color: palette.ink, overflow: 'truncate', margin: 6, ...axisLabel },
  });
  const end = (value: number): string => show(value, style?.decimals ?? (isPercent(metric, style) ? 1 : 2));
  const ends = metric.signed
    ? [`${end(scale.max)}  ${metric.signed.above}`, `${metric.signed.below}  ${end(scale.min)}`]
    : [end(scale.max), end(scale.min)];
  const legend = metric.label + (chart.boundary ? '. The line marks break-even.' : '');

  const option: EChartsOption = {
    title: [
      ...panels.map(({ title }, i) => ({
        text: title,
        left: boxes[i].left - 5,
        top: boxes[i].top - 26 - (isTall(y) ? names : 0),
        textStyle: { color: palette.ink, fontSize: 13, fontWeight: 600 },
      })),
      {
        text: legend,
        left: 'center',
        top: height - 51,
        textStyle: { color: palette.muted, fontSize: 12, fontWeight: 400 },
      },
    ],
    grid: boxes.map((box) => ({ ...box, outerBoundsMode: 'none' })),
    xAxis: panels.map((_, i) => ({
      ...axis(x, i, names - 18, {
        rotate: tilt,
        width: slant || undefined,
        interval: cellWidth >= (slant ? 12 : longest(x)) ? 0 : 'auto',
      }),
      position: isTall(y) ? 'top' : 'bottom',
    })),
    yAxis: panels.map((_, i) => ({
      ...axis(y, i, labelRoom + 14, { width: labelRoom + 8, interval: cellHeight >= 13 ? 0 : 'auto' }),
      inverse: true,
    })),
    visualMap: {
      type: 'continuous',
      min: scale.min,
      max: scale.max,
      inRange: { color: scale.stops },
      seriesIndex: range(0, panels.length - 1),
      hoverLink: false,
      orient: 'horizontal',
      left: 'center',
      top: height - 30,
      padding: 4,
      itemWidth: 10,
      itemHeight: Math.min(220, canvas.width / 4),
      text: ends,
      textStyle: { color: palette.ink },
    },
    series: [
      ...panels.map((_, i) => cellsOf(i)),
      ...(chart.boundary && !canvas.bare ? boxes.map((box, i) => boundaryOf(chart, i, box, palette)) : []),
    ],
  };
  return { option, height, boxes };
}
