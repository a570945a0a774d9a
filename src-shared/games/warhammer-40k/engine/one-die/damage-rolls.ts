// Allocation for a weapon whose Damage rolls may take a one-die re-roll. That choice depends on how many rolls are to
// come, so dice are counted down here, where allocation.ts counts them up.
import { range, sum } from '../../../../base/lists';
import { binomials, totalChance } from '../../../../dice/distribution';
import { rollOf } from '../../../../dice/expression';
import type { WarhammerScenario } from '../../schema';
import { Damage, MORTAL, type Allocation } from '../allocation';
import { damageTo } from '../damage';
import { totalsKept } from '../roll';
import type { Tally } from '../tally';
import { addWeighted, chancesAt, type ChancesByRerolls, type UnitChances } from '../unit-chances';
import { eachReroll, type Rerolls } from './roll';
import type { WeaponPlan } from './weapon-plan';

export class DamageRolls {
  private readonly damages = new Map<string, [Rerolls, Damage][]>();

  constructor(
    private readonly plan: WeaponPlan,
    private readonly allocation: Allocation,
    private readonly scenario: WarhammerScenario,
    private readonly spend: (steps: number) => void,
  ) {}

  allocate(start: UnitChances, { chances, stride }: Tally, left: Rerolls): ChancesByRerolls {
    const { bands } = this.plan.aimed;
    const most = Math.min(stride, chances.length) - 1;
    let total: ChancesByRerolls = new Map();
    for (let skipped = Math.floor((chances.length - 1) / stride); skipped >= 0; skipped--) {
      total = this.step(total, MORTAL, skipped);
      // The unit with so many failed saves still to resolve, all in this band or later ones.
      let pending = range(0, most).map((dice) =>
        this.add(new Map(), new Map([[left, start]]), chances[skipped * stride + dice] ?? 0),
      );
      bands.forEach(({ face, chance }, b) => {
        const inBand = binomials(chance / sum(bands.slice(b).map((band) => band.chance)));
        pending = range(0, b === bands.length - 1 ? 0 : most).map((later) => {
          let unit: ChancesByRerolls = new Map();
          for (let dice = most; dice >= later; dice--)
            unit = this.add(this.step(unit, face, dice + skipped), pending[dice], inBand(dice)[dice - later]);
          return unit;
        });
      });
      this.add(total, pending[0], 1);
    }
    return total;
  }

  private add(into: ChancesByRerolls, from: ChancesByRerolls, p: number): ChancesByRerolls {
    if (p) for (const [left, chances] of from) addWeighted(chancesAt(into, left, this.allocation.unit), chances, p);
    return into;
  }

  /** Resolves one save roll, which `rolls` more follow. */
  private step(from: ChancesByRerolls, face: number, rolls: number): ChancesByRerolls {
    const { allocation } = this;
    const next: ChancesByRerolls = new Map();
    for (const [left, chances] of from) {
      allocation.addSaved(chancesAt(next, left, allocation.unit), chances, face);
      for (const [uses, damage] of this.damageBy(left, rolls, face === MORTAL)) {
        this.spend(allocation.cost);
        allocation.addFailed(chancesAt(next, left - uses, allocation.unit), chances, face, damage);
      }
    }
    return next;
  }

  /** The damage of one wound, split by the re-roll that it uses. */
  private damageBy(left: Rerolls, rolls: number, isMortal: boolean): [Rerolls, Damage][] {
    const key = [left, rolls, isMortal].join();
    const known = this.damages.get(key);
    if (known) return known;
    const { plan, scenario } = this;
    const { weapon, targeting } = plan.aimed;
    const planned = weapon.defenders[targeting.group].damage;
    const parts = [0, ...eachReroll(left & plan.usable.damage)].map((uses): [Rerolls, Damage] => {
      const byGroup = weapon.defenders.map((defender) => {
        const kept = totalsKept(defender.damage, weapon.rules.damageReroll);
        const picked = kept.map((p, total) => {
          const chosen = p && defender.damage === planned ? plan.rerollFor(total, rolls, left).uses : 0;
          return chosen === uses ? p : 0;
        });
        const rerolled = uses ? totalChance(picked) : 1 - totalChance(kept);
        const rolled = rollOf(defender.damage).map((p, total) => p * rerolled + (uses ? 0 : picked[total]));
        return damageTo(weapon, defender, scenario, isMortal, rolled);
      });
      return [uses, new Damage(byGroup)];
    });
    return this.damages.set(key, parts).get(key)!;
  }
}
