/** What a single line of a text list shows of itself, with no catalogue to ask. */
import { tidy } from '../../../import/source';

export interface Line {
  /** Without its bullet. */
  text: string;
  /** How far in its bullet stands. A line with no bullet has none. */
  depth?: number;
  afterBlank: boolean;
}

/** A line such as "Char1: 5x Wardens (90 pts): Pike". A list's title has the same shape. */
export interface Priced {
  name: string;
  points: number;
  count?: number;
  /** What follows the colon. */
  rest: string;
}

const BULLET = /^( *)([•◦▪‣·●○] *|[-*–] +|(?:\. +)+)/;
const POINTS = String.raw`(\d{1,2}[,.' ]\d{3}|\d{1,5}) ?(?:pts?|points?|punkte?|pkt|puntos?|punti|pontos?|ポイント)\.?`;
const PRICED = new RegExp(
  String.raw`^(?:\p{L}+\d+ ?: ?)?(?:(\d{1,3}) ?x )?([^:]*?)[ -]*[([]${POINTS}[)\]](?: ?:(.*))?$`,
  'iu',
);
const COST = new RegExp(String.raw` ?[([]\+? ?${POINTS}[)\]]`, 'giu');
const ANY_POINTS = new RegExp(POINTS, 'iu');

const numberIn = (digits: string): number => Number(digits.replace(/\D/g, ''));

/** The lines that hold any word, less the marks that chat programs add. */
export function linesOf(text: string): Line[] {
  const raw = text
    .replace(/\p{Cf}|\*\*|```\w*/gu, '')
    .replaceAll('×', 'x')
    .normalize('NFKC')
    .split(/\r\n|[\n\r\u2028]/)
    .map((line) => line.replace(/^(> ?)+/, '').replaceAll('\t', '    '));
  return raw.flatMap((line, i) => {
    const [mark = '', indent, bullet] = BULLET.exec(line) ?? [];
    const depth = mark ? indent.length + (/[◦○]/.test(bullet) ? 1 : bullet.split('.').length - 1) : undefined;
    return /\p{L}/u.test(line) ? { text: tidy(line.slice(mark.length)), depth, afterBlank: !raw[i - 1]?.trim() } : [];
  });
}

export function pricedOf(text: string): Priced | undefined {
  const [, count, name, points, rest = ''] = PRICED.exec(text) ?? [];
  return name
    ? { name, points: numberIn(points), ...(count && { count: Number(count) }), rest: rest.trim() }
    : undefined;
}

export function pointsIn(text: string): number | undefined {
  const [, points] = ANY_POINTS.exec(text) ?? [];
  return points ? numberIn(points) : undefined;
}

/** Without any "(+20 pts)". */
export const costless = (text: string): string => text.replace(COST, '');

/** "2x Pike", or "2 Pikes". */
export function countedOf(text: string): { count?: number; name: string } {
  const [, count, name] = /^(\d{1,3})(?: ?x)? (.+)$/i.exec(text) ?? [];
  return name ? { count: Number(count), name } : { name: text };
}

/** "Enhancement: Old Map". */
export function labelledOf(text: string): { label: string; value: string } | undefined {
  const [, label, value] = /^([^:\d][^:]*?) ?: ?(.*)$/.exec(text) ?? [];
  return label ? { label, value } : undefined;
}
