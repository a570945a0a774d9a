import type { Rules } from '../../../model/registry';
import { killTeamRules } from '../rules';
import type { Combatant } from '../schema';
import { kindOfCondition } from './conditions';
import { OPPOSITE, type Clause, type Condition, type Effect, type Role, type Whose } from './edits';

/** A clause, with the name of the effect that it came from, or the name and key of its rule. */
export interface NamedClause extends Clause {
  name: string;
  key?: string;
}

/** What some rules do in one role. */
export function clausesOf(rules: Rules | undefined, role: Role): NamedClause[] {
  const clauses: NamedClause[] = [];
  for (const key in rules) {
    const rule = killTeamRules.byKey.get(key)!;
    const value = rules[key];
    if (!value || !rule.effect || !rule.on.includes(role)) continue;
    for (const clause of rule.effect(value)) clauses.push({ ...clause, name: rule.name, key });
  }
  return clauses;
}

export const effectsOf = ({ effects = [] }: Combatant, role: Role): Effect[] =>
  effects.filter(({ when }) => when.includes(role));

/** Whether it edits the enemy, and not its owner. */
export function facesEnemy({ edit }: Clause): boolean {
  return edit.kind === 'reroll' ? edit.right === 'deny' : 'whose' in edit && edit.whose === 'enemy';
}

/** The clauses of the rule that a clause grants, if it grants one. */
export function grantedBy(clause: Clause, role: Role): NamedClause[] {
  const { edit } = clause;
  if (edit.kind !== 'rule' || edit.op !== 'grant') return [];
  return clausesOf({ [edit.rule]: edit.value ?? true }, facesEnemy(clause) ? OPPOSITE[role] : role);
}

/** A clause that an operative can bring into play. It is the enemy's if it comes of a rule given to the enemy. */
export interface Possible {
  clause: Clause;
  holder: Whose;
}

export function possibleClauses(who: Combatant, role: Role): Possible[] {
  return [...clausesOf(who.rules, role), ...effectsOf(who, role)].flatMap((clause): Possible[] => [
    { clause, holder: 'own' },
    ...grantedBy(clause, role).map((granted): Possible => ({
      clause: granted,
      holder: facesEnemy(clause) ? 'enemy' : 'own',
    })),
  ]);
}

/** The conditions that look at any of `own`, whether its rules and effects ask them or those of `enemies` do. */
export function conditionsAbout(own: Combatant[], enemies: Combatant[], role: Role): Condition[] {
  const asked = (askers: Combatant[], as: Role, aboutAsker: boolean): Condition[] =>
    askers
      .flatMap((who) => possibleClauses(who, as))
      .flatMap(({ clause: { condition }, holder }) =>
        condition && (kindOfCondition(condition).about(condition) === holder) === aboutAsker ? condition : [],
      );
  const all = [...asked(own, role, true), ...asked(enemies, OPPOSITE[role], false)];
  return [...new Map(all.map((condition) => [JSON.stringify(condition), condition])).values()];
}

/** The names of the switches among some conditions. */
export const switchesIn = (conditions: Condition[]): string[] => [
  ...new Set(conditions.flatMap((condition) => ('switch' in condition ? condition.switch : []))),
];
