import { idOf } from '../../../../base/cache';
import { between, mean, trimmed, zeros, type Distribution } from '../../../../dice/distribution';
import { startOf, type AttackState } from '../../state';
import { changePlaces, inTurn, type AttackStep } from '../attack-step';
import { COST, Effort } from './effort';
import { range } from '../../../../base/lists';
import { eachEnding, type Ending } from './endings';
import { bestRound } from './best-round';
import type { Round } from './round';
import type { FightTable } from './table';
import { resolveEffects, type Pairings } from '../resolve-effects';
import { NO_PLAY } from '../variants';
import { initiativeIn, injuredAt, type FightScenario } from '../../schema';
import { mostInflictedOn } from '../damage';
import type { RoundPlay } from '../dice-step/pool';
import type { ResolvedOperative } from '../resolved-operative';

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

const TURNED = { none: 'none', attacker: 'defender', defender: 'attacker' } as const;

/** The same fight with the other fighter attacking. Each keeps its stance, re-roll policy and any initiative; a scenario has no place for a defender's habits. */
export function turned({ attacker, defender, play = NO_PLAY, ...rest }: FightScenario): FightScenario {
  const { attackerStance, defenderStance, attackerRerolls, defenderRerolls, rerolls, initiative } = play;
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
      ...(initiative && { initiative: TURNED[initiative] }),
    },
  };
}

/** A swapped round of `alternate`, in which the first round's attacker keeps its habits. */
export function swappedRound(scenario: FightScenario): FightScenario {
  const swapped = turned(scenario);
  const play: RoundPlay = { ...scenario.play, ...swapped.play, habitsOf: 'retaliating' };
  return { ...swapped, play };
}

const withoutDice = (side: ResolvedOperative): ResolvedOperative => ({
  ...side,
  pool: { ...side.pool, dice: 0 },
  poolKey: idOf(`${side.poolKey} without dice`),
});

/** Damage before the roll can injure a fighter, or kill it, and then nobody rolls. */
export function fightersAtRoll(scenario: FightScenario, state: AttackState, tracking: boolean): Pairings {
  const pairings = resolveEffects(scenario, state, { tracking });
  const [a, b] = pairings[0][0];
  if (!a.offence.inflicts.length && !b.offence.inflicts.length) return pairings;
  const woundsAtRoll = [b, a].map(({ offence }, who) => state[who].wounds - mostInflictedOn(offence, 'start'));
  if (Math.min(...woundsAtRoll) <= 0) return [[[withoutDice(a), withoutDice(b)]]];
  return resolveEffects(scenario, state, { tracking, woundsAtRoll });
}

/** One round, solved. Its `payoff` alone is all that a matchup needs. With an `effort`, it is one of several. */
export function roundOf(scenario: FightScenario, state = startOf(scenario), effort?: Effort): Round {
  const { attackerStance = 'duel', defenderStance = 'duel' } = scenario.play ?? NO_PLAY;
  const entry = {
    wounds: [state[0].wounds, state[1].wounds],
    stances: [attackerStance, defenderStance],
    initiative: initiativeIn(scenario),
  };
  return bestRound(fightersAtRoll(scenario, state, effort !== undefined), entry, effort);
}

/** A round of a Fight as a step. Nothing happens once either fighter is dead. */
export function fightStep(scenario: FightScenario, effort: Effort): AttackStep {
  const solved = new Map<string, Round>();
  return (from, to) => {
    // Rounds that share their resources and a table are played out together.
    const batches = new Map<string, Map<FightTable, { state: AttackState; rounds: [Round, number][] }>>();
    from.forEach((state, p, resources) => {
      if (!state[0].wounds || !state[1].wounds) return to.add(state, p);
      const key = `${state[0].wounds} ${state[1].wounds} ${resources}`;
      const round = solved.get(key) ?? solved.set(key, roundOf(scenario, state, effort)).get(key)!;
      effort.spend(round.graphs[0].ends.length * round.graphs[1].ends.length * COST.start);
      const alike = `${resources} ${round.sides.map(({ limits, spendsAtOnce }) => [limits, spendsAtOnce])}`;
      const byTable = batches.get(alike) ?? batches.set(alike, new Map()).get(alike)!;
      if (!byTable.has(round.table)) byTable.set(round.table, { state, rounds: [] });
      byTable.get(round.table)!.rounds.push([round, p]);
    });
    for (const { state, rounds } of [...batches.values()].flatMap((byTable) => [...byTable.values()])) {
      const { sides } = rounds[0][0];
      const bySpent = new Map<number, ReturnType<typeof to.after>>();
      const land: Ending = (p, woundsA, woundsB, spent) =>
        (bySpent.get(spent) ?? bySpent.set(spent, to.after(state, sides, spent)).get(spent)!).add(woundsA, woundsB, p);
      eachEnding(rounds, land, effort);
    }
  };
}

function roundsOf(scenario: FightScenario): AttackStep[] {
  const effort = new Effort(new Map());
  const usual = [fightStep(scenario, effort)];
  const swapped = [changePlaces, fightStep(swappedRound(scenario), effort), changePlaces];
  return range(1, scenario.rounds!).flatMap((round) => (scenario.play?.alternate && round % 2 === 0 ? swapped : usual));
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
  const state = startOf(scenario);
  const start = state.map(({ wounds }) => wounds);
  const woundsLeft = Array.from({ length: start[0] + 1 }, () => zeros(start[1] + 1));
  const land = (p: number, woundsA: number, woundsB: number): void => void (woundsLeft[woundsA][woundsB] += p);
  if ((scenario.rounds ?? 1) > 1) inTurn(roundsOf(scenario), state).forEach(([a, b], p) => land(p, a.wounds, b.wounds));
  else eachEnding([[roundOf(scenario, state), 1]], land);
  const [dealt, taken] = [zeros(start[1] + 1), zeros(start[0] + 1)];
  const endings = { attackerWins: 0, defenderWins: 0, bothLive: 0, bothDie: woundsLeft[0][0] };
  for (let a = 0; a <= start[0]; a++)
    for (let b = 0; b <= start[1]; b++) {
      const p = woundsLeft[a][b];
      dealt[start[1] - b] += p;
      taken[start[0] - a] += p;
      if (a && b) endings.bothLive += p;
      else if (a) endings.attackerWins += p;
      else if (b) endings.defenderWins += p;
    }
  return {
    attacker: inflicted(dealt, scenario.defender.wounds, start[1]),
    defender: inflicted(taken, scenario.attacker.wounds, start[0]),
    edge: endings.attackerWins - endings.defenderWins,
    endings,
    woundsLeft,
  };
}
