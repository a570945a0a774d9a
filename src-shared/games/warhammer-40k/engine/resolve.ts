// Works a scenario's modifiers into each of its weapons, and into the target as that weapon meets it.
import { clamp, sum } from '../../../base/lists';
import { mapValues, type Distribution } from '../../../dice/distribution';
import { rollOf, type Dice } from '../../../dice/expression';
import type { Rules } from '../../../model/registry';
import { passes } from '../keywords';
import { grant } from '../modifiers/grant';
import { modifiersInForce, reaches, strengthHolds } from '../modifiers/reach';
import type { Edit, Modifier, Stat } from '../modifiers/schema';
import { allocationOrder, keywordsOf, type Group, type Gun, type WarhammerScenario } from '../schema';
import type { RollModifier } from './roll';

export const NO_SAVE = 7;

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

function amounts(modifiers: Modifier[], matches: (edit: Edit) => boolean): RollModifier[] {
  const found: RollModifier[] = [];
  for (const { name, edits } of modifiers)
    for (const edit of edits) if ('by' in edit && edit.by && matches(edit)) found.push({ source: name, by: edit.by });
  return found;
}

const changesTo = (modifiers: Modifier[], stat: Stat): RollModifier[] =>
  amounts(modifiers, (edit) => edit.kind === 'change' && edit.stat === stat);
const modifiersTo = (modifiers: Modifier[], roll: string): RollModifier[] =>
  amounts(modifiers, (edit) => edit.kind === 'roll' && edit.roll === roll);
const changeTo = (modifiers: Modifier[], stat: Stat): number => sum(changesTo(modifiers, stat).map(({ by }) => by));

function settingsOf(modifiers: Modifier[], stat: Stat): number[] {
  const found: number[] = [];
  for (const { edits } of modifiers)
    for (const edit of edits) if (edit.kind === 'set' && edit.stat === stat) found.push(edit.to);
  return found;
}

const setTo = (modifiers: Modifier[], stat: Stat): number | undefined => settingsOf(modifiers, stat).at(-1);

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
  const invulnerable = Math.min(group.invulnerable || NO_SAVE, ...settingsOf(modifiers, 'invulnerable'));
  return {
    group,
    rules: rulesWith(group.rules, modifiers, 'defence'),
    toughness: Math.max(1, (setTo(modifiers, 'toughness') ?? group.toughness) + changeTo(modifiers, 'toughness')),
    save: clamp((setTo(modifiers, 'save') ?? group.save) - changeTo(modifiers, 'save'), 2, NO_SAVE),
    invulnerable:
      invulnerable === NO_SAVE ? NO_SAVE : clamp(invulnerable - changeTo(modifiers, 'invulnerable'), 2, NO_SAVE),
    ap: Math.max(0, (setTo(modifiers, 'ap') ?? Math.abs(gun.ap)) + changeTo(modifiers, 'ap')),
    saveModifiers: modifiersTo(modifiers, 'save'),
    damage: setTo(modifiers, 'damage') ?? gun.damage,
    damageChanges: changesTo(modifiers, 'damage'),
  };
}

function resolve(gun: Gun, groups: Group[], modifiers: Modifier[], holding: Modifier[]): Weapon {
  const whole = onWholeUnit(holding, groups);
  const stronger = changeTo(whole, 'strength');
  return {
    gun,
    modifiers,
    rules: rulesWith(gun.rules, whole, 'attack'),
    attacks: setTo(whole, 'attacks') ?? gun.attacks,
    moreAttacks: changeTo(whole, 'attacks'),
    skill: setTo(whole, 'skill') ?? gun.skill,
    skillChanges: changesTo(whole, 'skill'),
    hitModifiers: modifiersTo(whole, 'hit'),
    strength: mapValues(rollOf(setTo(whole, 'strength') ?? gun.strength), (rolled) => Math.max(1, rolled + stronger)),
    defenders: groups.map((group) => resolveDefender(group, gun, holding)),
  };
}

/** Undefined for a weapon that cannot target this unit. Modifiers with a Strength condition wait for `atToughness`. */
export function resolveWeapon(own: Gun, scenario: WarhammerScenario): Weapon | undefined {
  if (own.targets && !passes(keywordsOf(scenario), own.targets)) return undefined;
  let gun = own;
  for (const { target, rules } of own.against ?? [])
    if (passes(keywordsOf(scenario), target)) gun = { ...gun, rules: grant(gun.rules, rules) };
  const modifiers = modifiersInForce(scenario).filter((modifier) => reaches(modifier, gun, scenario));
  const holding = modifiers.filter(({ when }) => !when?.strength);
  return resolve(gun, allocationOrder(scenario), modifiers, holding);
}

export const resolveWeapons = (scenario: WarhammerScenario): Weapon[] =>
  scenario.weapons.flatMap((gun) => resolveWeapon(gun, scenario) ?? []);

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
  return modifiersTo(onWholeUnit(holding, groupsMet(weapon)), 'wound');
}
