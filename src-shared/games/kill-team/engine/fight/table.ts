import { StateTable } from '../../../../dice/state-table';
import { BUDGET } from '../../../../base/limits';
import { sum } from '../../../../base/lists';
import { isRolled, mostAddedBy, mostInflictedOn } from '../damage';
import type { Blow, Outcome } from './blows';
import type { Move } from './moves';
import { FighterOptions } from './options';
import {
  AGAIN,
  critsLeft,
  DICE_MASK,
  EARLY,
  fightBudgetError,
  normalsLeft,
  ENDED,
  hasDice,
  hasEnded,
  killed,
  strikesOnDeath,
  withoutIdleUses,
  WOUND_MASK,
  COUNTERS,
  ONE_WOUND,
  withMover,
  woundsLeft,
  type FighterRules,
} from './fighter';
import type { Replies } from './replies';
import { Starts } from './starts';
import type { Stance } from '../../schema';
import { DEALT, gains, KILL, PAYOFF } from './stance';
import { isPlain, PlainFight } from './plain-fight';

/** A move, how it is landed, and what its target does about it. */
export interface Line {
  move: Move;
  blow: Blow;
  response: Blow['responses'][number];
}

const OVER = -1;
/** Nearly all fighters roll no more, so they share one plain fight. */
const USUAL_DICE = 5;
/** In `payoff`, the states follow the four ends. */
const FIRST_STATE = 4;
/** Room for a usual table's states, since growing is much of a small table's cost. */
const USUAL_STATES = 1024;

/**
 * The strike-and-block game between two fighters, by backward induction. Fighter 0 is the attacker.
 * It depends on damage, a few rules and wounds left, never on Attacks or Hit, so many fights share one table.
 * A position is (who is due to move, that fighter, the other fighter), and its payoff counts from there on.
 */
export class FightTable {
  /** PAYOFF numbers for each state. The first four are the ends: nobody, fighter 0, fighter 1 or both have killed. */
  payoff: Float64Array;
  readonly states: StateTable;
  readonly starts = new Starts((a, b) => (this.opener(a, b) ? this.solve(1, b, a) : this.solve(0, a, b)));
  /** What rounds keep of the defender's rolls, and how many payoffs those hold. */
  readonly replies = new Map<string, Replies[]>();
  kept = 0;
  /** The most states allowed to the fight that is using the table. */
  limit: number = BUDGET.fightStates;
  /** Every blow lands for a fixed amount and no limit carries over, so a position's payoff is its one ending. */
  readonly certain: boolean;
  /** The position after `advance`, and the line that the last `decide` chose. */
  nextWho = 0;
  nextMe = 0;
  nextYou = 0;
  /** The wounds that the mover lost in the last `advance`. */
  recoil = 0;
  readonly line = {} as Line;
  /** Both fighters are plain, so `plainFight` is a quicker way to the ending of a position. */
  readonly isPlain: boolean;
  /** Who resolves the first success. */
  readonly first: number;
  private readonly plainFights: PlainFight[] = [];
  private readonly mostCrit: number[];
  private readonly mostNormal: number[];
  /** The most that a fighter deals for one of the enemy's dice, and at the end or on dying. */
  private readonly mostRecoil: number[];
  private readonly mostParting: number[];
  /** A normal success can strike as a crit. */
  private readonly turnsNormals: boolean;
  /** The line chosen in each state, and by the last `decide`: its move, blow and response as one number. */
  private picks: Int32Array;
  private pick = 0;
  private readonly options: FighterOptions[];
  private readonly best = new Float64Array(PAYOFF);

  constructor(
    readonly fighters: FighterRules[],
    readonly stances: Stance[],
  ) {
    this.isPlain = fighters.every(isPlain);
    // Only the coach asks a plain table for its states.
    const room = this.isPlain ? FIRST_STATE : USUAL_STATES;
    this.states = new StateTable(2 * room);
    this.picks = new Int32Array(room);
    this.payoff = new Float64Array(PAYOFF * room);
    this.payoff.set([0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0]);
    this.first = Number(fighters[1].moves['resolve-first'] !== undefined);
    const bonus = fighters.map(({ offence }) => sum(offence.bonuses.map(mostAddedBy)));
    this.turnsNormals = fighters.some(({ moves }) => moves['first-normal-as-crit']);
    this.mostCrit = fighters.map(
      ({ offence }, i) => Math.max(offence.crit, fighters[1 - i].edits.length ? offence.normal : 0) + bonus[i],
    );
    this.mostNormal = fighters.map(({ offence }, i) =>
      Math.max(offence.normal + bonus[i], this.turnsNormals ? this.mostCrit[i] : 0),
    );
    this.mostRecoil = fighters.map(
      ({ offence }) => mostInflictedOn(offence, 'enemy-normal') + mostInflictedOn(offence, 'hurt'),
    );
    this.mostParting = fighters.map(
      ({ offence }) => mostInflictedOn(offence, 'end') + mostInflictedOn(offence, 'death'),
    );
    this.options = fighters.map((own, who) => new FighterOptions(own, fighters[1 - who], stances[who] !== 'strike'));
    this.certain = fighters.every(
      ({ offence, mitigation }) =>
        !mitigation.pain &&
        !offence.tracked &&
        ![...offence.bonuses, ...mitigation.edits, ...offence.inflicts].some(isRolled),
    );
  }

