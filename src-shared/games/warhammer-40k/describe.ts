import { printRules } from '../../model/registry';
import { warhammerRules } from './rules';
import { printWeaponRules } from './weapon-text';
import { NO_SAVE, type Group, type Gun, type WarhammerScenario, groupsOf } from './schema';
import { captionFrom, describeSections, describeUnmodelled } from '../../model/caption';
import { MODIFIER_TITLES, warhammerSections } from './fields';
import { unique } from '../../base/lists';
import { isOn, labelOf } from './modifiers/picks';
import { modifiersInForce, reaches } from './modifiers/reach';
import { SIDES, type Modifier } from './modifiers/schema';
import { pickPath, suits, togglesOf, wordsOf } from './modifiers/toggles';
import { unmodelledIn } from './notes';
import type { WarhammerOdds } from './engine/sequence';
import { showNumber, showChance } from '../../tables/numbers';

/** "10 × A2 3+ S4 AP-1 Dmg 1, Sustained Hits 1". A bare D3 would read as a die. */
export function describeGun(gun: Gun): string {
  const { count = 1, attacks, skill, strength, ap, damage, rules, unmodelled } = gun;
  const stats = [
    count > 1 && `${count} ×`,
    `A${typeof attacks === 'string' ? ' ' : ''}${attacks}`,
    skill && !rules?.torrent && `${skill}+`,
    `S${typeof strength === 'string' ? ' ' : ''}${strength}`,
    `AP${-Math.abs(ap) || 0}`,
    `Dmg ${damage}`,
  ];
  return [stats.filter(Boolean).join(' '), printWeaponRules(gun, unmodelled)].filter(Boolean).join(', ');
}

/** "10 × T4 3+ 5++ W2, Feel No Pain 5+". */
export function describeGroup({ models, toughness, save, invulnerable, wounds, rules, unmodelled }: Group): string {
  const stats = [
    models > 1 && `${models} ×`,
    `T${toughness}`,
    save === NO_SAVE ? 'no save' : `${save}+`,
    invulnerable && invulnerable < NO_SAVE && `${invulnerable}++`,
    `W${wounds}`,
  ];
  return [stats.filter(Boolean).join(' '), printRules(warhammerRules, rules, unmodelled)].filter(Boolean).join(', ');
}

function modifiersOn({ weapons, modifiers = [], picks }: WarhammerScenario): Modifier[] {
  const types = weapons.map(({ type = 'ranged' }) => type);
  return modifiers.filter((each) => isOn(each, picks) && suits(each, types));
}

/** What each modifier does, of those that are on in any of the scenarios. */
export function describeModifiers(scenarios: WarhammerScenario[], varied: string[] = []): string[] {
  const held = scenarios.map(modifiersOn);
  const isFixed = (path: string): boolean =>
    !varied.includes(path) && held.every((on) => on.some((each) => pickPath(each) === path));
  return SIDES.flatMap((side) => {
    const sentences = togglesOf(held.flat(), side).map(
      (toggle) => `“${toggle[0].name}”${isFixed(pickPath(toggle[0])) ? '' : ', where it is on'}. ${wordsOf(toggle)}`,
    );
    return sentences.length ? `${MODIFIER_TITLES[side]}: ${sentences.join(' ')}` : [];
  });
}

/** Only those whose conditions hold, since a name alone does not give them. */
export function remarksOnModifiers(scenario: WarhammerScenario): string[] {
  const on = modifiersInForce(scenario).filter((each) => scenario.weapons.some((gun) => reaches(each, gun, scenario)));
  return SIDES.flatMap((side) => {
    const names = unique(on.filter((each) => each.side === side).map(labelOf));
    return names.length ? `${MODIFIER_TITLES[side].toLowerCase()}: ${names.join(', ')}` : [];
  });
}

export const captionOf = (scenario: WarhammerScenario): string =>
  captionFrom([
    ...describeSections(scenario, warhammerSections(scenario)),
    ...describeModifiers([scenario]),
    ...describeUnmodelled(unmodelledIn(scenario)),
  ]);

export function summarise(
  scenario: WarhammerScenario,
  { expectedDamage, expectedModelsSlain, killChance }: WarhammerOdds,
): string {
  const named = ({ name }: { name?: string }, text: string): string => (name ? `${name} (${text})` : text);
  const [weapons, target] = [
    scenario.weapons.map((gun) => named(gun, describeGun(gun))),
    groupsOf(scenario).map((group) => named(group, describeGroup(group))),
  ];
  return `${weapons.join(' and ')} into ${target.join(' and ')}: ${showNumber(expectedDamage)} damage, ${showNumber(expectedModelsSlain)} models slain, ${showChance(killChance)} to wipe`;
}
