import { addScaled, mapValues, repeat, zeros, type Distribution } from '../../../dice/distribution';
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
  const on = (roll: unknown): number => Number(roll || Infinity);
  const best = Math.min(on(feelNoPain), on(isMortal && feelNoPainMortal), on(isPsychic && feelNoPainPsychic));
  if (best === Infinity) return dealt;
  const notIgnored = (best - 1) / 6;
  const lost = zeros(0);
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
  let more = atHalfRange(gun, scenario) ? Number(own.melta ?? 0) : 0;
  let less = Number(rules.reduceDamage ?? 0);
  for (const { by } of damageChanges)
    if (by > 0) more += by;
    else less -= by;
  const divisor = rules.halveDamage ? 2 : 1;
  const changed = (total: number): number => Math.max(1, Math.ceil((total + more) / divisor) - less);
  const dealt = more || less || divisor > 1 ? mapValues(rolled, changed) : rolled;
  return afterFeelNoPain(dealt, rules, isMortal, Boolean(own.psychic));
}
