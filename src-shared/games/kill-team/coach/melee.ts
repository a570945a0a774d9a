import { InputError } from '../../../base/errors';
import { unique } from '../../../base/lists';
import { listed } from '../../../base/words';
import type { MoveName } from '../effects/edits';
import type { Fighter, FightFigures, FightMove, FightOutcome, FightPosition, Figures, Valued } from '../engine';
import { showHand } from './dice';
import { optionOf, type Column, type FigureColumn, type Option } from './judge';

export const FIGHTERS = ['Attacker', 'Defender'];
export const FIGHT_COLUMNS: FigureColumn<FightFigures>[] = [
  { key: 'kill', label: 'Kill', chance: true },
  { key: 'death', label: 'Death', chance: true },
  { key: 'dealt', label: 'Dealt' },
  { key: 'taken', label: 'Taken' },
];

/** A choice or a roll that the fight waits for. Its figures are for the whole round, as `who` sees it. */
export interface Prompt {
  who: number;
  title: string;
  options: (Option & { chance?: number })[];
}

export interface Melee {
  fighters: Fighter[];
  log: string[];
  /** Left out once the fight is over. */
  prompt?: Prompt;
  used?: FightPosition['used'];
}

/** A plan adds a figure of its own to a Fight's. */
export interface MeleeColumn extends Column {
  key: string;
}

const MOVE_NAMES: Partial<Record<MoveName, string>> = {
  'block-two': 'double block',
  'crit-blocks-two': 'double block',
  'crit-block-extra': 'extra cancel',
  'first-normal-as-crit': 'a normal counted as a crit',
};

const specialWords = ({ move, rule }: FightMove['specials'][number]): string =>
  MOVE_NAMES[move] ? `${MOVE_NAMES[move]} by ${rule}` : rule;

function moveLabel({ kind, crit, cancels, specials, rules, again, then }: FightMove): string {
  if (kind === 'pass') return 'Pass up the extra move';
  if (kind === 'parting') return 'Deal the damage due at the end';
  if (kind === 'dying') return 'Deal the damage due on being incapacitated';
  if (kind === 'leave') return `Spend a crit to end the fight (${specials[0].rule})`;
  const die = crit ? 'a crit' : 'a normal';
  const extras = [
    ...unique(specials.map(specialWords)),
    ...rules,
    ...(again ? ['may strike again'] : []),
    ...(then ? [then === 'end' ? 'ends the fight' : 'gives up its other dice'] : []),
  ];
  const action =
    kind === 'block'
      ? `Block ${showHand(cancels)} with ${die}`
      : `Strike with ${die}${cancels.crits + cancels.normals ? `, discarding ${showHand(cancels)}` : ''}`;
  return extras.length ? `${action} (${extras.join(', ')})` : action;
}

const damageLabel = ({ damage, recoil }: FightOutcome): string =>
  `${damage ? `${damage} damage` : 'No damage'}${recoil ? `, and ${recoil} in return` : ''}`;

/** Replays the picks through the strike-and-block game, up to the first prompt that has none. */
export function playMelee(start: FightPosition, picks: number[], columns: MeleeColumn[] = FIGHT_COLUMNS): Melee {
  const choice = (label: string, valued: Valued<FightFigures>): Option => optionOf<Figures>(label, valued, columns);
  const rollResult = (label: string, { chance, figures }: FightOutcome): Prompt['options'][number] => ({
    ...choice(label, { figures, best: false }),
    chance,
  });
  const log: string[] = [];
  let prompt: Prompt | undefined;
  let taken = 0;

  /** The one of `from` that was picked, or undefined when the user has yet to pick. */
  const ask = <T>(from: T[], asked: Prompt, evenIfForced = false): T | undefined => {
    if (from.length === 1 && !evenIfForced) return from[0];
    const pick: number | undefined = picks[taken++];
    if (pick === undefined) {
      prompt = asked;
      return undefined;
    }
    if (!from[pick]) throw new InputError(`Pick ${taken} is option ${pick + 1}; allowed: 1 to ${from.length}`);
    return from[pick];
  };

  const takeOpeningDamage = (who: number, causes: string[], outcomes: FightOutcome[]): FightOutcome | undefined => {
    const title = `${FIGHTERS[who]} rolls Feel No Pain against the opening damage`;
    const options = outcomes.map((outcome) => rollResult(`${outcome.damage} damage`, outcome));
    const outcome = ask(outcomes, { who, title, options });
    if (outcome && causes.length)
      log.push(`${FIGHTERS[who]} takes ${outcome.damage} opening damage from ${listed(causes)}.`);
    return outcome;
  };

  const playMove = (who: number, moves: FightMove[]): FightOutcome | undefined => {
    const target = 1 - who;
    const options = moves.map((move) => choice(moveLabel(move), move));
    const move = ask(moves, { who, title: `${FIGHTERS[who]} to move`, options }, true);
    if (!move) return undefined;
    log.push(`${FIGHTERS[who]}: ${moveLabel(move)}${move.best ? '' : ', not the best move'}.`);

    const response = ask(move.responses, {
      who: target,
      title: `${FIGHTERS[target]} responds`,
      options: move.responses.map((each) =>
        choice(each.rules.length ? `Use ${listed(each.rules)}` : 'Take the damage', each),
      ),
    });
    if (!response) return undefined;
    const { rules, best, outcomes } = response;
    if (rules.length || !best)
      log[log.length - 1] +=
        ` ${FIGHTERS[target]} ${rules.length ? `uses ${listed(rules)}` : 'takes it'}${best ? '' : ', not the best response'}.`;

    const outcome = ask(outcomes, {
      who: target,
      title: `${FIGHTERS[target]}: how did the roll go?`,
      options: outcomes.map((each) => rollResult(damageLabel(each), each)),
    });
    if (outcome && (move.hurts || outcome.recoil)) log[log.length - 1] += ` ${damageLabel(outcome)}.`;
    return outcome;
  };

  for (let position = start; ;) {
    const { fighters, turn, used } = position;
    const outcome =
      turn &&
      (turn.kind === 'move' ? playMove(turn.who, turn.moves) : takeOpeningDamage(turn.who, turn.causes, turn.outcomes));
    if (!outcome) return { fighters, log, prompt, used };
    position = outcome.next();
  }
}
