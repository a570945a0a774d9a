import { range } from '../../../../base/lists';
import type { NamedClause } from '../../effects/clauses';
import {
  BALANCED,
  CEASELESS,
  CURSED,
  DONE,
  FORCED,
  FREE,
  type Counts,
  type DiceStep,
  type Opening,
} from '../dice-step/dice-step';
import { CRIT, NORMAL } from '../dice-step/pool';
import { copiesOf, type RealDie } from './dice';
import { bestFirst, type Candidate, type Figures, type Payoff, type Valued } from './ranking';

/** Each kind of right to re-roll, and the rule that usually gives it. Notes store these keys. */
export const RIGHTS = {
  relentless: 'Relentless',
  ones: 'Re-roll 1s',
  ceaseless: 'Ceaseless',
  balanced: 'Balanced',
  forced: 'A forced re-roll',
} as const;
export type Right = keyof typeof RIGHTS;

const EDITS_FOR: Record<Right, string[]> = {
  relentless: ['any'],
  ones: ['ones', 'face'],
  ceaseless: ['one-result'],
  balanced: ['one'],
  forced: ['force'],
};

/** A re-roll that was made: `die` is a place among the rolled dice, and `face` is what came up. */
export interface Reroll {
  die: number;
  right: Right;
  face: number;
}

/** Re-rolling one die under the named rule, or with no `reroll`, keeping them all. */
export interface RerollOption {
  reroll?: { die: number; right: Right; rule: string };
}

/** Real dice part-way through their re-rolls. It never changes: `after` gives the next. */
export class RolledDice<F extends Figures> {
  /** `step` is the one of `plain.ways` that is played, once a die is re-rolled. */
  constructor(
    private readonly plain: DiceStep,
    private readonly step: DiceStep,
    private readonly clauses: NamedClause[],
    private readonly payoff: Payoff<F>,
    private readonly opening: Opening,
    readonly faces: number[],
    private readonly rerolls: Reroll[] = [],
  ) {}

  /** The unrolled dice, then the rolled ones. */
  get dice(): RealDie[] {
    const rolled = this.faces.map((first, die): RealDie => {
      if (this.slotOf(die) === CURSED) return { face: first, result: 'fail', cursed: true };
      const reroll = this.rerollOf(die);
      const face = reroll?.face ?? first;
      const result = this.step.results[face - 1];
      return { face, result: result >= CRIT ? 'crit' : result === NORMAL ? 'normal' : 'fail', was: reroll && first };
    });
    return [
      ...copiesOf(this.opening.crits, { result: 'crit', automatic: true }),
      ...copiesOf(this.opening.locked, { result: 'normal', locked: true }),
      ...rolled,
    ];
  }

  /** How many dice Curse of Rot has turned into damage. */
  get cursed(): number {
    return this.counts[CURSED];
  }

  /** Whether a re-roll that the enemy forces is still to be made. */
  get isForced(): boolean {
    return this.counts[FORCED] > 0;
  }

  /** Whether the dice cannot be kept yet, for that or for the habit of fishing. */
  get mustReroll(): boolean {
    const { step, faces } = this;
    const isFished = (face: number, die: number): boolean =>
      step.results[face - 1] < CRIT && this.rightsOver(die).length > 0;
    return this.isForced || (step.fishing && faces.some(isFished));
  }

  /** What the re-rolls so far have spent (spent.ts). */
  get spent(): number {
    const { priced } = this.step.pool;
    return this.taken.spent | (priced[priced.length - this.balancedLeft - 1] ?? 0);
  }

  /** Where these dice are in the step's graph, once every face is known. */
  get node(): number {
    return this.step.decide(this.counts);
  }

