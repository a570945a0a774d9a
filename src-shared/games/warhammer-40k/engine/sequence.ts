import { addAt, mean, trimmed, zeros, type Distribution } from '../../../dice/distribution';
import { BudgetError } from '../../../base/errors';
import { BUDGET } from '../../../base/limits';
import { range, sum, unique } from '../../../base/lists';
import { Allocation } from './allocation';
import { attacksOf, checkSize } from './attacks';
import { damageTo } from './damage';
import { facesAfter, type Reroll } from './roll';
import { savesOn } from './save';
import { allocationOrder, type Gun, type WarhammerScenario } from '../schema';
import { bestSingleAttack, type SingleAttack } from './single-attack';
import { tallyOf } from './tally';
import { Unit, type UnitStatus } from './unit';
import { noChances, rawDamageIndex, unsavedIndex, type UnitChances } from './unit-chances';

/** Expected totals at each stage. `rawDamage` is after Feel No Pain; without `overkill` it is the damage done. */
export interface Stages {
  attacks: number;
  hits: number;
  wounds: number;
  unsaved: number;
  rawDamage: number;
  overkill: number;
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

/** Fixed when a weapon starts to attack: the Toughness it rolls against, and the first group to take its wounds. */
export interface Targeting {
  toughness: number;
  group: number;
}

export function targetingOf(unit: Unit, { living }: UnitStatus, gun: Gun): Targeting {
  const picked = gun.rules?.precision ? living.find((g) => unit.groups[g].character) : undefined;
  return { toughness: unit.toughness(living), group: picked ?? living[0] ?? unit.groups.length - 1 };
}

/**
 * One attack, with the chance of each face of its save roll and the roll that each group needs.
 * A weapon's saves are rolled together, so the first group to take wounds decides what is re-rolled.
 */
export function singleAttackAt(
  gun: Gun,
  scenario: WarhammerScenario,
  { toughness, group }: Targeting,
): { shot: SingleAttack; faces: number[]; needs: number[] } {
  const groups = allocationOrder(scenario);
  const needs = groups.map((each) => savesOn(gun, each, scenario));
  const faces = facesAfter(
    { passOn: needs[group], critOn: 7 },
    (groups[group].rules?.saveReroll || undefined) as Reroll,
  );
  return { shot: bestSingleAttack(gun, scenario, toughness, sum(faces.slice(0, needs[group] - 1))), faces, needs };
}

const overBudget = (): BudgetError =>
  new BudgetError('The attack', 'Use fewer attacks or wounds, or fewer groups with different saves.');

/** Resolves the weapons one after another, keeping the chance of each state that the target may be in. */
class AttackSequence {
  readonly unit: Unit;
  readonly statuses: UnitStatus[];
  readonly stages = { attacks: 0, hits: 0, wounds: 0 };
  unitChances: UnitChances;
  private steps = 0;

  constructor(private readonly scenario: WarhammerScenario) {
    this.unit = new Unit(
      allocationOrder(scenario),
      scenario.weapons.some(({ rules }) => rules?.precision),
    );
    if (this.unit.size > BUDGET.unitStates) throw overBudget();
    this.statuses = range(0, this.unit.size - 1).map((state) => this.unit.statusAt(state));
    this.unitChances = noChances(this.unit);
    this.unitChances[0] = 1;
  }

  private readonly spend = (steps: number): void => {
    if ((this.steps += steps) > BUDGET.steps) throw overBudget();
  };

  /** Earlier weapons may have changed the targeting, so the states are split by it and each part is resolved alone. */
  fire(gun: Gun): void {
    const { unit, unitChances } = this;
    const attacks = attacksOf(gun, this.scenario);
    const parts = new Map<number, { targeting: Targeting; start: UnitChances }>();
    for (let state = 0; state < unit.size; state++) {
      if (unitChances[state] === 0) continue;
      const targeting = targetingOf(unit, this.statuses[state], gun);
      const key = targeting.toughness * unit.groups.length + targeting.group;
      if (!parts.has(key)) parts.set(key, { targeting, start: zeros(unitChances.length) });
      parts.get(key)!.start[state] = unitChances[state];
    }
    this.stages.attacks += mean(attacks);
    const next = unitChances.slice().fill(0, 0, unit.size);
    for (const { targeting, start } of parts.values())
      this.resolve(gun, attacks, targeting, start).forEach((p, i) => (next[i] += p));
    this.unitChances = next;
  }

