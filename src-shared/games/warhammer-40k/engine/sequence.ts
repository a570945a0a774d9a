import { mean, totalChance, trimmed, zeros, type Distribution } from '../../../dice/distribution';
import { BUDGET } from '../../../base/limits';
import { range, sum } from '../../../base/lists';
import { Allocation, Damage } from './allocation';
import { attacksOf, checkSize } from './attacks';
import { damageTo } from './damage';
import { mortalWoundsIn, type MortalWounds } from './mortal-wounds';
import { DamageRolls } from './one-die/damage-rolls';
import { RerollPlan } from './one-die/plan';
import type { Rerolls } from './one-die/roll';
import type { WeaponPlan } from './one-die/weapon-plan';
import { resolveWeapons, type Weapon } from './resolve';
import { allocationOrder, NO_SAVE, type WarhammerScenario } from '../schema';
import { tallyOf, type Tally } from './tally';
import { aim, followsFirstGroup, targetingOf, type Aimed, type Targeting } from './targeting';
import { overBudget, Unit } from './unit';
import {
  addWeighted,
  noChances,
  rawDamageIndex,
  take,
  unsavedIndex,
  type ChancesByRerolls,
  type UnitChances,
} from './unit-chances';

/** Expected totals at each stage. `rawDamage` is after Feel No Pain; without `overkill` it is the damage done. */
export interface Stages {
  attacks: number;
  hits: number;
  wounds: number;
  unsaved: number;
  rawDamage: number;
  overkill: number;
  /** Dealt by modifiers, before Feel No Pain. Left out when there are none. */
  mortalWounds?: number;
}

export interface WarhammerOdds {
  /** Wounds that the unit loses, not counting overkill. */
  expectedDamage: number;
  expectedModelsSlain: number;
  /** The chance that the whole unit is destroyed. */
  killChance: number;
  distribution: Distribution;
  modelsSlain: Distribution;
  stages: Stages;
  selfDamage: number;
}

/** Those of a unit's chances at which a weapon is aimed alike. */
interface Part {
  key: number;
  targeting: Targeting;
  start: UnitChances;
}

/** Whether Devastating Wounds can do other damage than the weapon's failed saves. */
const hurtsOtherwise = ({ shot, weapon }: Aimed): boolean =>
  shot.devastating > 0 && weapon.defenders.some(({ rules }) => rules.feelNoPainMortal);

function allocationFor(unit: Unit, aimed: Aimed, scenario: WarhammerScenario): Allocation {
  const { weapon, needs, targeting } = aimed;
  const damageOf = (isMortal: boolean): Damage =>
    new Damage(weapon.defenders.map((defender) => damageTo(weapon, defender, scenario, isMortal)));
  const damage = damageOf(false);
  const first = weapon.rules.precision ? targeting.group : undefined;
  return new Allocation(unit, damage, hurtsOtherwise(aimed) ? damageOf(true) : damage, needs, first);
}

/** Resolves the weapons one after another, keeping the chance of each state that the target may be in. */
class AttackSequence {
  readonly stages: Stages = { attacks: 0, hits: 0, wounds: 0, unsaved: 0, rawDamage: 0, overkill: 0 };
  /** Its totals are moved to `stages` after each weapon. */
  unitChances: UnitChances;
  selfDamage = 0;
  private steps = 0;

  constructor(
    readonly unit: Unit,
    start: number,
  ) {
    this.unitChances = noChances(unit);
    this.unitChances[start] = 1;
  }

  private readonly spend = (steps: number): void => {
    if ((this.steps += steps) > BUDGET.steps) throw overBudget();
  };

