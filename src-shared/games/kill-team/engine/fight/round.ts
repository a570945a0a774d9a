import { bestPlay, type DecisionGraph } from '../../../../dice/decision-graph';
import { certain, convolve, repeat, totalChance, zeros, type Distribution } from '../../../../dice/distribution';
import { packet } from '../damage';
import { graphOf } from '../dice-step/dice-step';
import { rerollStatesOf } from '../dice-step/reroll-states';
import { critsOf, cursedOf } from '../dice-step/result';
import { RollAtOnce, stepsAtOnce } from './at-once';
import { COST } from './effort';
import { Replies, type Answers, type Entrants } from './replies';
import { fighterOf, woundsLeft } from './fighter';
import { flatLoss, PlainRound } from './plain-round';
import type { FightTable } from './table';
import type { Stance } from '../../schema';
import type { ResolvedOperative } from '../resolved-operative';
import { DEALT, ranksOf, RANKS, PAYOFF } from './stance';

/** How the attacker and the defender come to a round. */
export interface Entry {
  wounds: number[];
  stances: Stance[];
  /** Who re-rolls first, where both roll at once. Without it they roll in turn. */
  initiative?: number;
}

export type StartChances = Map<Replies, Map<number, number[]>>;

const NO_LOSS = certain(0);

/** One round between two sides: the attacker's dice, the defender's dice, damage that lands at once, then the game. */
export class Round {
  readonly graphs: DecisionGraph[];
  /** What the round is worth. */
  payoff = zeros(PAYOFF);
  /** The chance of each of the attacker's ends, and for each of those, of each of the defender's. */
  attackChances: number[] = [];
  readonly defenceChances: number[][] = [];
  /** What each of the attacker's ends is worth, once the defender has replied. Empty where both roll at once. */
  attackPayoffs: number[] = [];
  readonly plain: PlainRound | undefined;
  private readonly replies: Replies[][] = [];
  private losses?: Map<string, Distribution>;

  constructor(
    readonly sides: ResolvedOperative[],
    readonly entry: Entry,
    readonly table: FightTable,
  ) {
    this.graphs = sides.map((side) => graphOf(side));
    this.plain = table.isPlain ? new PlainRound(sides, entry.wounds, table) : undefined;
  }

  /** Where neither has a choice to make with its dice, rolling in turn comes to the same, and is quicker. */
  private get rollsAtOnce(): boolean {
    return this.entry.initiative !== undefined && !this.graphs.every(({ fixed }) => fixed);
  }

  /** What solving costs, the table aside. */
  get steps(): number {
    const [attack, defence] = this.graphs;
    // Feel No Pain gives a loss one more value for each packet. A quarter of the dice is about the average.
    const spreads = this.sides.map(({ mitigation, pool }, who) => {
      const enemy = this.sides[1 - who];
      return mitigation.pain
        ? 1 + ((enemy.offence.devastating ? enemy.pool.dice : 0) + (pool.cursed ? pool.dice : 0)) / 4
        : 1;
    });
    const starts = defence.ends.length * spreads[0] * spreads[1];
    if (this.rollsAtOnce) return stepsAtOnce(this.sides.map(rerollStatesOf)) + attack.ends.length * starts * COST.start;
    return attack.child.length + attack.ends.length * (defence.child.length + starts * COST.start);
  }

  /** What a fighter loses before any strike: to Devastating and Curse of Rot, and to damage that is no die's. */
  openingLoss(who: number, own: number, enemy: number): Distribution {
    const { offence } = this.sides[1 - who];
    const { mitigation } = this.sides[who];
    const crits = offence.devastating ? critsOf(enemy) : 0;
    const flat = flatLoss(this.sides[who], this.sides[1 - who], own);
    if (!crits && !cursedOf(own) && !flat) return NO_LOSS;
    const key = `${who} ${crits} ${cursedOf(own)} ${flat}`;
    this.losses ??= new Map();
    if (!this.losses.has(key)) {
      const packets = convolve(
        repeat(packet(mitigation, 0, offence.devastating), crits),
        repeat(packet(mitigation, 0, 1), cursedOf(own)),
      );
      this.losses.set(key, convolve(certain(flat), packets));
    }
    return this.losses.get(key)!;
  }

