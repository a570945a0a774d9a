import { addScaled, mapValues, repeat, type Distribution } from '../../../dice/distribution';
import { rollOf } from '../../../dice/expression';
import { atHalfRange } from './attacks';
import type { Group, Gun, WarhammerScenario } from '../schema';

/** What one unsaved wound takes from a model of this group, before any is lost as excess. */
export function damageTo(gun: Gun, { rules = {} }: Group, scenario: WarhammerScenario): Distribution {
  const melta = atHalfRange(gun, scenario) ? Number(gun.rules?.melta ?? 0) : 0;
  const dealt = mapValues(rollOf(gun.damage), (rolled) =>
    Math.max(1, Math.ceil((rolled + melta) / (rules.halveDamage ? 2 : 1)) - Number(rules.reduceDamage ?? 0)),
  );
  if (!rules.feelNoPain) return dealt;
  const notIgnored = (Number(rules.feelNoPain) - 1) / 6;
  const lost: Distribution = [];
  dealt.forEach((p, points) => p > 0 && addScaled(lost, repeat([1 - notIgnored, notIgnored], points), p));
  return lost;
}
