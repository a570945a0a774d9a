import { zeros } from '../../../dice/distribution';
import { InputError } from '../../../base/errors';
import type { MoveName } from '../effects/edits';
import type { Blow, Outcome, Response } from '../engine/fight/blows';
import type { Move } from '../engine/fight/moves';
import type { Round } from '../engine/fight/round';
import { critsLeft, normalsLeft, woundsLeft } from '../engine/fight/fighter';
import { DEALT, KILL, prefers, PAYOFF } from '../engine/fight/stance';
import { listed } from '../../../base/words';
import { showHand } from './dice';
import type { Column, Option } from './judge';

export const FIGHTERS = ['Attacker', 'Defender'];
export const FIGHT_COLUMNS: Column[] = [
  { label: 'Kill', chance: true },
  { label: 'Death', chance: true },
  { label: 'Dealt' },
  { label: 'Taken' },
];

export const figuresFor = (who: number, payoff: number[]): number[] =>
  [KILL + who, KILL + 1 - who, DEALT + who, DEALT + 1 - who].map((k) => payoff[k]);

/** A choice or a roll that the fight waits for. Its figures are for the whole round, as `who` sees it. */
export interface Prompt {
  who: number;
  title: string;
  options: (Option & { chance?: number })[];
}

export interface Melee {
  fighters: { crits: number; normals: number; wounds: number; startingWounds: number }[];
  log: string[];
  /** Left out once the fight is over. */
  prompt?: Prompt;
}

const MOVE_NAMES: Partial<Record<MoveName, string>> = {
  shock: 'Shock',
  riposte: 'riposte',
  'block-two': 'double block',
  'crit-block-extra': 'extra cancel',
};

function moveLabel({ kind, crit, yours, uses, again }: Move, blow: Blow): string {
  if (kind === 'pass') return 'Pass up the extra move';
  const die = crit ? 'a crit' : 'a normal';
  const cancelled = showHand({ crits: critsLeft(yours), normals: normalsLeft(yours) });
  const extras = [
    ...uses.flatMap((use) => MOVE_NAMES[use] ?? []),
    ...blow.uses,
    ...(again ? ['may strike again'] : []),
  ];
  const action =
    kind === 'block'
      ? `Block ${cancelled} with ${die}`
      : `Strike with ${die}${yours ? `, discarding ${cancelled}` : ''}`;
  return extras.length ? `${action} (${extras.join(', ')})` : action;
}

const responseLabel = ({ uses }: Response): string => (uses.length ? `Use ${listed(uses)}` : 'Take the damage');

function meanPayoff(parts: [p: number, payoff: number[]][]): number[] {
  return zeros(PAYOFF).map((_, k) => parts.reduce((total, [p, payoff]) => total + p * payoff[k], 0));
}

