import { addAt, between, mean, trimmed, zeros, type Distribution } from '../../../../dice/distribution';
import { RELICS_A_BATTLE } from '../damage';
import { COST, Effort } from './effort';
import { eachEnding } from './endings';
import { bestRound, type Round } from './round';
import type { FightTable } from './table';
import { NO_PLAY, resolveEffects } from '../resolve-effects';
import { injuredAt, woundsLeftOf, type FightScenario } from '../../schema';
import type { RoundPlay } from '../resolved-operative';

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

/** One round, solved. Its `payoff` alone is all that a matchup needs. */
export function roundOf(
  scenario: FightScenario,
  wounds = startingWounds(scenario),
  relicsLeft = BOTH,
  effort?: Effort,
): Round {
  const { attacker, defender, play = NO_PLAY } = scenario;
  const stances = [play.attackerStance ?? 'duel', play.defenderStance ?? 'duel'];
  return bestRound(
    resolveEffects(attacker, defender, 'fighting', play, wounds[0], wounds[1]),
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
  const solved = [new Map<number, Round>(), new Map<number, Round>()];
  const effort = new Effort(new Map());
  const roundFrom = (swapped: number, wounds: number[], relicsLeft: boolean[]): Round => {
    const key = pack(wounds[0], wounds[1], +relicsLeft[0], +relicsLeft[1]);
    if (swapped) for (const pair of [wounds, relicsLeft]) pair.reverse();
    if (!solved[swapped].has(key)) solved[swapped].set(key, roundOf(ways[swapped], wounds, relicsLeft, effort));
    return solved[swapped].get(key)!;
  };

  let states = new Map([[pack(start[0], start[1], 0, 0), 1]]);
  for (let turn = 0; turn < scenario.rounds!; turn++) {
    const swapped = scenario.play?.alternate ? turn % 2 : 0;
    // By table and then by relics spent, since those can be played out together.
    const batches = new Map<FightTable, [Round, number][][]>();
    for (const [state, p] of states) {
      const [woundsA, woundsB, spentA, spentB] = unpack(state);
      const round = roundFrom(swapped, [woundsA, woundsB], [spentA < RELICS_A_BATTLE, spentB < RELICS_A_BATTLE]);
      effort.spend(round.graphs[0].ends.length * round.graphs[1].ends.length * COST.start);
      if (!batches.has(round.table)) batches.set(round.table, []);
      (batches.get(round.table)![state >> 12] ??= []).push([round, p]);
    }
    const next = new Map<number, number>();
    for (const bySpent of batches.values()) {
      bySpent.forEach((rounds, before) =>
        eachEnding(
          rounds,
          (p, first, second, spent) => {
            const woundsA = swapped ? second : first;
            const woundsB = swapped ? first : second;
            if (!woundsA || !woundsB || turn === scenario.rounds! - 1) return land(p, woundsA, woundsB);
            const after = pack(woundsA, woundsB, (spent >> swapped) & 1, (spent >> (1 - swapped)) & 1) + (before << 12);
            next.set(after, (next.get(after) ?? 0) + p);
          },
          effort,
        ),
      );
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
  else eachEnding([[roundOf(scenario, start), 1]], land);
  return {
    attacker: inflicted(dealt, scenario.defender.wounds, start[1]),
    defender: inflicted(taken, scenario.attacker.wounds, start[0]),
    edge: endings.attackerWins - endings.defenderWins,
    endings,
    woundsLeft,
  };
}