  fighterAt(who: number, end: number, loss: number): number {
    return fighterOf(this.table.fighters[who], end, this.entry.wounds[who] - loss);
  }

  /** What a fighter's dice can make of it by the first strike, given the crits that the enemy holds. */
  private entrantsOf(who: number, end: number, enemyCrits: number): Entrants {
    const entrants: Entrants = { numbers: [], chances: [], lost: 0 };
    this.openingLoss(who, end, enemyCrits).forEach((p, loss) => {
      if (p === 0) return;
      const fighter = this.fighterAt(who, end, loss);
      entrants.numbers.push(this.table.starts.numberOf(who, fighter));
      entrants.chances.push(p);
      entrants.lost += p * (this.entry.wounds[who] - woundsLeft(fighter));
    });
    return entrants;
  }

  private sortReplies(attack: number, defences: number[]): Replies[] {
    const byCrits: Replies[] = [];
    defences.forEach((defence, j) => {
      const crits = this.sides[1].offence.devastating ? critsOf(defence) : 0;
      const replies = (byCrits[crits] ??= new Replies(this.table, crits));
      replies.places.push(j);
      replies.entrants.push(this.entrantsOf(1, defence, attack));
    });
    return byCrits.filter(Boolean);
  }

  private repliesTo(attack: number): Replies[] {
    const crits = this.sides[0].offence.devastating ? critsOf(attack) : 0;
    if (this.replies[crits]) return this.replies[crits];
    const { replies } = this.table;
    const key = `${crits} ${this.fighterAt(1, 0, 0)} ${this.sides[1].poolKey}`;
    if (!replies.has(key)) replies.set(key, this.sortReplies(attack, this.graphs[1].ends));
    return (this.replies[crits] = replies.get(key)!);
  }

  /** Adds the chance of each start under best play to `into`: by replies, then attacking fighter, then roll. */
  addStarts(scale: number, into: StartChances): void {
    this.graphs[0].ends.forEach((attack, i) => {
      if (this.attackChances[i] === 0) return;
      const defences = this.defenceChances[i];
      for (const replies of this.repliesTo(attack)) {
        const { places } = replies;
        if (!into.has(replies)) into.set(replies, new Map());
        const rows = into.get(replies)!;
        const { numbers, chances } = this.entrantsOf(0, attack, replies.crits);
        for (let m = 0; m < numbers.length; m++) {
          if (!rows.has(numbers[m])) rows.set(numbers[m], zeros(places.length));
          const row = rows.get(numbers[m])!;
          const p = scale * this.attackChances[i] * chances[m];
          for (let j = 0; j < places.length; j++) row[j] += p * defences[places[j]];
        }
      }
    });
  }

  private noPayoffs(ends = this.graphs[1].ends): number[] {
    return zeros(ends.length * PAYOFF);
  }

  /** The payoff of each of the defender's ends, or of some, against one of the attacker's. It may reuse a list. */
  payoffsAgainst(attack: number, defences?: number[], payoffs = this.noPayoffs(defences)): number[] {
    if (this.plain) return this.plain.fill(payoffs, attack, defences ?? this.graphs[1].ends);
    for (let i = 0; i < payoffs.length; i++) payoffs[i] = 0;
    for (const replies of defences ? this.sortReplies(attack, defences) : this.repliesTo(attack)) {
      const { places } = replies;
      const { numbers, chances, lost } = this.entrantsOf(0, attack, replies.crits);
      for (let m = 0; m < numbers.length; m++) {
        const row = replies.against(numbers[m]);
        const p = chances[m];
        for (let j = 0; j < places.length; j++) {
          const to = places[j] * PAYOFF;
          const from = j * PAYOFF;
          payoffs[to] += p * row[from];
          payoffs[to + 1] += p * row[from + 1];
          payoffs[to + 2] += p * row[from + 2];
          payoffs[to + 3] += p * row[from + 3];
        }
      }
      if (lost) for (const place of places) payoffs[place * PAYOFF + DEALT + 1] += lost;
    }
    return payoffs;
  }

