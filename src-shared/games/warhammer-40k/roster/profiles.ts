import { freeName } from '../../../base/lists';
import { getAt, setAt } from '../../../base/paths';
import { capital } from '../../../base/words';
import { describeGroup, describeGun } from '../describe';
import { groupsOf, type Gun, type WarhammerScenario } from '../schema';
import { hasKeyword, isMonsterOrVehicle } from '../keywords';
import { broughtAt, withBrought, withoutLostModels, type Brought } from '../modifiers/brought';
import type { Modifier, Side } from '../modifiers/schema';
import { suits, withModifiers } from '../modifiers/toggles';
import { groupOf, gunOf, type Army, type ArmyUnit } from './army';
import { abilitiesOn, fieldedUnits, type Fielded } from './fielded';
import type { Profile } from '../../../model/game';
import { withWeapon } from '../../../base/names';

type ArmyProfile = Profile<WarhammerScenario>;

const PHASES = { ranged: 'shooting', melee: 'melee' } as const;

const sameNames = (a: { name?: string }[], b: { name?: string }[]): boolean =>
  a.length === b.length && a.every(({ name }, i) => name === b[i].name);

function broughtBy(unit: Fielded, side: Side, reaches: (modifier: Modifier) => boolean = () => true): Brought {
  return {
    side,
    modifiers: unit.modifiers.filter((each) => each.side === side && reaches(each)),
    abilities: abilitiesOn(unit, side),
    isMonsterOrVehicle: isMonsterOrVehicle(unit.keywords),
  };
}

/** The last unit's picks go with its modifiers. */
function bring(scenario: WarhammerScenario, brought: Brought): WarhammerScenario {
  const next = withBrought(scenario, brought);
  return withModifiers({ ...next, modifiers: scenario.modifiers }, next.modifiers ?? []);
}

/** The unit with those that it leads or is led by. */
function fieldedWith(army: Army, fielded: Fielded[], unit: ArmyUnit): Fielded {
  const host = army.units.find(({ name, leads }) => name === unit.leads && !leads) ?? unit;
  const hosts = army.units.filter(
    ({ leads }) => !leads || !army.units.some((each) => each.name === leads && !each.leads),
  );
  return fielded[hosts.indexOf(host)];
}

function volleys(army: Army): ArmyProfile[] {
  return fieldedUnits(army).flatMap((unit) =>
    (['ranged', 'melee'] as const).flatMap((type) =>
      unit.volleys(type).map(({ name, weapons }, _, all): ArmyProfile => {
        const weapon = `all ${PHASES[type]}${all.length > 1 ? ` (${name})` : ''}`;
        return {
          label: `${unit.name}: ${weapon}`,
          member: unit.name,
          weapon: capital(weapon),
          isIn: (scenario) => sameNames(scenario.weapons, weapons),
          detail: `${army.name} · Replaces every weapon with ${weapons.map((gun) => `${gun.count ?? 1} × ${gun.name}`).join(', ')}`,
          replaces: { path: 'weapons', title: 'Attacker' },
          apply: (scenario) =>
            bring(
              { ...scenario, weapons },
              broughtBy(unit, 'attack', (each) => suits(each, [type])),
            ),
        };
      }),
    ),
  );
}

function weapons(army: Army, path: string): ArmyProfile[] {
  const fielded = fieldedUnits(army);
  return army.units.flatMap((unit) => {
    const whole = fieldedWith(army, fielded, unit);
    return unit.weapons.map((weapon): ArmyProfile => ({
      member: whole.name,
      weapon: whole.name === unit.name ? weapon.name : `${unit.name}: ${weapon.name}`,
      isIn: (scenario) => sameNames(scenario.weapons, [weapon]),
      label: withWeapon(unit.name, weapon.name),
      detail: `${army.name} · ${describeGun(weapon)}`,
      apply(scenario) {
        // The range is the scenario's, and outlasts a change of gun.
        const { halfRange } = getAt(scenario, path) as Gun;
        const gun = { ...gunOf(weapon), ...(halfRange && weapon.type === 'ranged' && { halfRange }) };
        // One weapon among several joins the unit that is there, and takes its modifiers.
        if (scenario.weapons.length > 1) return setAt(scenario, path, { ...gun, owner: unit.name });
        const reaches = (each: Modifier): boolean =>
          suits(each, [weapon.type]) && (each.bearer ?? unit.name) === unit.name;
        const brought = broughtBy(whole, 'attack', reaches);
        const hasBearer = brought.modifiers.some(({ bearer }) => bearer);
        return bring(setAt(scenario, path, { ...gun, ...(hasBearer && { owner: unit.name }) }), brought);
      },
    }));
  });
}

function targets(army: Army): ArmyProfile[] {
  return fieldedUnits(army).map((unit) => ({
    label: unit.name,
    member: unit.name,
    isIn: (scenario) => sameNames(groupsOf(scenario), groupsOf(unit)),
    detail: `${army.name} · ${groupsOf(unit).map(describeGroup).join(' + ')}`,
    apply: (scenario) => bring({ ...scenario, target: unit.target }, broughtBy(unit, 'defence')),
  }));
}

/** A group joins the target as a leader does, with its own unit's modifiers and none of its army's. */
function joined(scenario: WarhammerScenario, army: Army, unit: ArmyUnit): WarhammerScenario {
  const host = {
    name: freeName('Target', [unit]),
    points: 0,
    keywords: scenario.target.keywords ?? [],
    groups: unit.groups,
    weapons: [],
  };
  const leads = unit.leads !== undefined || hasKeyword(unit.keywords, 'Character') ? host.name : undefined;
  const [fielded] = fieldedUnits({ ...army, modifiers: [], units: [{ ...unit, leads }, host] });
  const [held, added] = [broughtAt(scenario, 'target'), broughtBy(fielded, 'defence')];
  return withBrought(scenario, {
    ...held,
    modifiers: [...held.modifiers.filter(({ from }) => from !== unit.name), ...added.modifiers],
    abilities: [
      ...held.abilities.filter(({ name }) => !added.abilities.some((each) => each.name === name)),
      ...added.abilities,
    ],
  });
}

function groups(army: Army, path: string): ArmyProfile[] {
  return army.units.flatMap((unit) =>
    unit.groups.map((group): ArmyProfile => {
      const { name, keywords, leads } = unit;
      const character = group.character || leads !== undefined;
      return {
        label: group.name === name ? name : `${name}: ${group.name}`,
        detail: `${army.name} · ${describeGroup(group)}`,
        member: name,
        isIn: (scenario) => getAt(scenario, `${path}.name`) === group.name,
        apply: (scenario) => {
          const next = setAt(scenario, path, {
            keywords,
            ...groupOf(group),
            owner: name,
            ...(character && { character }),
          });
          return joined(withoutLostModels(scenario, next), army, unit);
        },
      };
    }),
  );
}

export function armyProfiles(army: Army, { path, role }: { path: string; role: string }): ArmyProfile[] {
  if (Object.hasOwn(PHASES, role)) return [...volleys(army), ...weapons(army, path)];
  if (role !== 'target') return [];
  return path === 'target' ? targets(army) : groups(army, path);
}
