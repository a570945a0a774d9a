// The dice of a Fight in which both fighters roll at once and take turns to re-roll.
import { InputError } from '../../../base/errors';
import type { FightFigures, HeldDice, RealAtOnce, RealDie, RealFight, RealRoll, RolledDice } from '../engine';
import { tableDie } from './dice';
import { FIGHT_COLUMNS, FIGHTERS } from './melee';
import { beginRoll, replayReroll, rerollOption, rerolledWords, retain, unrolledByOf } from './roll';
import type { RollAdvice, Roller } from './roll';
import type { Roll, Turn } from './schema';

export interface RerollTurns {
  /** Each turn taken so far, in words. */
  log: string[];
  /** Left out once both have passed. The option with no `reroll` passes. */
  prompt?: { who: number; title: string; options: RollAdvice['rerolls'] };
}

export interface AtOnceAdvice {
  attacker: RollAdvice;
  defender: RollAdvice;
  /** Left out until both rolls are entered. */
  turns?: RerollTurns;
}

type Faces = RolledDice<FightFigures>;

export const fighterRoller = (real: RealRoll<FightFigures>): Roller<FightFigures> => ({
  real,
  usuallyUnrolledBy: 'Accurate',
  columns: FIGHT_COLUMNS,
});

const hasFaces = (dice: HeldDice): dice is Faces => !Array.isArray(dice);

/** Replays the turns, and leaves the dice in `held`. A player with no re-roll left passes unasked. */
function playTurns(real: RealAtOnce, held: HeldDice[], turns: Turn[]): RerollTurns {
  const log: string[] = [];
  let due = real.initiative;
  for (let passes = 0; passes < 2;) {
    const forced = held.findIndex((dice) => hasFaces(dice) && dice.isForced);
    const who = forced < 0 ? due : forced;
    const dice = held[who];
    if (forced < 0) due = 1 - due;
    if (!hasFaces(dice) || !dice.faces.some((_, die) => dice.rightsOver(die).length)) {
      passes++;
      continue;
    }
    const turn: Turn | undefined = turns[log.length];
    if (!turn) {
      const pass = passes ? 'Pass, which ends the re-rolls' : 'Pass';
      const options = real.options(held, who, passes > 0).map((each) => rerollOption(each, dice, pass, FIGHT_COLUMNS));
      const title = `${FIGHTERS[who]} ${options.every(({ reroll }) => reroll) ? 'must re-roll' : 'to re-roll or pass'}`;
      return { log, prompt: { who, title, options } };
    }
    if (turn.who !== who || (!turn.reroll && dice.mustReroll)) {
      const allowed = `${dice.mustReroll ? 'a re-roll' : 'a re-roll or a pass'} by the ${FIGHTERS[who].toLowerCase()}`;
      throw new InputError(`Turn ${log.length + 1} of the re-rolls cannot be taken; allowed: ${allowed}`);
    }
    if (turn.reroll) held[who] = replayReroll(dice, turn.reroll);
    log.push(`${FIGHTERS[who]}${turn.reroll ? `: ${rerolledWords(dice, turn.reroll)}` : ' passes.'}`);
    passes = turn.reroll ? 0 : passes + 1;
  }
  return { log };
}

/** Counts are of dice that are past re-rolling, so a fighter whose dice are counted takes no turn. */
export function adviseAtOnce(fight: RealFight, real: RealAtOnce, rolls: Roll[], taken: Turn[]): AtOnceAdvice {
  const rollers = [fighterRoller(real.roll())];
  const advice = [beginRoll(rollers[0], rolls[0])];
  rollers.push(fighterRoller(real.roll(advice[0].openings[advice[0].opening] ?? rollers[0].real.openings()[0])));
  advice.push(beginRoll(rollers[1], rolls[1]));

  const openingOf = (who: number): RollAdvice['openings'][number] => advice[who].openings[advice[who].opening];
  const countedOf = (who: number): RealDie[] => rollers[who].real.counted(openingOf(who), rolls[who].hand!);
  const resultsOf = (who: number, dice: RealDie[], cursed: number): NonNullable<RollAdvice['hand']>[] =>
    rollers[who].real.lines(dice, cursed).map(({ result }) => result);
  const held = rolls.map(({ hand, faces }, who): HeldDice => {
    if (hand) return hand.asRolled ? resultsOf(who, countedOf(who), hand.cursed) : [hand];
    return rollers[who].real.rolled(openingOf(who), faces.slice(0, openingOf(who).rolled));
  });
  const isRolled = held.every((dice, who) => !hasFaces(dice) || dice.faces.length === openingOf(who).rolled);
  const turns = isRolled ? playTurns(real, held, taken) : undefined;

  /** Left out for counts that are final. */
  const onTable = held.map((dice, who): { dice: RealDie[]; cursed: number } | undefined => {
    if (hasFaces(dice)) return dice;
    return rolls[who].hand!.asRolled ? { dice: countedOf(who), cursed: rolls[who].hand!.cursed } : undefined;
  });
  onTable.forEach((own, who) => {
    advice[who].dice = (own?.dice ?? []).map((die) => tableDie(die, unrolledByOf(rollers[who])));
  });
  if (!turns || turns.prompt) return { attacker: advice[0], defender: advice[1], turns };

  const retained = (who: number, roll: RealRoll<FightFigures>): RollAdvice => {
    const own = onTable[who];
    return own
      ? { ...advice[who], ...retain(fighterRoller(roll), own.dice, own.cursed, rolls[who].line) }
      : advice[who];
  };
  const defences = onTable[1] ? resultsOf(1, onTable[1].dice, onTable[1].cursed) : [rolls[1].hand!];
  const attacker = retained(0, fight.attackerRollAgainst(defences));
  return { attacker, defender: retained(1, fight.defenderRoll(attacker.hand!)), turns };
}
