import { BudgetError } from '../../../../base/errors';
import { LIMITS } from '../../../../base/limits';
import {
  addAt,
  addScaled,
  between,
  certain,
  convolve,
  eachSplit,
  mapValues,
  zeros,
  type Distribution,
} from '../../../../dice/distribution';
import { rollOf } from '../../../../dice/expression';
import { applyEdit, chanceToWork, edited, editFits, packet } from '../damage';
import { critsOf, cursedOf, normalsOf, resultOf, setOf, setsUpTo } from '../dice-step/result';
import type { DamageRule, Mitigation, Offence } from '../resolved-operative';
import { spentBy } from '../spent';
import { throughBlocks } from './blocks';
import { partFor, type DamageChances } from './damage-chances';
import { damageOf, eachPick, hitOf, isCrit, largestFirst } from './hit';

/** After damage or a crit, a target that lives loses all its wounds if 2D6 come to more than it has. */
function afterBanishing(chances: Distribution, left: number, crit: boolean): Distribution {
  const after = zeros(0);
  chances.forEach((p, dealt) => {
    const banished = dealt < left && (dealt || crit) ? between(rollOf('2D6'), left - dealt + 1) : 0;
    addAt(after, dealt, p * (1 - banished));
    if (banished) addAt(after, left, p * banished);
  });
  return after;
}

export const MAX_PLANS = 200_000;

/** The rest of the Shoot, from some hits. */
type Then<T> = (hits: number[]) => T;

/** One result of a roll: what follows it, its chance, and the limited rules that it spends. */
export interface Part<T> {
  rest: T;
  p: number;
  spent: number;
}

interface Results {
  hits: number[];
  chances: number[];
}

/** The chances of some damage, counted from the least that it can be. */
interface Spread {
  least: number;
  chances: Distribution;
}

function spreadOf(damage: Distribution): Spread {
  const least = damage.findIndex(Boolean);
  return { least, chances: damage.slice(least, damage.findLastIndex(Boolean) + 1) };
}

/** An edit that is made to every die that it fits leaves nothing to choose, and ties no die to another. */
const isAutomatic = ({ optional, retry, uses, spends }: DamageRule): boolean =>
  !optional && !retry && !spends && uses >= LIMITS.attackDice;

const HIT_SETS = setsUpTo(LIMITS.attackDice);
const SAVE_SETS = setsUpTo(LIMITS.defenceDice);

/** Where a result of the defence dice is in a row. */
export const slotOf = (saves: number): number => setOf(saves) + SAVE_SETS * cursedOf(saves);

/** What follows a Shoot's saves: blocks, each damage edit in turn, then the rolls. A subclass says what each comes to. */
export abstract class DamageStep<T> {
  private readonly edits: DamageRule[];
  /** The edits after this one are all automatic. */
  private readonly lastChoice: number;
  private readonly results: Results[][] = [];
  private readonly spreads: Spread[][] = [];
  private readonly solved = new Map<string, T>();
  /** By the blocked crits and the cursed dice, then by `setOf` the hits. */
  private readonly unblocked: T[][] = [];
  private through = 0;
  private readonly rows: T[][] = [];
  private curse?: Spread;

  /** `left` is the target's wounds. */
  constructor(
    private readonly offence: Offence,
    private readonly mitigation: Mitigation,
    protected readonly left: number,
  ) {
    this.edits = [...offence.bonuses, ...mitigation.edits];
    this.lastChoice = this.edits.findLastIndex((edit) => !isAutomatic(edit));
  }

  get size(): number {
    return this.solved.size + this.through;
  }

  /** A choice by the shooter, 0, or the target, 1. A tie takes the first. */
  protected abstract best(options: T[], who: number): T;
  protected abstract mixed(parts: Part<T>[]): T;
  /** `hurts` is false when none of it can be a success's. */
  protected abstract landed(damage: DamageChances, hurts: boolean): T;

  /** What `resolve` has found so far for an attack result, by `slotOf` the saves. */
  rowOf(attack: number, downgraded: number): readonly (T | undefined)[] {
    return (this.rows[setOf(attack) + HIT_SETS * downgraded] ??= []);
  }

  /** The damage after the defender's best blocks. `downgraded` crits become normals, once they have dealt their Devastating. */
  resolve(attack: number, saves: number, downgraded: number): T {
    const row = this.rowOf(attack, downgraded) as T[];
    return (row[slotOf(saves)] ??= this.block(attack, saves, downgraded));
  }

