import type { Field, Section } from './field';
import { getAt } from '../base/paths';
import { type Value, showValue } from './values';
import { printRule } from './registry';

/** Raised whenever any figure can change, so that stored runs can be marked as out of date. */
export const ENGINE_VERSION = 2;

export const outdatedWarning = (engineVersion: number, run = 'This run'): string =>
  `${run} may hold wrong cells: it was worked out by engine ${engineVersion}, and this is engine ${ENGINE_VERSION}.`;

/** The last sentence of every caption. Figures that another engine stored must not pass for this one's. */
export const engineLine = (engineVersion = ENGINE_VERSION): string =>
  engineVersion === ENGINE_VERSION
    ? `Exact odds from Critmap, engine ${ENGINE_VERSION}.`
    : `${outdatedWarning(engineVersion)} Recompute it in Critmap.`;

export const captionFrom = (sentences: string[], engineVersion?: number): string =>
  [...sentences, engineLine(engineVersion)].join(' ');

/** A field as a caption gives it, or nothing when it is at a fallback that goes without saying. */
function phrase(field: Field, inputs: object): string | [] {
  const value = (getAt(inputs, field.path) ?? field.fallback) as Value | undefined;
  if (field.rule) return value ? printRule(field.rule, value) : [];
  const isPolicy = field.common && field.spec.kind === 'choice';
  if (value === undefined || (value === field.fallback && !isPolicy)) return [];
  if (field.spec.kind === 'flag') return value ? field.label : [];
  return `${field.label}${field.spec.kind === 'choice' ? ':' : ''} ${showValue(field.spec, value)}`;
}

/** A sentence for each section, with every input in it that is not one of the `varied` paths. */
export function describeSections(inputs: object, sections: Section[], varied: string[] = []): string[] {
  const isFixed = (path: string): boolean => !varied.some((axis) => `${path}.`.startsWith(`${axis}.`));
  return sections.flatMap(({ title, holder, fields, listed = {} }) => {
    const name = holder && isFixed(`${holder.path}.name`) && getAt(inputs, `${holder.path}.name`);
    const phrases = [
      ...fields.filter(({ path }) => isFixed(path)).flatMap((field) => phrase(field, inputs)),
      ...Object.entries(listed).flatMap(([path, names]) => (isFixed(path) ? names : [])),
    ];
    return phrases.length ? `${title}${name ? ` (${name})` : ''}: ${phrases.join(', ')}.` : [];
  });
}

export const describeUnmodelled = (rules: string[]): string[] =>
  rules.length ? [`Not modelled: ${rules.join(', ')}.`] : [];
