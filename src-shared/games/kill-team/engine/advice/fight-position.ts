import type { MoveName } from '../../effects/edits';
import type { Response } from '../fight/blows';
import { critsLeft, normalsLeft, woundsLeft } from '../fight/fighter';
import type { Move } from '../fight/moves';
import type { Round } from '../fight/round';
import { DEALT, KILL, PAYOFF, prefers } from '../fight/stance';
import { packResult, type RollResult, type Successes } from './dice';
import type { Valued } from './ranking';

/** A whole round as one fighter sees it: its chances to kill and to die, and the damage that it expects to deal and take. */
export type FightFigures = Record<'kill' | 'death' | 'dealt' | 'taken', number>;

/** The dice and wounds that a fighter has left. */
export interface Fighter extends Successes {
  wounds: number;
  startingWounds: number;
}

/** One way that damage can land. Its figures are those of the fighter who takes it. */
export interface FightOutcome {
  damage: number;
  /** What the striker takes for it. */
  recoil: number;
  chance: number;
  figures: FightFigures;
  next(): FightPosition;
}

/** One thing that the enemy can do about a move, with the enemy's figures. Using no rule comes first. */
export interface FightResponse extends Valued<FightFigures> {
  rules: string[];
  outcomes: FightOutcome[];
}

/** Resolving one success, or passing up an extra move. Its figures are the mover's, against the best response. */
export interface FightMove extends Valued<FightFigures>, Pick<Move, 'kind' | 'crit' | 'hurts' | 'then'> {
  /** The mover may resolve another success at once. */
  again: boolean;
  /** The enemy's dice that it blocks or discards. */
  cancels: Successes;
  /** The special moves that it uses, and the rule behind each. */
  specials: { move: MoveName; rule: string }[];
  /** The names of the rules that it spends on its damage. */
  rules: string[];
  responses: FightResponse[];
}

/**
 * A Fight between moves, once both have rolled. `who` is 0 for the attacker and 1 for the defender. Each first takes
 * its opening damage, which may be none. Notes store places in the lists of options, so their order must not change.
 */
export interface FightPosition {
  fighters: Fighter[];
  /** Left out once the fight is over. */
  turn?:
    | { kind: 'opening-damage'; who: number; causes: string[]; outcomes: FightOutcome[] }
    | { kind: 'move'; who: number; moves: FightMove[] };
  /** In a plan, once the fight is over: the ids of the limited rules that were used. */
  used?: string[];
}

/** What a Fight is played for. A payoff starts with the solver's figures (stance.ts), and may hold more. */
export interface FightJudge {
  /** With the damage that it took to get there. `hurt` has bit 1 or 2 if a success has damaged the attacker or the defender. */
  payoffAt(due: number, pair: number[], hurt: number): number[];
  prefers(who: number, a: number[], b: number[]): boolean;
  figuresFor(who: number, payoff: number[]): FightFigures;
  usedBy?(due: number, pair: number[]): string[];
}

const OPENING = ['start', 'enemy-fail', 'any-enemy-fail'];

/** An option beside its payoff in the solver's form (stance.ts). */
type WithPayoff<T> = [option: T, payoff: number[]];

export const figuresFor = (who: number, payoff: ArrayLike<number>): FightFigures => ({
  kill: payoff[KILL + who],
  death: payoff[KILL + 1 - who],
  dealt: payoff[DEALT + who],
  taken: payoff[DEALT + 1 - who],
});

const successesLeft = (fighter: number): Successes => ({ crits: critsLeft(fighter), normals: normalsLeft(fighter) });

const fightersOf = ({ entry }: Round, pair: number[]): Fighter[] =>
  pair.map((fighter, who) => ({
    ...successesLeft(fighter),
    wounds: woundsLeft(fighter),
    startingWounds: entry.wounds[who],
  }));

const meanPayoff = (parts: WithPayoff<number>[]): number[] =>
  parts[0][1].map((_, k) => parts.reduce((total, [p, payoff]) => total + p * payoff[k], 0));

/** A position's payoff, with the damage that it took to get there. */
function payoffAt({ table, entry }: Round, due: number, pair: number[]): number[] {
  const at = table.solve(due, pair[due], pair[1 - due]);
  const payoff = [...table.payoff.subarray(at, at + PAYOFF)];
  for (const who of [0, 1]) payoff[DEALT + 1 - who] += entry.wounds[who] - woundsLeft(pair[who]);
  return payoff;
}

const byStance = (round: Round): FightJudge => ({
  payoffAt: (due, pair) => payoffAt(round, due, pair),
  prefers: (who, a, b) => prefers(round.entry.stances[who], who, a, b),
  figuresFor,
});

