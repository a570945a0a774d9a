// What to bring, as tables and words.
import { listed, plural } from '../../../base/words';
import { captionFrom, describeUnmodelled } from '../../../model/caption';
import { showNumber, SIGNED } from '../../../tables/numbers';
import { figure, type Cell } from '../../../tables/table';
import type { TextAnswer } from '../../../tables/text-answer';
import { describeSelected } from '../selection/fielded';
import { totalOf } from './points';
import type { BringResult, BroughtOperative, BroughtOption, Margin } from './result';
import type { Bring, Mix, Situation } from './schema';
import { MOST_ACTIVATIONS_SURVIVED, TYPICAL_SCORE } from './scorer';

export const BRING_PARTS = ['operatives', 'options', 'ploys'] as const;
export type BringPart = (typeof BRING_PARTS)[number];

export const DICE_ONLY =
  'It measures dice, not objectives: a medic, a vox or a ladder scores nothing for what it does, so lock those that you want.';

export const POINTS = { decimals: 1 };
const points = (value: number): Cell => figure(value, {}, POINTS);
const gain = (value: number): Cell => figure(value, { signed: SIGNED }, POINTS);

export function describeSituation({ distance, cover, moves, canCharge, targets = 1 }: Situation): string {
  if (distance === 1) return 'within control range';
  const parts = [cover ? 'in cover' : 'in the open', moves ? 'after moving' : 'staying still'];
  const extra = [
    ...(canCharge ? ['able to charge'] : []),
    ...(targets > 1 ? [`${targets} under Blast or Torrent`] : []),
  ];
  return [`${distance}" ${parts[0]}`, parts[1], ...extra].join(', ');
}

function methodOf({ situations, activations, survival, conditions }: Mix): string[] {
  const total = situations.reduce((all, { weight }) => all + weight, 0);
  const mix = situations
    .filter(({ weight }) => weight)
    .map((each) => `${Math.round((100 * each.weight) / total)}% ${describeSituation(each)}`);
  return [
    `A typical legal team with no equipment or choices scores ${TYPICAL_SCORE}: ${100 - survival} for attack and ${survival} for survival.`,
    "Attack is the share of an enemy's wounds that an operative's best activation takes, less the share of its own that it loses to Hot or in a Fight. Each attack is scored alone, against a fresh target.",
    `Survival is how many such enemy activations it lasts, up to ${MOST_ACTIVATIONS_SURVIVED}.`,
    `The situations, for both sides: ${mix.join('; ')}.`,
    `Limited uses are spread over ${plural(activations, 'activation')} a game. A pick that has a condition (a place, token or order) counts ${conditions}% of the time, and a marker or barricade serves one operative.`,
    'Each option is scored alone and their gains are added. The search is exact for this score. Team rules are on.',
  ];
}

export const bringCaption = ({ mix }: Bring, { opponents, unmodelled }: BringResult): string =>
  captionFrom([...methodOf(mix), ...opponents.map(({ fielded }) => fielded), ...describeUnmodelled(unmodelled)]);

export function bringVerdict({ team }: Bring, { score, opponents }: BringResult): string {
  const each = opponents.map((opponent) => `${showNumber(opponent.score, {}, POINTS)} against ${opponent.name}`);
  const scores = opponents.length > 1 ? `${showNumber(score, {}, POINTS)} on average (${listed(each)})` : each[0];
  return `These ${team.name} score ${scores}, where a typical team with no equipment or choices scores ${TYPICAL_SCORE}.`;
}

export const nextBest = ({ instead = [] }: Partial<Margin>): string => listed(instead) || 'nothing';

/** "Undivided (+0.9 over Tzeentch)". */
export const ownChoices = ({ choices }: BroughtOperative): string =>
  choices
    .map((each) => `${each.name} (${showNumber(each.margin, { signed: SIGNED }, POINTS)} over ${nextBest(each)})`)
    .join(', ');

const UNSCORED = {
  'no-dice': 'changes no dice',
  'not-modelled': 'not modelled',
  'no-weapons': 'its weapons were not imported',
};

/** Why an option has no gain to show, or what its gain rests on. */
export function remarkOn({ status, needs, waits }: BroughtOption): string {
  if (status !== 'modelled') return UNSCORED[status];
  return needs ? `needs ${needs.join(' or ')}` : waits ? 'has a condition' : '';
}

export const hasGain = ({ status, needs }: BroughtOption): boolean => status === 'modelled' && !needs;

const marginCells = (pick: Partial<Margin>, otherwise: string): Cell[] => [
  gain(pick.margin ?? NaN),
  pick.margin === undefined ? otherwise : nextBest(pick),
];

function operativesList({ operatives }: BringResult): NonNullable<TextAnswer['list']> {
  const hasChoices = operatives.some(({ choices }) => choices.length);
  return {
    columns: [
      'Operative',
      ...(hasChoices ? ['Choice'] : []),
      'Shooting',
      'Melee',
      'Survival',
      'Each',
      'Margin',
      'Next best',
    ],
    heads: 1,
    rows: operatives.map((pick) => [
      describeSelected(pick),
      ...(hasChoices ? [ownChoices(pick)] : []),
      ...[pick.shooting, pick.melee, pick.survival, totalOf(pick)].map(points),
      ...marginCells(pick, 'required or locked'),
    ]),
  };
}

const optionsList = ({ options }: BringResult): NonNullable<TextAnswer['list']> => ({
  columns: ['Pick', 'Kind', 'Gain', 'Margin', 'Next best'],
  heads: 1,
  rows: options
    .filter(({ isTaken }) => isTaken)
    .map((pick) => [pick.name, pick.group, gain(hasGain(pick) ? pick.gain : NaN), ...marginCells(pick, 'locked')]),
});

export const ployLasts = ({ isOneUse, waits }: BringResult['ploys'][number]): string =>
  `${isOneUse ? 'one use' : 'a turning point'}${waits ? '; has a condition' : ''}`;

const ploysList = ({ ploys }: BringResult): NonNullable<TextAnswer['list']> => ({
  columns: ['Ploy', 'Gain for a CP', 'Lasts'],
  heads: 1,
  rows: ploys.map((ploy) => [ploy.name, gain(ploy.gain), ployLasts(ploy)]),
});

const PARTS = {
  operatives: { title: 'Operatives', listOf: operativesList },
  options: { title: 'Equipment and choices', listOf: optionsList },
  ploys: { title: 'Ploys', listOf: ploysList },
};

export const partTitle = (part: BringPart): string => PARTS[part].title;
export const bringTitle = ({ team, opponents }: Bring): string =>
  `What to bring: ${team.name} against ${listed(opponents.map(({ name }) => name))}`;

export function bringAnswer(asked: Bring, result: BringResult, part: BringPart): Required<TextAnswer> {
  return {
    title: part === 'operatives' ? bringTitle(asked) : `${partTitle(part)} for ${asked.team.name}`,
    sentences: [...(part === 'operatives' ? [bringVerdict(asked, result)] : []), DICE_ONLY],
    list: PARTS[part].listOf(result),
    caption: bringCaption(asked, result),
  };
}
