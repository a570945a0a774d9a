import type { EChartsOption, TitleComponentOption } from 'echarts';
import { init, use } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import { InputError } from '../../base/errors';
import type { Chart } from '../chart';
import { harmless, wrap } from '../writers/text';
import { draw } from './draw';
import { LIGHT } from './palette';

use([SVGRenderer]);

const WIDTH = 900;
const MARGIN = 16;
const MOST_CELLS = 10_000;

/** By a generous width for each character, since there is no font to measure without a window. */
const linesOf = (text: string, characterWidth: number): string[] =>
  wrap(text, Math.floor((WIDTH - 2 * MARGIN) / characterWidth));

export interface StandaloneChart {
  option: EChartsOption;
  width: number;
  height: number;
}

/** A chart that stands alone: on white, with its title above and its caption below. */
export function standaloneChart(chart: Chart): StandaloneChart {
  const cells = (chart.type === 'heatmap' ? chart.panels : chart.series).reduce(
    (total, { values }) => total + values.length,
    0,
  );
  if (cells > MOST_CELLS)
    throw new InputError(
      `That chart has ${cells.toLocaleString('en')} cells; allowed: at most ${MOST_CELLS.toLocaleString('en')} in an image. Show fewer, or export a table.`,
    );
  const [title, caption] = [linesOf(chart.title, 11), linesOf(chart.caption, 6.4)];
  const {
    option,
    height,
    width = 0,
  } = draw(chart, { width: WIDTH - MARGIN, left: MARGIN, palette: LIGHT, top: MARGIN + 24 * title.length + 8 });
  const text = (lines: string[], top: number, textStyle: object): TitleComponentOption => ({
    text: lines.join('\n'),
    left: MARGIN,
    top,
    padding: 0,
    textStyle,
  });
  const titles = [
    ...[option.title ?? []].flat(),
    text(title, MARGIN, { color: LIGHT.ink, fontSize: 18, lineHeight: 24 }),
    text(caption, height + 6, { color: LIGHT.muted, fontSize: 11, fontWeight: 400, lineHeight: 15 }),
  ];
  return {
    option: { ...option, title: titles, backgroundColor: LIGHT.paper },
    width: Math.max(WIDTH, width + MARGIN),
    height: Math.ceil(height + 6 + 15 * caption.length + MARGIN),
  };
}

export function svgOf(chart: Chart): string {
  const { option, width, height } = standaloneChart(chart);
  const instance = init(null, undefined, { renderer: 'svg', ssr: true, width, height });
  instance.setOption(option);
  const svg = instance.renderToSVGString();
  instance.dispose();
  return harmless(svg);
}
