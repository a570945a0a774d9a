import type { Heatmap } from '@shared/report/chart';
import { colourScale, type Palette } from '@shared/report/draw/palette';

/** From this many cells, one shape each would stall the window. */
export const BITMAP_FROM = 1200;
const SMALLEST = 500;

/** A panel as an image, painted one pixel a cell and then enlarged with hard edges. */
export function paintPanel(chart: Heatmap, panel: number, palette: Palette): string {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: chart.x.labels.length,
    height: chart.y.labels.length,
  });
  const image = new ImageData(canvas.width, canvas.height);
  const { colour } = colourScale(chart, palette);
  const { values } = chart.panels[panel];
  image.data.fill(255);
  for (let i = 0; i < values.length; i++) image.data.set(colour(values[i]), i * 4);
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  const scale = Math.ceil(SMALLEST / Math.max(canvas.width, canvas.height));
  const large = Object.assign(document.createElement('canvas'), {
    width: canvas.width * scale,
    height: canvas.height * scale,
  });
  Object.assign(large.getContext('2d')!, { imageSmoothingEnabled: false }).drawImage(
    canvas,
    0,
    0,
    large.width,
    large.height,
  );
  return large.toDataURL();
}