  /** Both fighters' dice, solved for a round that has an `initiative`. It is large, so the round does not keep it. */
  rollAtOnce(): RollAtOnce {
    const { stances, initiative } = this.entry;
    return new RollAtOnce(this.sides.map(rerollStatesOf), stances, initiative!, (attack, defences) =>
      this.payoffsAgainst(attack, defences),
    );
  }

  private solveAtOnce(): this {
    const [attacks, defences] = this.graphs.map(({ ends }) => new Map(ends.map((end, i) => [end, i])));
    const joint = this.graphs[0].ends.map(() => zeros(defences.size));
    this.payoff = this.rollAtOnce().play((p, a, b) => (joint[attacks.get(a)!][defences.get(b)!] += p));
    this.attackChances = joint.map(totalChance);
    joint.forEach((row, i) => this.defenceChances.push(row.map((p) => p && p / this.attackChances[i])));
    return this;
  }

  /** Of the attacker's pool they depend only on how many dice can fail, so many attackers share them. */
  private answers(): Answers {
    const [{ pool }, { poolKey, offence }] = this.sides;
    const { wounds } = this.entry;
    const { answers } = this.table;
    const known = answers.get(poolKey) ?? answers.set(poolKey, new Map()).get(poolKey)!;
    const key = ((offence.inflicts.length && pool.dice) * 64 + wounds[0]) * 64 + wounds[1];
    return known.get(key) ?? known.set(key, { attacks: [], chances: [], payoffs: zeros(0) }).get(key)!;
  }

  solve(): this {
    if (this.rollsAtOnce) return this.solveAtOnce();
    const answers = this.answers();
    const attacks = this.graphs[0].ends;
    const attackPayoffs = (this.attackPayoffs = this.noPayoffs(attacks));
    let payoffs: number[] | undefined;
    for (let i = 0; i < attacks.length; i++) {
      const attack = attacks[i];
      let known = answers.attacks.indexOf(attack);
      if (known < 0) {
        payoffs = this.payoffsAgainst(attack, undefined, payoffs);
        const chances = this.playDice(1, payoffs);
        known = answers.attacks.push(attack) - 1;
        answers.chances.push(chances);
        pushExpected(answers.payoffs, chances, payoffs);
        this.table.kept++;
      }
      this.defenceChances.push(answers.chances[known]);
      for (let k = 0; k < PAYOFF; k++) attackPayoffs[PAYOFF * i + k] = answers.payoffs[PAYOFF * known + k];
    }
    this.attackChances = this.playDice(0, this.attackPayoffs);
    pushExpected((this.payoff = zeros(0)), this.attackChances, this.attackPayoffs);
    return this;
  }

  private playDice(who: number, payoffs: number[]): number[] {
    const graph = this.graphs[who];
    if (graph.fixed) return graph.fixed;
    return bestPlay(graph, ranksOf(this.entry.stances[who], who, payoffs), RANKS);
  }
}

function pushExpected(into: number[], chances: number[], payoffs: number[]): void {
  let a = 0,
    b = 0,
    c = 0,
    d = 0;
  for (let i = 0, at = 0; i < chances.length; i++, at += PAYOFF) {
    const p = chances[i];
    a += p * payoffs[at];
    b += p * payoffs[at + 1];
    c += p * payoffs[at + 2];
    d += p * payoffs[at + 3];
  }
  into.push(a, b, c, d);
}