  get size(): number {
    return this.plainFights.reduce((all, { size }) => all + size, this.states.size);
  }

  plainFight(dice: number): PlainFight {
    const most = Math.max(USUAL_DICE, dice);
    return (this.plainFights[most - USUAL_DICE] ??= new PlainFight(this.fighters, this.stances, most));
  }

  /** Adds `p` times the payoff of a start, by its fighters' numbers, to the PAYOFF entries of `into` from `to`. */
  addStart(a: number, b: number, p: number, into: number[], to: number): void {
    const found = this.starts.at(a, b);
    const { payoff } = this;
    for (let k = 0; k < PAYOFF; k++) into[to + k] += p * payoff[found + k];
  }

  /** The damage that a fighter deals from a start, when the table is `certain`. */
  dealtFrom(a: number, b: number, who: number): number {
    const found = this.starts.at(a, b);
    return this.payoff[found + DEALT + who];
  }

  /** Who is due to move when the dice have been rolled, or when an early block has been settled. */
  opener(a: number, b: number): number {
    return a & EARLY ? 0 : b & EARLY ? 1 : this.first;
  }

  /** Who really moves: the one due, the other, or nobody. */
  moverAt(who: number, me: number, you: number): number {
    if (hasEnded(me) || hasEnded(you)) return OVER;
    if (me & WOUND_MASK && you & WOUND_MASK) {
      if (hasDice(me) || me & EARLY) return who;
      if (hasDice(you) || you & EARLY) return 1 - who;
      // Damage at the end, the attacker's first.
      if ((who ? you : me) & this.fighters[0].parting.mask) return 0;
      return (who ? me : you) & this.fighters[1].parting.mask ? 1 : OVER;
    }
    if (you & WOUND_MASK) return this.actsOnDeath(who, me) ? who : OVER;
    return me & WOUND_MASK && this.actsOnDeath(1 - who, you) ? 1 - who : OVER;
  }

  private actsOnDeath(who: number, fighter: number): boolean {
    return strikesOnDeath(this.fighters[who], fighter) || (fighter & this.fighters[who].dying.mask) !== 0;
  }

  /** Where a position's payoff is in `payoff`. Read `payoff` only after the call, which may replace it. */
  solve(due: number, dueFighter: number, other: number): number {
    const who = this.moverAt(due, dueFighter, other);
    if (who === OVER) return PAYOFF * ((other & WOUND_MASK ? 0 : 1 << due) | (dueFighter & WOUND_MASK ? 0 : 2 >> due));
    const mover = who === due ? dueFighter : other;
    const waiter = who === due ? other : dueFighter;
    const me = this.canonical(who, mover, waiter);
    const you = this.canonical(1 - who, waiter, mover);
    let index = this.states.find(withMover(me, who), you);
    if (index < 0) {
      this.decide(who, me, you, this.movesAt(who, me, you));
      index = this.states.add(withMover(me, who), you);
      if (index >= this.limit) throw fightBudgetError();
      const at = PAYOFF * (index + FIRST_STATE);
      if (at >= this.payoff.length) this.grow();
      for (let k = 0; k < PAYOFF; k++) this.payoff[at + k] = this.best[k];
      this.picks[index] = this.pick;
    }
    return PAYOFF * (index + FIRST_STATE);
  }

  /** The best line of a position, without deciding again. It may leave unspent a use that can no longer matter. */
  recall(who: number, mover: number, waiter: number): Line {
    const index = this.solve(who, mover, waiter) / PAYOFF - FIRST_STATE;
    const me = this.canonical(who, mover, waiter);
    const you = this.canonical(1 - who, waiter, mover);
    const moves = this.movesAt(who, me, you);
    const { line } = this;
    line.move = moves[this.picks[index] % moves.length];
    const blows = this.blowsAt(who, me, you, line.move);
    const rest = (this.picks[index] / moves.length) | 0;
    line.blow = blows[rest % blows.length];
    line.response = line.blow.responses[(rest / blows.length) | 0];
    return line;
  }

  movesAt(who: number, me: number, you: number): Move[] {
    return this.options[who].movesAt(me, you);
  }

  blowsAt(who: number, me: number, you: number, move: Move): Blow[] {
    return this.options[who].blowsAt(me, you, move);
  }

