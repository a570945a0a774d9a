import { z } from 'zod';
import { highest, parseDice, type Dice } from '../dice/expression';
import { range } from '../base/lists';

export interface Option {
  value: string | boolean;
  label: string;
}

/** The values that a stat, rule or policy may take. Schemas, forms, axes and messages all read it. */
export type Spec =
  | { kind: 'flag' }
  | { kind: 'count' | 'roll' | 'inches' | 'dice'; min: number; max: number }
  | { kind: 'choice'; options: Option[] }
  | { kind: 'keywords' };

export type Value = number | boolean | string | Record<string, number>;

export const FLAG: Spec = { kind: 'flag' };
export const count = (min: number, max: number): Spec => ({ kind: 'count', min, max });
export const roll = (min = 2, max = 6): Spec => ({ kind: 'roll', min, max });
export const dice = (min: number, max: number): Spec => ({ kind: 'dice', min, max });

/** Options by value, with their labels. The key `true` stands for the boolean. */
export function choice(labels: Record<string, string>): Spec {
  return {
    kind: 'choice',
    options: Object.entries(labels).map(([key, label]) => ({ value: key === 'true' || key, label })),
  };
}

export function allows(spec: Spec, value: unknown): boolean {
  switch (spec.kind) {
    case 'flag':
      return typeof value === 'boolean';
    case 'choice':
      return spec.options.some((option) => option.value === value);
    case 'keywords':
      return (
        typeof value === 'object' &&
        !Array.isArray(value) &&
        Object.values(value ?? [0]).every((on) => allows(roll(), on))
      );
    case 'dice': {
      const parsed = typeof value === 'string' || typeof value === 'number' ? parseDice(value) : undefined;
      return parsed !== undefined && parsed.count + parsed.plus >= spec.min && highest(value as Dice) <= spec.max;
    }
    default:
      return Number.isInteger(value) && (value as number) >= spec.min && (value as number) <= spec.max;
  }
}

export function allowedText(spec: Spec): string {
  switch (spec.kind) {
    case 'flag':
      return 'true or false';
    case 'choice':
      return spec.options.map(({ value }) => JSON.stringify(value)).join(', ');
    case 'keywords':
      return 'keywords, each with a roll from 2 to 6';
    case 'dice':
      return `a whole number or dice such as D3 or 2D6+3, from ${spec.min} to ${spec.max}`;
    default:
      return `a whole number from ${spec.min} to ${spec.max}`;
  }
}

export function schemaOf<T = number>(spec: Spec): z.ZodType<T, T> {
  return z.custom<T>((value) => allows(spec, value), { error: allowedText(spec) });
}

/** The value in the players' notation. */
export function showValue(spec: Spec, value: unknown): string {
  if (Array.isArray(value)) return value.join(', ');
  if (spec.kind === 'count') return String(Number(value ?? 0));
  if (!value) return 'off';
  switch (spec.kind) {
    case 'flag':
      return 'on';
    case 'roll':
      return value === 7 ? 'none' : `${value}+`;
    case 'inches':
      return value === true ? '0"' : `${value}"`;
    case 'choice':
      return spec.options.find((option) => option.value === value)?.label ?? String(value);
    case 'keywords':
      return Object.entries(value)
        .map(([keyword, on]) => `${keyword} ${on}+`)
        .join(', ');
    default:
      return String(value === true ? 1 : value);
  }
}

/** Every value, for a menu or an axis. */
export function valuesOf(spec: Spec): Value[] {
  switch (spec.kind) {
    case 'flag':
      return [false, true];
    case 'choice':
      return spec.options.map(({ value }) => value);
    case 'keywords':
      return [];
    default:
      return range(spec.min, spec.max);
  }
}
