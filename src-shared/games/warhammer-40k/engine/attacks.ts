import { convolve, repeat, type Distribution } from '../../../dice/distribution';
import { highest, rollOf, type Dice } from '../../../dice/expression';
import { InputError } from '../../../base/errors';
import { LIMITS } from '../../../base/limits';
import { sum } from '../../../base/lists';
import { groupsOf, type Gun, type WarhammerScenario } from '../schema';

/** A rule's value as dice. `true` is 1. */
export const diceOf = (value: unknown): Dice => (typeof value === 'string' ? value : Number(value ?? 0));
export const atHalfRange = (gun: Gun, { situation }: WarhammerScenario): boolean =>
  gun.halfRange ?? situation?.halfRange ?? false;

/** What adds up to the attacks of one copy of a weapon: its Attacks, Rapid Fire, and Blast or Cleave. */
function partsOf(gun: Gun, scenario: WarhammerScenario): Dice[] {
  const { rapidFire, blast, cleave } = gun.rules ?? {};
  const fives = Math.floor(sum(groupsOf(scenario).map(({ models }) => models)) / 5);
  return [
    gun.attacks,
    atHalfRange(gun, scenario) ? diceOf(rapidFire) : 0,
    (Number(blast ?? 0) + Number(cleave ?? 0)) * fives,
  ];
}

export function attacksOf(gun: Gun, scenario: WarhammerScenario): Distribution {
  const parts = partsOf(gun, scenario);
  const count = gun.count ?? 1;
  const rolled = parts.filter((part) => typeof part === 'string').map((part) => repeat(rollOf(part), count));
  return rolled.reduce(convolve, rollOf(count * sum(parts.filter((part) => typeof part === 'number'))));
}

/** Checks what no single field can: the total attacks, the total wounds, and that weapons which roll have a skill. */
export function checkSize(scenario: WarhammerScenario): void {
  const attacks = sum(scenario.weapons.map((gun) => (gun.count ?? 1) * sum(partsOf(gun, scenario).map(highest))));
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