  /** Sets the next position and `recoil`, and returns the wounds that the target really loses. */
  advance(who: number, me: number, you: number, move: Move, outcome: Outcome): number {
    let mover = (me - move.mine - outcome.mine) | move.spends | outcome.iSpend;
    let target = (you - move.yours - outcome.yours) | outcome.youSpend;
    if (move.then === 'no-more') mover &= ~DICE_MASK;
    target = this.wound(1 - who, target, outcome.damage);
    mover = this.wound(who, mover, move.recoil + outcome.recoil);
    this.recoil = woundsLeft(me) - woundsLeft(mover);
    if (mover & WOUND_MASK && target & WOUND_MASK && !hasEnded(mover)) {
      if (move.then === 'end') mover |= ENDED;
      else if (hasDice(mover)) mover += move.again;
    }
    const lost = woundsLeft(you) - woundsLeft(target);
    const next = mover & AGAIN ? who : me & EARLY ? (target & EARLY ? 1 - who : this.first) : 1 - who;
    this.nextWho = next;
    this.nextMe = next === who ? mover : target;
    this.nextYou = next === who ? target : mover;
    return lost;
  }

  private wound(who: number, fighter: number, damage: number): number {
    const wounds = woundsLeft(fighter);
    if (damage < wounds) return fighter - damage * ONE_WOUND;
    return wounds ? killed(this.fighters[who], fighter & ~WOUND_MASK) : fighter;
  }

  /** The payoff of the best of `moves`, against the best response. The next call overwrites it, and `line`. */
  decide(who: number, me: number, you: number, moves: Move[]): Float64Array {
    const mine = this.stances[who];
    const yours = this.stances[1 - who];
    // In plain variables and from the mover's side, because this is where a Fight spends its time.
    let kill = 0,
      death = 0,
      dealt = 0,
      taken = 0,
      pick = 0;
    let bestMove: Move | undefined;
    let bestBlow: Blow | undefined;
    let bestResponse: Line['response'] | undefined;
    for (let m = 0; m < moves.length; m++) {
      const move = moves[m];
      const blows = this.blowsAt(who, me, you, move);
      for (let b = 0; b < blows.length; b++) {
        const { responses } = blows[b];
        let k1 = 0,
          d1 = 0,
          out1 = 0,
          in1 = 0,
          picked = 0;
        for (let r = 0; r < responses.length; r++) {
          const { outcomes } = responses[r];
          let k2 = 0,
            d2 = 0,
            out2 = 0,
            in2 = 0;
          for (let o = 0; o < outcomes.length; o++) {
            const lost = this.advance(who, me, you, move, outcomes[o]);
            const { recoil } = this;
            const at = this.solve(this.nextWho, this.nextMe, this.nextYou);
            const { payoff } = this;
            const { p } = outcomes[o];
            k2 += p * payoff[at + KILL + who];
            d2 += p * payoff[at + KILL + 1 - who];
            out2 += p * (lost + payoff[at + DEALT + who]);
            in2 += p * (recoil + payoff[at + DEALT + 1 - who]);
          }
          if (r > 0 && !gains(yours, d2 - d1, k2 - k1, in2 - in1, out2 - out1)) continue;
          k1 = k2;
          d1 = d2;
          out1 = out2;
          in1 = in2;
          picked = r;
        }
        if (bestMove && !gains(mine, k1 - kill, d1 - death, out1 - dealt, in1 - taken)) continue;
        kill = k1;
        death = d1;
        dealt = out1;
        taken = in1;
        bestMove = move;
        bestBlow = blows[b];
        bestResponse = responses[picked];
        pick = m + moves.length * (b + blows.length * picked);
      }
      // No stance ranks anything above a sure kill that costs nothing.
      if (kill === 1 && taken === 0) break;
    }
    const { best, line } = this;
    best[KILL + who] = kill;
    best[KILL + 1 - who] = death;
    best[DEALT + who] = dealt;
    best[DEALT + 1 - who] = taken;
    line.move = bestMove!;
    line.blow = bestBlow!;
    line.response = bestResponse!;
    this.pick = pick;
    return best;
  }

  /** A fighter without what can no longer matter: wounds that the enemy cannot reach, and uses with nothing to act on. */
  private canonical(who: number, fighter: number, enemy: number): number {
    const reach = critsLeft(enemy) * this.mostCrit[1 - who] + normalsLeft(enemy) * this.mostNormal[1 - who];
    const recoils = (critsLeft(fighter) + normalsLeft(fighter)) * this.mostRecoil[1 - who];
    const spare = woundsLeft(fighter) - reach - recoils - this.mostParting[1 - who] - 1;
    if (spare > 0) fighter -= spare * ONE_WOUND;
    if (!(fighter & COUNTERS)) return fighter;
    const rules = this.fighters[who];
    return (this.turnsNormals ? fighter : withoutIdleUses(rules, fighter, enemy)) & ~rules.spent.mask;
  }

  private grow(): void {
    const old = this.payoff;
    this.payoff = new Float64Array(
      Math.min(old.length * (this.states.size < 8000 ? 3 : 2), PAYOFF * (this.limit + FIRST_STATE)),
    );
    this.payoff.set(old);
    const { picks } = this;
    this.picks = new Int32Array(this.payoff.length / PAYOFF);
    this.picks.set(picks);
  }
}