  /** What may re-roll a die. A right that costs nothing is never worse than one that does, so it is the only one offered. */
  rightsOver(die: number): Right[] {
    if (die >= this.faces.length) return [];
    const { relentless, freeFaces, ceaseless } = this.step.pool;
    const slot = this.slotOf(die);
    if (this.counts[FORCED]) return slot === FORCED ? ['forced'] : [];
    if (slot >= DONE) return [];
    if (slot >= FREE) return [relentless ? 'relentless' : freeFaces.includes(this.faces[die]) ? 'ones' : 'ceaseless'];
    const rights: Right[] = ceaseless && !this.ceaselessFace ? ['ceaseless'] : [];
    return this.balancedLeft ? [...rights, 'balanced'] : rights;
  }

  /** The name of the rule behind the next use of a right on a die. Rules with a limit are spent last. */
  ruleFor(right: Right, die: number): string {
    const face = this.faces[die];
    const names = this.clauses
      .toSorted((a, b) => Number(Boolean(a.limit)) - Number(Boolean(b.limit)))
      .flatMap(({ edit, name, uses = 1 }) => {
        if (edit.kind !== 'reroll' || !EDITS_FOR[right].includes(edit.right)) return [];
        return (edit.right === 'ones' ? 1 : (edit.face ?? face)) === face ? Array<string>(uses).fill(name) : [];
      });
    return names[right === 'balanced' ? this.balancedUsed : 0] ?? RIGHTS[right];
  }

  /** The dice after a re-roll that `rightsOver` allows. */
  after(reroll: Reroll): RolledDice<F> {
    return new RolledDice(this.plain, this.step, this.clauses, this.payoff, this.opening, this.faces, [
      ...this.rerolls,
      reroll,
    ]);
  }

  /** Once every face is known: best first. A tie goes to keeping, then to the lowest face and the cheapest right. */
  options(): (RerollOption & Valued<F>)[] {
    const { step, faces } = this;
    const rerolls = new Map<string, Candidate<RerollOption>>();
    const open = range(0, faces.length - 1)
      .filter((die) => this.rightsOver(die).length)
      .sort((a, b) => faces[a] - faces[b]);
    for (const die of open) {
      for (const right of this.rightsOver(die)) {
        const alike = `${faces[die]} ${right}`;
        if (rerolls.has(alike)) continue;
        const nodes = range(1, 6).map((face) => step.decide(this.after({ die, right, face }).counts));
        rerolls.set(alike, { option: { reroll: { die, right, rule: this.ruleFor(right, die) } }, nodes });
      }
    }
    const keep = { option: {}, nodes: [this.taken.keep(this.counts)] };
    return bestFirst<RerollOption, F>(
      step.graph,
      [...(this.mustReroll ? [] : [keep]), ...rerolls.values()],
      this.payoff,
    );
  }

  /** The counts that the solver knows these dice by. */
  get counts(): Counts {
    const counts = this.step.start(this.opening);
    counts[BALANCED] = this.balancedLeft;
    if (this.ceaselessFace) counts[CEASELESS] = 0;
    this.faces.forEach((_, die) => counts[this.slotOf(die)]++);
    return counts;
  }

  private get taken(): DiceStep {
    return this.rerolls.length ? this.step : this.plain;
  }

  private get balancedUsed(): number {
    return this.rerolls.filter(({ right }) => right === 'balanced').length;
  }

  private get balancedLeft(): number {
    return this.step.pool.balanced + this.step.pool.priced.length - this.balancedUsed;
  }

  private get ceaselessFace(): number | undefined {
    const first = this.rerolls.find(({ right }) => right === 'ceaseless');
    return first && this.faces[first.die];
  }

  private rerollOf(die: number): Reroll | undefined {
    return this.rerolls.find((reroll) => reroll.die === die);
  }

  private slotOf(die: number): number {
    const { step } = this;
    const reroll = this.rerollOf(die);
    if (reroll) return DONE + step.results[reroll.face - 1];
    const face = this.faces[die];
    const slot = step.slotOf(face);
    return slot < FREE && face === this.ceaselessFace ? FREE + step.results[face - 1] : slot;
  }
}
