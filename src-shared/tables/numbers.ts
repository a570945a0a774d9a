import type { Metric } from '../model/metrics';

export interface NumberStyle {
  /** Left out: three for amounts and one for percentages. */
  decimals?: number;
  /** False shows chances as fractions of 1. */
  percent?: boolean;
}

/** Differences smaller than this are rounding, not a reason to prefer anything. */
export const NOISE = 1e-9;
/** As a metric's `signed`, shows a plus or minus sign with no words for what each means. */
export const SIGNED = { above: '', below: '' };
export const NO_FIGURE = '–';

export const isPercent = (metric: Pick<Metric, 'chance'>, style: NumberStyle = {}): boolean =>
  Boolean(metric.chance) && style.percent !== false;
export const decimalsOf = (metric: Pick<Metric, 'chance'>, style: NumberStyle = {}): number =>
  style.decimals ?? (isPercent(metric, style) ? 1 : 3);

/** A difference always carries its sign, unless it rounds to nothing. */
export function showNumber(
  value: number,
  metric: Pick<Metric, 'chance' | 'signed'> = {},
  style: NumberStyle = {},
): string {
  if (Number.isNaN(value)) return NO_FIGURE;
  if (!Number.isFinite(value)) return 'never';
  const percent = isPercent(metric, style);
  // The nudge rounds an exact half up, whichever side of it floating point landed on.
  const digits = (Math.abs(value) * (percent ? 100 : 1) + 1e-11).toFixed(decimalsOf(metric, style));
  const sign = Number(digits) === 0 ? '' : value < 0 ? '-' : metric.signed ? '+' : '';
  return sign + digits + (percent ? '%' : '');
}

/** Whether a reader would see the two as the same number. */
export const printAlike = (a: number, b: number, metric: Pick<Metric, 'chance'>, style?: NumberStyle): boolean =>
  Math.abs(a - b) <= NOISE || showNumber(a, metric, style) === showNumber(b, metric, style);

export const showChance = (value: number, decimals?: number): string =>
  showNumber(value, { chance: true }, { decimals });

/** A chance for a verdict, which must not round into a promise: "over 99.9%" is not "100.0%". */
export function sayChance(value: number): string {
  if (value > NOISE && printAlike(value, 0, { chance: true })) return 'under 0.1%';
  if (value < 1 - NOISE && printAlike(value, 1, { chance: true })) return 'over 99.9%';
  return showChance(value);
}

/** The size of a gap in words: "0.463 damage" or "2.1 points of kill chance". */
export function showMargin(value: number, metric: Metric): string {
  const name = metric.label.toLowerCase().replace('expected ', '');
  const size = showNumber(Math.abs(value), { chance: metric.chance });
  return metric.chance ? `${size.slice(0, -1)} points of ${name}` : `${size} ${name}`;
}
