import type { Operative, Weapon } from '../roster/team';
import { nameKey, operativeIn, operativesNamed } from '../teams/match';
import type { Entry, Pack } from '../teams/schema';

/** The profiles of one weapon differ in brackets or after a dash: "Plasma gun (supercharge)" is a "Plasma gun". */
export const weaponName = ({ name, importedAs = name }: Weapon): string => importedAs.replace(/\s*\(.*\)$| - .*$/, '');

export const hasItem = (loadout: string[], item: string): boolean =>
  loadout.some((each) => nameKey(each) === nameKey(item));

/** The loadouts of one of the pack's operatives. One with nothing to choose has a single empty one. */
export const loadoutsOf = ({ selection }: Pack, name: string): string[][] =>
  selection?.operatives?.[name]?.loadouts ?? [[]];

/** Its name in the pack. A list may call every gunner "Gunner", and then its weapon tells which it is. */
export function nameInPack(pack: Pack, operative: Operative): string | undefined {
  const { name, importedAs = name, datacard = importedAs } = operative;
  const byWeapon = operativesNamed(pack, datacard).find((known) =>
    operative.weapons.some((weapon) => !weapon.stowed && nameKey(known.name).endsWith(nameKey(weaponName(weapon)))),
  );
  return (byWeapon ?? operativeIn(pack, operative))?.name;
}

/** The abilities that come with some of these items, such as a shield's. Equipment may share a weapon's name. */
const entriesIn = ({ entries }: Pack, items: string[]): Entry[] =>
  entries.filter(({ name, kind }) => kind === 'ability' && hasItem(items, name));

/** The operative with that loadout in hand, and the weapons of its others stowed. */
export function withLoadout(pack: Pack, operative: Operative, loadout: string[]): Operative {
  const loadouts = loadoutsOf(pack, nameInPack(pack, operative) ?? '');
  const optional = loadouts.flat();
  const weapons = operative.weapons.map((weapon): Weapon => {
    if (!hasItem(optional, weaponName(weapon))) return weapon;
    const { stowed: _, ...carried } = weapon;
    return hasItem(loadout, weaponName(weapon)) ? carried : { ...carried, stowed: true };
  });
  const picks = entriesIn(pack, optional).map(({ id, name }) => [id, hasItem(loadout, name)]);
  const switches = Object.entries(pack.selection?.switches ?? {})
    .filter(([item]) => hasItem(optional, item))
    .map(([item, name]) => [name, hasItem(loadout, item)]);
  return {
    ...operative,
    weapons,
    ...(switches.length > 0 && { switches: { ...operative.switches, ...Object.fromEntries(switches) } }),
    ...(picks.length > 0 && { picks: { ...operative.picks, ...Object.fromEntries(picks) } }),
  };
}

/** The loadout that it carries, if its weapons make one. An item that is not a weapon only tells two of those apart. */
export function loadoutOf(pack: Pack, operative: Operative): string[] | undefined {
  const loadouts = loadoutsOf(pack, nameInPack(pack, operative) ?? '');
  const carried = operative.weapons.filter(({ stowed }) => !stowed).map(weaponName);
  const optional = loadouts.flat();
  const entries = entriesIn(pack, optional);
  const isEntry = (item: string): boolean => entries.some(({ name }) => nameKey(name) === nameKey(item));
  const fits = loadouts.filter(
    (loadout) =>
      loadout.every((item) => hasItem(carried, item) || isEntry(item)) &&
      carried.every((weapon) => hasItem(loadout, weapon) || !hasItem(optional, weapon)),
  );
  const isPicked = (loadout: string[]): boolean =>
    entries.every(({ id, name }) => hasItem(loadout, name) === Boolean(operative.picks?.[id]));
  return fits.find(isPicked) ?? fits[0];
}
