import { BarChart, CustomChart, LineChart } from 'echarts/charts';
import { GridComponent, LegendScrollComponent, TitleComponent, TooltipComponent } from 'echarts/components';
import { use } from 'echarts/core';
import type { Chart, Plot } from '../chart';
import { wrap } from '../writers/text';
import { CHARACTER, drawHeatmap, type Canvas, type Drawing } from './heatmap';
import { FONT } from './palette';
import { drawPlot } from './plot';

use([BarChart, CustomChart, LineChart, GridComponent, LegendScrollComponent, TitleComponent, TooltipComponent]);

const LINE = 16;

/** A plot of a difference says what each side of zero means, as a heatmap's legend does. */
function drawWithSides(plot: Plot, canvas: Canvas): Drawing {
  const { signed } = plot.metric;
  if (!signed?.above) return drawPlot(plot, canvas);
  const { top = 0, width, palette } = canvas;
  const lines = wrap(`Above zero: ${signed.above}. Below zero: ${signed.below}.`, Math.floor(width / CHARACTER));
  const drawing = drawPlot(plot, { ...canvas, top: top + LINE * lines.length + 4 });
  const textStyle = { color: palette.ink, fontSize: 12, fontWeight: 400, lineHeight: LINE };
  const title = { text: lines.join('\n'), left: 'center', top, padding: 0, textStyle };
  return { ...drawing, option: { ...drawing.option, title: [...[drawing.option.title ?? []].flat(), title] } };
}

/** A chart as ECharts options. */
export function draw(chart: Chart, canvas: Canvas): Drawing {
  const drawing = chart.type === 'heatmap' ? drawHeatmap(chart, canvas) : drawWithSides(chart, canvas);
  return { ...drawing, option: { animation: false, textStyle: { fontFamily: FONT }, ...drawing.option } };
}
