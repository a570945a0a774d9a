// Which of my units should attack which of theirs.
import { InputError } from '../../../base/errors';
import { maxBy, range } from '../../../base/lists';
import { TIE } from '../../../dice/distribution';
import type { Entrant } from '../../../model/matchup-model';
import { allocationOrder, type WarhammerScenario } from '../schema';
import { Pairs, unmodelledOf, type Alone, type Outcome } from './pairs';
import { MOST_UNITS, type Targets } from './schema';
import { bestAssignment, MOST_EXACT, NO_TARGET, totalOf, unitsOn, type Worth } from './search';
import { UnderFire, type Toll } from './under-fire';

/** Its figures are in points, as the goal counts them. */
export interface UnitOrder {
  name: string;
  /** Left out when it can add nothing. */
  target?: string;
  weapons?: string;
  /** Its attack on that target while it is unhurt. */
  scenario?: WarhammerScenario;
  /** What the army would lose if it did not attack. */
  adds: number;
  /** Its next best target while the others keep theirs, and what the army would lose by that. */
  next?: string;
  margin: number;
  /** Its best target if no other unit attacked. */
  bestAlone?: string;
  unmodelled: string[];
}

export interface TargetOutcome extends Outcome {
  name: string;
  points: number;
  /** In the order in which they attack. */
  attackers: string[];
  unmodelled: string[];
}

export interface TargetsResult {
  units: UnitOrder[];
  /** The hardest hit first. */
  targets: TargetOutcome[];
  /** In points, as the goal counts them. `greedy` is the total if each unit takes its best target alone. */
  total: number;
  greedy: number;
  /** Whether no other choice of targets can do better. The figures are exact either way. */
  isBest: boolean;
  unarmed: string[];
  /** Attacks that were too large to solve, and so were never chosen. */
  refused: string[];
  caption: string;
}

type Numbered = Entrant & { index: number };

function inPlay(entrants: Entrant[], without: string[] = [], army: string): Numbered[] {
  const left = entrants.map((entrant, index) => ({ ...entrant, index })).filter(({ name }) => !without.includes(name));
  if (left.length > MOST_UNITS)
    throw new InputError(`${army} has ${left.length} units in play; allowed: at most ${MOST_UNITS}`);
  return left;
}

/** What any of the units do together to one target. */
class Front {
  readonly alone: (Alone | InputError)[];
  private readonly scenarios: (WarhammerScenario | undefined)[];
  private readonly places: number[];
  private readonly fire: UnderFire;

  constructor(
    pairs: Pairs,
    units: Numbered[],
    readonly target: Numbered,
  ) {
    this.alone = units.map(({ index }) => pairs.alone(index, target.index));
    this.scenarios = this.alone.map((alone, unit) =>
      alone instanceof InputError ? undefined : pairs.scenario(units[unit].index, alone.choice, target.index),
    );
    const damage = this.alone.map((alone) => (alone instanceof InputError ? 0 : alone.damage));
    const order = [...damage.keys()].sort((a, b) =>
      Math.abs(damage[b] - damage[a]) > TIE ? damage[b] - damage[a] : 0,
    );
    this.places = damage.map((_, unit) => order.indexOf(unit));
    const groups = allocationOrder(pairs.scenario(units[0].index, 0, target.index));
    this.fire = new UnderFire(groups, (unit) => this.scenarioOf(unit));
  }

  scenarioOf(unit: number): WarhammerScenario {
    const scenario = this.scenarios[unit];
    if (!scenario) throw this.alone[unit] as InputError;
    return scenario;
  }

  /** The hardest hitter goes first. */
  inTurn(units: number[]): number[] {
    return [...units].sort((a, b) => this.places[a] - this.places[b]);
  }

  after(units: number[]): Toll | InputError {
    return this.fire.after(this.inTurn(units));
  }
}

export function pickTargets(asked: Targets): TargetsResult {
  const { mine, theirs, without, action, goal } = asked;
  const pairs = new Pairs(asked, [mine], [theirs]);
  const all = inPlay(pairs.model.attackers, without.mine, mine.name);
  const units = all.filter(({ choices }) => choices.length);
  const enemies = inPlay(pairs.model.defenders, without.theirs, theirs.name);
  if (!units.length) throw new InputError(`${mine.name} has no unit in play that can ${action}.`);
  if (!enemies.some(({ points }) => points))
    throw new InputError(`${theirs.name} has no unit in play with points, and targets are picked by points destroyed.`);

  const fronts = enemies.map((enemy) => new Front(pairs, units, enemy));
  let isAllSolved = true;
  const worth: Worth = (target, some) => {
    const [toll, { points = 0, wounds }] = [fronts[target].after(some), enemies[target]];
    isAllSolved &&= !(toll instanceof InputError);
    if (toll instanceof InputError) return -Infinity;
    return points * (goal === 'wipes' ? toll.killChance : toll.damage / wounds);
  };
  const targets = range(0, enemies.length - 1);
  const chosen = bestAssignment(units.length, enemies.length, worth);
  const useful = (gainOn: (target: number) => number, among = targets): number =>
    maxBy(
      among.filter((target) => gainOn(target) > 0),
      gainOn,
    ) ?? NO_TARGET;
  const greedy = units.map((_, unit) => useful((target) => worth(target, [unit])));

  function orderOf(unit: number): UnitOrder {
    const gainOn = (target: number): number => {
      const others = unitsOn(chosen, target).filter((other) => other !== unit);
      return target === NO_TARGET ? 0 : worth(target, [...others, unit]) - worth(target, others);
    };
    const target = chosen[unit];
    const next = useful(
      gainOn,
      targets.filter((other) => other !== target),
    );
    const front: Front | undefined = fronts[target];
    return {
      name: units[unit].name,
      target: front?.target.name,
      weapons: (front?.alone[unit] as Alone | undefined)?.weapons,
      scenario: front?.scenarioOf(unit),
      adds: gainOn(target),
      next: enemies[next]?.name,
      margin: Math.max(0, gainOn(target) - gainOn(next)),
      bestAlone: enemies[greedy[unit]]?.name,
      unmodelled: unmodelledOf(units[unit]),
    };
  }

  function outcomeOf(front: Front, target: number): TargetOutcome {
    const { name, points = 0, wounds } = front.target;
    const attackers = front.inTurn(unitsOn(chosen, target));
    const { damage, modelsSlain, killChance } = front.after(attackers) as Toll;
    return {
      name,
      points,
      attackers: attackers.map((unit) => units[unit].name),
      damage,
      modelsSlain,
      killChance,
      pointsDestroyed: (points * damage) / wounds,
      unmodelled: unmodelledOf(front.target),
    };
  }

  const refused = fronts.flatMap(({ alone, target }) =>
    units.flatMap(({ name }, unit) => (alone[unit] instanceof InputError ? `${name} against ${target.name}` : [])),
  );
  return {
    units: units.map((_, unit) => orderOf(unit)),
    targets: fronts.map(outcomeOf).sort((a, b) => b.pointsDestroyed - a.pointsDestroyed),
    total: totalOf(chosen, enemies.length, worth),
    greedy: totalOf(greedy, enemies.length, worth),
    isBest: units.length <= MOST_EXACT && isAllSolved,
    unarmed: all.filter(({ choices }) => !choices.length).map(({ name }) => name),
    refused,
    caption: pairs.model.caption,
  };
}
