import { init, use } from 'echarts/core';
import { CanvasRenderer } from 'echarts/renderers';
import type { Chart } from '@shared/tables/chart';
import { standaloneChart } from '@shared/tables/draw/standalone-chart';

use([CanvasRenderer]);

/** Three pixels a point: 2,700 across, which is enough for print. */
const PIXEL_RATIO = 3;

export async function pngOf(chart: Chart): Promise<Blob> {
  const { option, width, height } = standaloneChart(chart);
  const instance = init(document.createElement('div'), undefined, { width, height });
  instance.setOption(option);
  const canvas = instance.renderToCanvas({ pixelRatio: PIXEL_RATIO });
  // A large heatmap has frames still to paint, which would throw once it is disposed of.
  instance.clear();
  instance.dispose();
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob!)));
}
