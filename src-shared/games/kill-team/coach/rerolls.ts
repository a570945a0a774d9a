import { InputError } from '../../../base/errors';
import {
  BALANCED,
  CEASELESS,
  CRIT,
  CURSED,
  DONE,
  FREE,
  type Counts,
  type DiceStep,
  type Opening,
} from '../engine/dice-step/dice-step';
import { range } from '../../../base/lists';
import { resultName, type TableDie } from './dice';
import type { Candidate } from './judge';
import { RIGHTS, type Reroll, type Right } from './schema';

/** Re-rolling one die, or with no `reroll`, keeping them all. */
export interface RerollChoice extends Candidate {
  reroll?: Omit<Reroll, 'face'>;
}

/** Real dice part-way through their re-rolls, and the counts that the solver knows them by. */
export class RolledDice {
  constructor(
    private readonly step: DiceStep,
    private readonly opening: Opening,
    private readonly faces: number[],
    private readonly rerolls: Reroll[] = [],
  ) {}

  after(reroll: Reroll): RolledDice {
    const allowed = reroll.die < this.faces.length ? this.rightsOver(reroll.die) : [];
    if (!allowed.includes(reroll.right)) {
      const rights = allowed.map((right) => RIGHTS[right]).join(' or ') || 'no re-roll';
      throw new InputError(`${RIGHTS[reroll.right]} cannot re-roll die ${reroll.die + 1}; allowed: ${rights}`);
    }
    return new RolledDice(this.step, this.opening, this.faces, [...this.rerolls, reroll]);
  }

  get counts(): Counts {
    const counts = this.step.start(this.opening);
    counts[BALANCED] = this.balancedLeft;
    if (this.ceaselessFace) counts[CEASELESS] = 0;
    this.faces.forEach((_, die) => counts[this.slotOf(die)]++);
    return counts;
  }

  get dice(): TableDie[] {
    return this.faces.map((first, die) => {
      if (this.slotOf(die) === CURSED) return { face: first, result: 'fail', note: 'Cursed' };
      const reroll = this.rerollOf(die);
      const face = reroll?.face ?? first;
      return { face, result: resultName(this.step.results[face - 1]), note: reroll && `Was ${first}` };
    });
  }

  /** Keeping comes first, then the lowest face and the cheapest right, which is the order that breaks ties. */
  choices(): RerollChoice[] {
    const { step, faces } = this;
    const choices = new Map<string, RerollChoice>();
    const open = range(0, faces.length - 1)
      .filter((die) => this.rightsOver(die).length)
      .sort((a, b) => faces[a] - faces[b]);
    for (const die of open) {
      for (const right of this.rightsOver(die)) {
        const label = `Re-roll a ${faces[die]} with ${RIGHTS[right]}`;
        if (choices.has(label)) continue;
        const nodes = range(1, 6).map((face) => step.decide(this.after({ die, right, face }).counts));
        choices.set(label, { label, nodes, reroll: { die, right } });
      }
    }
    const mustFish =
      step.pool.policy === 'crit-fish' &&
      step.pool.relentless &&
      open.some((die) => step.results[faces[die] - 1] !== CRIT);
    const keep = { label: 'Keep these dice', nodes: [step.keep(this.counts)] };
    return [...(mustFish ? [] : [keep]), ...choices.values()];
  }

  private get balancedLeft(): number {
    return this.step.pool.balanced - this.rerolls.filter(({ right }) => right === 'balanced').length;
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

  /** A right that costs nothing is never worse than one that does, so it is the only one offered. */
  private rightsOver(die: number): Right[] {
    const { relentless, rerollOnes, ceaseless } = this.step.pool;
    const slot = this.slotOf(die);
    if (slot >= DONE) return [];
    if (slot >= FREE) return [relentless ? 'relentless' : rerollOnes && this.faces[die] === 1 ? 'ones' : 'ceaseless'];
    const rights: Right[] = ceaseless && !this.ceaselessFace ? ['ceaseless'] : [];
    return this.balancedLeft ? [...rights, 'balanced'] : rights;
  }
}
