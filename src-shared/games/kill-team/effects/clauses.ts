import { Cache } from '../../../base/cache';
import type { Rules } from '../../../model/registry';
import type { Value } from '../../../model/values';
import { killTeamRules } from '../rules';
import type { Combatant } from '../schema';
import { testsIn } from './conditions';
import { FACTS, type FactInput, type Test } from './facts';
import { OPPOSITE, type Clause, type Effect, type Role, type Whose } from './edits';

/** A clause, with the name of the effect that it came from, or the name and key of its rule. */
export interface NamedClause extends Clause {
  name: string;
  key?: string;
  /** The tokens held, for a clause that 6s pay for as well. */
  banked?: number;
}

const byRule = new Cache<string, Value, NamedClause[]>(1000);

/** What some rules do in one role. The clauses are shared, so do not change them. */
export function clausesOf(rules: Rules | undefined, role: Role): NamedClause[] {
  const clauses: NamedClause[] = [];
  for (const key in rules) {
    const rule = killTeamRules.byKey.get(key)!;
    const value = rules[key];
    if (!value || !rule.effect || !rule.on.includes(role)) continue;
    const own =
      byRule.get(key, value) ??
      byRule.set(
        key,
        value,
        rule.effect(value).map((clause) => ({ ...clause, name: rule.name, key })),
      );
    for (const clause of own) clauses.push(clause);
  }
  return clauses;
}

export const effectsOf = ({ effects = [] }: Combatant, role: Role): Effect[] =>
  effects.filter(({ when }) => when.includes(role));

/** Whether it edits the enemy, and not its owner. */
export function facesEnemy({ edit }: Clause): boolean {
  if (edit.kind === 'reroll') return edit.right === 'deny' || edit.right === 'force';
  return edit.kind === 'enemy-dice' ? edit.op === 'discard' : 'whose' in edit && edit.whose === 'enemy';
}

/** The clauses of the rule that a clause grants, if it grants one. */
export function grantedBy(clause: Clause, role: Role): NamedClause[] {
  const { edit } = clause;
  if (edit.kind !== 'rule') return [];
  const rules: Rules = {};
  if (edit.op === 'grant' || edit.op === 'have') rules[edit.rule] = edit.value ?? true;
  if (edit.to) rules[edit.to] = edit.value ?? true;
  return clausesOf(rules, facesEnemy(clause) ? OPPOSITE[role] : role);
}

/** A clause that an operative can bring into play. It is the enemy's if it comes of a rule given to the enemy. */
export interface Possible {
  clause: Clause;
  holder: Whose;
}

export function possibleClauses(who: Combatant, role: Role): Possible[] {
  const possible: Possible[] = [];
  for (const clause of clausesOf(who.rules, role).concat(effectsOf(who, role))) {
    possible.push({ clause, holder: 'own' });
    for (const granted of grantedBy(clause, role))
      possible.push({ clause: granted, holder: facesEnemy(clause) ? 'enemy' : 'own' });
  }
  return possible;
}

/** Every test that a clause makes, the tokens that give it uses included. */
export const testsOf = ({ condition, per }: Clause): Test[] => [
  ...testsIn(condition).map(({ test }) => test),
  ...(per ? [{ fact: 'token', name: per.token, of: per.of } as const] : []),
];

/** The tests that look at any of `own`, whether its rules and effects make them or those of `enemies` do. */
export function testsAbout(own: Combatant[], enemies: Combatant[], role: Role): Test[] {
  const asked = (askers: Combatant[], as: Role, aboutAsker: boolean): Test[] =>
    askers
      .flatMap((who) => possibleClauses(who, as))
      .flatMap(({ clause, holder }) => testsOf(clause).filter(({ of = 'own' }) => (of === holder) === aboutAsker));
  const all = [...asked(own, role, true), ...asked(enemies, OPPOSITE[role], false)];
  return [...new Map(all.map((test) => [JSON.stringify(test), test])).values()];
}

/** What a form must ask so that some tests of an operative can be answered, each once. */
export function inputsFor(tests: Test[], who: Combatant): FactInput[] {
  const inputs = tests.flatMap((test) => FACTS[test.fact].inputs?.(test, who) ?? []);
  return [...new Map(inputs.map((input) => [input.key, input])).values()];
}
