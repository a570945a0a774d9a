import type { Field, Section } from './field';
import { getAt } from '../base/paths';
import { type Value, showValue } from './values';
import { printRule } from './registry';
import { unique } from '../base/lists';

/** Raised whenever any figure can change, so that stored runs can be marked as out of date. */
export const ENGINE_VERSION = 2;

export const outdatedWarning = (engineVersion: number, run = 'This run'): string =>
  `${run} may hold wrong cells: it was worked out by engine ${engineVersion}, and this is engine ${ENGINE_VERSION}.`;

const NOT_MODELLED = 'Not modelled: ';

/** The last sentence of every caption. Figures that another engine stored must not pass for this one's. */
export function engineLine(engineVersion = ENGINE_VERSION, leavesRulesOut = false): string {
  if (engineVersion !== ENGINE_VERSION) return `${outdatedWarning(engineVersion)} Recompute it in Critmap.`;
  return leavesRulesOut
    ? `Odds from Critmap, engine ${ENGINE_VERSION}, which leave out what is not modelled.`
    : `Exact odds from Critmap, engine ${ENGINE_VERSION}.`;
}

/** The engine's number is for a reader of an export, who cannot ask the app whether its figures are current. */
export const withoutEngine = (text: string): string =>
  text
    .replace(/(?<=from Critmap), engine \d+/g, '')
    .replace(/by engine \d+, and this is engine \d+/g, 'by another version of Critmap');

/** A caption that is longer than this is folded on screen. */
const MOST_UNFOLDED = 180;

/** A caption as the app shows it. What could make a figure mislead is never folded away. */
export function captionParts(caption: string): { lead: string; rest: string; cautions: string } {
  const sentences = withoutEngine(caption.trim())
    .split(/(?<=\.)\s+(?=\p{Lu})/u)
    .filter((sentence) => !/^(Exact odds|Odds) from Critmap/.test(sentence));
  const isCaution = (sentence: string): boolean => /^Not modelled|may hold wrong cells|^Recompute it/.test(sentence);
  const plain = sentences.filter((sentence) => !isCaution(sentence));
  const shown = plain.join(' ').length > MOST_UNFOLDED ? 1 : plain.length;
  return {
    lead: plain.slice(0, shown).join(' '),
    rest: plain.slice(shown).join(' '),
    cautions: sentences.filter(isCaution).join(' '),
  };
}

const UNMODELLED_LIST = /\s*Not modelled: (.*?)( and (?:\d+ )?more)?\.(?= \p{Lu}|$)/gu;

/** A caption that is made of others names what is not modelled once, where it last did. */
export function withOneUnmodelled(caption: string): string {
  const lists = [...caption.matchAll(UNMODELLED_LIST)];
  if (lists.length < 2) return caption;
  const names = unique(lists.flatMap(([, list]) => list.split(', ')));
  const sentence = ` ${NOT_MODELLED}${names.join(', ')}${lists.some(([, , more]) => more) ? ' and more' : ''}.`;
  return caption.replace(UNMODELLED_LIST, (_, __, ___, at) => (at === lists.at(-1)!.index ? sentence : '')).trim();
}

/** Odds are called exact only when no sentence names a rule that is not modelled. */
export function captionFrom(sentences: string[], engineVersion?: number): string {
  const leavesRulesOut = sentences.some((sentence) => sentence.includes(NOT_MODELLED));
  return withOneUnmodelled([...sentences, engineLine(engineVersion, leavesRulesOut)].join(' '));
}

/** A field as a caption gives it, or nothing when it is at a fallback that goes without saying. */
function phrase(field: Field, inputs: object): string | [] {
  const value = (getAt(inputs, field.path) ?? field.fallback) as Value | undefined;
  if (field.uncaptioned) return [];
  if (field.fallback === true) return value ? field.label : `${field.label}: no`;
  if (field.rule) return value ? printRule(field.rule, value) : [];
  const isPolicy = field.common && field.spec.kind === 'choice';
  if (value === undefined || (value === field.fallback && !isPolicy)) return [];
  if (field.spec.kind === 'flag') return value ? field.label : [];
  // "To hit 1" could be a roll.
  const isSigned = field.spec.kind === 'count' && field.spec.min < 0 && Number(value) > 0;
  return `${field.label}${field.spec.kind === 'choice' ? ':' : ''} ${isSigned ? '+' : ''}${showValue(field.spec, value)}`;
}

/** The fields that are away from their fallbacks, each in a few words. */
export const describeChanged = (inputs: object, fields: Field[]): string[] =>
  fields.flatMap((field) =>
    (getAt(inputs, field.path) ?? field.fallback) === field.fallback ? [] : phrase(field, inputs),
  );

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
  rules.length ? [`${NOT_MODELLED}${rules.join(', ')}.`] : [];
