// One unit against many, or many against one.
import { InputError } from '../../../base/errors';
import { firstFew } from '../../../base/words';
import type { Army } from '../roster/army';
import type { WarhammerScenario } from '../schema';
import { Pairs, unmodelledOf, type Alone } from './pairs';
import type { UnitRanking, Unranked } from './schema';

export interface RankedUnit extends Alone {
  name: string;
  army: string;
  /** Its army's place in `others`. */
  armyIndex: number;
  points: number;
  /** Points destroyed for each point that the attacker costs. */
  perPoint: number;
  unmodelled: string[];
}

export interface UnitRankingResult {
  /** Best first. */
  rows: RankedUnit[];
  /** Every other unit is here. */
  unranked: Unranked[];
  /** The points of the unit that was asked about, and what of it is not modelled. */
  points: number;
  unmodelled: string[];
  caption: string;
}

const NO_POINTS = 'it has no points';
const unarmed = ({ action }: UnitRanking): string => `it has no ${action === 'shoot' ? 'ranged' : 'melee'} weapon`;

/** Puts the unit's part and the others' in the order attacker, target. It also takes them back out. */
const inOrder = <T>({ role }: Pick<UnitRanking, 'role'>, own: T, other: T): [T, T] =>
  role === 'attacker' ? [own, other] : [other, own];

export function rankUnits(asked: UnitRanking): UnitRankingResult {
  const pairs = new Pairs(asked, ...inOrder(asked, [asked.army], asked.others));
  const [own, others] = inOrder(asked, pairs.model.attackers, pairs.model.defenders);
  const at = own.findIndex(({ name }) => name === asked.unit);
  if (at < 0) {
    const names = own.map(({ name }) => name);
    throw new InputError(`${asked.army.name} has no unit "${asked.unit}"; allowed: ${firstFew(names, 30)}`);
  }
  const unit = own[at];
  const lack = !unit.choices.length ? unarmed(asked) : !unit.points && NO_POINTS;
  if (lack) throw new InputError(`${unit.name} cannot be ranked: ${lack}.`);

  const rows: RankedUnit[] = [];
  const unranked = [...(asked.unbuilt ?? [])];
  others.forEach((other, i) => {
    const { name, teamIndex: armyIndex, points, choices } = other;
    const army = asked.others[armyIndex].name;
    if (!choices.length) return unranked.push({ name, army, reason: unarmed(asked) });
    if (!points) return unranked.push({ name, army, reason: NO_POINTS });
    const alone = pairs.alone(...inOrder(asked, at, i));
    if (alone instanceof InputError) return unranked.push({ name, army, reason: alone.message });
    const [spent] = inOrder(asked, unit.points!, points);
    const perPoint = alone.pointsDestroyed / spent;
    rows.push({ name, army, armyIndex, points, perPoint, ...alone, unmodelled: unmodelledOf(other) });
  });
  rows.sort((a, b) => b.perPoint - a.perPoint);
  return { rows, unranked, points: unit.points!, unmodelled: unmodelledOf(unit), caption: pairs.model.caption };
}

/** A row as the Calculator takes it. */
export function rankedScenario(asked: UnitRanking, { armyIndex, name, choice }: RankedUnit): WarhammerScenario {
  const pairs = new Pairs(asked, ...inOrder(asked, [asked.army], [asked.others[armyIndex]]));
  const [attacker, defender] = inOrder(asked, asked.unit, name);
  return pairs.scenario(
    pairs.model.attackers.findIndex((each) => each.name === attacker),
    choice,
    pairs.model.defenders.findIndex((each) => each.name === defender),
  );
}

/** The armies whose switches a form offers. Those of a whole library would be thousands. */
export function sidesOf(asked: Pick<UnitRanking, 'army' | 'role' | 'others'>): {
  attackers: Army[];
  defenders: Army[];
} {
  const [attackers, defenders] = inOrder(asked, [asked.army], asked.others.length > 1 ? [] : asked.others);
  return { attackers, defenders };
}

/** The same question of only the armies that hold its best rows, so that a note need not hold the whole library. */
export function bestOnly(asked: UnitRanking, { rows }: UnitRankingResult, most: number): UnitRanking {
  if (rows.length <= most) return asked;
  const kept = new Set(rows.slice(0, most).map(({ armyIndex }) => armyIndex));
  return { ...asked, others: asked.others.filter((_, i) => kept.has(i)), unbuilt: undefined, outOf: rows.length };
}
