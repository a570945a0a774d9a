import { z } from 'zod';
import { product, sum, unique } from '../../../base/lists';
import { nameSchema } from '../../../base/check';
import { ALL_WEAPONS } from '../../../model/matchup-model';
import { count, schemaOf } from '../../../model/values';
import {
  groupShape,
  MOST_GROUPS,
  MOST_WEAPONS,
  weaponShape,
  type Group,
  type Gun,
  type WarhammerScenario,
} from '../schema';
import { modifiersSchema, type Ability, type Modifier, type Side } from '../modifiers/schema';
import { modifiersCovering } from './covering';
import { namedShape } from '../../../model/merge';

const weaponSchema = z.strictObject({
  ...weaponShape,
  ...namedShape,
  type: z.enum(['ranged', 'melee']),
  /** Weapons of one type that share this are alternatives, of which only one attacks. */
  modeOf: nameSchema.optional(),
  /** Left out of the unit's attacks, but kept so that it can be taken again. */
  stowed: z.boolean().optional(),
});

const unitSchema = z.strictObject({
  /** No two units of an army share a name. */
  ...namedShape,
  points: schemaOf(count(0, 9999)),
  keywords: z.array(z.string().max(100)).max(100),
  /** In allocation order. */
  groups: z
    .array(z.strictObject({ ...groupShape, ...namedShape }))
    .min(1)
    .max(MOST_GROUPS),
  weapons: z.array(weaponSchema).max(MOST_WEAPONS),
  /** The names of abilities that exist only as prose, and so are not modelled. */
  abilities: z.array(nameSchema).max(100).optional(),
  /** The text of those abilities. `noDice` marks one that changes no attack's dice, which figures need not name. */
  cards: z
    .array(z.strictObject({ name: nameSchema, text: z.string().max(10_000), noDice: z.boolean().optional() }))
    .max(100)
    .optional(),
  /** The abilities that are modelled. */
  modifiers: modifiersSchema.optional(),
  /** The name of the unit that this one is attached to. */
  leads: nameSchema.optional(),
});

export const armySchema = z.strictObject({
  name: nameSchema,
  game: z.literal('warhammer-40k'),
  /** The edition that its stats were written for. They are always run under the 11th's rules. */
  edition: z.union([z.literal(10), z.literal(11)]),
  units: z.array(unitSchema).max(500),
  /** Army and detachment rules, which cover each unit that passes their `units`. */
  modifiers: modifiersSchema.optional(),
});

export type ArmyWeapon = z.output<typeof weaponSchema>;
export type ArmyUnit = z.output<typeof unitSchema>;
export type Army = z.output<typeof armySchema>;

export const BLANK_ARMY: Army = { name: 'New roster', game: 'warhammer-40k', edition: 11, units: [] };

/** The abilities that are not modelled and may change dice. The rest are named on the unit's card alone. */
export const unmodelledAbilities = ({ abilities = [], cards = [] }: ArmyUnit): string[] =>
  abilities.filter((name) => !cards.some((card) => card.noDice && card.name === name));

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

export const gunOf = ({ modeOf: _, stowed: __, importedAs: ___, ...gun }: ArmyWeapon): Gun => gun;
export const groupOf = ({ importedAs: _, ...group }: ArmyUnit['groups'][number]): Group => group;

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
