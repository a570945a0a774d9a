import { parseDice, type Dice } from '../../../dice/expression';
import { sum } from '../../../base/lists';
import type { ArmyWeapon } from '../roster/army';
import { same } from '../../../model/merge';
import type { Arm } from './weapons';
import { numbered } from '../../../import/names';

/** Some models that were chosen together, and all that they carry. */
export interface Carrier {
  models: number;
  arms: Arm[];
}

type Used = Arm & { used: number };

const has = ({ modes }: Arm, rule: string): boolean => modes.every(({ rules }) => rules?.[rule]);
const inFull = (arm: Arm): Used => ({ ...arm, used: arm.count });

function mean(dice: Dice): number {
  const { count, sides, plus } = parseDice(dice)!;
  return (count * (sides + 1)) / 2 + plus;
}

/** Higher is better in each. */
function merits({ attacks, skill = 1, strength, ap, damage }: ArmyWeapon): number[] {
  return [mean(attacks), 7 - skill, mean(strength), 3 + Math.abs(ap), mean(damage)];
}

/** Only a ranking, for when no target is known. */
const worth = ({ modes }: Arm): number => Math.max(...modes.map((mode) => merits(mode).reduce((a, b) => a * b)));

/** No stat of it is better than the other's, and it has no rule that the other lacks. */
function isOutclassed({ modes }: Arm, other: Arm): boolean {
  return modes.every((mode) =>
    other.modes.some(
      (better) =>
        !mode.unmodelled &&
        !better.stowed &&
        (!better.targets || same(better.targets, mode.targets)) &&
        (!mode.against || same(better.against, mode.against)) &&
        same({ ...better.rules, ...mode.rules }, better.rules) &&
        merits(mode).every((merit, i) => merit <= merits(better)[i]),
    ),
  );
}

/** Only the models that have no other gun fire their pistols. */
function shooting(arms: Arm[], models: number): Used[] {
  const guns = arms.filter((arm) => !has(arm, 'pistol'));
  const free = Math.max(0, models - sum(guns.map(({ count }) => count)));
  return arms.map((arm) =>
    guns.includes(arm) ? inFull(arm) : { ...arm, used: Math.min(arm.count, free * Math.ceil(arm.count / models)) },
  );
}

/** Each model fights with one weapon, and with those that have Extra Attacks. */
function fighting(arms: Arm[], models: number): Used[] {
  const extra = arms.filter((arm) => has(arm, 'extraAttacks'));
  const rivals = arms.filter((arm) => !extra.includes(arm)).sort((a, b) => worth(b) - worth(a));
  let free = models;
  const dealt = rivals.map((arm): Used => {
    const used = Math.min(arm.count, free);
    free -= used;
    return { ...arm, used };
  });
  // Where every model has the choice, the best depends on the target, so the rivals become modes of one weapon.
  const choices = dealt.filter(
    (arm, i) => arm.count >= models && !rivals.slice(0, i).some((other) => isOutclassed(arm, other)),
  );
  if (choices.length < 2 || choices[0].used < models) return [...dealt, ...extra.map(inFull)];
  const either = {
    name: choices.map(({ name }) => name).join(' or '),
    modes: choices.flatMap(({ modes }) => modes),
    count: models,
  };
  return [inFull(either), ...dealt.filter((arm) => !choices.includes(arm)), ...extra.map(inFull)];
}

/** Equal weapons as one. */
function pooled(arms: Used[]): Used[] {
  const pool: Used[] = [];
  for (const arm of arms) {
    const twin = pool.find(({ modes }) => same(modes, arm.modes));
    if (twin) [twin.count, twin.used] = [twin.count + arm.count, twin.used + arm.used];
    else pool.push({ ...arm });
  }
  return pool;
}

/** A unit's weapons, counted so that all that are not stowed may attack together. */
export function loadoutOf(carriers: Carrier[], isMonsterOrVehicle: boolean): ArmyWeapon[] {
  const ofType = (type: ArmyWeapon['type']): ArmyWeapon[] => {
    const used = carriers.flatMap(({ models, arms }) => {
      const typed = arms.filter(({ modes }) => modes[0].type === type);
      const held = pooled(typed.filter(({ optional }) => !optional).map(inFull));
      return [
        ...(type === 'melee' ? fighting(held, models) : isMonsterOrVehicle ? held : shooting(held, models)),
        ...typed.filter(({ optional }) => optional).map((arm) => ({ ...arm, used: 0 })),
      ];
    });
    return numbered(pooled(used)).flatMap(({ name, modes, count, used }) =>
      modes.map((mode) => ({
        ...mode,
        count: used || count,
        ...(modes.length > 1 && { modeOf: name.slice(0, 200) }),
        ...(!used && { stowed: true }),
      })),
    );
  };
  return numbered([...ofType('ranged'), ...ofType('melee')]);
}
