import { z } from 'zod';

const keywords = z.array(z.string().trim().min(1).max(100)).min(1).max(20).optional();

/** A unit passes with one keyword of `any`, every one of `all`, and none of `none`. */
export const keywordTestSchema = z.strictObject({ any: keywords, all: keywords, none: keywords });
export type KeywordTest = z.output<typeof keywordTestSchema>;

/** Rules name a keyword in any case, and in the singular or the plural. */
const plain = (keyword: string): string => keyword.trim().toUpperCase().replaceAll('’', "'").replace(/S$/, '');

export const hasKeyword = (held: string[], keyword: string): boolean =>
  held.some((each) => plain(each) === plain(keyword));

export function passes(held: string[], { any, all = [], none = [] }: KeywordTest = {}): boolean {
  const has = (keyword: string): boolean => hasKeyword(held, keyword);
  return (any?.some(has) ?? true) && all.every(has) && !none.some(has);
}

export const isMonsterOrVehicle = (held: string[]): boolean => passes(held, { any: ['Monster', 'Vehicle'] });

/** "MONSTER/VEHICLE", "non-FLY". */
export function describeKeywords({ any = [], all = [], none = [] }: KeywordTest): string {
  const upper = (words: string[]): string => words.join('/').toUpperCase();
  return [upper(any), ...all.map((word) => word.toUpperCase()), none.length && `non-${upper(none)}`]
    .filter(Boolean)
    .join(' ');
}
