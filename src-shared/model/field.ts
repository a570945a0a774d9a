import type { Registry, Rule } from './registry';
import { valuesOf, type Spec, type Value } from './values';

/** One input of a scenario, described once for forms, sweep axes and captions. */
export interface Field {
  path: string;
  label: string;
  spec: Spec;
  /** The value used when the field is left out. Required fields have none. */
  fallback?: Value;
  help?: string;
  /** Shown in a form even when it is at its fallback. */
  common?: boolean;
  rule?: Rule;
  /** A value that plays as if the rule were off, and so is no step up from it. */
  idle?: Value;
}

/** The fields that belong together in a form: one operative, one weapon, or the play. */
export interface Section {
  title: string;
  /** Where its rules are, if it has any. `role` is its present role; `roles`, if given, are all that it can take. */
  holder?: { path: string; registry: Registry; role: string; roles?: string[] };
  fields: Field[];
  /** Inputs that have no field but belong in a caption, such as effects: their names, by path. */
  listed?: Record<string, string[]>;
}

export function ruleFields(registry: Registry, holder: string, role: string): Field[] {
  return registry.list
    .filter((rule) => rule.on.includes(role))
    .map((rule) => ({
      path: `${holder}.rules.${rule.key}`,
      label: rule.name,
      spec: rule.value,
      fallback: rule.value.kind === 'count' ? 0 : false,
      help: rule.help,
      common: rule.common,
      rule,
    }));
}

/** A field whose fallback is its first option. */
export function policyField(path: string, label: string, spec: Spec, help: string, common = false): Field {
  return { path, label, spec, fallback: valuesOf(spec)[0], help, common };
}

/** Every value of a field, with "off" first where it can be off. */
export function choicesOf({ spec, fallback }: Field): Value[] {
  const values = valuesOf(spec).filter((value) => value !== 0 || fallback !== false);
  return fallback === false && spec.kind !== 'flag'
    ? [false, ...(spec.kind === 'roll' ? values.reverse() : values)]
    : values;
}
