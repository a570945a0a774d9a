import { getAt, setAt } from '../../../base/paths';
import { describeGroup, describeGun } from '../describe';
import { groupsOf, type Gun } from '../schema';
import { fieldedUnits, groupOf, gunOf, type Army } from './army';
import type { Profile } from '../../profiles';

const PHASES = { ranged: 'shooting', melee: 'melee' } as const;

function volleys(army: Army): Profile[] {
  return fieldedUnits(army).flatMap((unit) =>
    (['ranged', 'melee'] as const).flatMap((type) =>
      unit.volleys(type).map(({ name, weapons }, _, all): Profile => {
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

function weapons(army: Army, path: string): Profile[] {
  return army.units.flatMap((unit) =>
    unit.weapons.map((weapon): Profile => ({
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

function targets(army: Army): Profile[] {
  return fieldedUnits(army).map((unit) => ({
    label: unit.name,
    detail: `${army.name} · ${groupsOf(unit).map(describeGroup).join(' + ')}`,
    apply: (scenario) => setAt(scenario, 'target', unit.target),
  }));
}

function groups(army: Army, path: string): Profile[] {
  return army.units.flatMap(({ name, groups, keywords, leads }) =>
    groups.map((group): Profile => {
      const character = group.character || leads !== undefined;
      return {
        label: group.name === name ? name : `${name}: ${group.name}`,
        detail: `${army.name} · ${describeGroup(group)}`,
        apply: (scenario) => setAt(scenario, path, { keywords, ...groupOf(group), ...(character && { character }) }),
      };
    }),
  );
}

export function armyProfiles(army: Army, path: string, role: string): Profile[] {
  if (role !== 'target') return [...volleys(army), ...weapons(army, path)];
  return path === 'target' ? targets(army) : groups(army, path);
}
