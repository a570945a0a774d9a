import { convolve, mapValues, repeat, type Distribution } from '../../../dice/distribution';
import { highest, rollOf, type Dice } from '../../../dice/expression';
import { InputError } from '../../../base/errors';
import { LIMITS } from '../../../base/limits';
import { sum } from '../../../base/lists';
import { diceOf } from '../modifiers/grant';
import { atHalfRange } from '../modifiers/reach';
import { groupsOf, type WarhammerScenario } from '../schema';
import { resolveWeapons, type Weapon } from './resolve';
import { totalsAfter } from './roll';

/** What makes up the attacks of one copy of a weapon. */
interface AttackParts {
  /** From the total of its Attacks roll, with modifiers, Blast or Cleave, and a fixed Rapid Fire. */
  from(total: number): number;
  /** A Rapid Fire that is rolled. */
  rolled: Dice;
}

export function attackParts({ gun, rules, moreAttacks, defenders }: Weapon, scenario: WarhammerScenario): AttackParts {
  const fives = Math.floor(defenders.reduce((models, { group }) => models + group.models, 0) / 5);
  const rapidFire = atHalfRange(gun, scenario) ? diceOf(rules.rapidFire) : 0;
  const isRolled = typeof rapidFire === 'string';
  const more =
    moreAttacks + (Number(rules.blast ?? 0) + Number(rules.cleave ?? 0)) * fives + (isRolled ? 0 : rapidFire);
  return { from: (total) => Math.max(1, total + more), rolled: isRolled ? rapidFire : 0 };
}

export function attacksOf(weapon: Weapon, scenario: WarhammerScenario): Distribution {
  const { attacks, rules, gun } = weapon;
  const { from, rolled } = attackParts(weapon, scenario);
  const count = gun.count ?? 1;
  const own =
    typeof attacks === 'number'
      ? rollOf(count * from(attacks))
      : repeat(mapValues(totalsAfter(attacks, rules.attacksReroll), from), count);
  return rolled ? convolve(own, repeat(rollOf(rolled), count)) : own;
}

/** Checks what no single field can: the total attacks, the total wounds, and that weapons which roll have a skill. */
export function checkSize(scenario: WarhammerScenario, weapons = resolveWeapons(scenario)): void {
  const attacks = sum(
    weapons.map((weapon) => {
      const { from, rolled } = attackParts(weapon, scenario);
      return (weapon.gun.count ?? 1) * (from(highest(weapon.attacks)) + highest(rolled));
    }),
  );
  if (attacks > LIMITS.attacks40k)
    throw new InputError(
      `The weapons can roll ${attacks.toLocaleString('en')} attacks; allowed: at most ${LIMITS.attacks40k.toLocaleString('en')}`,
    );
  const wounds = sum(groupsOf(scenario).map(({ models, wounds }) => models * wounds));
  if (wounds > LIMITS.wounds40k)
    throw new InputError(
      `The target has ${wounds.toLocaleString('en')} wounds in all; allowed: at most ${LIMITS.wounds40k}`,
    );
  const withoutSkill = scenario.weapons.findIndex(({ skill, rules }) => skill === undefined && !rules?.torrent);
  if (withoutSkill >= 0)
    throw new InputError(
      `weapons.${withoutSkill}.skill is missing; allowed: a whole number from 2 to 6 (only a Torrent weapon needs none)`,
    );
}
