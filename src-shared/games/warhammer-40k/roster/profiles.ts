import { getAt, setAt } from '../../../base/paths';
import { describeGroup, describeGun } from '../describe';
import { groupsOf, type Gun, type WarhammerScenario } from '../schema';
import { fieldedUnits, groupOf, gunOf, type Army } from './army';
import type { Profile } from '../../../model/game';

type ArmyProfile = Profile<WarhammerScenario>;

const PHASES = { ranged: 'shooting', melee: 'melee' } as const;

function volleys(army: Army): ArmyProfile[] {
  return fieldedUnits(army).flatMap((unit) =>
    (['ranged', 'melee'] as const).flatMap((type) =>
      unit.volleys(type).map(({ name, weapons }, _, all): ArmyProfile => {
        const isLarge = unit.keywords.some((keyword) => /^(monster|vehicle)$/i.test(keyword));
        return {
          label: `${unit.name}: all ${PHASES[type]}${all.length > 1 ? ` (${name})` : ''}`,
          detail: `${army.name} · Replaces every weapon with ${weapons.map((gun) => `${gun.count ?? 1} × ${gun.name}`).join(', ')}`,
          apply: (scenario) =>
            setAt(setAt(scenario, 'weapons', weapons), 'situation.attackerIsMonsterOrVehicle', isLarge || undefined),
        };
      }),
    ),
  );
}

function weapons(army: Army, path: string): ArmyProfile[] {
  return army.units.flatMap((unit) =>
    unit.weapons.map((weapon): ArmyProfile => ({
      label: `${unit.name}: ${weapon.name}`,
      detail: `${army.name} · ${describeGun(weapon)}`,
      apply(scenario) {
        // The range is the scenario's, and outlasts a change of gun.
        const { halfRange } = getAt(scenario, path) as Gun;
        return setAt(scenario, path, { ...gunOf(weapon), ...(halfRange && weapon.type === 'ranged' && { halfRange }) });
      },
    })),
  );
}

function targets(army: Army): ArmyProfile[] {
  return fieldedUnits(army).map((unit) => ({
    label: unit.name,
    detail: `${army.name} · ${groupsOf(unit).map(describeGroup).join(' + ')}`,
    apply: (scenario) => setAt(scenario, 'target', unit.target),
  }));
}

function groups(army: Army, path: string): ArmyProfile[] {
  return army.units.flatMap(({ name, groups, keywords, leads }) =>
    groups.map((group): ArmyProfile => {
      const character = group.character || leads !== undefined;
      return {
        label: group.name === name ? name : `${name}: ${group.name}`,
        detail: `${army.name} · ${describeGroup(group)}`,
        apply: (scenario) => setAt(scenario, path, { keywords, ...groupOf(group), ...(character && { character }) }),
      };
    }),
  );
}

export function armyProfiles(army: Army, { path, role }: { path: string; role: string }): ArmyProfile[] {
  if (Object.hasOwn(PHASES, role)) return [...volleys(army), ...weapons(army, path)];
  if (role !== 'target') return [];
  return path === 'target' ? targets(army) : groups(army, path);
}
