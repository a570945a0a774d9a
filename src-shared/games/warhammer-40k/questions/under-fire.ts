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

const slainOf = ({ wounds }: Group, lost: number): number => Math.floor(lost / wounds);
const slainIn = (groups: Group[], losses: Losses): number => sum(groups.map((group, g) => slainOf(group, losses[g])));

/** A unit of one model goes by its wounds. */
function strengthOf(groups: Group[], losses: Losses): UnitStrength {
  const gone = modelsIn(groups) > 1 ? slainIn(groups, losses) / modelsIn(groups) : sum(losses) / woundsIn(groups);
  return gone > 0.5 ? 'belowHalf' : gone > 0 ? 'belowStarting' : 'full';
}

/** The losses that an attack can leave, when it finds the target with these. The dead are taken out, for Blast. */
function lossesAfter(scenario: WarhammerScenario, losses: Losses): { losses: Losses; chance: number }[] {
  const groups = allocationOrder(scenario);
  const left = groups
    .map((group, g) => ({ g, hurt: losses[g] % group.wounds, models: group.models - slainOf(group, losses[g]) }))
    .filter(({ models }) => models);
  if (!left.length) return [{ losses, chance: 1 }];
  const [first, ...others] = left.map(({ g, models }) => ({ ...groups[g], models, others: undefined }));
  const [given, found] = [scenario.situation?.targetStrength, strengthOf(groups, losses)];
  const met = {
    ...scenario,
    target: { ...first, keywords: keywordsOf(scenario), others },
    situation: { ...scenario.situation, targetStrength: found === 'full' || given === 'belowHalf' ? given : found },
  };
  return endingsOf(
    met,
    left.map(({ hurt }) => hurt),
  ).map(({ lost, chance }) => {
    const after = [...losses];
    left.forEach(({ g, hurt }, i) => (after[g] += lost[i] - hurt));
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
      const slain = slainIn(this.groups, losses);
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
