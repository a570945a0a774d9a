import type { Rule } from '../../../model/registry';
import type { Value } from '../../../model/values';
import type { Clause, Condition, DiceEdit, MoveName, Role, Stat, Whose } from '../effects/edits';

export interface KillTeamRule extends Rule<Role> {
  /** What the rule does at a given value. */
  effect?: (value: Value) => Clause[];
  /** Follows the 2021 edition's wording. */
  older?: boolean;
}

export const MELEE: Role[] = ['fighting', 'retaliating'];
export const ATTACK: Role[] = ['shooting', ...MELEE];
export const HURT: Role[] = ['shot', ...MELEE];
export const ANY: Role[] = ['shooting', ...HURT];

export function group(name: string, rules: Omit<KillTeamRule, 'group'>[]): KillTeamRule[] {
  return rules.map((rule) => ({ ...rule, group: name }));
}

/** Adds the rule's value to a stat. */
export function sets(stat: Stat, whose?: Whose): (value: Value) => Clause[] {
  return (value) => [{ edit: { kind: 'stat', stat, by: Number(value), whose } }];
}

/** An optional edit of one die, usable as often as the rule's value. */
export function lifts(edit: Omit<DiceEdit, 'kind'>): (value: Value) => Clause[] {
  return (value) => [{ edit: { kind: 'dice', ...edit }, optional: true, uses: Number(value) }];
}

export function grants(rule: string, value: Value, condition?: Condition): Clause {
  return { edit: { kind: 'rule', op: 'grant', rule, value }, condition };
}

export function denies(rule: string): Clause {
  return { edit: { kind: 'rule', op: 'ignore', whose: 'enemy', rule } };
}

export function weakens(rule: string): Clause {
  return { edit: { kind: 'rule', op: 'weaken', whose: 'enemy', rule } };
}

/** A rule of the last edition. Its name carries the year, and datacard text finds it with or without. */
export const from2021 = (name: string, ...aliases: string[]): Pick<Rule, 'name' | 'aliases'> & { older: true } => ({
  name: `${name} (2021)`,
  aliases: [name, ...aliases],
  older: true,
});

export function move(name: MoveName, rest: Omit<Clause, 'edit'> = {}): Clause {
  return { edit: { kind: 'move', move: name }, optional: true, ...rest };
}
