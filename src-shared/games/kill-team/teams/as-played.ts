import { onceEach } from '../../../base/cache';
import { InputError } from '../../../base/errors';
import { listed } from '../../../base/words';
import { testsIn } from '../effects/conditions';
import type { Effect, Role } from '../effects/edits';
import type { Combatant } from '../schema';
import type { TeamRule } from './schema';

/** A rule that costs nothing, needs no choice and can be used in every activation is on unless it is turned off. */
export const isOnByDefault = ({ kind, cp, group, limit }: TeamRule): boolean =>
  kind !== 'ploy' && kind !== 'equipment' && !cp && !group && (!limit || limit.per === 'activation');

export const isOn = (rule: TeamRule, picks: Combatant['picks']): boolean => picks?.[rule.id] ?? isOnByDefault(rule);

export const rulesOn = ({ teamRules = [], picks }: Combatant): TeamRule[] =>
  teamRules.filter((rule) => isOn(rule, picks));

/** Whether a rule is not modelled, and could matter in one of these roles. */
export const isLeftOut = ({ status, when }: TeamRule, roles: readonly Role[]): boolean =>
  status === 'not-modelled' && (when?.some((role) => roles.includes(role)) ?? true);

export const effectsIn = onceEach(({ id, name, clauses = [], limit, exclusive }: TeamRule): Effect[] =>
  clauses.map((clause) => ({
    name,
    ...clause,
    ...(limit && { limit: { id, uses: limit.uses } }),
    ...(exclusive && { shares: id }),
  })),
);

/** The places that picking a ploy or equipment takes as met. */
export function placesMet(on: TeamRule[]): Record<string, boolean> {
  const tests = on
    .filter(({ kind, cp }) => kind === 'ploy' || kind === 'equipment' || cp)
    .flatMap(({ clauses = [] }) => clauses.flatMap(({ condition }) => testsIn(condition)))
    .filter(({ test, negated }) => test.fact === 'switch' && test.of !== 'enemy' && !negated);
  return Object.fromEntries(tests.map(({ test }) => [test.name!, true]));
}

export function checkPicks(who: Combatant): void {
  if (!who.picks) return;
  const on = rulesOn(who);
  for (const { group, take = Infinity } of on) {
    const picked = on.filter((rule) => group && rule.group === group);
    if (picked.length > take)
      throw new InputError(`${group} has ${listed(picked.map(({ name }) => name))} on; allowed: at most ${take}`);
  }
}

const played = new WeakMap<Combatant, Combatant>();

/** An operative whose team rules that are on have become plain effects. With `bare`, it plays without them. */
export function asPlayed(who: Combatant, bare = false): Combatant {
  if (!who.teamRules || bare) return who;
  let result = played.get(who);
  if (!result) {
    const on = rulesOn(who);
    const { teamRules: _, ...rest } = who;
    result = {
      ...rest,
      effects: [...(who.effects ?? []), ...on.flatMap(effectsIn)],
      switches: { ...placesMet(on), ...who.switches },
      picks: Object.fromEntries(on.map(({ id }) => [id, true])),
    };
    played.set(who, result);
  }
  return result;
}
