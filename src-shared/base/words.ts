/** "1 wound", "1,000 wounds". */
export const plural = (n: number, one: string, many = `${one}s`): string =>
  `${n.toLocaleString('en')} ${n === 1 ? one : many}`;

/** A format is slow to make, so each is made when it is first needed, and kept. */
const formats: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};
const joined = (items: string[], type: Intl.ListFormatType): string =>
  (formats[type] ??= new Intl.ListFormat('en-GB', { type })).format(items);

/** "A, B and C". */
export const listed = (items: string[]): string => joined(items, 'conjunction');

/** "A, B, C and 9 more". */
export function firstFew(items: string[], most: number): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** As `plural`, but a large number has no separators. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** "A, B or C". */
export const either = (items: string[]): string => joined(items, 'disjunction');

/** An ISO time as the user's system writes it. To the second, so that two made in one minute can be told apart. */
export const showTime = (at: string): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
