// What a section's "Add a rule" makes of text that is more than a name.
import { getAt, setAt } from '@shared/base/paths';
import type { Field, Section } from '@shared/model/field';
import { printRules } from '@shared/model/registry';
import { readRuleText } from '@shared/model/rule-text';
import { readTyped } from '@shared/model/typed-value';
import { showValue, type Value } from '@shared/model/values';

export type Holder = NonNullable<Section['holder']>;

export const pathIn = (holder: Holder | undefined, key: string): string =>
  [holder?.path, key].filter(Boolean).join('.');

export const unmodelledIn = (inputs: unknown, holder: Holder): string[] =>
  (getAt(inputs, pathIn(holder, 'unmodelled')) ?? []) as string[];

export const withUnmodelled = <T>(inputs: T, holder: Holder, names: string[]): T =>
  setAt(inputs, pathIn(holder, 'unmodelled'), [...new Set(names)]);

export const conditionsIn = (inputs: unknown, { path, conditions }: Holder): string[] =>
  conditions?.print(Object(path ? getAt(inputs, path) : inputs)) ?? [];

export const withConditions = <T>(inputs: T, holder: Holder, pieces: string[]): T =>
  Object.entries(holder.conditions!.fieldsOf(pieces)).reduce(
    (next, [key, value]) => setAt(next, pathIn(holder, key), value),
    inputs,
  );

/** A stat with its value, such as "AP 2" or "wounds left 5". */
export function typedStat(fields: Field[], text: string): { label: string; field: Field; value: Value } | undefined {
  for (const field of fields) {
    if (field.rule || !('min' in field.spec) || !text.toLowerCase().startsWith(field.label.toLowerCase())) continue;
    const rest = text.slice(field.label.length);
    const value = rest ? readTyped(field, rest) : undefined;
    if (value !== undefined) return { label: `Set ${field.label} to ${showValue(field.spec, value)}`, field, value };
  }
  return undefined;
}

export interface TypedRules {
  label: string;
  detail: string;
  /** It names a rule, and so is more than text to keep as not modelled. */
  isKnown: boolean;
  /** Why it cannot be applied. */
  problem?: string;
  apply<T>(inputs: T): T;
}

/** Datacard text. A rule that has no field among `fields` is left out. */
export function typedRules(holder: Holder, fields: Field[], text: string): TypedRules {
  const { registry, conditions } = holder;
  const read = conditions?.read(text) ?? readRuleText(registry, text);
  const { rules, unmodelled, problems } = read;
  const added = conditions?.print(read) ?? [];
  const keys = Object.keys(rules);
  const kept = keys.filter((key) => fields.some(({ rule }) => rule?.key === key));
  const namesOf = (some: string[]): string => some.map((key) => registry.byKey.get(key)!.name).join(', ');
  const sentences = (parts: Record<string, string>): string[] =>
    Object.entries(parts).flatMap(([start, names]) => (names ? `${start} ${names}` : []));
  return {
    label: sentences({
      Add: printRules(registry, rules, [...added, ...unmodelled]),
      Remove: namesOf(keys.filter((key) => !rules[key])),
    }).join('. '),
    detail:
      problems[0] ??
      sentences({
        'Not modelled:': unmodelled.join(', '),
        'Left out, as it has no effect here:': namesOf(keys.filter((key) => !kept.includes(key))),
      }).join('. '),
    isKnown: keys.length + added.length > 0,
    problem: problems[0],
    apply(inputs) {
      const start = added.length ? withConditions(inputs, holder, [...conditionsIn(inputs, holder), ...added]) : inputs;
      const edited = kept.reduce(
        (next, key) => setAt(next, pathIn(holder, `rules.${key}`), rules[key] || undefined),
        start,
      );
      return unmodelled.length
        ? withUnmodelled(edited, holder, [...unmodelledIn(inputs, holder), ...unmodelled])
        : edited;
    },
  };
}
