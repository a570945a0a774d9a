import { sum } from '../../../base/lists';
import { addScaled, mapValues, repeat, type Distribution } from '../../../dice/distribution';
import type { Rules } from '../../../model/registry';
import { atHalfRange } from '../modifiers/reach';
import type { WarhammerScenario } from '../schema';
import type { Defender, Weapon } from './resolve';
import { totalsAfter } from './roll';

/** The points that get past the best Feel No Pain that applies. */
export function afterFeelNoPain(
  dealt: Distribution,
  rules: Rules,
  isMortal: boolean,
  isPsychic: boolean,
): Distribution {
  const { feelNoPain, feelNoPainMortal, feelNoPainPsychic } = rules;
  const rolls = [feelNoPain, isMortal && feelNoPainMortal, isPsychic && feelNoPainPsychic].filter(Boolean);
  if (!rolls.length) return dealt;
  const notIgnored = (Math.min(...rolls.map(Number)) - 1) / 6;
  const lost: Distribution = [];
  dealt.forEach((p, points) => p > 0 && addScaled(lost, repeat([1 - notIgnored, notIgnored], points), p));
  return lost;
}

/** What one unsaved wound takes from a model of this group, before any is lost as excess. */
export function damageTo(
  { gun, rules: own }: Weapon,
  { rules, damage, damageChanges }: Defender,
  scenario: WarhammerScenario,
  isMortal: boolean,
  rolled = totalsAfter(damage, own.damageReroll),
): Distribution {
  const melta = atHalfRange(gun, scenario) ? Number(own.melta ?? 0) : 0;
  const more = melta + sum(damageChanges.map(({ by }) => Math.max(0, by)));
  const less = Number(rules.reduceDamage ?? 0) + sum(damageChanges.map(({ by }) => Math.max(0, -by)));
  const dealt = mapValues(rolled, (total) =>
    Math.max(1, Math.ceil((total + more) / (rules.halveDamage ? 2 : 1)) - less),
  );
  return afterFeelNoPain(dealt, rules, isMortal, Boolean(own.psychic));
}
