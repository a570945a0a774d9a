import { BudgetError } from '../../../../base/errors';
import { LIMITS } from '../../../../base/limits';
import { eachSplit } from '../../../../dice/distribution';
import { DEFAULT_DICE } from '../../schema';
import { chanceToWork, edited, editFits } from '../damage';
import { critsOf, cursedOf, normalsOf, resultOf, setOf, setsUpTo } from '../dice-step/result';
import type { DamageRule, Mitigation, Offence } from '../resolved-operative';
import { spentBy } from '../spent';
import { throughBlocks } from './blocks';
import type { DamageChances } from './damage-chances';
import { damageOf, eachPick, hitOf, isCrit, largestFirst } from './hit';
import { Landing } from './landing';

export const MAX_PLANS = 200_000;

/** The rest of the Shoot, from some hits. */
type Then<T> = (hits: number[]) => T;

/** One result of a roll: what follows it, its chance, and the limited rules that it spends. */
export interface Part<T> {
  rest: T;
  p: number;
  spent: number;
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
  private readonly landing: Landing;
  private readonly solved = new Map<string, T>();
  /** By the blocked crits and the cursed dice, then by `setOf` the hits. */
  private readonly unblocked: T[][] = [];
  private through = 0;
  private readonly rows: T[][] = [];

  /** `left` is the target's wounds. */
  constructor(
    private readonly offence: Offence,
    mitigation: Mitigation,
    protected readonly left: number,
  ) {
    this.edits = [...offence.bonuses, ...mitigation.edits];
    this.landing = new Landing(offence, mitigation, this.edits, left);
    this.lastChoice = this.edits.findLastIndex((edit) => !isAutomatic(edit));
  }

  get size(): number {
    return this.solved.size + this.through;
  }

  /** A choice by the shooter, 0, or the target, 1. A tie takes the first. */
  protected abstract best(options: T[], who: number): T;
  protected abstract mixed(parts: Part<T>[]): T;
  /** Certain damage is one number. `hurts` is false when none of it can be a success's. */
  protected abstract landed(damage: number | DamageChances, hurts: boolean): T;

  /** What `resolve` has found so far for an attack result, by `slotOf` the saves. */
  rowOf(attack: number, downgraded: number): readonly (T | undefined)[] {
    return (this.rows[setOf(attack) + HIT_SETS * downgraded] ??= new Array(setsUpTo(DEFAULT_DICE)));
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
    const options = new Array<T>(ways.length);
    for (let i = 0; i < ways.length; i++) options[i] = this.afterBlocks(ways[i], crits, cursed);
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
    const { crit, normal } = this.offence;
    const hits = new Array<number>(critsOf(through) + normalsOf(through));
    for (let i = 0; i < hits.length; i++) hits[i] = i < critsOf(through) ? hitOf(crit, true) : hitOf(normal, false);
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
      return this.landed(
        this.landing.damageOf(stage, hits, blockedCrits, cursed),
        !cursed || this.hurts(hits, blockedCrits),
      );
    return this.edit(stage, hits, blockedCrits, cursed);
  }

  private edit(stage: number, hits: number[], blockedCrits: number, cursed: number): T {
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
    const { hits, chances } = this.landing.resultsOf(stage, picked[0]);
    const alike = picked.lastIndexOf(picked[0]) + 1;
    eachSplit(alike, chances, (counts, q) => {
      const next = settled.slice();
      for (let i = 0; i < hits.length; i++) for (let n = 0; n < counts[i]; n++) next.push(hits[i]);
      this.eachRoll(stage, picked.slice(alike), next, p * q, visit);
    });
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
}
