import type { EChartsOption } from 'echarts';
import type { Plot } from '../chart';
import { showNumber } from '../numbers';
import type { Canvas, Drawing } from './heatmap';

const DASHES = ['solid', 'dashed', 'dotted'] as const;

export function drawPlot({ type, x, metric, series }: Plot, { palette, width, top = 0 }: Canvas): Drawing {
  const height = type === 'bars' ? 230 : 340;
  const box = { left: 62, top: top + 32, width: width - 78, height: height - 78 };
  const named = { nameLocation: 'middle' as const, nameTextStyle: { color: palette.muted }, axisTick: { show: false } };
  const option: EChartsOption = {
    color: palette.series,
    grid: { ...box, outerBoundsMode: 'none' },
    legend: { show: series.length > 1, type: 'scroll', top, itemHeight: 10, textStyle: { color: palette.ink } },
    // Drawn on the canvas, so that names are never read as HTML.
    tooltip: {
      trigger: 'axis',
      renderMode: 'richText',
      confine: true,
      valueFormatter: (value) => showNumber(Number(value), metric, { decimals: 3 }),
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
      nameGap: 46,
      splitNumber: 4,
      splitLine: { lineStyle: { color: palette.rule } },
      axisLabel: {
        color: palette.ink,
        formatter: (value: number) => (metric.chance ? `${+(value * 100).toPrecision(6)}%` : String(value)),
      },
    },
    series: series.map(({ title, values }, i) => {
      const data = Array.from(values, (value) => (Number.isFinite(value) ? value : null));
      return type === 'bars'
        ? { type: 'bar', name: title, data, barGap: '8%', barCategoryGap: '22%' }
        : { type: 'line', name: title, data, symbolSize: 7, lineStyle: { type: DASHES[i % DASHES.length] } };
    }),
  };
  return { option, height: top + height, boxes: [box] };
}
