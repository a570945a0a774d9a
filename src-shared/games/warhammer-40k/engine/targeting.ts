import { NO_SAVE, type WarhammerScenario } from '../schema';
import { atToughness, type Weapon } from './resolve';
import { chanceOfAtLeast, type Reroll } from './roll';
import { savesOn } from './save';
import { bestSingleAttack, type SingleAttack } from './single-attack';

/** Fixed when a weapon starts to attack: the Toughness it rolls against, and the first group to take its wounds. */
export interface Targeting {
  toughness: number;
  group: number;
}

/**
 * `living` are the groups that have models left. The Toughness is the highest among their non-characters, or else
 * their characters. A destroyed unit counts as its last group.
 */
export function targetingOf({ rules, defenders }: Weapon, living: number[]): Targeting {
  const left = living.length ? living : [defenders.length - 1];
  const isCharacter = (g: number): boolean => Boolean(defenders[g].group.character);
  let toughness = 0;
  // Characters are last in allocation order.
  for (const g of left)
    if (isCharacter(g) === isCharacter(left[0])) toughness = Math.max(toughness, defenders[g].toughness);
  const picked = rules.precision ? left.find(isCharacter) : undefined;
  return { toughness, group: picked ?? left[0] };
}

/** A range of save faces that fail against the same groups: with saves of 3+ and 5+, the bands are 1-2 and 3-4. */
export interface Band {
  /** Its highest. */
  face: number;
  chance: number;
}

/** A weapon's rolls, once its targeting is known. */
export interface Aimed {
  weapon: Weapon;
  targeting: Targeting;
  shot: SingleAttack;
  /** The save roll that each group needs. */
  needs: number[];
  /** In rising order. */
  bands: Band[];
  /** The chance that a save fails for the first group, and that it falls in any band. */
  failedSave: number;
  failing: number;
}

/** Whether its rolls can depend on the group that it starts on, and not only on the Toughness. */
export function followsFirstGroup({ rules, modifiers, defenders }: Weapon, { play }: WarhammerScenario): boolean {
  const hasChoice = [rules.hitReroll, rules.woundReroll, rules.lethalHits && play?.lethalHits].includes('best');
  return Boolean(hasChoice || rules.precision || modifiers.length || defenders.some((each) => each.rules.saveReroll));
}

/** A weapon's saves are rolled together, so the first group to take wounds decides what is re-rolled. */
export function aim(unaimed: Weapon, scenario: WarhammerScenario, targeting: Targeting): Aimed {
  const { toughness, group } = targeting;
  const weapon = atToughness(unaimed, toughness);
  const needs = weapon.defenders.map((defender) => savesOn(defender, scenario));
  const reroll = (weapon.defenders[group].rules.saveReroll || undefined) as Reroll;
  const below = (face: number): number => 1 - chanceOfAtLeast(face, { passOn: needs[group], critOn: 7 }, reroll);
  const failedSave = below(needs[group]);
  // Groups before the one it starts on are dead, unless Precision passed them by.
  const firstLiving = weapon.rules.precision ? 0 : group;
  const bands: Band[] = [];
  let failing = 0;
  for (let roll = 2; roll <= NO_SAVE; roll++) {
    if (!needs.includes(roll, firstLiving)) continue;
    bands.push({ face: roll - 1, chance: below(roll) - failing });
    failing = below(roll);
  }
  const shot = bestSingleAttack(weapon, scenario, toughness, failedSave);
  return { weapon, targeting, shot, needs, bands, failedSave, failing };
}
