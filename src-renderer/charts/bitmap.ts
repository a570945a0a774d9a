import { clamp, range } from '@shared/base/lists';
import type { Heatmap } from '@shared/tables/chart';
import { colourScale, type Palette } from '@shared/tables/draw/palette';

/** From this many cells, one shape each would stall the window. */
export const BITMAP_FROM = 1200;
const SMALLEST = 500;
/** Colours are looked up, not mixed for each cell. An even number of steps gives zero its own. */
const STEPS = 512;

/** A panel as an image, painted one pixel a cell and then enlarged with hard edges. */
export function paintPanel(chart: Heatmap, panel: number, palette: Palette): string {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: chart.x.labels.length,
    height: chart.y.labels.length,
  });
  const image = new ImageData(canvas.width, canvas.height);
  const { colour, min, max } = colourScale(chart, palette);
  const levels = [...range(0, STEPS).map((step) => min + ((max - min) * step) / STEPS), NaN];
  const shades = new Uint32Array(Uint8Array.from(levels.flatMap((level) => [...colour(level), 255])).buffer);
  const pixels = new Uint32Array(image.data.buffer);
  const { values } = chart.panels[panel];
  for (let i = 0; i < values.length; i++) {
    const step = Math.round(((values[i] - min) / (max - min)) * STEPS);
    pixels[i] = shades[Number.isNaN(step) ? STEPS + 1 : clamp(step, 0, STEPS)];
  }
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