  private block(attack: number, saves: number, downgraded: number): T {
    const crits = critsOf(attack);
    const cursed = cursedOf(saves);
    const ways = throughBlocks(resultOf(crits - downgraded, normalsOf(attack) + downgraded), saves);
    if (ways.length === 1) return this.afterBlocks(ways[0], crits, cursed);
    const options: T[] = [];
    for (const hits of ways) options.push(this.afterBlocks(hits, crits, cursed));
    return this.best(options, 1);
  }

  /** The damage from the result that got `through`, of an attack that had `crits`. A blocked crit still deals its Devastating. */
  afterBlocks(through: number, crits: number, cursed: number): T {
    const { devastating, banishes } = this.offence;
    const blockedCrits = devastating || banishes ? crits - critsOf(through) : 0;
    const known = (this.unblocked[blockedCrits + (LIMITS.attackDice + 1) * cursed] ??= []);
    return (known[setOf(through)] ??= this.unblock(through, blockedCrits, cursed));
  }

  private unblock(through: number, blockedCrits: number, cursed: number): T {
    const hits: number[] = [];
    for (let i = 0; i < critsOf(through); i++) hits.push(hitOf(this.offence.crit, true));
    for (let i = 0; i < normalsOf(through); i++) hits.push(hitOf(this.offence.normal, false));
    this.through++;
    return this.solve(0, largestFirst(hits), blockedCrits, cursed);
  }

  private from(stage: number, hits: number[], blockedCrits: number, cursed: number): T {
    const key = String.fromCharCode(stage, blockedCrits, cursed, ...largestFirst(hits));
    let damage = this.solved.get(key);
    if (damage === undefined) {
      this.solved.set(key, (damage = this.solve(stage, hits, blockedCrits, cursed)));
      if (this.solved.size > MAX_PLANS)
        throw new BudgetError('The damage step', 'Use fewer dice or fewer damage effects.');
    }
    return damage;
  }

  private solve(stage: number, hits: number[], blockedCrits: number, cursed: number): T {
    // With Curse of Rot, whether the hits dealt any of the damage is known only after the last edit.
    if (cursed ? stage === this.edits.length : stage > this.lastChoice)
      return this.landed(this.land(stage, hits, blockedCrits, cursed), !cursed || this.hurts(hits, blockedCrits));
    const then: Then<T> = (next) => this.from(stage + 1, next, blockedCrits, cursed);
    return this.edits[stage].retry ? this.tryInTurn(stage, hits, then) : this.place(stage, hits, then);
  }

  private ownerOf(stage: number): number {
    return stage < this.offence.bonuses.length ? 0 : 1;
  }

  /** The owner of an edit picks its dice, then its rolls are made. */
  private place(stage: number, hits: number[], then: Then<T>): T {
    const edit = this.edits[stage];
    const fitting = hits.filter((hit) => editFits(edit, isCrit(hit), damageOf(hit)));
    const others = hits.filter((hit) => !fitting.includes(hit));
    const most = Math.min(edit.uses, fitting.length);
    const options: T[] = [];
    eachPick(fitting, edit.optional ? 0 : most, most, (picked, left) => {
      const spent = picked.length ? spentBy(this.ownerOf(stage), edit.spends) : 0;
      const parts: Part<T>[] = [];
      this.eachRoll(stage, picked, others.concat(left), 1, (next, p) => parts.push({ rest: then(next), p, spent }));
      options.push(parts.length === 1 && !spent ? parts[0].rest : this.mixed(parts));
    });
    return this.best(options, this.ownerOf(stage));
  }

  /** Visits all that an edit can make of the hits `picked`, together with those that are `settled`. */
  private eachRoll(
    stage: number,
    picked: number[],
    settled: number[],
    p: number,
    visit: (hits: number[], p: number) => void,
  ): void {
    if (!picked.length) return visit(settled, p);
    const { hits, chances } = this.resultsOf(stage, picked[0]);
    const alike = picked.lastIndexOf(picked[0]) + 1;
    eachSplit(alike, chances, (counts, q) => {
      const next = settled.slice();
      for (let i = 0; i < hits.length; i++) for (let n = 0; n < counts[i]; n++) next.push(hits[i]);
      this.eachRoll(stage, picked.slice(alike), next, p * q, visit);
    });
  }

