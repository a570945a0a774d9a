import { addAt, between, mean, trimmed, zeros, type Distribution } from '../dice/distribution';
import { RELICS_A_BATTLE } from './damage';
import { COST, Effort } from './fight-effort';
import { eachEnding } from './fight-endings';
import { bestRound, type Round } from './fight-round';
import { NO_PLAY, pairUp } from './pairing';
import { injuredAt, woundsLeftOf, type FightScenario } from './schema';
import type { RoundPlay } from './side';

/** What one side inflicts on the other. */
export interface Inflicted {
  /** Wounds really lost. */
  expectedDamage: number;
  killChance: number;
  injuryChance: number;
  distribution: Distribution;
}

export interface FightOdds {
  attacker: Inflicted;
  defender: Inflicted;
  /** The attacker's kill chance less its death chance. */
  edge: number;
  /** The four add up to 1. */
  endings: { attackerWins: number; defenderWins: number; bothLive: number; bothDie: number };
  /** Chances by the attacker's wounds left, then the defender's. */
  woundsLeft: number[][];
}

/** The same fight with the other fighter attacking. Each keeps its stance and re-roll policy; a scenario has no place for a defender's habits. */
export function turned({ attacker, defender, play = NO_PLAY, ...rest }: FightScenario): FightScenario {
  const { attackerStance, defenderStance, attackerRerolls, defenderRerolls, rerolls } = play;
  return {
    ...rest,
    attacker: defender,
    defender: attacker,
    play: {
      rerolls,
      attackerStance: defenderStance,
      defenderStance: attackerStance,
      attackerRerolls: defenderRerolls,
      defenderRerolls: attackerRerolls,
    },
  };
}

/** A swapped round of `alternate`, in which the first round's attacker keeps its habits. */
function swappedRound(scenario: FightScenario): FightScenario {
  const swapped = turned(scenario);
  const play: RoundPlay = { ...scenario.play, ...swapped.play, habitsOf: 'retaliating' };
  return { ...swapped, play };
}

const startingWounds = ({ attacker, defender }: FightScenario): number[] => [
  woundsLeftOf(attacker, 'attacker'),
  woundsLeftOf(defender, 'defender'),
];
const BOTH = [true, true];

/** One round, solved. Its `worth` alone is all that a matchup needs. */
export function roundOf(
  scenario: FightScenario,
  wounds = startingWounds(scenario),
  relicsLeft = BOTH,
  effort?: Effort,
): Round {
  const { attacker, defender, play = NO_PLAY } = scenario;
  const stances = [play.attackerStance ?? 'duel', play.defenderStance ?? 'duel'];
  return bestRound(
    pairUp(attacker, defender, 'fighting', play, wounds[0], wounds[1]),
    { wounds, relicsLeft, stances },
    effort,
  );
}

/** Between rounds a state is both fighters' wounds and the relics that each has spent. */
const pack = (woundsA: number, woundsB: number, spentA: number, spentB: number): number =>
  woundsA | (woundsB << 6) | (spentA << 12) | (spentB << 14);
const unpack = (state: number): number[] => [state & 63, (state >> 6) & 63, (state >> 12) & 3, state >> 14];

function overRounds(
  scenario: FightScenario,
  start: number[],
  land: (p: number, woundsA: number, woundsB: number) => void,
): void {
  const ways = [scenario, swappedRound(scenario)];
  const solved = [new Map<number, Map<number, number>>(), new Map<number, Map<number, number>>()];
  const effort = new Effort(new Map());
  /** What a round does from one state: the wounds left, and the relics spent in it. */
  const endingsFrom = (swapped: number, wounds: number[], relicsLeft: boolean[]): Map<number, number> => {
    const key = pack(wounds[0], wounds[1], +relicsLeft[0], +relicsLeft[1]);
    if (!solved[swapped].has(key)) {
      const endings = new Map<number, number>();
      const round = swapped
        ? roundOf(ways[1], wounds.toReversed(), relicsLeft.toReversed(), effort)
        : roundOf(scenario, wounds, relicsLeft, effort);
      eachEnding(
        round,
        (p, first, second, spent) => {
          const state = swapped
            ? pack(second, first, spent >> 1, spent & 1)
            : pack(first, second, spent & 1, spent >> 1);
          endings.set(state, (endings.get(state) ?? 0) + p);
        },
        effort,
      );
      solved[swapped].set(key, endings);
    }
    return solved[swapped].get(key)!;
  };

  let states = new Map([[pack(start[0], start[1], 0, 0), 1]]);
  for (let round = 0; round < scenario.rounds!; round++) {
    const next = new Map<number, number>();
    for (const [state, p] of states) {
      const [woundsA, woundsB, spentA, spentB] = unpack(state);
      const endings = endingsFrom(
        scenario.play?.alternate ? round % 2 : 0,
        [woundsA, woundsB],
        [spentA < RELICS_A_BATTLE, spentB < RELICS_A_BATTLE],
      );
      effort.spend(endings.size * COST.start);
      for (const [ending, q] of endings) {
        const after = ending + pack(0, 0, spentA, spentB);
        const [leftA, leftB] = [after & 63, (after >> 6) & 63];
        if (!leftA || !leftB || round === scenario.rounds! - 1) land(p * q, leftA, leftB);
        else next.set(after, (next.get(after) ?? 0) + p * q);
      }
    }
    states = next;
  }
}

function inflicted(damage: Distribution, wounds: number, left: number): Inflicted {
  return {
    expectedDamage: mean(damage),
    killChance: between(damage, left),
    injuryChance: between(damage, left - injuredAt(wounds), left - 1),
    distribution: trimmed(damage),
  };
}

export function fight(scenario: FightScenario): FightOdds {
  const start = startingWounds(scenario);
  const woundsLeft = Array.from({ length: start[0] + 1 }, () => zeros(start[1] + 1));
  const [dealt, taken]: Distribution[] = [[], []];
  const endings = { attackerWins: 0, defenderWins: 0, bothLive: 0, bothDie: 0 };
  const land = (p: number, woundsA: number, woundsB: number): void => {
    woundsLeft[woundsA][woundsB] += p;
    addAt(dealt, start[1] - woundsB, p);
    addAt(taken, start[0] - woundsA, p);
    endings[woundsA ? (woundsB ? 'bothLive' : 'attackerWins') : woundsB ? 'defenderWins' : 'bothDie'] += p;
  };
  if ((scenario.rounds ?? 1) > 1) overRounds(scenario, start, land);
  else eachEnding(roundOf(scenario, start), land);
  return {
    attacker: inflicted(dealt, scenario.defender.wounds, start[1]),
    defender: inflicted(taken, scenario.attacker.wounds, start[0]),
    edge: endings.attackerWins - endings.defenderWins,
    endings,
    woundsLeft,
  };
}
