import { init, use } from 'echarts/core';
import { CanvasRenderer } from 'echarts/renderers';
import { InputError } from '@shared/base/errors';
import type { Chart } from '@shared/tables/chart';
import { standaloneChart } from '@shared/tables/draw/standalone-chart';

use([CanvasRenderer]);

/** Three pixels a point: 2,700 across, which is enough for print. */
const PIXEL_RATIO = 3;
/** A heatmap of many names is far larger, and gets fewer pixels a point. */
const MOST = { side: 32_000, pixels: 50e6 };

export async function pngOf(chart: Chart): Promise<Blob> {
  const { option, width, height } = standaloneChart(chart);
  const pixelRatio = Math.min(PIXEL_RATIO, MOST.side / Math.max(width, height), (MOST.pixels / width / height) ** 0.5);
  if (pixelRatio < 1) throw new InputError('That chart is too large for a PNG. Show fewer cells, or export an SVG.');
  const instance = init(document.createElement('div'), undefined, { width, height });
  instance.setOption(option);
  const canvas = instance.renderToCanvas({ pixelRatio });
  // A large heatmap has frames still to paint, which would throw once it is disposed of.
  instance.clear();
  instance.dispose();
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob!)));
}