  /** What an edit can make of one hit. */
  private resultsOf(stage: number, hit: number): Results {
    const known = (this.results[stage] ??= [])[hit];
    if (known) return known;
    const results: Results = { hits: [], chances: [] };
    applyEdit(this.edits[stage], damageOf(hit), this.offence).forEach((chance, damage) => {
      if (!chance) return;
      results.hits.push(hitOf(damage, isCrit(hit)));
      results.chances.push(chance);
    });
    return (this.results[stage][hit] = results);
  }

  /** An edit that is used up only when its roll works is tried on each die that it fits, the largest first. */
  private tryInTurn(stage: number, hits: number[], then: Then<T>): T {
    const edit = this.edits[stage];
    const works = chanceToWork(edit);
    const parts: Part<T>[] = [];
    let untried = 1;
    hits.forEach((hit, i) => {
      if (!editFits(edit, isCrit(hit), damageOf(hit))) return;
      edited(edit, damageOf(hit), this.offence).forEach((p, damage) => {
        const spent = spentBy(this.ownerOf(stage), edit.spends);
        if (p) parts.push({ rest: then(hits.with(i, hitOf(damage, isCrit(hit)))), p: untried * works * p, spent });
      });
      untried *= 1 - works;
    });
    const unedited = then([...hits]);
    const d = this.mixed([...parts, { rest: unedited, p: untried, spent: 0 }]);
    return edit.optional ? this.best([unedited, d], this.ownerOf(stage)) : d;
  }

  private hurts(hits: number[], blockedCrits: number): boolean {
    return hits.some(damageOf) || (this.offence.devastating > 0 && (blockedCrits > 0 || hits.some(isCrit)));
  }

  /** One hit after the edits from `stage` on, which are automatic, and Feel No Pain. A crit brings its Devastating. */
  private spreadFrom(stage: number, hit: number): Spread {
    const known = (this.spreads[stage] ??= [])[hit];
    if (known) return known;
    const edit = this.edits.at(stage);
    let damage = zeros(0);
    if (!edit) damage = packet(this.mitigation, damageOf(hit), isCrit(hit) ? this.offence.devastating : 0);
    else if (!editFits(edit, isCrit(hit), damageOf(hit))) return this.spreadFrom(stage + 1, hit);
    else {
      const { hits, chances } = this.resultsOf(stage, hit);
      hits.forEach((next, i) => {
        const rest = this.spreadFrom(stage + 1, next);
        addScaled(damage, rest.chances, chances[i], rest.least);
      });
    }
    return (this.spreads[stage][hit] = spreadOf(damage));
  }

  /** The hits, Devastating and Curse of Rot, each a packet of its own, and then the rules about the whole of the damage. */
  private land(stage: number, hits: number[], blockedCrits: number, cursed: number): DamageChances {
    const { mitigation } = this;
    const packets = hits.map((hit) => this.spreadFrom(stage, hit));
    for (let i = 0; i < blockedCrits; i++) packets.push(this.spreadFrom(this.edits.length, hitOf(0, true)));
    for (let i = 0; i < cursed; i++) packets.push((this.curse ??= spreadOf(packet(mitigation, 0, 1))));
    let least = 0;
    let spread = certain(0);
    for (const each of packets) {
      least += each.least;
      if (each.chances.length > 1) spread = convolve(each.chances, spread);
    }
    const chances = zeros(least + spread.length);
    addScaled(chances, spread, 1, least);
    const { mostLost } = mitigation;
    const damage = this.survived(mostLost ? mapValues(chances, (dealt) => Math.min(dealt, mostLost)) : chances);
    if (!this.offence.banishes) return damage;
    const crit = blockedCrits > 0 || hits.some(isCrit);
    return damage.map(({ spent, chances }) => ({ spent, chances: afterBanishing(chances, this.left, crit) }));
  }

  private survived(chances: Distribution): DamageChances {
    const { survive } = this.mitigation;
    const { left } = this;
    if (!survive || !left || chances.length <= left) return [{ spent: 0, chances }];
    const damage = [{ spent: 0, chances: chances.slice(0, left) }];
    addAt(partFor(damage, spentBy(1, survive.spends)), left - 1, between(chances, left));
    return damage;
  }
}
