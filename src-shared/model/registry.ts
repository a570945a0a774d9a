import { allows, showValue, type Spec, type Value } from './values';

/** A rule, declared once. The schema, the text parser, the forms, the axes and the Rules screen all read it. */
export interface Rule<Role extends string = string> {
  key: string;
  /** As on a datacard. */
  name: string;
  aliases?: string[];
  value: Spec;
  /** The value meant when the name stands alone. Flags need none. */
  bare?: Value;
  /** Two sources of it add up; otherwise the better one counts. */
  stacks?: boolean;
  /** The lowest value that it has when it comes from two sources. */
  twice?: number;
  on: readonly Role[];
  help: string;
  group: string;
  /** One of the usual rules, which "Add a rule" lists first. */
  common?: boolean;
  /** It comes and goes with where models stand, so an attack's form shows it even when it is off. */
  situational?: boolean;
  /** Read, kept and shown, but with no effect on these dice. */
  inert?: boolean;
}

/** The rules that a weapon or a model has, by key: `{ lethal: 5, rending: true }`. 0 or `false` is off. */
export type Rules = Record<string, Value | undefined>;

/** All of one game's rules. */
export interface Registry<R extends Rule = Rule> {
  list: R[];
  byKey: Map<string, R>;
}

export function registryOf<R extends Rule>(list: R[]): Registry<R> {
  return { list, byKey: new Map(list.map((rule) => [rule.key, rule])) };
}

export function ruleAllows(rule: Rule, value: unknown): boolean {
  if (value === 0 || value === false || allows(rule.value, value)) return true;
  const { kind } = rule.value;
  return kind === 'flag' ? value === 1 : value === true && (kind === 'count' || kind === 'inches' || kind === 'dice');
}

/** A rule's value when it comes from two sources, such as a weapon and a ploy. */
export function stack(rule: Rule, held: Value | undefined, added: Value): Value {
  const spec = rule.value;
  if (!held) return added;
  if (spec.kind === 'roll') return Math.min(Number(held), Number(added));
  if (spec.kind === 'keywords') return { ...(held as object), ...(added as object) };
  if (spec.kind !== 'count') return added;
  if (rule.stacks) return Math.min(spec.max, Number(held) + Number(added));
  return Math.max(Number(held), Number(added), rule.twice ?? 0);
}

export function mergeRules(registry: Registry, held: Rules = {}, added: Rules = {}): Rules {
  const merged = { ...held };
  for (const [key, value] of Object.entries(added)) {
    if (value) merged[key] = stack(registry.byKey.get(key)!, merged[key], value);
  }
  return merged;
}

/** "Lethal 5+". The text parser reads it back. */
export function printRule(rule: Rule, value: Value): string {
  const { kind } = rule.value;
  if (kind === 'keywords')
    return Object.entries(value)
      .map(([keyword, on]) => `${rule.name}-${keyword} ${on}+`)
      .join(', ');
  if (
    kind === 'flag' ||
    (value === rule.bare && (rule.stacks || value === true)) ||
    (value === true && kind === 'choice')
  )
    return rule.name;
  return kind === 'choice'
    ? `${rule.name} (${showValue(rule.value, value)})`
    : `${rule.name} ${showValue(rule.value, value)}`;
}

export function printRules(registry: Registry, rules: Rules = {}, unmodelled: string[] = []): string {
  const printed = Object.entries(rules).flatMap(([key, value]) =>
    value ? printRule(registry.byKey.get(key)!, value) : [],
  );
  return [...printed, ...unmodelled].filter(Boolean).join(', ');
}

/** The paths of the rules that are on but do nothing where they are. */
export function idleRulePaths(rules: Rules | undefined, holder: string, isIdle: (key: string) => boolean): string[] {
  const paths: string[] = [];
  for (const key in rules) if (rules[key] && isIdle(key)) paths.push(`${holder}.rules.${key}`);
  return paths;
}
