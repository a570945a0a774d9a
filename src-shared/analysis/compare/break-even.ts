import { z } from 'zod';
import { comparisonCube, comparisonSchema, OPTION } from './scenario-grid';
import { range } from '../../base/lists';
import type { TextAnswer } from '../../tables/text-answer';
import { chartOf, type Chart } from '../../tables/chart';
import { difference } from '../../tables/cube';
import { capital } from '../../base/words';
import { NOISE, printAlike, showMargin, showNumber } from '../../tables/numbers';
import { figure, type Cell } from '../../tables/table';
import { playerWanting, sideLine } from '../../model/metrics';
import { nameCell, type Dimension } from '../../model/dimension';

export const breakEvenSchema = z
  .strictObject({ comparison: comparisonSchema, better: z.enum(['higher', 'lower']) })
  .refine(
    ({ comparison: { options, axes } }) => options.length === 2 && axes.length >= 1 && axes.length <= 2,
    'two options, and one or two inputs to vary',
  );

/** Between these two positions the better option changes. Any between them are ties. */
export interface Crossing {
  before: number;
  after: number;
}

export function crossingsOf(gains: number[]): Crossing[] {
  const decided = range(0, gains.length - 1).filter((i) => Math.abs(gains[i]) > NOISE);
  return decided
    .slice(1)
    .map((after, i) => ({ before: decided[i], after }))
    .filter(({ before, after }) => gains[before] * gains[after] < 0);
}

export interface BreakEvens {
  chart: Chart;
  textAnswer: Required<TextAnswer>;
}

/** Everywhere that the better of two options changes, along each input, with the margin on either side. */
export function breakEvens({ comparison, better }: z.output<typeof breakEvenSchema>): BreakEvens {
  const cube = comparisonCube(comparison);
  const names = comparison.options.map(({ name }) => name);
  const [above, below] = (better === 'higher' ? names : names.toReversed()).map((name) => `${name} is better`);
  // Always the first less the second, as in the Calculator, where a cell opens.
  const gaps = difference(cube, OPTION, 0, 1, { above, below });
  const [metric] = cube.metrics;
  const inputs = cube.dimensions.slice(0, -1);
  const winner = (gain: number): string => names[gain > 0 ? 0 : 1];
  const gainAt = (position: number[]): number => {
    const cell = position.reduce((before, at, i) => before * inputs[i].labels.length + at, 0);
    const [a, b] = [0, 1].map((option) => cube.values[(cell * 2 + option) * cube.metrics.length]);
    return printAlike(a, b, metric) ? 0 : better === 'higher' ? a - b : b - a;
  };

  /** Each line through the grid along one input, with the other held. */
  const linesAlong = (along: number): { held: string; line: number[] }[] =>
    (inputs[1 - along]?.labels ?? ['']).map((_, at) => ({
      held: inputs.length > 1 ? nameCell([inputs[1 - along]], [at]) : '',
      line: inputs[along].labels.map((__, i) => gainAt(inputs.map((___, d) => (d === along ? i : at)))),
    }));
  const at = (input: Dimension, i: number): string => nameCell([input], [i]);

  const sentences = linesAlong(0).map(({ held, line }) => {
    const changes = crossingsOf(line).map(
      ({ before, after }) =>
        `${winner(line[before])} is better at ${at(inputs[0], before)} by ${showMargin(line[before], metric)}, but ${winner(line[after])} at ${at(inputs[0], after)} by ${showNumber(Math.abs(line[after]), { chance: metric.chance }).replace('%', ' points')}`,
    );
    const top = line.reduce((most, gain) => (Math.abs(gain) > Math.abs(most) ? gain : most), 0);
    const steady =
      Math.abs(top) > NOISE
        ? `${winner(top)} is never worse at any ${inputs[0].title}, and is better by up to ${showMargin(top, metric)}`
        : `the two tie at every ${inputs[0].title}`;
    const text = changes.join('; ') || steady;
    return held ? `At ${held}, ${text}.` : `${capital(text)}.`;
  });

  sentences.push(sideLine(playerWanting(better, metric), [metric]));

  const side = (input: Dimension, line: number[], i: number): Cell[] => [
    at(input, i),
    winner(line[i]),
    figure(Math.abs(line[i]), { chance: metric.chance }),
  ];
  const rows = inputs.flatMap((input, along) =>
    linesAlong(along).flatMap(({ held, line }) =>
      crossingsOf(line).map(({ before, after }) => [
        ...(held ? [held] : []),
        ...side(input, line, before),
        ...side(input, line, after),
      ]),
    ),
  );
  const chart = chartOf(gaps, { metric: metric.key, x: inputs[0].path, y: inputs[1]?.path });
  const columns = [
    ...(inputs.length > 1 ? ['Holding'] : []),
    'Up to',
    'Better before',
    'Margin before',
    'From',
    'Better after',
    'Margin after',
  ];
  return {
    chart,
    textAnswer: { title: cube.title, sentences, list: { columns, heads: inputs.length, rows }, caption: cube.caption },
  };
}
