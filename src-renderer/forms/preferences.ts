import { getAt, setAt } from '@shared/base/paths';
import type { Field, Section } from '@shared/model/field';
import { allows } from '@shared/model/values';
import { remembered } from '../remembered';

const chosen = remembered<Record<string, unknown>>('preferences', {}, Object.keys);

export const preferencesIn = (sections: Section[]): Field[] =>
  sections.flatMap(({ fields }) => fields.filter(({ preference }) => preference));

/** What a form leaves out when a `PreferenceBar` is beside it. */
export const preferencePaths = (sections: Section[]): string[] => preferencesIn(sections).map(({ path }) => path);

/** Sets a field as the user asked, and remembers it if it is a preference. */
export function withChoice<T>(inputs: T, { path, preference, fallback }: Field, value: unknown): T {
  if (!preference) return setAt(inputs, path, value);
  chosen.value[preference] = value;
  return setAt(inputs, path, value === fallback ? undefined : value);
}

/** New work, as the user last chose to play. */
export function asPreferred<T>(inputs: T, sections: Section[]): T {
  return preferencesIn(sections).reduce((next, { path, preference, spec, fallback }) => {
    const value = chosen.value[preference!];
    return allows(spec, value) && value !== (getAt(next, path) ?? fallback) ? setAt(next, path, value) : next;
  }, inputs);
}
