import { range } from '../../../../base/lists';
import { zeros } from '../../../../dice/distribution';
import { openingsOf, type Opening } from '../dice-step/dice-step';
import { mixed, RerollStates, type Outcomes } from '../dice-step/reroll-states';
import { bestFor, RerollTurns } from '../fight/reroll-turns';
import type { Round } from '../fight/round';
import { PAYOFF, prefers } from '../fight/stance';
import { packResult, type RollResult } from './dice';
import { figuresFor, type FightFigures } from './fight-position';
import type { Valued } from './ranking';
import type { RerollOption, RolledDice } from './rerolls';
import { realRoll, type RealRoll } from './roll';

/** A fighter's dice on the table: its faces, or where only counts are known, the results that those can be retained as. */
export type HeldDice = RolledDice<FightFigures> | RollResult[];

/** Real dice up to the end of the re-rolls, where both fighters roll at once. Every list of options is best first. */
export interface RealAtOnce {
  initiative: number;
  /**
   * The attacker's roll or, given the attacker's opening, the defender's. Only its openings are valued: what its
   * re-rolls and lines are worth depends on the enemy's dice.
   */
  roll(attackers?: Opening): RealRoll<FightFigures>;
  /** The options of `who`, which holds faces. The one with no `reroll` passes. `passed` says that the enemy just has. */
  options(held: HeldDice[], who: number, passed: boolean): (RerollOption & Valued<FightFigures>)[];
}

export function realAtOnce(round: Round, initiative: number): RealAtOnce {
  const { sides, entry } = round;
  const { opened } = round.rollAtOnce();
  const openings = sides.map(({ pool }) => openingsOf(pool, pool.dice));

  /** A tie keeps their order. */
  function ranked<T>(who: number, options: { option: T; payoff: number[] }[]): (T & Valued<FightFigures>)[] {
    const above = (a: number[], b: number[]): boolean => prefers(entry.stances[who], who, a, b);
    const sorted = options.toSorted((a, b) => Number(above(b.payoff, a.payoff)) - Number(above(a.payoff, b.payoff)));
    return sorted.map(({ option, payoff }) => ({
      ...option,
      figures: figuresFor(who, payoff),
      best: !above(sorted[0].payoff, payoff),
    }));
  }

  function roll(attackers?: Opening): RealRoll<FightFigures> {
    const who = attackers ? 1 : 0;
    const values = attackers
      ? opened[openings[0].findIndex(({ crits, locked }) => crits === attackers.crits && locked === attackers.locked)]
      : opened.map((answers) => bestFor(entry.stances, 1, answers));
    const options = openings[who].map((option, i) => ({ option, payoff: values[i].payoff }));
    const unvalued = { ranks: [0], figures: figuresFor(who, zeros(PAYOFF)) };
    return { ...realRoll(sides[who], sides[who].pool.dice, () => unvalued), openings: () => ranked(who, options) };
  }

  function options(held: HeldDice[], who: number, passed: boolean): (RerollOption & Valued<FightFigures>)[] {
    const own = held[who] as RolledDice<FightFigures>;
    // Only the states that these dice can come to are solved.
    const states = sides.map(({ pool }) => new RerollStates(pool));
    const now = held.map((dice, side) =>
      Array.isArray(dice) ? states[side].settled(dice.map(packResult)) : states[side].reach(dice.counts),
    );
    const moves = own.options().map(({ reroll }) => {
      const after = (face: number): Outcomes => states[who].reach(own.after({ ...reroll!, face }).counts);
      return { reroll, outcomes: reroll && mixed(range(1, 6).map((face) => [1 / 6, after(face)])) };
    });
    const turns = new RerollTurns(states, entry.stances, (attack, defences) => round.payoffsAgainst(attack, defences));
    const next = own.isForced ? initiative : 1 - who;
    const payoffOf = (outcomes: Outcomes | undefined): number[] => {
      if (!outcomes) return turns.payoffOfPass(now[0].states[0], now[1].states[0], who, passed);
      return who ? turns.payoffOf(now[0], outcomes, next) : turns.payoffOf(outcomes, now[1], next);
    };
    return ranked<RerollOption>(
      who,
      moves.map(({ reroll, outcomes }) => ({ option: { reroll }, payoff: payoffOf(outcomes) })),
    );
  }

  return { initiative, roll, options };
}
