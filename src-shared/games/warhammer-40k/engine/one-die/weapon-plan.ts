import { sum } from '../../../../base/lists';
import { addScaled, binomials, repeat, type Distribution } from '../../../../dice/distribution';
import { rollOf } from '../../../../dice/expression';
import type { OneDieRoll } from '../../modifiers/schema';
import type { WarhammerScenario } from '../../schema';
import { attackParts, attacksOf } from '../attacks';
import { damageTo } from '../damage';
import type { Tally } from '../tally';
import type { Aimed } from '../targeting';
import { hitResults, totalResults, woundResults } from './results';
import { eachReroll, REROLL_SETS, Roll, WORTH_USING, type Rerolls, type Result } from './roll';

type ValueOf = (total: number, left: Rerolls) => number;

/** The chance of each total, by the re-rolls left. */
type Totals = Map<Rerolls, Map<number, number>>;

function remembered(valueOf: ValueOf): ValueOf {
  const values = new Map<number, number>();
  return (total, left) => {
    const key = total * REROLL_SETS + left;
    return values.get(key) ?? values.set(key, valueOf(total, left)).get(key)!;
  };
}

/**
 * Where one weapon's rolls should take the one-die re-rolls, by backward induction from its last Damage roll. An unsaved
 * wound is worth its damage to a whole model of the first group, and `later` is the worth of the weapons that follow.
 */
export class WeaponPlan {
  private readonly stride: number;
  private readonly attacks: Roll;
  private readonly hits: Roll;
  private readonly wounds: Roll;
  private readonly rapidFire: Distribution;
  private readonly damage: Result[];
  /** The worth of each total of the Damage roll, and of a fresh roll. */
  private readonly worths: number[];
  private readonly freshWorth: number;
  /** By the re-rolls left, and then by the Damage rolls to come. */
  private readonly damageValues: number[][] = [];

  constructor(
    readonly aimed: Aimed,
    scenario: WarhammerScenario,
    readonly usable: Record<OneDieRoll, Rerolls>,
    private readonly later: (left: Rerolls) => number,
    private readonly spend: (steps: number) => void,
  ) {
    const { weapon, shot, failedSave, targeting } = aimed;
    const first = weapon.defenders[targeting.group];
    const stride = (this.stride = attacksOf(weapon, scenario).length * shot.sustained.length + 1);
    const totals = rollOf(first.damage);
    this.worths = totals.map((p, total) => {
      const lost = p ? damageTo(weapon, first, scenario, false, rollOf(total)) : [];
      return sum(lost.map((q, points) => q * Math.min(points, first.group.wounds)));
    });
    this.freshWorth = sum(totals.map((p, total) => p * this.worths[total]));
    this.damage = totalResults(first.damage, weapon.rules.damageReroll, (total) => total);

    const failedSaves = binomials(failedSave);
    const afterWounds = remembered((total, left) => {
      const [saveable, devastating] = this.counts(total);
      spend(saveable);
      return sum(failedSaves(saveable).map((p, failed) => p * this.damageValue(failed + devastating, left)));
    });
    const unsavedFor = (first: number, second: number) => (adds: number) =>
      (adds % stride) * first + Math.floor(adds / stride) * second;
    this.wounds = new Roll(woundResults(shot, stride), unsavedFor(failedSave, 1), usable.wound, afterWounds, spend);
    this.hits = new Roll(
      hitResults(shot, stride),
      unsavedFor(shot.saveable * failedSave + shot.devastating, failedSave),
      shot.hitTest?.indirect ? 0 : usable.hit,
      remembered((total, left) => this.wounds.value(...this.counts(total), left)),
      spend,
    );
    const { from, rolled } = attackParts(weapon, scenario);
    this.rapidFire = repeat(rollOf(rolled), weapon.gun.count ?? 1);
    this.attacks = new Roll(
      totalResults(weapon.attacks, weapon.rules.attacksReroll, from),
      (adds) => adds,
      usable.attacks,
      remembered((attacks, left) => this.hits.value(attacks, 0, left)),
      spend,
    );
  }

  /** The worth of this weapon and the later ones. */
  value(left: Rerolls): number {
    const { count = 1 } = this.aimed.weapon.gun;
    return sum(this.rapidFire.map((p, more) => p && p * this.attacks.value(count, more, left)));
  }

  /** Plays up to the saves. Gives the expected totals, and the tally that goes with each set of re-rolls left. */
  play(left: Rerolls): { attacks: number; hits: number; wounds: number; tallies: Map<Rerolls, Tally> } {
    const { count = 1 } = this.aimed.weapon.gun;
    const before: Totals = new Map([[left, new Map([...this.rapidFire.entries()].filter(([, p]) => p))]]);
    const attacks = after(before, this.attacks, (more) => [count, more]);
    const hits = after(attacks, this.hits, (total) => [total, 0]);
    const wounds = after(hits, this.wounds, (total) => this.counts(total));
    const failedSaves = binomials(this.aimed.failing);
    const tallies = new Map<Rerolls, Tally>();
    for (const [rerolls, totals] of wounds) {
      const stride = 1 + [...totals.keys()].reduce((most, total) => Math.max(most, total % this.stride), 0);
      const chances: Distribution = [];
      for (const [total, p] of totals) {
        const [saveable, devastating] = this.counts(total);
        this.spend(saveable);
        addScaled(chances, failedSaves(saveable), p, devastating * stride);
      }
      tallies.set(rerolls, { chances, stride });
    }
    const expected = (all: Totals): number =>
      sum([...all.values()].flatMap((totals) => [...totals].map(([total, p]) => p * sum(this.counts(total)))));
    return { attacks: expected(attacks), hits: expected(hits), wounds: expected(wounds), tallies };
  }

  /** The re-roll to use on a Damage roll of `total`, or 0, when `rolls` more are to come. */
  rerollFor(total: number, rolls: number, left: Rerolls): { value: number; uses: Rerolls } {
    let best = { value: this.worths[total] + this.damageValue(rolls, left), uses: 0 };
    for (const uses of eachReroll(left & this.usable.damage)) {
      const value = this.freshWorth + this.damageValue(rolls, left - uses);
      if (value > best.value + WORTH_USING) best = { value, uses };
    }
    return best;
  }

  private damageValue(rolls: number, left: Rerolls): number {
    const values = (this.damageValues[left] ??= [this.later(left)]);
    while (values.length <= rolls) {
      const more = values.length - 1;
      const valueOf = ({ adds, again }: Result): number =>
        again ? this.rerollFor(adds, more, left).value : this.worths[adds] + values[more];
      values.push(sum(this.damage.map((result) => result.p * valueOf(result))));
    }
    return values[rolls];
  }

  private counts(total: number): [number, number] {
    return [total % this.stride, Math.floor(total / this.stride)];
  }
}

/** `diceFor` gives the dice that a total of the last roll earns, and what they are added to. */
function after(before: Totals, roll: Roll, diceFor: (total: number) => [number, number]): Totals {
  const next: Totals = new Map();
  for (const [rerolls, totals] of before)
    for (const [earlier, p] of totals)
      roll.play(...diceFor(earlier), rerolls, (total, left, q) => {
        const into = next.get(left) ?? next.set(left, new Map()).get(left)!;
        into.set(total, (into.get(total) ?? 0) + p * q);
      });
  return next;
}
