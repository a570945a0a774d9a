import { InputError } from '../../../base/errors';
import { sum } from '../../../base/lists';
import { addAt, type Distribution } from '../../../dice/distribution';
import { endingsOf } from '../engine/sequence';
import type { UnitStrength } from '../modifiers/schema';
import { allocationOrder, keywordsOf, type Group, type WarhammerScenario } from '../schema';
import { orRefusal } from './pairs';

/** The wounds that each group has lost, in allocation order. */
type Losses = number[];

interface State {
  losses: Losses;
  damage: number;
  slain: number;
  /** For each attacker that has been tried here, the chance of each state that it leaves. */
  next: Distribution[];
}

export interface Toll {
  damage: number;
  modelsSlain: number;
  killChance: number;
}

/** The target after some attackers in turn, and what follows for each that may come next. */
interface Turn extends Toll {
  chances: Distribution;
  next: (Turn | InputError)[];
}

const woundsIn = (groups: Group[]): number => sum(groups.map(({ models, wounds }) => models * wounds));
const modelsIn = (groups: Group[]): number => sum(groups.map(({ models }) => models));

/** What is left of a group. A hurt model is a group of its own, and comes first. */
function survivorsOf(group: Group, lost: number): Group[] {
  const [whole, hurt] = [group.models - Math.ceil(lost / group.wounds), lost % group.wounds];
  return [
    ...(hurt ? [{ ...group, models: 1, wounds: group.wounds - hurt }] : []),
    ...(whole ? [{ ...group, models: whole }] : []),
  ];
}

/** A unit of one model goes by its wounds. */
function strengthOf(groups: Group[], left: Group[]): UnitStrength {
  const sizeOf = modelsIn(groups) > 1 ? modelsIn : woundsIn;
  const share = sizeOf(left) / sizeOf(groups);
  return share < 0.5 ? 'belowHalf' : share < 1 ? 'belowStarting' : 'full';
}

/** The losses that an attack can leave, when it finds the target with these. Blast counts only the living. */
function lossesAfter(scenario: WarhammerScenario, losses: Losses): { losses: Losses; chance: number }[] {
  const groups = allocationOrder(scenario);
  const parts = groups.flatMap((group, g) => survivorsOf(group, losses[g]).map((part) => ({ part, g })));
  if (!parts.length) return [{ losses, chance: 1 }];
  const left = parts.map(({ part }) => ({ ...part, others: undefined }));
  const [given, found] = [scenario.situation?.targetStrength, strengthOf(groups, left)];
  const endings = endingsOf({
    ...scenario,
    target: { ...left[0], keywords: keywordsOf(scenario), others: left.slice(1) },
    situation: { ...scenario.situation, targetStrength: found === 'full' || given === 'belowHalf' ? given : found },
  });
  return endings.map(({ lost, chance }) => {
    const after = [...losses];
    parts.forEach(({ g }, i) => (after[g] += lost[i]));
    return { losses: after, chance };
  });
}

/** One target that units attack in turn. Each meets what the last left, so overkill counts for nothing. */
export class UnderFire {
  private readonly states: State[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly unhurt: Turn = { chances: [1], damage: 0, modelsSlain: 0, killChance: 0, next: [] };

  /** `scenarioOf` gives an attacker's attack on the unhurt target. */
  constructor(
    private readonly groups: Group[],
    private readonly scenarioOf: (attacker: number) => WarhammerScenario,
  ) {
    this.numberOf(groups.map(() => 0));
  }

  after(attackers: number[]): Toll | InputError {
    let turn = this.unhurt;
    for (const attacker of attackers) {
      const next = (turn.next[attacker] ??= orRefusal(() => this.attack(turn, attacker)));
      if (next instanceof InputError) return next;
      turn = next;
    }
    return turn;
  }

  private numberOf(losses: Losses): number {
    const key = losses.join();
    if (!this.numbers.has(key)) {
      const slain = sum(losses.map((lost, g) => Math.floor(lost / this.groups[g].wounds)));
      this.numbers.set(key, this.states.push({ losses, damage: sum(losses), slain, next: [] }) - 1);
    }
    return this.numbers.get(key)!;
  }

  private stepFrom({ losses }: State, attacker: number): Distribution {
    const chances: Distribution = [];
    for (const ending of lossesAfter(this.scenarioOf(attacker), losses))
      addAt(chances, this.numberOf(ending.losses), ending.chance);
    return chances;
  }

  private attack(before: Turn, attacker: number): Turn {
    const steps = before.chances.map((p, s) =>
      p ? (this.states[s].next[attacker] ??= this.stepFrom(this.states[s], attacker)) : [],
    );
    const chances = this.states.map(() => 0);
    steps.forEach((step, s) => {
      const p = before.chances[s];
      for (let to = 0; to < step.length; to++) chances[to] += p * step[to];
    });
    const turn: Turn = { chances, damage: 0, modelsSlain: 0, killChance: 0, next: [] };
    const wounds = woundsIn(this.groups);
    this.states.forEach(({ damage, slain }, s) => {
      turn.damage += chances[s] * damage;
      turn.modelsSlain += chances[s] * slain;
      if (damage === wounds) turn.killChance = Math.min(1, chances[s]);
    });
    return turn;
  }
}
