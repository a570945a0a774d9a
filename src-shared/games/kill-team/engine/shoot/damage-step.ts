import { BudgetError } from '../../../../base/errors';
import { LIMITS } from '../../../../base/limits';
import { product, range, sum } from '../../../../base/lists';
import {
  addAt,
  addScaled,
  between,
  eachSplit,
  mapValues,
  repeat,
  zeros,
  type Distribution,
} from '../../../../dice/distribution';
import { rollOf } from '../../../../dice/expression';
import { applyEdit, chanceToWork, edited, editFits, feelsNoPain } from '../damage';
import { resultOf } from '../dice-step/result';
import type { DamageRule, Mitigation, Offence } from '../resolved-operative';
import { spentBy } from '../spent';
import { eachBlock } from './blocks';
import { partFor, type DamageChances } from './damage-chances';
import { damageOf, hitOf, isCrit } from './hit';

/** After damage or a crit, a target that lives loses all its wounds if 2D6 come to more than it has. */
function afterBanishing(chances: Distribution, left: number, crit: boolean): Distribution {
  const after: Distribution = [];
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

/** What follows a Shoot's saves: blocks, each damage edit in turn, then the rolls. A subclass says what each comes to. */
export abstract class DamageStep<T> {
  private readonly edits: DamageRule[];
  private readonly results: Results[][] = [];
  private readonly solved = new Map<string, T>();
  private readonly unblocked = new Map<number, T>();
  private readonly blocked = new Map<number, T>();

  /** `left` is the target's wounds. */
  constructor(
    private readonly offence: Offence,
    private readonly mitigation: Mitigation,
    protected readonly left: number,
  ) {
    this.edits = [...offence.bonuses, ...mitigation.edits];
  }

  get size(): number {
    return this.solved.size;
  }

  /** A choice by the shooter, 0, or the target, 1. A tie takes the first. */
  protected abstract best(options: T[], who: number): T;
  protected abstract mixed(parts: Part<T>[]): T;
  /** `hurts` is whether a success deals any of it, before Feel No Pain. */
  protected abstract landed(damage: DamageChances, hurts: boolean): T;

  /** The damage after the defender's best blocks. `downgraded` of the normals were crits, and have dealt their Devastating. */
  resolve(crits: number, normals: number, critSaves: number, saves: number, cursed: number, downgraded = 0): T {
    const key = resultOf(crits, normals, cursed) | (resultOf(critSaves, saves, downgraded) << 12);
    const known = this.blocked.get(key);
    if (known) return known;
    const options: T[] = [];
    eachBlock(crits, normals, saves, critSaves, (c, n) =>
      options.push(this.afterBlocks(c, n, crits - c + downgraded, cursed)),
    );
    return this.blocked.set(key, this.best(options, 1)).get(key)!;
  }

  /** The damage from the hits that got through. A blocked crit still deals its Devastating. */
  afterBlocks(crits: number, normals: number, blockedCrits: number, cursed: number): T {
    const key = resultOf(crits, normals, cursed) * (LIMITS.attackDice + 1) + blockedCrits;
    const known = this.unblocked.get(key);
    if (known) return known;
    const { crit, normal } = this.offence;
    const hits = [
      ...Array<number>(crits).fill(hitOf(crit, true)),
      ...Array<number>(normals).fill(hitOf(normal, false)),
    ];
    return this.unblocked.set(key, this.from(0, hits, blockedCrits, cursed)).get(key)!;
  }

  private from(stage: number, hits: number[], blockedCrits: number, cursed: number): T {
    hits.sort((a, b) => b - a);
    const key = String.fromCharCode(stage, blockedCrits, cursed, ...hits);
    let d = this.solved.get(key);
    if (!d) {
      const then: Then<T> = (next) => this.from(stage + 1, next, blockedCrits, cursed);
      if (stage === this.edits.length)
        d = this.landed(this.land(hits, blockedCrits, cursed), this.hurts(hits, blockedCrits));
      else d = this.edits[stage].retry ? this.tryInTurn(stage, hits, then) : this.place(stage, hits, then);
      if (this.solved.set(key, d).size > MAX_PLANS)
        throw new BudgetError('The damage step', 'Use fewer dice or fewer damage effects.');
    }
    return d;
  }

  private ownerOf(stage: number): number {
    return stage < this.offence.bonuses.length ? 0 : 1;
  }

  /** The owner of an edit picks its dice, then its rolls are made. */
  private place(stage: number, hits: number[], then: Then<T>): T {
    const edit = this.edits[stage];
    const kinds = [...new Set(hits)];
    const held = kinds.map((kind) => hits.filter((hit) => hit === kind).length);
    const fitting = kinds.map((kind, i) => (editFits(edit, isCrit(kind), damageOf(kind)) ? held[i] : 0));
    const most = Math.min(edit.uses, sum(fitting));
    const plans = product(fitting.map((n) => range(0, n))).filter(
      (plan) => sum(plan) === most || (edit.optional && sum(plan) < most),
    );
    const resultsOf = kinds.map((kind) => this.resultsOf(stage, kind));
    const options = plans.map((plan) => {
      const parts: Part<T>[] = [];
      const spent = sum(plan) ? spentBy(this.ownerOf(stage), edit.spends) : 0;
      const rollKind = (i: number, settled: number[], p: number): void => {
        if (i === kinds.length) return void parts.push({ rest: then(settled), p, spent });
        const results = resultsOf[i];
        eachSplit(plan[i], results.chances, (counts, q) => {
          const next = settled.slice();
          for (let n = plan[i]; n < held[i]; n++) next.push(kinds[i]);
          counts.forEach((count, r) => {
            for (let n = 0; n < count; n++) next.push(results.hits[r]);
          });
          rollKind(i + 1, next, p * q);
        });
      };
      rollKind(0, [], 1);
      return this.mixed(parts);
    });
    return this.best(options, this.ownerOf(stage));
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

  /** Devastating and Curse of Rot, with Feel No Pain on each packet, and then the rules about the whole of the damage. */
  private land(hits: number[], blockedCrits: number, cursed: number): DamageChances {
    const { mitigation } = this;
    const { devastating } = this.offence;
    // Feel No Pain takes 1 from a packet or nothing, so only the number of its rolls matters.
    let total = blockedCrits * devastating + cursed;
    let rolls =
      Number(feelsNoPain(mitigation, 0, devastating)) * blockedCrits + Number(feelsNoPain(mitigation, 0, 1)) * cursed;
    for (const hit of hits) {
      const other = isCrit(hit) ? devastating : 0;
      total += damageOf(hit) + other;
      rolls += Number(feelsNoPain(mitigation, damageOf(hit), other));
    }
    const chances = zeros(total + 1);
    addScaled(chances, repeat([mitigation.pain, 1 - mitigation.pain], rolls), 1, total - rolls);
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
