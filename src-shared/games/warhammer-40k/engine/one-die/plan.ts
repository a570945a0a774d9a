// Re-rolls of one die, such as Command Re-roll, which all the weapons that a modifier reaches share.
import { InputError } from '../../../../base/errors';
import { ONE_DIE_ROLLS, type OneDieRoll } from '../../modifiers/schema';
import type { WarhammerScenario } from '../../schema';
import type { Weapon } from '../resolve';
import { aim, targetingOf, type Targeting } from '../targeting';
import { MOST_REROLLS, type Rerolls } from './roll';
import { WeaponPlan } from './weapon-plan';

type Usable = Record<OneDieRoll, Rerolls>;

/** For each weapon, the re-rolls that each of its rolls can take. */
function usableBy(weapons: Weapon[], { modifiers: all = [] }: WarhammerScenario): Usable[] {
  if (!all.length) return [];
  const reaching = all.filter((each) => weapons.some(({ modifiers }) => modifiers.includes(each)));
  const rerolls = reaching.flatMap((modifier) =>
    modifier.edits.flatMap((edit) => (edit.kind === 'rerollOne' ? { modifier, rolls: edit.rolls } : [])),
  );
  if (!rerolls.length) return [];
  if (rerolls.length > MOST_REROLLS)
    throw new InputError(`The weapons have ${rerolls.length} re-rolls of one die; allowed: at most ${MOST_REROLLS}`);
  return weapons.map(({ modifiers, attacks, defenders }) => {
    const usable = { attacks: 0, hit: 0, wound: 0, damage: 0 };
    rerolls.forEach(({ modifier, rolls }, i) => {
      if (modifiers.includes(modifier)) for (const roll of rolls) usable[roll] |= 1 << i;
    });
    if (typeof attacks === 'number') usable.attacks = 0;
    if (defenders.every(({ damage }) => typeof damage === 'number')) usable.damage = 0;
    return usable;
  });
}

const anyOf = (usable: Usable): Rerolls => ONE_DIE_ROLLS.reduce((all, roll) => all | usable[roll], 0);

export class RerollPlan {
  private readonly usable: Usable[];
  private readonly plans = new Map<string, WeaponPlan>();
  /** By weapon, and then by the re-rolls left. */
  private readonly values: number[][] = [];

  constructor(
    private readonly weapons: Weapon[],
    private readonly scenario: WarhammerScenario,
    private readonly spend: (steps: number) => void,
  ) {
    this.usable = usableBy(weapons, scenario);
  }

  /** The re-rolls that weapon `w` can use. */
  at(w: number): Rerolls {
    return this.usable[w] ? anyOf(this.usable[w]) : 0;
  }

  /** Those that it or a later weapon can use. */
  from(w: number): Rerolls {
    return w < this.usable.length ? this.at(w) | this.from(w + 1) : 0;
  }

  of(w: number, targeting: Targeting): WeaponPlan {
    const { weapons, scenario, plans } = this;
    const key = [w, targeting.toughness, targeting.group].join();
    if (!plans.has(key)) {
      const later = (left: Rerolls): number => this.valueFrom(w + 1, left & this.from(w + 1));
      plans.set(key, new WeaponPlan(aim(weapons[w], scenario, targeting), scenario, this.usable[w], later, this.spend));
    }
    return plans.get(key)!;
  }

  /** The worth of the weapons from `w` on that can use a re-roll, each against the unit as it stood unhurt. */
  private valueFrom(w: number, left: Rerolls): number {
    if (w === this.weapons.length) return 0;
    if (!this.at(w)) return this.valueFrom(w + 1, left);
    const weapon = this.weapons[w];
    const unhurt = targetingOf(weapon, [...weapon.defenders.keys()]);
    return ((this.values[w] ??= [])[left] ??= this.of(w, unhurt).value(left));
  }
}
