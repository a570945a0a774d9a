// An army's units as they stand on the table, with their leaders attached.
import { product, sum, unique } from '../../../base/lists';
import { ALL_WEAPONS } from '../../../model/matchup-model';
import type { Ability, Modifier, Side } from '../modifiers/schema';
import type { Group, Gun, WarhammerScenario } from '../schema';
import { groupOf, gunOf, type Army, type ArmyUnit, type ArmyWeapon } from './army';
import { modifiersCovering } from './covering';

/** One way for a unit to attack: all its weapons of a type, with one mode of each. */
export interface Volley {
  name: string;
  weapons: Gun[];
}

/** A unit with its leaders, as it stands on the table. */
export interface Fielded {
  name: string;
  points: number;
  keywords: string[];
  abilities: string[];
  /** All that cover it, on both sides, as a scenario holds them. */
  modifiers: Modifier[];
  /** The abilities that may change its dice and are not modelled. */
  unmodelled: { name: string; text?: string }[];
  target: WarhammerScenario['target'];
  /** Empty when it has no weapon of the type. */
  volleys(type: ArmyWeapon['type'], usable?: (weapon: ArmyWeapon) => boolean): Volley[];
}

/** Past this many mixes of modes, every weapon takes its first mode, or its second, and so on. */
const MOST_VOLLEYS = 32;

/** Those that are not modelled, as a scenario holds them. */
export const abilitiesOn = ({ unmodelled }: Fielded, side: Side): Ability[] =>
  unmodelled.map(({ name, text }) => ({ name, ...(text && { text }), side }));

/** Marks a member's weapons and groups as its own, if a modifier reaches them alone or would leave with a leader. */
function owned(member: ArmyUnit, modifiers: Modifier[]): ArmyUnit {
  const isTied = ({ side, from, bearer }: Modifier): boolean =>
    (bearer ?? (member.leads && side === 'defence' && from)) === member.name;
  if (!modifiers.some(isTied)) return member;
  const own = <T>(part: T): T => ({ ...part, owner: member.name });
  return { ...member, weapons: member.weapons.map(own), groups: member.groups.map(own) };
}

function unmodelledOf(members: ArmyUnit[]): Fielded['unmodelled'] {
  const cards = members.flatMap((member) => member.cards ?? []);
  return unique(members.flatMap(({ abilities }) => abilities ?? [])).flatMap((name) => {
    const card = cards.find((each) => each.name === name && !each.noDice) ?? cards.find((each) => each.name === name);
    return card?.noDice ? [] : { name, text: card?.text };
  });
}

function volleysOf(members: ArmyUnit[], type: ArmyWeapon['type'], usable: (weapon: ArmyWeapon) => boolean): Volley[] {
  const slots = members.flatMap(({ weapons }) => {
    const held = weapons.filter((weapon) => weapon.type === type && !weapon.stowed && usable(weapon));
    return unique(held.map((weapon) => weapon.modeOf ?? weapon)).map((key) =>
      held.filter((weapon) => (weapon.modeOf ?? weapon) === key),
    );
  });
  if (!slots.length) return [];
  const mixes =
    slots.reduce((ways, modes) => ways * modes.length, 1) <= MOST_VOLLEYS
      ? product(slots)
      : Array.from({ length: Math.max(...slots.map((modes) => modes.length)) }, (_, i) =>
          slots.map((modes) => modes[i] ?? modes.at(-1)!),
        );
  return mixes.map((mix) => {
    const chosen = mix.filter((_, i) => slots[i].length > 1 || slots.length === 1);
    return { name: unique(chosen.map(({ name }) => name)).join(', ') || ALL_WEAPONS, weapons: mix.map(gunOf) };
  });
}

export function fieldedUnits(army: Army): Fielded[] {
  const { units } = army;
  const hosts = new Set(units.filter(({ leads }) => !leads).map(({ name }) => name));
  const isAttached = ({ leads }: ArmyUnit): boolean => leads !== undefined && hosts.has(leads);
  return units
    .filter((unit) => !isAttached(unit))
    .map((bodyguard) => {
      const together = [bodyguard, ...units.filter((unit) => isAttached(unit) && unit.leads === bodyguard.name)];
      const keywords = unique(together.flatMap((member) => member.keywords));
      const modifiers = modifiersCovering(together, keywords, army);
      const members = together.map((member) => owned(member, modifiers));
      const [host, ...leaders] = members;
      const [first, ...others]: Group[] = [
        ...host.groups.map(groupOf),
        ...leaders.flatMap(({ groups }) => groups.map((group) => ({ ...groupOf(group), character: true }))),
      ];
      return {
        name: members.map(({ name }) => name).join(' + '),
        points: sum(members.map(({ points }) => points)),
        keywords,
        abilities: unique(members.flatMap(({ abilities }) => abilities ?? [])),
        modifiers,
        unmodelled: unmodelledOf(members),
        target: {
          ...first,
          keywords: unique([...keywords, ...(first.keywords ?? [])]).slice(0, 100),
          ...(others.length && { others }),
        },
        volleys: (type, usable = () => true) => volleysOf(members, type, usable),
      };
    });
}
