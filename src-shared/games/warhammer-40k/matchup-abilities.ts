// The abilities of a matchup's armies, for its form, its flags and the card beside its figures.
import { groupBy, unique } from '../../base/lists';
import type { MatchupInputs } from '../../model/game';
import { idOf } from './modifiers/picks';
import { isWeaponOf } from './modifiers/reach';
import type { Modifier, Side } from './modifiers/schema';
import { suits } from './modifiers/toggles';
import type { Army } from './roster/army';
import { fieldedUnits } from './roster/fielded';

export type Armies = Omit<MatchupInputs<Army, never>, 'switches'>;

export interface SideAbilities {
  /** Each goes on and off as one. `owner` names the units that have it. */
  toggles: { modifiers: Modifier[]; owner: string }[];
  unmodelled: { name: string; text?: string; owner: string }[];
}

function ownerOf(held: { unit: string }[]): string {
  const units = unique(held.map(({ unit }) => unit));
  return units.length > 2 ? `${units.length} units` : units.join(', ');
}

/** Those of the attackers' that bear on attacking in this action, or of the defenders' on being attacked. */
export function abilitiesIn({ action, attackers, defenders }: Armies, side: Side): SideAbilities {
  const type = action === 'shoot' ? 'ranged' : 'melee';
  const units = (side === 'attack' ? attackers : defenders)
    .flatMap((army) => fieldedUnits(army))
    .filter((unit) => side === 'defence' || unit.volleys(type).length);
  const modelled = units.flatMap(({ name: unit, modifiers, volleys }) => {
    const isHeld = (named?: string[]): boolean =>
      !named ||
      side === 'defence' ||
      volleys(type).some(({ weapons }) => weapons.some((gun) => isWeaponOf(gun, { named })));
    return modifiers
      .filter((each) => each.side === side && suits(each, [type]) && isHeld(each.weapons?.named))
      .map((modifier) => ({ unit, modifier }));
  });
  const unmodelled = units.flatMap(({ name: unit, unmodelled }) => unmodelled.map((each) => ({ ...each, unit })));
  return {
    toggles: [...groupBy(modelled, ({ modifier }) => idOf(modifier)).values()].map((held) => ({
      modifiers: held.map(({ modifier }) => modifier),
      owner: ownerOf(held),
    })),
    unmodelled: [...groupBy(unmodelled, ({ name, text }) => `${name}\n${text}`).values()].map((held) => ({
      name: held[0].name,
      text: held[0].text,
      owner: ownerOf(held),
    })),
  };
}
