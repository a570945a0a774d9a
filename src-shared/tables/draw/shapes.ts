import { format } from 'echarts/core';
import { maxBy } from '../../base/lists';
import { oneLine } from '../writers/text';
import { FONT } from './palette';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** One line of text, with `top` at its middle. */
export interface Words extends Pick<Box, 'left' | 'top'> {
  text: string;
  fill: string;
  size: number;
  align?: 'left' | 'center' | 'right';
  bold?: boolean;
}

/** All that a heatmap is drawn with, in the window and in exports. */
export type Shape = (Box & { fill: string }) | Words;

export const fontOf = ({ size, bold }: Pick<Words, 'size' | 'bold'>): string => `${bold ? 600 : 400} ${size}px ${FONT}`;

export const moved = (shapes: Shape[], left: number, top: number): Shape[] =>
  shapes.map((shape) => ({ ...shape, left: shape.left + left, top: shape.top + top }));

export const lineHeight = (size: number): number => size + 2;

/** Lines of text, one under another from `top`. */
export const paragraph = (lines: string[], style: Omit<Words, 'text'>): Words[] =>
  lines.map((text, i) => ({ ...style, text, top: style.top + (i + 0.5) * lineHeight(style.size) }));

const MEASURED_AT = 12;

/** Measures and wraps text. `slack` widens it, for a picture that will be read in an unknown font. */
export class Ruler {
  private readonly known = new Map<string, number>();

  constructor(private readonly slack = 1) {}

  private wordWidth(word: string, size: number): number {
    if (!this.known.has(word)) this.known.set(word, format.getTextRect(word, fontOf({ size: MEASURED_AT })).width);
    return (this.known.get(word)! * this.slack * size) / MEASURED_AT;
  }

  private space(size: number): number {
    return this.wordWidth(' ', size);
  }

  width(text: string, size: number): number {
    const space = this.space(size);
    return text.split(' ').reduce((total, word) => total + space + this.wordWidth(word, size), -space);
  }

  /** About the least room in which a text takes so many lines, with no word broken. */
  roomFor(text: string, size: number, lines: number): number {
    const widest = maxBy(text.split(' '), (word) => this.wordWidth(word, size))!;
    const whole = this.width(text, size);
    return Math.ceil(Math.min(whole, Math.max(this.width(widest, size), (whole * 1.2) / lines)));
  }

  /** Breaks at spaces, and inside a word only if it is wider than the room. Nothing is left out. */
  wrap(text: string, size: number, room: number): string[] {
    const lines: string[] = [];
    let used = Infinity;
    const add = (piece: string, glue: string): void => {
      const width = this.wordWidth(piece, size);
      used += width + (glue ? this.space(size) : 0);
      if (used <= room + 0.5) lines[lines.length - 1] += glue + piece;
      else [lines[lines.length], used] = [piece, width];
    };
    for (const word of oneLine(text).split(' ').filter(Boolean))
      (this.wordWidth(word, size) <= room + 0.5 ? [word] : [...word]).forEach((piece, i) => add(piece, i ? '' : ' '));
    return lines;
  }
}
