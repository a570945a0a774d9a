import type { TextAnswer } from '../../../tables/text-answer';
import { figure, type Cell } from '../../../tables/table';
import { captionOf } from '../describe';
import { coach } from './coach';
import { ROLL_TITLES, showHand } from './dice';
import type { Column, Option } from './judge';
import { FINAL_COUNTS, type RollAdvice } from './roll';
import type { CoachQuestion, Roll } from './schema';
import { shotVerdict } from './shoot';

/** A roll in words: up to the end of its own re-rolls, and from there on. */
function storyOf({ faces, hand: given }: Roll, advice: RollAdvice): string[][] {
  const opening = given ? undefined : advice.openings[advice.opening];
  const rolled = faces.slice(0, opening?.rolled ?? 0);
  const rolling = [
    advice.openings.length > 1 && opening && `${opening.label}.`,
    rolled.length && `Rolled ${rolled.join(', ')}.`,
    ...advice.rerolled,
  ];
  const retaining = [
    given?.asRolled && advice.steps.length && `Rolled ${showHand(given)}.`,
    ...advice.steps.map(({ rule, text }) => `${rule}: ${text}`),
    advice.hand && `That leaves ${showHand(advice.hand)}.`,
    given && !given.asRolled && advice.notes.find((note) => note.startsWith(FINAL_COUNTS)),
  ];
  return [rolling, retaining].map((parts) => parts.flatMap((part) => (advice.size && part ? part : [])));
}

/** A choice with one option is no choice. */
function rowsOf(step: string, options: Option[], columns: Column[]): Cell[][] {
  return (options.length > 1 ? options : []).map(({ label, figures, best }) => [
    step,
    label,
    best ? 'Best' : '',
    ...columns.map((column, k) => figure(figures[k], column)),
  ]);
}

/** The line as it was played, and what each option along it was worth. */
export function coachAnswer(question: CoachQuestion): TextAnswer {
  const { groundRules, attacker, defender, turns, shot, melee } = coach(question);
  const { columns } = attacker;
  const rolls = (defender ? [attacker, defender] : [attacker]).map((advice, who) => ({
    advice,
    title: ROLL_TITLES[question.scenario.action][who],
    roll: who ? question.defender : question.attacker,
  }));
  const rows = rolls.flatMap(({ title, roll, advice }) =>
    roll.hand
      ? rowsOf(`${title}, retaining`, advice.lines, columns)
      : [
          ...rowsOf(`${title}, before the roll`, advice.openings, columns),
          ...rowsOf(`${title}, next re-roll`, advice.rerolls, columns),
          ...rowsOf(`${title}, retaining`, advice.lines, columns),
        ],
  );
  const ending = shot
    ? [...shot.blocks, shotVerdict(shot)]
    : (melee?.log ?? ['The line stops here, as the dice entered go no further.']);
  const told = (half?: number): string[] =>
    rolls.flatMap(({ title, roll, advice }) => {
      const story = storyOf(roll, advice);
      const parts = half === undefined ? story.flat() : story[half];
      return parts.length ? `${title}: ${parts.join(' ')}` : [];
    });
  const prompt = turns?.prompt ?? melee?.prompt;
  const whose = question.scenario.action === 'shoot' ? '' : " They are the chooser's own.";
  return {
    title: 'The best line for these dice',
    sentences: [
      ...groundRules,
      ...(turns?.log.length ? [...told(0), turns.log.join(' '), ...told(1)] : told()),
      ending.join(' '),
    ].filter(Boolean),
    list: {
      columns: ['Step', 'Option', 'Verdict', ...columns.map(({ label }) => label)],
      heads: 2,
      rows: [...rows, ...(prompt ? rowsOf(prompt.title, prompt.options, columns) : [])],
    },
    caption: `Figures are for best play from that option on.${whose} ${captionOf(question.scenario)}`,
  };
}
