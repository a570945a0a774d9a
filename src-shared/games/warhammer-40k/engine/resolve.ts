// Works a scenario's modifiers into each of its weapons, and into the target as that weapon meets it.
import { clamp } from '../../../base/lists';
import { mapValues, type Distribution } from '../../../dice/distribution';
import { rollOf, type Dice } from '../../../dice/expression';
import type { Rules } from '../../../model/registry';
import { passes } from '../keywords';
import { grant } from '../modifiers/grant';
import { modifiersInForce, reaches, strengthHolds } from '../modifiers/reach';
import type { Modifier } from '../modifiers/schema';
import { allocationOrder, keywordsOf, NO_SAVE, type Group, type Gun, type WarhammerScenario } from '../schema';
import { editsIn } from './edits';
import { totalOf, type RollModifier } from './roll';

/** A group of models, with the parts of an attack that can differ from one group to the next. */
export interface Defender {
  group: Group;
  rules: Rules;
  toughness: number;
  save: number;
  invulnerable: number;
  /** Without its sign. */
  ap: number;
  saveModifiers: RollModifier[];
  damage: Dice;
  damageChanges: RollModifier[];
}

export interface Weapon {
  gun: Gun;
  /** All that reach it, whether or not their Strength condition holds. */
  modifiers: Modifier[];
  rules: Rules;
  attacks: Dice;
  moreAttacks: number;
  skill: number | undefined;
  skillChanges: RollModifier[];
  hitModifiers: RollModifier[];
  strength: Distribution;
  /** In allocation order. */
  defenders: Defender[];
}

function rulesWith(rules: Rules = {}, modifiers: Modifier[], side: Modifier['side']): Rules {
  for (const modifier of modifiers)
    for (const edit of modifier.edits)
      if (edit.kind === 'rules' && modifier.side === side) rules = grant(rules, edit.rules);
  return rules;
}

const covers = ({ side, bearer }: Modifier, { owner }: Group): boolean =>
  side === 'attack' || !bearer || bearer === owner;

/** An attack is rolled against a whole unit, so one model's defence changes it only when that model is alone. */
const onWholeUnit = (modifiers: Modifier[], groups: Group[]): Modifier[] =>
  modifiers.filter((modifier) => groups.every((group) => covers(modifier, group)));

export function resolveDefender(group: Group, gun: Pick<Gun, 'ap' | 'damage'>, all: Modifier[]): Defender {
  const modifiers = all.filter((modifier) => covers(modifier, group));
  const { set, change, roll } = editsIn(modifiers);
  const invulnerable = Math.min(group.invulnerable || NO_SAVE, set.invulnerable ?? NO_SAVE);
  return {
    group,
    rules: rulesWith(group.rules, modifiers, 'defence'),
    toughness: Math.max(1, (set.toughness ?? group.toughness) + totalOf(change.toughness)),
    save: clamp((set.save ?? group.save) - totalOf(change.save), 2, NO_SAVE),
    invulnerable: invulnerable === NO_SAVE ? NO_SAVE : clamp(invulnerable - totalOf(change.invulnerable), 2, NO_SAVE),
    ap: Math.max(0, (set.ap ?? Math.abs(gun.ap)) + totalOf(change.ap)),
    saveModifiers: roll.save,
    damage: set.damage ?? gun.damage,
    damageChanges: change.damage,
  };
}

function resolve(gun: Gun, groups: Group[], modifiers: Modifier[], holding: Modifier[]): Weapon {
  const whole = onWholeUnit(holding, groups);
  const { set, change, roll } = editsIn(whole);
  const strength = rollOf(set.strength ?? gun.strength);
  const stronger = totalOf(change.strength);
  return {
    gun,
    modifiers,
    rules: rulesWith(gun.rules, whole, 'attack'),
    attacks: set.attacks ?? gun.attacks,
    moreAttacks: totalOf(change.attacks),
    skill: set.skill ?? gun.skill,
    skillChanges: change.skill,
    hitModifiers: roll.hit,
    strength: stronger ? mapValues(strength, (rolled) => Math.max(1, rolled + stronger)) : strength,
    defenders: groups.map((group) => resolveDefender(group, gun, holding)),
  };
}

/** Undefined for a weapon that cannot target this unit. Modifiers with a Strength condition wait for `atToughness`. */
export function resolveWeapon(
  own: Gun,
  scenario: WarhammerScenario,
  groups = allocationOrder(scenario),
  inForce = modifiersInForce(scenario),
): Weapon | undefined {
  if (own.targets && !passes(keywordsOf(scenario), own.targets)) return undefined;
  let gun = own;
  for (const { target, rules } of own.against ?? [])
    if (passes(keywordsOf(scenario), target)) gun = { ...gun, rules: grant(gun.rules, rules) };
  const modifiers = inForce.filter((modifier) => reaches(modifier, gun, scenario));
  const holding = modifiers.filter(({ when }) => !when?.strength);
  return resolve(gun, groups, modifiers, holding);
}

export function resolveWeapons(scenario: WarhammerScenario): Weapon[] {
  const groups = allocationOrder(scenario);
  const inForce = modifiersInForce(scenario);
  return scenario.weapons
    .map((gun) => resolveWeapon(gun, scenario, groups, inForce))
    .filter((weapon) => weapon !== undefined);
}

const groupsMet = ({ defenders }: Weapon): Group[] => defenders.map(({ group }) => group);

/** A Strength that is rolled is known only at the wound roll, so elsewhere a condition must hold for every roll. */
export function atToughness(weapon: Weapon, toughness: number): Weapon {
  const { gun, modifiers, strength } = weapon;
  if (!modifiers.some(({ when }) => when?.strength)) return weapon;
  const holding = modifiers.filter(({ when }) => strength.every((p, s) => !p || strengthHolds(when, s, toughness)));
  return resolve(gun, groupsMet(weapon), modifiers, holding);
}

export function woundModifiersOf(weapon: Weapon, strength: number, toughness: number): RollModifier[] {
  const holding = weapon.modifiers.filter(({ when }) => strengthHolds(when, strength, toughness));
  return holding.length ? editsIn(onWholeUnit(holding, groupsMet(weapon))).roll.wound : [];
}