  attackWith(weapons: Weapon[], scenario: WarhammerScenario): void {
    const { unit, stages } = this;
    const mortalWounds = mortalWoundsIn(scenario, weapons);
    for (const each of mortalWounds) if (!each.after) this.inflict(each);
    const plan = new RerollPlan(weapons, scenario, this.spend);
    let byRerolls: ChancesByRerolls = new Map().set(plan.from(0), this.unitChances);
    for (let w = 0; w < weapons.length; w++) {
      const next: ChancesByRerolls = new Map();
      const useful = plan.from(w + 1);
      const keep = (after: UnitChances, kept: Rerolls): void => {
        stages.unsaved += take(after, unsavedIndex(unit));
        stages.rawDamage += take(after, rawDamageIndex(unit));
        const others = next.get(kept & useful);
        if (others) addWeighted(others, after, 1);
        else next.set(kept & useful, after);
      };
      byRerolls.forEach((before, left) => {
        for (const { targeting, start } of this.byTargeting(weapons[w], scenario, before))
          if (left & plan.at(w))
            for (const [kept, after] of this.fireWithRerolls(plan.of(w, targeting), scenario, start, left))
              keep(after, kept);
          else keep(this.fire(aim(weapons[w], scenario, targeting), scenario, start), left);
      });
      byRerolls = next;
    }
    this.unitChances = byRerolls.get(0)!;
    for (const each of mortalWounds) if (each.after) this.inflict(each);
    const hazards = sum(weapons.map(({ rules, gun }) => (rules.hazardous ? (gun.count ?? 1) : 0)));
    this.selfDamage += (hazards * (scenario.situation?.attackerIsMonsterOrVehicle ? 3 : 1)) / 3;
  }

  /** Earlier weapons may have changed the targeting, so the states are split by it and each part is resolved alone. */
  private byTargeting(weapon: Weapon, scenario: WarhammerScenario, unitChances: UnitChances): Part[] {
    const { unit } = this;
    const parts: Part[] = [];
    const byGroup = Number(followsFirstGroup(weapon, scenario));
    let living: number[] | undefined;
    let start = unitChances;
    for (let state = 0; state < unit.size; state++) {
      if (unitChances[state] === 0) continue;
      if (living !== unit.living[state]) {
        const targeting = targetingOf(weapon, (living = unit.living[state]));
        const key = targeting.toughness * unit.groups.length + byGroup * targeting.group;
        let part = parts.find((each) => each.key === key);
        if (!part) parts.push((part = { key, targeting, start: noChances(unit) }));
        part.targeting.group = Math.min(part.targeting.group, targeting.group);
        start = part.start;
      }
      start[state] = unitChances[state];
    }
    return parts;
  }

  private fire(aimed: Aimed, scenario: WarhammerScenario, start: UnitChances): UnitChances {
    const { spend, stages } = this;
    const { weapon, shot, bands, failing } = aimed;
    const attacks = attacksOf(weapon, scenario);
    const rolled = totalChance(start) * mean(attacks);
    stages.attacks += rolled;
    stages.hits += rolled * shot.hits;
    stages.wounds += rolled * shot.wounds;

    const allocation = allocationFor(this.unit, aimed, scenario);
    if (bands.length === 1 && !hurtsOtherwise(aimed)) {
      const tally = tallyOf(shot, attacks, failing, 1, spend);
      spend(tally.chances.length * allocation.cost);
      return allocation.inAnyOrder(start, tally);
    }
    // The tally's stride must exceed the most failed saves, so those are counted alone first.
    const { chances } = tallyOf(shot.devastating ? { ...shot, devastating: 0 } : shot, attacks, failing, 1, spend);
    const tally = shot.devastating
      ? tallyOf(shot, attacks, failing, chances.length + shot.sustained.length, spend)
      : { chances, stride: chances.length };
    return this.lowestRollFirst(allocation, aimed, start, tally);
  }

  private lowestRollFirst(allocation: Allocation, { bands }: Aimed, start: UnitChances, tally: Tally): UnitChances {
    const { stride, chances } = tally;
    this.spend((((bands.length - 1) * stride * stride) / 2) * allocation.cost + chances.length * this.unit.size);
    return allocation.lowestRollFirst(start, tally, bands);
  }

