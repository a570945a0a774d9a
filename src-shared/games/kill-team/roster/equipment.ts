import { same } from '../../../model/merge';
import type { Operative, Team, Weapon } from './team';

const firstName = ({ name, importedAs }: Weapon | Operative): string => importedAs ?? name;
const isNamesake = (a: Weapon, b: Weapon): boolean => firstName(a) === firstName(b) && a.type === b.type;
const statsOf = ({ attacks, hit, damage, rules, unmodelled }: Weapon): unknown => ({
  attacks,
  hit,
  damage,
  rules,
  unmodelled,
});

/** The equipment that a weapon was given from. A namesake that the imported datacard lists is the operative's own. */
function sourceOf(weapon: Weapon, holder: Operative, equipment: Weapon[], imported?: Team): Weapon | undefined {
  const datacard = imported?.operatives.find(({ name }) => name === firstName(holder));
  if (datacard?.weapons.some((own) => isNamesake(own, weapon))) return undefined;
  return equipment.find((item) => isNamesake(item, weapon));
}

/** The equipment that a weapon was given from, if their stats have parted. */
export function differingEquipment(...args: Parameters<typeof sourceOf>): Weapon | undefined {
  const source = sourceOf(...args);
  return source && !same(statsOf(source), statsOf(args[0])) ? source : undefined;
}

/** The holder's own choices stay. */
export const withStatsOf = (item: Weapon, { stowed, effects }: Weapon): Weapon => ({ ...item, stowed, effects });

/** Carries a change to the team's equipment to the copies given out, but for those whose stats the user has edited. */
export function followEquipment(before: Team, after: Team, imported?: Team): Team {
  const [was, now] = [before.equipment ?? [], after.equipment ?? []];
  if (same(was, now)) return after;
  // An item that was given another name or type is still in its place.
  const successorOf = (item: Weapon): Weapon | undefined => {
    const inPlace = was.length === now.length ? now[was.indexOf(item)] : undefined;
    const isEdit = inPlace && (inPlace.name === item.name || same(statsOf(inPlace), statsOf(item)));
    return now.find((next) => isNamesake(next, item)) ?? (isEdit ? inPlace : undefined);
  };
  const follow = (weapon: Weapon, holder: Operative): Weapon => {
    const source = sourceOf(weapon, holder, was, imported);
    const next = source && successorOf(source);
    if (!next || same(source, next) || !same(statsOf(source), statsOf(weapon))) return weapon;
    const effects = same(weapon.effects, source.effects) ? next.effects : weapon.effects;
    return { ...withStatsOf(next, weapon), effects, name: weapon.name === source.name ? next.name : weapon.name };
  };
  return {
    ...after,
    operatives: after.operatives.map((holder) => ({
      ...holder,
      weapons: holder.weapons.map((weapon) => follow(weapon, holder)),
    })),
  };
}
