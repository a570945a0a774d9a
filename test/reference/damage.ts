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

/** What follows from each result of a D3 or a D6, or from 0 where there is none to roll. */
export const overDie = (die: string | undefined, then: (result: number) => Value): Value =>
  die ? overD6((face) => then(die === 'D3' ? Math.ceil(face / 2) : face)) : then(0);

/** The damage of an `inflict` edit whose die shows `rolled`. */
export const inflicted = ({ amount = 0, from = 0 }, rolled: number): number =>
  amount + rolled < from ? 0 : amount + rolled;

/** `worked` if any of `rolls` dice reaches `roll`. */
export function overRolls({ roll, rolls = 1 }, worked: Value, failed: () => Value): Value {
  if (!roll) return worked;
  const otherwise = rolls > 1 ? overRolls({ roll, rolls: rolls - 1 }, worked, failed) : failed();
  return overD6((face) => (face >= roll ? worked : otherwise));
}

/** What follows from using an edit on a die of a weapon with the Damage stats given, or from its roll failing. */
export function afterEdit(
  edit,
  damage: number,
  [normal, crit]: number[],
  then: (damage: number) => Value,
  failed = () => then(damage),
): Value {
  const { op, amount = 0, minimum = 0, maximum = Infinity } = edit;
  const downTo = (less: number) => (damage <= minimum ? damage : Math.max(minimum, less));
  const upTo = (more: number) => (damage >= maximum ? damage : Math.min(maximum, more));
  const works = () => {
    if (op === 'roll-off')
      return overD6((mine) => overD6((yours) => then(damage + Math.min(3, Math.max(0, mine + amount - yours)))));
    if (op === 'add') return overDie(edit.dice, (rolled) => then(upTo(damage + amount + rolled)));
    const results = {
      'as-normal': Math.max(0, normal + (damage - crit)),
      halve: downTo(Math.ceil(damage / 2)),
      reduce: downTo(damage - amount),
      cap: Math.min(amount, damage),
      ignore: 0,
    };
    return then(results[op]);
  };
  return overRolls(edit, works(), failed);
}
