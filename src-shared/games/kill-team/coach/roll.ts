import { InputError } from '../../../base/errors';
import { unique } from '../../../base/lists';
import { listed, plural } from '../../../base/words';
import { WORDS } from '../effects/words';
import type {
  Figures,
  Opening,
  RealDie,
  RealRoll,
  Reroll,
  RerollOption,
  RolledDice,
  RollResult,
  RollRules,
  Valued,
} from '../engine';
import { showHand, tableDie, type TableDie } from './dice';
import { optionOf, type Column, type FigureColumn, type Option } from './judge';
import { stepsOf, unusedRule, type RetainStep, type UnusedRule } from './retaining';
import { RIGHTS, type Hand, type Roll } from './schema';

/** One player's roll, and the words that it is shown with. */
export interface Roller<F extends Figures> {
  real: RealRoll<F>;
  /** The usual rule behind this player's unrolled dice. */
  usuallyUnrolledBy: 'Accurate' | 'Cover';
  columns: FigureColumn<F>[];
}

/** The advice as far as the dice entered allow. Every list of options has the best first. */
export interface RollAdvice {
  columns: Column[];
  size: number;
  cursed: boolean;
  notes: string[];
  openings: (Option & Opening)[];
  /** The place in `openings` of the one being played. */
  opening: number;
  /** The unrolled dice, then the rolled ones, before any is retained. */
  dice: TableDie[];
  /** Each re-roll made so far, in words. */
  rerolled: string[];
  /** The option with no `reroll` keeps the dice. */
  rerolls: (Option & { reroll?: Omit<Reroll, 'face'> })[];
  lines: Option[];
  steps: RetainStep[];
  unused: UnusedRule[];
  /** The result, once nothing is left to roll. */
  hand?: Hand & RollResult;
}

function openingLabel({ crits, locked, rolled }: Opening, unrolledBy: string): string {
  const taken = [crits && plural(crits, 'automatic crit'), locked && `${locked} with ${unrolledBy}`].filter(Boolean);
  return taken.length
    ? `Take ${taken.join(' and ')}, roll ${rolled || 'none'}`
    : `Roll ${plural(rolled, 'die', 'dice')}`;
}

export function unrolledByOf<F extends Figures>({ real: { rules }, usuallyUnrolledBy }: Roller<F>): string {
  return listed(
    unique([...(rules.unrolls || !rules.unrolledBy.length ? [usuallyUnrolledBy] : []), ...rules.unrolledBy]),
  );
}

function imposedNote({ rule, edit }: RollRules['imposed'][number]): string {
  if (edit.kind === 'face') return `${rule}: ${edit.face}s count as ${WORDS.as[edit.as]}.`;
  if (edit.right === 'force') return `${rule}: each ${edit.face} of the first roll must be re-rolled.`;
  return `${rule}: no ${edit.face ?? 'die'} can be re-rolled.`;
}

function notesOn({ cursed, obscured, discardedBy, imposed, policy, habit }: RollRules, unrolledBy: string): string[] {
  return [
    cursed &&
      'Curse of Rot: each 3 in the first roll fails, cannot be re-rolled and deals 1 damage to the roller. A rule can still rescue it.',
    obscured &&
      `Obscured: no rule can make a crit or rely on one. At the end crits become normals${discardedBy ? ' and one success is discarded' : ''}.`,
    ...unique(imposed.map(imposedNote)),
    policy === 'fails' && 'The re-roll habit is "fails only", so successes are not offered.',
    policy === 'crit-fish' && 'The re-roll habit is "fish for crits", so Relentless takes every die but a crit.',
    habit !== 'optimal' && `The habit for ${unrolledBy} is "${habit}", so other choices are not offered.`,
  ].filter((note) => note !== false);
}

function checkHand({ crits, normals, cursed }: Hand, dice: number, rules: RollRules): void {
  if (crits + normals > dice || cursed > dice) {
    const held = listed([plural(crits, 'crit'), plural(normals, 'normal'), ...(cursed ? [`${cursed} cursed`] : [])]);
    throw new InputError(`The hand has ${held}; allowed: at most ${plural(dice, 'die', 'dice')}`);
  }
  if (cursed && !rules.cursed) throw new InputError('The hand has cursed 3s; allowed: only against Curse of Rot');
}

export const FINAL_COUNTS = 'These counts are taken as final';

/** What counts leave unsaid, and so how they are read. */
function notesOnCounts({ asRolled }: Hand, { retaining, obscured, discardedBy, onesMatter }: RollRules): string[] {
  const rules = listed(
    unique([...retaining, ...(obscured ? ['Obscured'] : []), ...(discardedBy ? [discardedBy] : [])]),
  );
  if (!asRolled) return rules ? [`${FINAL_COUNTS}, with ${rules} already applied.`] : [];
  return [
    `Count every success after re-rolls, unrolled dice included.${rules && ` The coach then applies ${rules}.`}`,
    ...(onesMatter ? ['No fail is taken to show the face that a rule asks for. Enter the faces if one does.'] : []),
  ];
}