  private resolve(gun: Gun, attacks: Distribution, targeting: Targeting, start: UnitChances): UnitChances {
    const { unit, scenario, spend } = this;
    const { shot, faces, needs } = singleAttackAt(gun, scenario, targeting);
    const rolled = sum(start) * mean(attacks);
    this.stages.hits += rolled * shot.hits;
    this.stages.wounds += rolled * shot.wounds;

    const allocation = new Allocation(
      unit,
      this.statuses,
      unit.groups.map((group) => damageTo(gun, group, scenario)),
      needs,
      gun.rules?.precision ? targeting.group : undefined,
    );
    // Groups before the one it starts on are dead, unless Precision passed them by.
    const saveNumbers = unique(gun.rules?.precision ? needs : needs.slice(targeting.group)).sort((a, b) => a - b);
    const failing = sum(faces.slice(0, saveNumbers.at(-1)! - 1));
    if (saveNumbers.length === 1) {
      const tally = tallyOf(shot, attacks, failing, 1, spend);
      spend(tally.chances.length * allocation.cost);
      return allocation.inAnyOrder(start, tally);
    }
    // The tally's stride must exceed the most failed saves, so those are counted alone first.
    const failed = tallyOf({ ...shot, devastating: 0 }, attacks, failing, 1, spend);
    const stride = failed.chances.length + (shot.devastating ? shot.sustained.length : 0);
    spend((((saveNumbers.length - 1) * stride * stride) / 2) * allocation.cost);
    const tally = shot.devastating ? tallyOf(shot, attacks, failing, stride, spend) : { ...failed, stride };
    spend(tally.chances.length * unit.size);
    const bands = saveNumbers.map((needed, i) => ({
      face: needed - 1,
      chance: sum(faces.slice((saveNumbers[i - 1] ?? 1) - 1, needed - 1)),
    }));
    return allocation.lowestRollFirst(start, tally, bands);
  }
}

function resolved(scenario: WarhammerScenario): AttackSequence {
  // Checked here as well as on parsing, because a sweep's axes can combine to pass a limit.
  checkSize(scenario);
  const sequence = new AttackSequence(scenario);
  for (const gun of scenario.weapons) sequence.fire(gun);
  return sequence;
}

/** Each way that an attack can leave its target: the wounds that each group lost, in allocation order. */
export function endingsOf(scenario: WarhammerScenario): { lost: number[]; chance: number }[] {
  const { unit, unitChances } = resolved(scenario);
  return range(0, unit.size - 1)
    .filter((state) => unitChances[state] > 0)
    .map((state) => ({ lost: unit.groups.map((_, g) => unit.lostIn(g, state)), chance: unitChances[state] }));
}

/** The exact odds of a unit's weapons against a target. Throws a BudgetError if they would take too much work. */
export function attack(scenario: WarhammerScenario): WarhammerOdds {
  const sequence = resolved(scenario);
  const { unitChances, statuses, unit } = sequence;
  const [lost, slain]: Distribution[] = [[], []];
  statuses.forEach((status, state) => {
    addAt(lost, status.lost, unitChances[state]);
    addAt(slain, status.slain, unitChances[state]);
  });
  const [expectedDamage, rawDamage] = [mean(lost), unitChances[rawDamageIndex(unit)]];
  const hazards = sum(scenario.weapons.map(({ rules, count = 1 }) => (rules?.hazardous ? count : 0)));
  return {
    expectedDamage,
    expectedModelsSlain: mean(slain),
    killChance: Math.min(1, unitChances[unit.size - 1]),
    distribution: trimmed(lost),
    modelsSlain: trimmed(slain),
    stages: {
      ...sequence.stages,
      unsaved: unitChances[unsavedIndex(unit)],
      rawDamage,
      overkill: Math.max(0, rawDamage - expectedDamage),
    },
    selfDamage: (hazards * (scenario.situation?.attackerIsMonsterOrVehicle ? 3 : 1)) / 3,
  };
}