  private fireWithRerolls(
    plan: WeaponPlan,
    scenario: WarhammerScenario,
    start: UnitChances,
    left: Rerolls,
  ): [Rerolls, UnitChances][] {
    const { tallies, ...expected } = plan.play(left);
    for (const stage of ['attacks', 'hits', 'wounds'] as const)
      this.stages[stage] += totalChance(start) * expected[stage];
    const allocation = allocationFor(this.unit, plan.aimed, scenario);
    const damageRolls = new DamageRolls(plan, allocation, scenario, this.spend);
    return [...tallies].flatMap(([kept, tally]): [Rerolls, UnitChances][] =>
      kept & plan.usable.damage
        ? [...damageRolls.allocate(start, tally, kept)]
        : [[kept, this.lowestRollFirst(allocation, plan.aimed, start, tally)]],
    );
  }

  private inflict({ count, damage: byGroup }: MortalWounds): void {
    const { unit, stages } = this;
    const damage = new Damage(byGroup);
    const allocation = new Allocation(
      unit,
      damage,
      damage,
      byGroup.map(() => NO_SAVE),
    );
    this.spend(count.length * allocation.cost);
    const after = allocation.inAnyOrder(this.unitChances, { chances: count, stride: 1 });
    stages.mortalWounds = (stages.mortalWounds ?? 0) + mean(count);
    stages.rawDamage += after[rawDamageIndex(unit)];
    this.unitChances = after.fill(0, unit.size);
  }
}

function resolved(scenarios: WarhammerScenario[], hurt: number[] = []): AttackSequence {
  const volleys = scenarios.map(resolveWeapons);
  // Checked here as well as on parsing, because a sweep's axes can combine to pass a limit.
  scenarios.forEach((scenario, i) => checkSize(scenario, volleys[i]));
  const hasPrecision = volleys.some((weapons) => weapons.some(({ rules }) => rules.precision));
  // Only an earlier Precision attack can have hurt a group out of its turn.
  const unit = new Unit(allocationOrder(scenarios[0]), hasPrecision || hurt.slice(1).some(Boolean));
  const sequence = new AttackSequence(unit, sum(hurt.map((lost, g) => lost * unit.strides[g])));
  scenarios.forEach((scenario, i) => sequence.attackWith(volleys[i], scenario));
  return sequence;
}

/**
 * Each way that an attack can leave its target: the wounds that each group has then lost, in allocation order.
 * `hurt` is the wounds that one model of each group had lost before it.
 */
export function endingsOf(scenario: WarhammerScenario, hurt: number[]): { lost: number[]; chance: number }[] {
  const { unit, unitChances } = resolved([scenario], hurt);
  return range(0, unit.size - 1)
    .filter((state) => unitChances[state] > 0)
    .map((state) => ({ lost: unit.groups.map((_, g) => unit.lostIn(g, state)), chance: unitChances[state] }));
}

/**
 * The exact odds of several units attacking one target in turn, each with its own situation and modifiers. The
 * scenarios must have the same target. Throws a BudgetError if they would take too much work.
 */
export function attackInTurn(scenarios: WarhammerScenario[]): WarhammerOdds {
  const { unitChances, unit, stages, selfDamage } = resolved(scenarios);
  const lost = zeros(unit.lost[unit.size - 1] + 1);
  const slain = zeros(unit.slain[unit.size - 1] + 1);
  for (let state = 0; state < unit.size; state++) {
    lost[unit.lost[state]] += unitChances[state];
    slain[unit.slain[state]] += unitChances[state];
  }
  const expectedDamage = mean(lost);
  stages.overkill = Math.max(0, stages.rawDamage - expectedDamage);
  return {
    expectedDamage,
    expectedModelsSlain: mean(slain),
    killChance: Math.min(1, unitChances[unit.size - 1]),
    distribution: trimmed(lost),
    modelsSlain: trimmed(slain),
    stages,
    selfDamage,
  };
}

/** The exact odds of a unit's weapons against a target. */
export const attack = (scenario: WarhammerScenario): WarhammerOdds => attackInTurn([scenario]);
