// How one die of each of a weapon's rolls can fall. A total that is two counts is `second * stride + first`.
import { sum } from '../../../../base/lists';
import type { Distribution } from '../../../../dice/distribution';
import { rollOf, type Dice } from '../../../../dice/expression';
import { lastRerolled, totalsKept, type Reroll, type RollTest } from '../roll';
import type { SingleAttack } from '../single-attack';
import type { Result } from './roll';

const scaled = (results: Result[], by: number): Result[] => results.map((result) => ({ ...result, p: result.p * by }));

/** The results that stood at first, each of which may be re-rolled, and then those that were re-rolled. */
function withRerolled(kept: Result[], fresh: Result[]): Result[] {
  const rerolled = 1 - sum(kept.map(({ p }) => p));
  return [...kept.map((result) => ({ ...result, again: fresh })), ...scaled(fresh, rerolled > 1e-9 ? rerolled : 0)];
}

/** For an Attacks or Damage roll. */
export function totalResults(dice: Dice, reroll: unknown, adds: (total: number) => number): Result[] {
  const listed = (totals: Distribution): Result[] => totals.flatMap((p, total) => (p ? { adds: adds(total), p } : []));
  return withRerolled(listed(totalsKept(dice, reroll)), listed(rollOf(dice)));
}

function testResults(test: RollTest, reroll: Reroll, crit: Result[]): Result[] {
  const from = (face: number): Result[] =>
    [
      { adds: 0, p: Math.max(0, test.passOn - face) / 6 },
      { adds: 1, p: (test.critOn - Math.max(face, test.passOn)) / 6 },
      ...scaled(crit, (7 - test.critOn) / 6),
    ].filter(({ p }) => p > 0);
  return withRerolled(from(lastRerolled(test, reroll) + 1), from(1));
}

/** The counts are the hits that roll to wound, and the Lethal Hits. */
export function hitResults({ hitTest, hitReroll, sustained, lethal }: SingleAttack, stride: number): Result[] {
  if (!hitTest) return [{ adds: 1, p: 1 }];
  const crit = sustained.map((p, extra) => ({ adds: extra + (lethal ? stride : 1), p }));
  // A critical hit stands, whatever its Sustained Hits then roll.
  return testResults(hitTest, hitReroll, crit).map((result) =>
    result.adds > 1 ? { ...result, again: undefined } : result,
  );
}

/** The counts are the wounds that need a save, and the Devastating Wounds. A re-rolled die keeps its Strength. */
export function woundResults({ woundTests, woundReroll, devastating }: SingleAttack, stride: number): Result[] {
  const crit = [{ adds: devastating ? stride : 1, p: 1 }];
  return woundTests.flatMap((test) => scaled(testResults(test, woundReroll, crit), test.chance));
}
