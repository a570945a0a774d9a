import { range } from '../../../../base/lists';
import { bestPlay, type DecisionGraph } from '../../../../dice/decision-graph';
import { addAt, TIE, zeros } from '../../../../dice/distribution';
import { graphOf } from '../dice-step/dice-step';
import { critsOf, resultOf, setOf, spentOf } from '../dice-step/result';
import { UNLIMITED, type Mitigation, type Offence, type ResolvedOperative } from '../resolved-operative';
import { spentBy } from '../spent';
import { addDamage, type DamageChances } from './damage-chances';
import { slotOf } from './damage-step';
import { addShot, leadOf, type RolledShot, type Shot, type ShotDamage } from './shot-damage';

export const defenceDice = ({ piercing, piercingCrits }: Offence, target: ResolvedOperative, attack: number): number =>
  Math.max(0, target.pool.dice - Math.max(piercing, critsOf(attack) ? piercingCrits : 0));

/** How many crits a target may make normals before it rolls, none first: all if it has no limit, or else as many as it likes. */
export function downgradesOf({ downgrade }: Mitigation, attack: number): { downgraded: number; spends: number }[] {
  const most = Math.min(downgrade?.uses ?? 0, critsOf(attack));
  const counts = downgrade?.uses === UNLIMITED && most ? [0, most] : range(0, most);
  return counts.map((downgraded) => ({ downgraded, spends: downgraded && downgrade!.spends }));
}

/** How some defence dice are best played against each attack result, by `setOf` that. */
class Replies {
  /** The results that the dice can end on, as `slotOf` gives them. */
  readonly slots: number[];
  /** The chance of each of those. Nothing for an attack result that has not been met. */
  readonly chances: (number[] | undefined)[] = [];
  readonly scores = zeros(0);
  /** How many of the shooter's crits the target makes normals. */
  readonly downgraded: number[] = [];

  constructor(readonly saves: number[]) {
    this.slots = saves.map(slotOf);
  }

  set(at: number, chances: number[], score: number, downgraded: number): void {
    while (this.scores.length <= at) {
      this.chances.push(undefined);
      this.scores.push(0);
      this.downgraded.push(0);
    }
    this.chances[at] = chances;
    this.scores[at] = score;
    this.downgraded[at] = downgraded;
  }
}

/** What weapons of the same damage share against targets that soften it alike. */
export interface Shared {
  shots: ShotDamage;
  /** By the `ends` of the defence dice's graph. Attacks and Hit play no part. */
  replies: Map<number[], Replies>;
}

const repliesOf = (known: Shared['replies'], { ends }: DecisionGraph): Replies =>
  known.get(ends) ?? known.set(ends, new Replies(ends)).get(ends)!;

// Scratch space for the scores of a graph's ends.
const attackScores = zeros(0);
const saveScores = zeros(0);
/** The chance of each certain damage while a volley is added up, and otherwise zeros. */
const dealt = zeros(0);

/** A target as one weapon meets it. */
export class Defence {
  readonly shots: ShotDamage;
  /** Against no crit, and against any. */
  private readonly graphs: DecisionGraph[];
  private readonly replies: Replies[];
  /** Either side has limited rules to keep for a later attack. */
  private readonly tracked: boolean;

  constructor(
    private readonly offence: Offence,
    private readonly target: ResolvedOperative,
    { shots, replies }: Shared,
  ) {
    this.shots = shots;
    this.tracked = offence.tracked + target.offence.tracked > 0;
    const usual = graphOf(target, this.diceAgainst(0));
    const pierced = offence.piercingCrits ? graphOf(target, this.diceAgainst(resultOf(1, 0))) : usual;
    this.graphs = [usual, pierced];
    this.replies = [repliesOf(replies, usual), repliesOf(replies, pierced)];
  }

  diceAgainst(attack: number): number {
    return defenceDice(this.offence, this.target, attack);
  }

  /** What the attacker can expect from an attack result, against the best reply. */
  scoreOf(attack: number): number {
    return this.repliesTo(attack).scores[setOf(attack)];
  }

  downgradedOf(attack: number): number {
    return this.repliesTo(attack).downgraded[setOf(attack)];
  }

  /** What an attack result comes to after these saves. */
  shotAfter(attack: number, saves: number): Shot {
    return this.shots.resolve(attack, saves, this.downgradedOf(attack));
  }

  /** The replies that hold the one to this attack result. */
  private repliesTo(attack: number): Replies {
    const side = critsOf(attack) ? 1 : 0;
    const replies = this.replies[side];
    if (!replies.chances[setOf(attack)]) this.solve(attack, this.graphs[side], replies);
    return replies;
  }

  private solve(attack: number, graph: DecisionGraph, replies: Replies): void {
    const chances = this.play(attack, graph, 0);
    replies.set(setOf(attack), chances, this.scoreWith(chances), 0);
    if (this.target.mitigation.downgrade) this.tryDowngrades(attack, graph, replies);
  }

