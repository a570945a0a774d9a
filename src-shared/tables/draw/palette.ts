import { clamp } from '../../base/lists';
import type { Heatmap } from '../chart';

export interface Palette {
  paper: string;
  ink: string;
  muted: string;
  rule: string;
  empty: string;
  /** Orange to blue, which every common kind of colour blindness can tell apart. */
  diverging: string[];
  sequential: string[];
  series: string[];
}

export const LIGHT: Palette = {
  paper: '#ffffff',
  ink: '#17202e',
  muted: '#566173',
  rule: '#dde2ea',
  empty: '#eceef2',
  diverging: ['#a8480a', '#f0a35e', '#f6f4f0', '#7db2dd', '#17549c'],
  sequential: ['#f4f8f7', '#b5ddd6', '#57aeb4', '#2670a0', '#1c2f6e'],
  series: ['#1f66b8', '#d9730d', '#1b8a6b', '#a8479c', '#6b7280', '#b59b00', '#38a7d9', '#b3261e'],
};

export const DARK: Palette = {
  paper: '#171c25',
  ink: '#e8ecf3',
  muted: '#9da8ba',
  rule: '#2c3442',
  empty: '#1d232d',
  diverging: ['#ffb066', '#a85a1c', '#262c37', '#2a66a8', '#8cc4ff'],
  sequential: ['#1c2533', '#1f4569', '#23798f', '#4fb8a5', '#dcf2b0'],
  series: ['#6db1ff', '#ffa64d', '#4fd1a5', '#e08ad6', '#aab3c2', '#e6d04d', '#7fdcf5', '#ff8a80'],
};

/** With no quotes, because it is written into SVG attributes. */
export const FONT = 'Inter, Segoe UI, Helvetica Neue, Arial, sans-serif';

export type Rgb = number[];
const rgbOf = (hex: string): Rgb => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

export interface ColourScale {
  min: number;
  max: number;
  stops: string[];
  colour(value: number): Rgb;
}

/** One scale for all of a heatmap's panels. A difference is centred on zero. */
export function colourScale({ panels, metric }: Pick<Heatmap, 'panels' | 'metric'>, palette: Palette): ColourScale {
  let top = 0;
  for (const { values } of panels)
    for (let i = 0; i < values.length; i++) if (Number.isFinite(values[i])) top = Math.max(top, Math.abs(values[i]));
  const max = top > 1e-9 ? top : 1;
  const min = metric.signed ? -max : 0;
  const stops = metric.signed ? palette.diverging : palette.sequential;
  const anchors = stops.map(rgbOf);
  const empty = rgbOf(palette.empty);
  const colour = (value: number): Rgb => {
    if (Number.isNaN(value)) return empty;
    const at = clamp((value - min) / (max - min), 0, 1) * (stops.length - 1);
    const low = Math.min(Math.floor(at), stops.length - 2);
    return anchors[low].map((channel, i) => Math.round(channel + (anchors[low + 1][i] - channel) * (at - low)));
  };
  return { min, max, stops, colour };
}

/** Black or white, whichever reads better on a colour. */
export function inkOn(colour: Rgb): string {
  const [r, g, b] = colour.map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.24 ? '#0b0f16' : '#ffffff';
}
