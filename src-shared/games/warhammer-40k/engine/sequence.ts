import { addAt, mean, trimmed, zeros, type Distribution } from '../../../dice/distribution';
import { BudgetError } from '../../../base/errors';
import { BUDGET } from '../../../base/limits';
import { range, sum, unique } from '../../../base/lists';
import { Allocation, EXTRAS, RAW, UNSAVED, type Spread } from './allocation';
import { attacksOf, checkSize } from './attacks';
import { damageTo } from './damage';
import { facesAfter, type Reroll } from './roll';
import { savesOn } from './save';
import { allocationOrder, type Gun, type WarhammerScenario } from '../schema';
import { bestShot, type Shot } from './shots';
import { tallyOf } from './tally';
import { Unit, type Standing } from './unit';

/** Expected values, step by step. `rawDamage` is after Feel No Pain, so it less `overkill` is the damage done. */
export interface Stages {
  attacks: number;
  hits: number;
  wounds: number;
  unsaved: number;
  rawDamage: number;
  overkill: number;
}

export interface WarhammerOdds {
  /** Wounds really lost. */
  expectedDamage: number;
  expectedModelsSlain: number;
  /** The whole unit. */
  killChance: number;
  distribution: Distribution;
  modelsSlain: Distribution;
  stages: Stages;
  selfDamage: number;
}

/** What is settled as a weapon starts: the Toughness it rolls against, and the group it starts on. */
export interface Aim {
  toughness: number;
  group: number;
}

export function aimOf(unit: Unit, { living }: Standing, gun: Gun): Aim {
  const picked = gun.rules?.precision ? living.find((g) => unit.groups[g].character) : undefined;
  return { toughness: unit.toughness(living), group: picked ?? living[0] ?? unit.groups.length - 1 };
}

/** A weapon's saves are rolled together, so the group it starts on decides what is re-rolled. */
export function shotAt(
  gun: Gun,
  scenario: WarhammerScenario,
  { toughness, group }: Aim,
): { shot: Shot; faces: number[]; needs: number[] } {
  const groups = allocationOrder(scenario);
  const needs = groups.map((each) => savesOn(gun, each, scenario));
  const faces = facesAfter(
    { passOn: needs[group], critOn: 7 },
    (groups[group].rules?.saveReroll || undefined) as Reroll,
  );
  return { shot: bestShot(gun, scenario, toughness, sum(faces.slice(0, needs[group] - 1))), faces, needs };
}

const tooMuch = (): BudgetError =>
  new BudgetError('The attack', 'Use fewer attacks or wounds, or fewer groups with different saves.');

class Sequence {
  readonly unit: Unit;
  readonly standings: Standing[];
  readonly stages = { attacks: 0, hits: 0, wounds: 0 };
  spread: Spread;
  private steps = 0;

  constructor(private readonly scenario: WarhammerScenario) {
    this.unit = new Unit(
      allocationOrder(scenario),
      scenario.weapons.some(({ rules }) => rules?.precision),
    );
    if (this.unit.size > BUDGET.unitStates) throw tooMuch();
    this.standings = range(0, this.unit.size - 1).map((state) => this.unit.standing(state));
    this.spread = zeros(this.unit.size + EXTRAS);
    this.spread[0] = 1;
  }

  private readonly spend = (steps: number): void => {
    if ((this.steps += steps) > BUDGET.steps) throw tooMuch();
  };

  fire(gun: Gun): void {
    const { unit, spread } = this;
    const attacks = attacksOf(gun, this.scenario);
    const parts = new Map<number, { aim: Aim; start: Spread }>();
    for (let state = 0; state < unit.size; state++) {
      if (spread[state] === 0) continue;
      const aim = aimOf(unit, this.standings[state], gun);
      const key = aim.toughness * 64 + aim.group;
      if (!parts.has(key)) parts.set(key, { aim, start: zeros(spread.length) });
      parts.get(key)!.start[state] = spread[state];
    }
    this.stages.attacks += mean(attacks);
    const next = spread.slice().fill(0, 0, unit.size);
    for (const { aim, start } of parts.values())
      this.resolve(gun, attacks, aim, start).forEach((p, i) => (next[i] += p));
    this.spread = next;
  }

  private resolve(gun: Gun, attacks: Distribution, aim: Aim, start: Spread): Spread {
    const { unit, scenario, spend } = this;
    const { shot, faces, needs } = shotAt(gun, scenario, aim);
    const rolled = sum(start) * mean(attacks);
    this.stages.hits += rolled * shot.hits;
    this.stages.wounds += rolled * shot.wounds;

    const allocation = new Allocation(
      unit,
      this.standings,
      unit.groups.map((group) => damageTo(gun, group, scenario)),
      needs,
      gun.rules?.precision ? aim.group : undefined,
    );
    // Groups before the one it starts on are dead, unless Precision passed them by.
    const edges = unique(gun.rules?.precision ? needs : needs.slice(aim.group)).sort((a, b) => a - b);
    const failing = sum(faces.slice(0, edges.at(-1)! - 1));
    if (edges.length === 1) {
      const tally = tallyOf(shot, attacks, failing, 1, spend);
      spend(tally.chances.length * allocation.cost);
      return allocation.simple(start, tally);
    }
    // Failed saves alone say how far apart the two counts must be kept.
    const failed = tallyOf({ ...shot, devastating: 0 }, attacks, failing, 1, spend);
    const stride = failed.chances.length + (shot.devastating ? shot.sustained.length : 0);
    spend((((edges.length - 1) * stride * stride) / 2) * allocation.cost);
    const tally = shot.devastating ? tallyOf(shot, attacks, failing, stride, spend) : { ...failed, stride };
    spend(tally.chances.length * unit.size);
    const bands = edges.map((edge, i) => ({
      face: edge - 1,
      chance: sum(faces.slice((edges[i - 1] ?? 1) - 1, edge - 1)),
    }));
    return allocation.inOrder(start, tally, bands);
  }
}

export function attack(scenario: WarhammerScenario): WarhammerOdds {
  // Again, because a sweep's axes can bring the fields past a limit together.
  checkSize(scenario);
  const sequence = new Sequence(scenario);
  for (const gun of scenario.weapons) sequence.fire(gun);
  const { spread, standings, unit } = sequence;
  const [lost, slain]: Distribution[] = [[], []];
  standings.forEach((standing, state) => {
    addAt(lost, standing.lost, spread[state]);
    addAt(slain, standing.slain, spread[state]);
  });
  const [expectedDamage, rawDamage] = [mean(lost), spread[unit.size + RAW]];
  const hazards = sum(scenario.weapons.map(({ rules, count = 1 }) => (rules?.hazardous ? count : 0)));
  return {
    expectedDamage,
    expectedModelsSlain: mean(slain),
    killChance: Math.min(1, spread[unit.size - 1]),
    distribution: trimmed(lost),
    modelsSlain: trimmed(slain),
    stages: {
      ...sequence.stages,
      unsaved: spread[unit.size + UNSAVED],
      rawDamage,
      overkill: Math.max(0, rawDamage - expectedDamage),
    },
    selfDamage: (hazards * (scenario.situation?.attackerIsMonsterOrVehicle ? 3 : 1)) / 3,
  };
}