/** Replays the picks through the strike-and-block game, up to the first prompt that has none. */
export function playMelee(round: Round, ends: number[], picks: number[]): Melee {
  const { table, entry } = round;
  const log: string[] = [];
  const losses = [0, 0];
  const fighterAt = (who: number, loss: number): number => round.fighterAt(who, ends[who], loss);
  const pair = [fighterAt(0, 0), fighterAt(1, 0)];
  let prompt: Prompt | undefined;
  let taken = 0;

  /** The place of the option picked, or undefined when the user has yet to pick. */
  const ask = (asked: Prompt, evenIfForced = false): number | undefined => {
    if (asked.options.length === 1 && !evenIfForced) return 0;
    const pick: number | undefined = picks[taken++];
    if (pick === undefined) prompt = asked;
    else if (!asked.options[pick])
      throw new InputError(`Pick ${taken} is option ${pick + 1}; allowed: 1 to ${asked.options.length}`);
    return pick;
  };
  const view = (): Melee => ({
    fighters: pair.map((fighter, who) => ({
      crits: critsLeft(fighter),
      normals: normalsLeft(fighter),
      wounds: woundsLeft(fighter),
      startingWounds: entry.wounds[who],
    })),
    log,
    prompt,
  });
  /** A position's payoff, with the damage that it took to get there. */
  const payoffAt = (due: number, me: number, you: number): number[] => {
    const at = table.solve(due, me, you);
    const payoff = [...table.payoff.subarray(at, at + PAYOFF)];
    payoff[DEALT + due] += entry.wounds[1 - due] - woundsLeft(you);
    payoff[DEALT + 1 - due] += entry.wounds[due] - woundsLeft(me);
    return payoff;
  };
  const openingPayoff = (a: number, b: number): number[] =>
    table.opener(a, b) ? payoffAt(1, b, a) : payoffAt(0, a, b);

  for (const who of [0, 1]) {
    const outcomes = round.openingLoss(who, ends[who], ends[1 - who]).flatMap((p, loss) => (p ? { p, loss } : []));
    const options = outcomes.map(({ p, loss }) => {
      const parts: [number, number[]][] = who
        ? [[1, openingPayoff(pair[0], fighterAt(1, loss))]]
        : round
            .openingLoss(1, ends[1], ends[0])
            .map((q, theirs) => [q, openingPayoff(fighterAt(0, loss), fighterAt(1, theirs))]);
      const figures = figuresFor(who, meanPayoff(parts));
      return { label: `${loss} damage`, chance: p, figures, best: false };
    });
    const pick = ask({ who, title: `${FIGHTERS[who]} rolls Feel No Pain against the opening damage`, options });
    if (pick === undefined) return view();
    losses[who] = outcomes[pick].loss;
    pair[who] = fighterAt(who, losses[who]);
    const causes = [
      ...(round.sides[1 - who].offence.devastating && critsLeft(ends[1 - who]) ? ['Devastating'] : []),
      ...(ends[who] >> 8 ? ['Curse of Rot'] : []),
    ];
    if (causes.length) log.push(`${FIGHTERS[who]} takes ${losses[who]} opening damage from ${listed(causes)}.`);
  }

  for (let due = table.opener(pair[0], pair[1]); ;) {
    const who = table.moverAt(due, pair[due], pair[1 - due]);
    if (who < 0) return view();
    const [me, you, target] = [pair[who], pair[1 - who], 1 - who];
    const outcomePayoff = (move: Move, outcome: Outcome): number[] => {
      table.advance(who, me, you, move, outcome);
      return payoffAt(table.nextWho, table.nextMe, table.nextYou);
    };
    const responsePayoffs = (move: Move, { responses }: Blow): number[][] =>
      responses.map(({ outcomes }) => meanPayoff(outcomes.map((outcome) => [outcome.p, outcomePayoff(move, outcome)])));
    const bestFor = (player: number, payoffs: number[][]): number[] =>
      payoffs.reduce((best, payoff) => (prefers(entry.stances[player], player, payoff, best) ? payoff : best));
    const optionsFor = (player: number, labels: string[], payoffs: number[][]): Option[] =>
      payoffs.map((payoff, i) => ({
        label: labels[i],
        figures: figuresFor(player, payoff),
        best: !prefers(entry.stances[player], player, bestFor(player, payoffs), payoff),
      }));

    const plays = table
      .movesAt(who, me, you)
      .flatMap((move) => table.blowsAt(who, me, you, move).map((blow) => ({ move, blow })));
    const moves = optionsFor(
      who,
      plays.map(({ move, blow }) => moveLabel(move, blow)),
      plays.map(({ move, blow }) => bestFor(target, responsePayoffs(move, blow))),
    );
    const played = ask({ who, title: `${FIGHTERS[who]} to move`, options: moves }, true);
    if (played === undefined) return view();
    const { move, blow } = plays[played];
    log.push(`${FIGHTERS[who]}: ${moves[played].label}${moves[played].best ? '' : ', not the best move'}.`);

    const responses = optionsFor(target, blow.responses.map(responseLabel), responsePayoffs(move, blow));
    const answered = ask({ who: target, title: `${FIGHTERS[target]} responds`, options: responses });
    if (answered === undefined) return view();
    const { uses, outcomes } = blow.responses[answered];
    const erred = !responses[answered].best;
    if (uses.length || erred)
      log[log.length - 1] +=
        ` ${FIGHTERS[target]} ${uses.length ? `uses ${listed(uses)}` : 'takes it'}${erred ? ', not the best response' : ''}.`;

    const results = outcomes.map((outcome) => ({
      label: outcome.damage ? `${outcome.damage} damage` : 'No damage',
      chance: outcome.p,
      figures: figuresFor(target, outcomePayoff(move, outcome)),
      best: false,
    }));
    const rolled = ask({ who: target, title: `${FIGHTERS[target]}: how did the roll go?`, options: results });
    if (rolled === undefined) return view();
    if (move.hurts) log[log.length - 1] += ` ${results[rolled].label}.`;
    table.advance(who, me, you, move, outcomes[rolled]);
    due = table.nextWho;
    [pair[due], pair[1 - due]] = [table.nextMe, table.nextYou];
  }
}
