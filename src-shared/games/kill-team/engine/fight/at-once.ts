// A round's dice when both fighters roll at once: the attacker and then the defender set dice aside, both roll, and
// they take turns to re-roll (reroll-turns.ts).
import { zeros } from '../../../../dice/distribution';
import type { Stance } from '../../schema';
import { mixed, type FirstRoll, type Outcomes, type RerollStates } from '../dice-step/reroll-states';
import { bestFor, RerollTurns, stepsOfTurns, type PayoffsAgainst } from './reroll-turns';
import { PAYOFF } from './stance';

/** Both fighters' openings, played: what they are worth, and the dice that the re-rolls can start from. */
export interface Opened {
  payoff: number[];
  starts: [chance: number, attack: Outcomes, defence: Outcomes][];
}

const STEPS_FOR_A_CHOICE = 20;

const hasPricedRights = (sides: RerollStates[]): boolean =>
  sides.some((side) => side.firstRolls()[0][0].ways.length > 1);

export function stepsAtOnce(sides: RerollStates[]): number {
  const [a, b] = sides.map((side) => side.firstRolls().flatMap((rolls) => rolls.flatMap(({ ways }) => ways)).length);
  const [keepsA, keepsB] = sides.map(({ keeps }) => keeps.length);
  return stepsOfTurns(sides) + STEPS_FOR_A_CHOICE * (keepsA * keepsB + (hasPricedRights(sides) ? a * b : 0));
}

/** With no choice to make on seeing them, all first rolls can be taken as one. */
const asOne = (rolls: FirstRoll[]): FirstRoll[] => [
  { chance: 1, ways: [mixed(rolls.map(({ chance, ways }) => [chance, ways[0]]))] },
];

export class RollAtOnce {
  private readonly turns: RerollTurns;
  /** By the attacker's opening, then the defender's, in the order of `openingsOf`. */
  readonly opened: Opened[][];

  constructor(
    sides: RerollStates[],
    private readonly stances: Stance[],
    private readonly initiative: number,
    payoffsAgainst: PayoffsAgainst,
  ) {
    const [attacks, defences] = sides.map((side) =>
      hasPricedRights(sides) ? side.firstRolls() : side.firstRolls().map(asOne),
    );
    this.turns = new RerollTurns(sides, stances, payoffsAgainst);
    this.opened = attacks.map((attack) => defences.map((defence) => this.open(attack, defence)));
  }

  /** Gives the chance of each pair of results under best play, and returns what the round is worth. */
  play(land: (p: number, attack: number, defence: number) => void): number[] {
    const answered = this.opened.map((answers) => bestFor(this.stances, 1, answers));
    const { payoff, starts } = bestFor(this.stances, 0, answered);
    this.turns.playOut(starts, this.initiative, land);
    return payoff;
  }

  /** Priced rights are taken or left once both rolls are seen, the attacker's first. */
  private open(attackRolls: FirstRoll[], defenceRolls: FirstRoll[]): Opened {
    const { stances, turns, initiative } = this;
    const opened: Opened = { payoff: zeros(PAYOFF), starts: [] };
    for (const a of attackRolls) {
      for (const b of defenceRolls) {
        const answers = a.ways.map((attack) => {
          const ways = b.ways.map((defence) => ({
            attack,
            defence,
            payoff: turns.payoffOf(attack, defence, initiative),
          }));
          return bestFor(stances, 1, ways);
        });
        const { attack, defence, payoff } = bestFor(stances, 0, answers);
        opened.starts.push([a.chance * b.chance, attack, defence]);
        for (let k = 0; k < PAYOFF; k++) opened.payoff[k] += a.chance * b.chance * payoff[k];
      }
    }
    return opened;
  }
}
