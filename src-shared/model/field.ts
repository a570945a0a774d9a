import { getAt, setAt } from '../base/paths';
import type { Registry, Rule } from './registry';
import type { RuleText } from './rule-text';
import { valuesOf, type Spec, type Value } from './values';

/** One input of a scenario, described once for forms, sweep axes and captions. */
export interface Field {
  path: string;
  label: string;
  spec: Spec;
  /** The value used when the field is left out. Required fields have none. */
  fallback?: Value;
  help?: string;
  /** Shown in a form even when it is at its fallback. A rule is only listed first, unless it is situational. */
  common?: boolean;
  rule?: Rule;
  /** Players write it with its minus or without, as AP, and mean the same. */
  eitherSign?: boolean;
  /** A value that plays as if the rule were off, and so is no step up from it. */
  idle?: Value;
  /** Makes it a team's rule, drawn as a toggle under its heading. At most `take` of those under one heading can be on. */
  pick?: { heading: string; take?: number; cp?: number; unmodelled?: boolean };
  /** Something that rules ask about and the dice cannot know, such as an order or a place. */
  fact?: boolean;
  /** Its game words it for captions, so its section's sentence leaves it out. */
  uncaptioned?: boolean;
  /** How the user's group plays. It is shown beside the figures, and new work starts from the last choice, kept by this key. */
  preference?: string;
}

/** A holder's rules that have a condition, which a form reads and shows as datacard text. */
export interface ConditionText {
  read(text: string): RuleText;
  /** Those of a holder, or of what `read` gave. */
  print(holder: object): string[];
  /** The holder's fields that keep them. */
  fieldsOf(pieces: string[]): Record<string, unknown>;
}

/** The fields that belong together in a form: one operative, one weapon, or the play. */
export interface Section {
  title: string;
  /** Where its rules are, if it has any. `role` is its present role; `roles`, if given, are all that it can take. */
  holder?: { path: string; registry: Registry; role: string; roles?: string[]; conditions?: ConditionText };
  fields: Field[];
  /** Inputs that have no field but belong in a caption, such as effects: their names, by path. */
  listed?: Record<string, string[]>;
  /** The list whose items of one side its picks turn on and off. The game's own component draws and edits them. */
  modifiers?: { game: string; path: string; side: string };
}

/** Whether a flag is on, as some are when left out. */
export const isSet = (inputs: unknown, { path, fallback }: Field): boolean => Boolean(getAt(inputs, path) ?? fallback);

const withFlag = <T>(inputs: T, { path, fallback }: Field, on: boolean): T =>
  setAt(inputs, path, on === Boolean(fallback) ? undefined : on);

/** Turns a flag over. A pick that its group has no room for takes the place of another of `fields`. */
export function toggled<T>(inputs: T, field: Field, fields: Field[] = []): T {
  if (isSet(inputs, field)) return withFlag(inputs, field, false);
  const { heading, take } = field.pick ?? {};
  const taken = take ? fields.filter((other) => other.pick?.heading === heading && isSet(inputs, other)) : [];
  const displaced = taken.slice((take ?? 1) - 1);
  return displaced.reduce((next, other) => withFlag(next, other, false), withFlag(inputs, field, true));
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

const USUAL_ROLL = 5;

/** The value that a rule starts with when it is added by name alone. One that needs a keyword has none. */
export function firstValueOf(field: Field): Value | undefined {
  const values = valuesOf(field.spec);
  if (field.spec.kind === 'roll' && values.includes(USUAL_ROLL)) return field.rule?.bare ?? USUAL_ROLL;
  return field.rule?.bare ?? values.find(Boolean);
}

/** Every value of a field, with "off" first where it can be off. */
export function choicesOf({ spec, fallback }: Field): Value[] {
  const values = valuesOf(spec).filter((value) => value !== 0 || fallback !== false);
  return fallback === false && spec.kind !== 'flag'
    ? [false, ...(spec.kind === 'roll' ? values.reverse() : values)]
    : values;
}
