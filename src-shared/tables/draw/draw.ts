import { BarChart, CustomChart, HeatmapChart, LineChart } from 'echarts/charts';
import {
  GridComponent,
  LegendScrollComponent,
  TitleComponent,
  TooltipComponent,
  VisualMapContinuousComponent,
} from 'echarts/components';
import { use } from 'echarts/core';
import type { Chart } from '../chart';
import { drawHeatmap, type Canvas, type Drawing } from './heatmap';
import { FONT } from './palette';
import { drawPlot } from './plot';

use([
  BarChart,
  CustomChart,
  HeatmapChart,
  LineChart,
  GridComponent,
  LegendScrollComponent,
  TitleComponent,
  TooltipComponent,
  VisualMapContinuousComponent,
]);

/** The one description of a chart, for the window and for exports. */
export function draw(chart: Chart, canvas: Canvas): Drawing {
  const drawing = chart.type === 'heatmap' ? drawHeatmap(chart, canvas) : drawPlot(chart, canvas);
  return { ...drawing, option: { animation: false, textStyle: { fontFamily: FONT }, ...drawing.option } };
}
