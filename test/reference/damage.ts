// Edits to one die's damage, with every D6 rolled face by face.
import { overD6, type Value } from './values';
import type { Profile } from './effects';

const adds = ({ op }) => op === 'add' || op === 'roll-off';

/** The edits that bear on one operative's blows, in order. `theirs` marks those that the target owns. */
export const editsOnBlows = (striker: Profile, target: Profile) => [
  ...striker.damageEdits.filter(adds),
  ...target.damageEdits.filter((edit) => !adds(edit)).map((edit) => ({ ...edit, theirs: true })),
];

export function fits(edit, crit: boolean, damage: number): boolean {
  const rightDie = edit.op === 'as-normal' ? crit : edit.die === 'any' || crit === (edit.die === 'crit');
  return rightDie && damage >= (edit.from ?? 0) && (adds(edit) || damage > 0);
}

/** What follows from using an edit on a die of a weapon with the Damage stats given. */
export function afterEdit(edit, damage: number, [normal, crit]: number[], then: (damage: number) => Value): Value {
  const { op, amount = 0, minimum = 0, roll } = edit;
  const downTo = (less: number) => (damage <= minimum ? damage : Math.max(minimum, less));
  const works = () => {
    if (op === 'roll-off')
      return overD6((mine) => overD6((yours) => then(damage + Math.min(3, Math.max(0, mine + amount - yours)))));
    const results = {
      add: damage + amount,
      'as-normal': Math.max(0, normal + (damage - crit)),
      halve: downTo(Math.ceil(damage / 2)),
      reduce: downTo(damage - amount),
      cap: Math.min(amount, damage),
      ignore: 0,
    };
    return then(results[op]);
  };
  if (!roll) return works();
  const [worked, failed] = [works(), then(damage)];
  return overD6((face) => (face >= roll ? worked : failed));
}
