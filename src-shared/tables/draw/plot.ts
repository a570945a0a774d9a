import type { EChartsOption } from 'echarts';
import type { Plot } from '../chart';
import { isPercent, showNumber } from '../numbers';
import { CHARACTER, type Canvas, type Drawing } from './heatmap';

const DASHES = ['solid', 'dashed', 'dotted'] as const;
/** Once the colours run out, the marks tell lines apart. */
const MARKS = ['circle', 'rect', 'triangle', 'diamond'];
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

export function drawPlot({ type, x, metric, series, style }: Plot, { palette, width, top = 0 }: Canvas): Drawing {
  const legend =
    KEY.row *
    legendRows(
      series.map(({ title }) => title),
      width,
    );
  const box = { left: 68, top: top + legend + 8, width: width - 84, height: type === 'bars' ? 152 : 262 };
  const named = { nameLocation: 'middle' as const, nameTextStyle: { color: palette.muted }, axisTick: { show: false } };
  const percent = isPercent(metric, style);
  const tick = (value: number): string => {
    if (style?.decimals !== undefined) return showNumber(value, { chance: metric.chance }, style);
    return percent ? `${+(value * 100).toPrecision(6)}%` : String(value);
  };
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
      // Ticks closer than the last decimal would print alike.
      minInterval: style?.decimals === undefined ? undefined : 10 ** -style.decimals / (percent ? 100 : 1),
      splitLine: { lineStyle: { color: palette.rule } },
      axisLabel: { color: palette.ink, formatter: tick },
    },
    series: series.map(({ title, values }, i) => {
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
    }),
  };
  return { option, height: box.top + box.height + 46, boxes: [box] };
}