export function replayReroll<F extends Figures>(rolled: RolledDice<F>, reroll: Reroll): RolledDice<F> {
  const allowed = rolled.rightsOver(reroll.die);
  if (allowed.includes(reroll.right)) return rolled.after(reroll);
  const rights = allowed.map((right) => RIGHTS[right]).join(' or ') || 'no re-roll';
  throw new InputError(`${RIGHTS[reroll.right]} cannot re-roll die ${reroll.die + 1}; allowed: ${rights}`);
}

export const rerolledWords = <F extends Figures>(rolled: RolledDice<F>, { die, right, face }: Reroll): string =>
  `${rolled.ruleFor(right, die)} re-rolled a ${rolled.faces[die]} into a ${face}.`;

/** `keep` is the label of the option that re-rolls nothing. */
export function rerollOption<F extends Figures>(
  option: RerollOption & Valued<F>,
  { faces }: RolledDice<F>,
  keep: string,
  columns: FigureColumn<F>[],
): RollAdvice['rerolls'][number] {
  if (!option.reroll) return optionOf(keep, option, columns);
  const { die, right, rule } = option.reroll;
  return { ...optionOf(`Re-roll a ${faces[die]} with ${rule}`, option, columns), reroll: { die, right } };
}

/** The advice for dice that are past re-rolling. */
export function retain<F extends Figures>(
  roller: Roller<F>,
  held: RealDie[],
  cursed: number,
  place = 0,
  spent = 0,
): Pick<RollAdvice, 'dice' | 'lines' | 'steps' | 'unused' | 'hand'> {
  const { real, columns } = roller;
  const lines = real.lines(held, cursed, spent);
  const played = lines[place];
  if (!played) throw new InputError(`There is no line ${place + 1}; allowed: 1 to ${lines.length}`);
  const dice = held.map((die) => tableDie(die, unrolledByOf(roller)));
  return {
    dice,
    lines: lines.map((line) => {
      const rules = line.uses.map(({ rule }) => rule).join(', then ') || 'Use no rule';
      return optionOf(`${rules}: ${showHand(line.result)}`, line, columns);
    }),
    steps: stepsOf(dice, played.uses, real.rules),
    unused: played.leftOut().map(unusedRule),
    hand: played.result,
  };
}

/** The advice before any die is rolled. It has a `hand` only for counts that are final. */
export function beginRoll<F extends Figures>(roller: Roller<F>, roll: Roll): RollAdvice {
  const { real, columns } = roller;
  const unrolledBy = unrolledByOf(roller);
  const { size, rules } = real;
  const advice: RollAdvice = {
    columns,
    size,
    cursed: rules.cursed,
    notes: notesOn(rules, unrolledBy),
    openings: [],
    opening: 0,
    dice: [],
    rerolled: [],
    rerolls: [],
    lines: [],
    steps: [],
    unused: [],
  };
  if (roll.hand) {
    checkHand(roll.hand, size, rules);
    advice.notes.push(...notesOnCounts(roll.hand, rules));
    if (!roll.hand.asRolled) return { ...advice, hand: roll.hand };
  }

  advice.openings = real
    .openings()
    .map((opening) => ({ ...opening, ...optionOf(openingLabel(opening, unrolledBy), opening, columns) }));
  // The dice outlive edits to the scenario, so an opening that has gone gives way to the best, and spare faces wait.
  const asked = advice.openings.findIndex(
    ({ crits, locked }) => crits === roll.unrolled?.crits && locked === roll.unrolled.locked,
  );
  advice.opening = Math.max(0, asked);
  return advice;
}

/** Replays what a player rolled and chose, as far as it goes, and words the options along the way. */
export function adviseRoll<F extends Figures>(roller: Roller<F>, roll: Roll): RollAdvice {
  const { real, columns } = roller;
  const advice = beginRoll(roller, roll);
  if (advice.hand) return advice;
  const opening = advice.openings[advice.opening];
  if (roll.hand) return { ...advice, ...retain(roller, real.counted(opening, roll.hand), roll.hand.cursed, roll.line) };

  const faces = roll.faces.slice(0, opening.rolled);
  let rolled = real.rolled(opening, faces);
  for (const reroll of roll.rerolls ?? []) {
    advice.rerolled.push(rerolledWords(rolled, reroll));
    rolled = replayReroll(rolled, reroll);
  }
  advice.dice = rolled.dice.map((die) => tableDie(die, unrolledByOf(roller)));
  if (faces.length < opening.rolled) return advice;

  advice.rerolls = rolled.options().map((option) => rerollOption(option, rolled, 'Keep these dice', columns));
  if (advice.rerolls[0].reroll && !roll.kept) return advice;
  return { ...advice, ...retain(roller, rolled.dice, rolled.cursed, roll.line, rolled.spent) };
}
