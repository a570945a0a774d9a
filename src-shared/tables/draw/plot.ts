import type { CustomSeriesOption, EChartsOption, SeriesOption } from 'echarts';
import type { Plot } from '../chart';
import { isPercent, NOISE, showNumber } from '../numbers';
import { CHARACTER, type Canvas, type Drawing } from './heatmap';
import { FONT } from './palette';
import type { Box } from './shapes';

const DASHES = ['solid', 'dashed', 'dotted'] as const;
/** Once the colours run out, the marks tell lines apart. */
const MARKS = ['circle', 'rect', 'triangle', 'diamond'];
const LINE_ROW = 16;
const KEY = { width: 34, gap: 10, row: 24 };

/** The legend wraps, because a picture cannot be paged through. */
function legendRows(titles: string[], width: number): number {
  let [rows, used] = [1, 0];
  for (const title of titles) {
    const needed = KEY.width + KEY.gap + 5 + title.length * CHARACTER;
    if (used && used + needed > width - 2 * KEY.gap) [rows, used] = [rows + 1, 0];
    used += needed;
  }
  return rows;
}

/** Left to itself, ECharts rounds an axis that nears 100% up to 120%. */
function chanceScale({ metric, series }: Plot, finest = 0): { min?: number; max?: number; interval?: number } {
  const values = series.flatMap((each) => Array.from(each.values)).filter(Number.isFinite);
  const [low, high] = [Math.min, Math.max].map((most) => values.reduce((a, b) => most(a, b), 0));
  const reach = Math.max(high, -low);
  if (!metric.chance || reach < 0.8 || reach > 1 + NOISE) return {};
  const interval = Math.max(finest, high - low > 1.2 ? 0.5 : 0.2);
  const outTo = (size: number): number => +(Math.ceil((size - NOISE) / interval) * interval).toFixed(1);
  return { min: 0 - outTo(-low), max: outTo(high), interval };
}

/** Each label has a row of its own above the plot, so that lines side by side can both be read. */
function uprights({ lines = [], x }: Plot, box: Box, ink: string): CustomSeriesOption[] {
  return lines.map(({ at, label }, row) => {
    const left = box.left + (box.width * at) / x.labels.length;
    const top = box.top - LINE_ROW * (lines.length - row);
    const fitsRight = left + label.length * CHARACTER < box.left + box.width;
    return {
      type: 'custom',
      data: [[0, 0]],
      silent: true,
      tooltip: { show: false },
      renderItem: () => ({
        type: 'group',
        children: [
          {
            type: 'line',
            shape: { x1: left, x2: left, y1: top, y2: box.top + box.height },
            style: { stroke: ink, lineDash: [4, 3] },
          },
          {
            type: 'text',
            x: left + (fitsRight ? 5 : -5),
            y: top,
            style: { text: label, fill: ink, align: fitsRight ? 'left' : 'right', font: `12px ${FONT}` },
          },
        ],
      }),
    };
  });
}

export function drawPlot(plot: Plot, { palette, width, top = 0 }: Canvas): Drawing {
  const { type, x, metric, series, style, lines = [] } = plot;
  const legend =
    KEY.row *
    legendRows(
      series.map(({ title }) => title),
      width,
    );
  const above = lines.length && series.length === 1 ? LINE_ROW * lines.length : legend + LINE_ROW * lines.length;
  const box = { left: 68, top: top + above + 8, width: width - 84, height: type === 'bars' ? 152 : 262 };
  const named = { nameLocation: 'middle' as const, nameTextStyle: { color: palette.muted }, axisTick: { show: false } };
  const percent = isPercent(metric, style);
  const tick = (value: number): string => {
    if (style?.decimals !== undefined) return showNumber(value, { chance: metric.chance }, style);
    return percent ? `${+(value * 100).toPrecision(6)}%` : String(value);
  };
  // Ticks closer than the last decimal would print alike.
  const minInterval = style?.decimals === undefined ? undefined : 10 ** -style.decimals / (percent ? 100 : 1);
  const option: EChartsOption = {
    color: palette.series,
    grid: { ...box, outerBoundsMode: 'none' },
    legend: {
      show: series.length > 1,
      top,
      itemWidth: KEY.width,
      itemGap: KEY.gap,
      itemHeight: 10,
      textStyle: { color: palette.ink },
    },
    // Drawn on the canvas, so that names are never read as HTML.
    tooltip: {
      trigger: 'axis',
      renderMode: 'richText',
      confine: true,
      valueFormatter: (value) => showNumber(Number(value), metric, { ...style, decimals: style?.decimals ?? 3 }),
    },
    xAxis: {
      ...named,
      type: 'category',
      data: x.labels,
      name: x.title,
      nameGap: 28,
      axisLabel: { color: palette.ink },
      axisLine: { lineStyle: { color: palette.muted } },
    },
    yAxis: {
      ...named,
      type: 'value',
      name: metric.label,
      nameGap: 50,
      nameMoveOverlap: false,
      splitNumber: 4,
      minInterval,
      ...chanceScale(plot, minInterval),
      splitLine: { lineStyle: { color: palette.rule } },
      axisLabel: { color: palette.ink, formatter: tick },
    },
    series: series
      .map(({ title, values }, i): SeriesOption => {
        const data = Array.from(values, (value) => (Number.isFinite(value) ? value : null));
        return type === 'bars'
          ? { type: 'bar', name: title, data, barGap: '8%', barCategoryGap: '22%' }
          : {
              type: 'line',
              name: title,
              data,
              symbol: MARKS[Math.floor(i / palette.series.length) % MARKS.length],
              symbolSize: 7,
              lineStyle: { type: DASHES[i % DASHES.length] },
            };
      })
      .concat(uprights(plot, box, palette.ink)),
  };
  return { option, height: box.top + box.height + 46 };
}
