// The mortal wounds that modifiers deal. Each is one point of damage, so none is lost until the unit is destroyed.
import { InputError } from '../../../base/errors';
import { addScaled, certain, mapValues, repeat, type Distribution } from '../../../dice/distribution';
import { rollOf } from '../../../dice/expression';
import { modifiersInForce, reaches } from '../modifiers/reach';
import type { Edit } from '../modifiers/schema';
import { allocationOrder, type WarhammerScenario } from '../schema';
import { afterFeelNoPain } from './damage';
import { resolveDefender, type Weapon } from './resolve';

export interface MortalWounds {
  name: string;
  after: boolean;
  count: Distribution;
  /** What one of them takes from a model of each group. */
  damage: Distribution[];
}

function countOf({ faces, dice = 1, most = Infinity }: Extract<Edit, { kind: 'mortalWounds' }>): Distribution {
  const die: Distribution = [];
  for (const face of faces) addScaled(die, rollOf(face), 1 / 6);
  return mapValues(repeat(die, dice), (total) => Math.min(most, total));
}

/** A modifier deals its mortal wounds if it reaches any weapon that attacks, whoever bears that weapon. */
export function mortalWoundsIn(scenario: WarhammerScenario, weapons: Weapon[]): MortalWounds[] {
  const modifiers = modifiersInForce(scenario);
  if (!modifiers.length) return [];
  // Mortal wounds are no weapon's attacks, so a defence that asks about the weapon does not stop them.
  const defences = modifiers.filter(
    ({ side, weapons, when }) => side === 'defence' && !weapons && !when?.strength && when?.halfRange === undefined,
  );
  return modifiers.flatMap((modifier) =>
    modifier.edits.flatMap((edit) => {
      if (edit.kind !== 'mortalWounds') return [];
      if (!weapons.some(({ gun }) => reaches({ ...modifier, bearer: undefined }, gun, scenario))) return [];
      if (edit.perModel)
        throw new InputError(
          `${modifier.name} rolls its dice for each model, and only an army's unit knows its models. Give the number of dice in all`,
        );
      const damage = allocationOrder(scenario).map((group) => {
        const { rules } = resolveDefender(group, { ap: 0, damage: 1 }, defences);
        return afterFeelNoPain(certain(1), rules, true, Boolean(edit.psychic));
      });
      return { name: modifier.name, after: Boolean(edit.after), count: countOf(edit), damage };
    }),
  );
}