/** One fighter's options, valued and in their order, and the payoff of the best. */
function choiceOf<T>(
  judge: FightJudge,
  who: number,
  options: WithPayoff<T>[],
): WithPayoff<(T & Valued<FightFigures>)[]> {
  const beats = (a: number[], b: number[]): boolean => judge.prefers(who, a, b);
  const top = options.map(([, payoff]) => payoff).reduce((best, payoff) => (beats(payoff, best) ? payoff : best));
  return [
    options.map(([option, payoff]) => ({
      ...option,
      figures: judge.figuresFor(who, payoff),
      best: !beats(top, payoff),
    })),
    top,
  ];
}

function positionAt(round: Round, judge: FightJudge, due: number, pair: number[], hurt: number): FightPosition {
  const { table } = round;
  const fighters = fightersOf(round, pair);
  const who = table.moverAt(due, pair[due], pair[1 - due]);
  if (who < 0) return { fighters, used: judge.usedBy?.(due, pair) };
  const [me, you, target] = [pair[who], pair[1 - who], 1 - who];

  const respond = (move: Move, response: Response): WithPayoff<Pick<FightResponse, 'rules' | 'outcomes'>> => {
    const parts: WithPayoff<number>[] = [];
    const outcomes = response.outcomes.map((outcome): FightOutcome => {
      table.advance(who, me, you, move, outcome);
      const { nextWho, nextMe, nextYou, recoil } = table;
      const nextPair = nextWho ? [nextYou, nextMe] : [nextMe, nextYou];
      const nextHurt = outcome.damage && (move.kind === 'strike' || move.kind === 'block') ? hurt | (2 >> who) : hurt;
      const payoff = judge.payoffAt(nextWho, nextPair, nextHurt);
      parts.push([outcome.p, payoff]);
      const next = (): FightPosition => positionAt(round, judge, nextWho, nextPair, nextHurt);
      return { damage: outcome.damage, recoil, chance: outcome.p, figures: judge.figuresFor(target, payoff), next };
    });
    return [{ rules: response.uses, outcomes }, meanPayoff(parts)];
  };
  const options = table.movesAt(who, me, you).flatMap((move) =>
    table.blowsAt(who, me, you, move).map((blow): WithPayoff<Omit<FightMove, 'figures' | 'best'>> => {
      const [responses, payoff] = choiceOf(
        judge,
        target,
        blow.responses.map((response) => respond(move, response)),
      );
      const { kind, crit, hurts, again, then, uses, yours } = move;
      return [
        {
          kind,
          crit,
          hurts,
          again: again > 0,
          then,
          cancels: successesLeft(yours),
          specials: uses.map((move) => ({ move, rule: round.sides[who].offence.moves[move]!.name })),
          rules: blow.uses,
          responses,
        },
        payoff,
      ];
    }),
  );
  const [moves] = choiceOf(judge, who, options);
  return { fighters, turn: { kind: 'move', who, moves } };
}

/** The position once the attacker and the defender have these results. */
export function firstPosition(round: Round, results: RollResult[], judge = byStance(round)): FightPosition {
  const devastates = (who: number): boolean => round.sides[who].offence.devastating > 0 && results[who].crits > 0;
  const hurt = Number(devastates(1)) + 2 * Number(devastates(0));
  const ends = results.map(packResult);
  const lossChances = (who: number): number[] => round.openingLoss(who, ends[who], ends[1 - who]);
  // `losses` holds the opening damage that is known so far: the attacker's, then the defender's.
  const pairAfter = (losses: number[]): number[] => ends.map((end, who) => round.fighterAt(who, end, losses[who] ?? 0));
  const payoffAfter = (losses: number[]): number[] => {
    if (losses.length < 2)
      return meanPayoff(lossChances(losses.length).map((p, loss) => [p, payoffAfter([...losses, loss])]));
    const pair = pairAfter(losses);
    return judge.payoffAt(round.table.opener(pair[0], pair[1]), pair, hurt);
  };
  const positionAfter = (losses: number[]): FightPosition => {
    const pair = pairAfter(losses);
    if (losses.length === 2) return positionAt(round, judge, round.table.opener(pair[0], pair[1]), pair, hurt);
    const who = losses.length;
    const causes = [
      ...(devastates(1 - who) ? ['Devastating'] : []),
      ...(results[who].cursed ? ['Curse of Rot'] : []),
      ...round.sides[1 - who].offence.inflicts.flatMap(({ on, name }) => (OPENING.includes(on) ? name : [])),
    ];
    const outcomes = lossChances(who).flatMap((chance, damage): FightOutcome[] => {
      if (!chance) return [];
      const known = [...losses, damage];
      return [
        {
          damage,
          recoil: 0,
          chance,
          figures: judge.figuresFor(who, payoffAfter(known)),
          next: () => positionAfter(known),
        },
      ];
    });
    return { fighters: fightersOf(round, pair), turn: { kind: 'opening-damage', who, causes, outcomes } };
  };
  return positionAfter([]);
}