  private tryDowngrades(attack: number, graph: DecisionGraph, replies: Replies): void {
    const at = setOf(attack);
    for (const { downgraded } of downgradesOf(this.target.mitigation, attack).slice(1)) {
      const chances = this.play(attack, graph, downgraded);
      const score = this.scoreWith(chances);
      let gap = score - replies.scores[at];
      if (Math.abs(gap) <= TIE)
        gap =
          this.leadOf(attack, graph.ends, chances, downgraded) -
          this.leadOf(attack, graph.ends, replies.chances[at]!, replies.downgraded[at]);
      if (gap < -TIE) replies.set(at, chances, score, downgraded);
    }
  }

  /** The chance of each of the defence dice's ends under best play. */
  private play(attack: number, graph: DecisionGraph, downgraded: number): number[] {
    const { shots, tracked } = this;
    const { ends } = graph;
    const row = shots.rowOf(attack, downgraded);
    const width = tracked ? 2 : 1;
    for (let i = 0; i < ends.length; i++) {
      const shot = row[slotOf(ends[i])] ?? shots.resolve(attack, ends[i], downgraded);
      saveScores[width * i] = -shots.scoreOf(shot);
      if (tracked) saveScores[width * i + 1] = -leadOf(shot, this.spentBy(ends[i], downgraded));
    }
    return bestPlay(graph, saveScores, width);
  }

  /** The attacker's score from what `play` has just given. */
  private scoreWith(chances: number[]): number {
    const width = this.tracked ? 2 : 1;
    let score = 0;
    for (let i = 0; i < chances.length; i++) score -= chances[i] * saveScores[width * i];
    return score;
  }

  private spentBy(saves: number, downgraded: number): number {
    return spentBy(1, spentOf(saves) | (downgraded && this.target.mitigation.downgrade!.spends));
  }

  /** What settles a tie between attack results, or between replies to one. */
  private leadOf(attack: number, saves: number[], chances: number[], downgraded: number): number {
    return saves.reduce((lead, end, i) => {
      const shot = this.shots.resolve(attack, end, downgraded);
      return lead + chances[i] * leadOf(shot, spentOf(attack) | this.spentBy(end, downgraded));
    }, 0);
  }

  /** The chance of each of `graph.ends` when the shooter plays best against this target. */
  attackChances(graph: DecisionGraph): number[] {
    if (graph.fixed) return graph.fixed;
    const { tracked } = this;
    const { ends } = graph;
    const width = tracked ? 2 : 1;
    for (let i = 0; i < ends.length; i++) {
      const { scores, saves, chances, downgraded } = this.repliesTo(ends[i]);
      const at = setOf(ends[i]);
      attackScores[width * i] = scores[at];
      if (tracked) attackScores[width * i + 1] = this.leadOf(ends[i], saves, chances[at]!, downgraded[at]);
    }
    return bestPlay(graph, attackScores, width);
  }

  /** The damage of some attack results, each with its chance. Most pairs of results end on the same few shots, so each is added only once. */
  damageAfter(attacks: number[], attackChances: number[]): DamageChances {
    // Every reply is solved first, since a refusal must not leave a sum half made.
    for (let a = 0; a < attacks.length; a++) if (attackChances[a] > 0) this.repliesTo(attacks[a]);
    const { shots, tracked } = this;
    const damage: DamageChances = [];
    const rolled: RolledShot[] = [];
    addAt(dealt, shots.mostCertain, 0);
    for (let a = 0; a < attacks.length; a++) {
      const attackChance = attackChances[a];
      if (attackChance === 0) continue;
      const attack = attacks[a];
      const replies = this.replies[critsOf(attack) ? 1 : 0];
      const { saves, slots } = replies;
      const chances = replies.chances[setOf(attack)]!;
      const downgraded = replies.downgraded[setOf(attack)];
      const row = shots.rowOf(attack, downgraded);
      for (let i = 0; i < slots.length; i++) {
        const p = attackChance * chances[i];
        const shot = row[slots[i]]!;
        const spent = tracked ? spentOf(attack) | this.spentBy(saves[i], downgraded) : 0;
        if (typeof shot === 'number' && !spent) dealt[shot] += p;
        else if (p === 0) continue;
        else if (typeof shot === 'number' || spent) addShot(damage, shot, p, spent);
        else {
          if (shot.weight === 0) rolled.push(shot);
          shot.weight += p;
        }
      }
    }
    let length = shots.mostCertain + 1;
    while (length && dealt[length - 1] === 0) length--;
    if (length) damage.push({ spent: 0, chances: dealt.slice(0, length) });
    for (let d = 0; d < length; d++) dealt[d] = 0;
    for (const shot of rolled) {
      addDamage(damage, shot.damage, shot.weight);
      shot.weight = 0;
    }
    return damage;
  }
}
