import { sum } from '../../../base/lists';
import type { Change, Choices, Condition } from './datasheet';

/** What conditions are judged on: a unit's choices, and which copy of its datasheet it is in its army, from 1. */
export interface Taken {
  choices: Choices;
  copy?: number;
  /** One model's own share of the choices, itself included, where the models of a kind differ. */
  own?: Choices;
}

export function tally({ of, per }: { of: string[]; per?: string }, { choices, own }: Taken): number {
  const counts = per && own?.[per] ? own : choices;
  return sum(of.map((id) => counts[id] ?? 0)) / ((per && counts[per]) || 1);
}

export const COMPARE = {
  atLeast: (a: number, b: number): boolean => a >= b,
  atMost: (a: number, b: number): boolean => a <= b,
  greaterThan: (a: number, b: number): boolean => a > b,
  lessThan: (a: number, b: number): boolean => a < b,
  equalTo: (a: number, b: number): boolean => a === b,
  notEqualTo: (a: number, b: number): boolean => a !== b,
};

function holds(condition: Condition, taken: Taken): boolean {
  if ('all' in condition) return condition.all.every((each) => holds(each, taken));
  if ('any' in condition) return condition.any.some((each) => holds(each, taken));
  if ('copy' in condition) return (taken.copy ?? 1) >= condition.copy;
  return COMPARE[condition.is](tally(condition, taken), condition.value);
}

/** How many times a change applies. */
export function timesOf({ when, repeat }: Change, taken: Taken): number {
  if (when && !holds(when, taken)) return 0;
  if (!repeat) return 1;
  return (repeat.roundUp ? Math.ceil : Math.floor)(tally(repeat, taken) / repeat.every) * repeat.times;
}

const ARITHMETIC: Record<string, ((was: number, by: number, times: number) => number) | undefined> = {
  increment: (was, by, times) => was + by * times,
  decrement: (was, by, times) => was - by * times,
  multiply: (was, by, times) => was * by ** times,
  divide: (was, by, times) => was / by ** times,
  floor: (was, by) => Math.max(was, by),
  ceil: (was, by) => Math.min(was, by),
};

/** A text after one change. Arithmetic goes to the number in it, as in "3+", or to what is added to its dice. */
export function changed(text: string, { type, value, join = ' ', arg }: Change, times = 1): string {
  if (type === 'set') return value;
  if (type === 'append') return text && text !== '-' ? text + join + value : value;
  if (type === 'prepend') return value + join + text;
  if (type === 'replace') return arg ? text.replaceAll(arg, () => value) : text || value;
  const work = (was: string): number => ARITHMETIC[type]?.(Number(was), Number(value), times) ?? Number(was);
  const [, dice, plus = '0'] = /^(\d*D\d)([+-]\d+)?$/i.exec(text) ?? [];
  if (dice) return work(plus) ? `${dice}${work(plus) > 0 ? '+' : ''}${work(plus)}` : dice;
  return text.replace(/-?\d+(\.\d+)?/, (was) => String(work(was)));
}

/** One field's value after all the changes to it that apply. */
export function valueOf(field: string, base: string | number | boolean, changes: Change[] = [], taken: Taken): string {
  let text = String(base);
  for (const change of changes) {
    const times = change.field === field ? timesOf(change, taken) : 0;
    if (times > 0) text = changed(text, change, times);
  }
  return text;
}

export const isHidden = (item: { hidden?: boolean; changes?: Change[] }, taken: Taken): boolean =>
  valueOf('hidden', item.hidden ?? false, item.changes, taken) === 'true';

/** Keywords after some changes that add or remove one. */
export function withKeywords(keywords: string[], changes: Change[]): string[] {
  const kept = new Set(keywords);
  for (const { type, value } of changes) kept[type === 'add' ? 'add' : 'delete'](value);
  return [...kept];
}
