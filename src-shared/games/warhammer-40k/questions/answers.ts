// Both questions' results, as tables and words.
import { groupBy, unique } from '../../../base/lists';
import { firstFew, listed, plural } from '../../../base/words';
import { captionFrom, describeUnmodelled } from '../../../model/caption';
import { showNumber } from '../../../tables/numbers';
import { figure, type Cell } from '../../../tables/table';
import type { TextAnswer } from '../../../tables/text-answer';
import { HEADLINE } from '../kinds';
import { unitNames, type Outcome } from './pairs';
import type { UnitRankingResult } from './ranking';
import type { Targets, UnitRanking } from './schema';
import { BLOCK, MOST_EXACT } from './search';
import type { TargetsResult } from './targets';

type List = NonNullable<TextAnswer['list']>;

export const TARGETS_PARTS = ['units', 'targets'] as const;
export type TargetsPart = (typeof TARGETS_PARTS)[number];

export const NOT_MODELLED = 'Not modelled';

const POINTS = { decimals: 1 };
const MOST_NAMED = 12;
const points = (value: number): Cell => figure(value, {}, POINTS);
const cost = (value: number): Cell => figure(value, {}, { decimals: 0 });
const inWords = (value: number): string => showNumber(value, {}, POINTS);

const OUTCOME_COLUMNS = ['Points destroyed', ...HEADLINE.map(({ label }) => label)];
const outcomeCells = ({ pointsDestroyed, damage, modelsSlain, killChance }: Outcome): Cell[] => [
  points(pointsDestroyed),
  ...[damage, modelsSlain, killChance].map((value, i) => figure(value, HEADLINE[i])),
];

/** Adds a last column for what is not modelled, if any row has some. */
function withUnmodelled(list: List, of: { unmodelled: string[] }[]): List {
  if (!of.some(({ unmodelled }) => unmodelled.length)) return list;
  const rows = list.rows.map((row, i) => [...row, of[i].unmodelled.join(', ')]);
  return { ...list, columns: [...list.columns, NOT_MODELLED], rows };
}

const unitsList = ({ units }: TargetsResult): List =>
  withUnmodelled(
    {
      columns: ['Unit', 'Target', 'Adds', 'Margin', 'Next best', 'Best if alone', 'Weapons'],
      heads: 1,
      rows: units.map(({ name, target, adds, margin, next, bestAlone, weapons }) => [
        name,
        target ?? 'adds nothing',
        points(adds),
        points(margin),
        next ?? '',
        bestAlone ?? '',
        weapons ?? '',
      ]),
    },
    units,
  );

const targetsList = ({ targets }: TargetsResult): List =>
  withUnmodelled(
    {
      columns: ['Target', 'Attacked by, in order', 'Points', ...OUTCOME_COLUMNS],
      heads: 1,
      rows: targets.map((each) => [each.name, each.attackers.join(', '), cost(each.points), ...outcomeCells(each)]),
    },
    targets,
  );

export const TARGETS_TITLES: Record<TargetsPart, string> = { units: 'My units', targets: 'Their units' };

function targetsSentences({ goal, action }: Targets, result: TargetsResult): string[] {
  const { total, greedy, unarmed, refused, targets } = result;
  const free = targets.filter((target) => !target.points).map(({ name }) => name);
  const gain = inWords(total) === inWords(greedy) ? '' : `, against ${inWords(greedy)} if each unit took its own best`;
  return [
    `These targets ${goal === 'wipes' ? 'wipe out units worth' : 'destroy'} ${inWords(total)} points on average${gain}.`,
    ...(unarmed.length ? [`Cannot ${action}: ${listed(unarmed)}.`] : []),
    ...(free.length ? [`Never picked, for having no points: ${listed(free)}.`] : []),
    ...(refused.length ? [`Too large to solve, so never picked: ${refused.join('; ')}.`] : []),
  ];
}

function targetsCaption(asked: Targets, { units, targets, isBest, caption }: TargetsResult): string {
  const out = (['mine', 'theirs'] as const).flatMap((side) =>
    unitNames(asked[side]).filter((name) => asked.without[side]?.includes(name)),
  );
  return captionFrom([
    caption,
    'Every target is in range and in sight, and all are picked before any dice are rolled. No unit splits its attacks.',
    'Units that share a target attack hardest hitter first, and each meets what the last left, so overkill counts for nothing.',
    isBest
      ? 'No other choice of targets does better.'
      : `These are the best targets found, and others may do a little better: the search is exact for up to ${MOST_EXACT} units, and past that for ${2 * BLOCK} at a time.`,
    'Adds is the points lost if the unit does not attack, and Margin those lost if it alone takes its next best target.',
    ...(out.length ? [`Left out: ${listed(out)}.`] : []),
    ...describeUnmodelled(unique([...units, ...targets].flatMap(({ unmodelled }) => unmodelled))),
  ]);
}

export function targetsAnswer(asked: Targets, result: TargetsResult, part: TargetsPart): Required<TextAnswer> {
  return {
    title: `What ${asked.mine.name} should ${asked.action} in ${asked.theirs.name}`,
    sentences: targetsSentences(asked, result),
    list: part === 'units' ? unitsList(result) : targetsList(result),
    caption: targetsCaption(asked, result),
  };
}

function rankingSentences({ unit, role, outOf }: UnitRanking, result: UnitRankingResult): string[] {
  const [best] = result.rows;
  const among = plural(outOf ?? result.rows.length, role === 'attacker' ? 'target' : 'attacker');
  return [
    best
      ? `The best of ${among} ${role === 'attacker' ? 'for' : 'against'} ${unit} (${result.points} points) is ${best.name}, at ${showNumber(best.perPoint, {})} points destroyed for each point spent.`
      : 'No unit can be ranked.',
    ...(result.unmodelled.length ? [`Not modelled for ${unit}: ${result.unmodelled.join(', ')}.`] : []),
  ];
}

/** A sentence for each reason. The unarmed can be hundreds, so long lists are cut short if `most` says so. */
export const unrankedSentences = ({ unranked }: UnitRankingResult, most = Infinity): string[] =>
  [...groupBy(unranked, ({ reason }) => reason.replace(/\.$/, ''))].map(
    ([reason, units]) =>
      `Not ranked (${reason}): ${firstFew(
        units.map(({ name }) => name),
        most,
      )}.`,
  );

export function unitRankingAnswer(asked: UnitRanking, result: UnitRankingResult): Required<TextAnswer> {
  const { unit, role, action, others } = asked;
  const { rows } = result;
  const armies = unique(others.map(({ name }) => name));
  const hasArmies = armies.length > 1;
  const list: List = {
    columns: [
      role === 'attacker' ? 'Target' : 'Attacker',
      ...(hasArmies ? ['Faction'] : []),
      'Points per point',
      'Points',
      ...OUTCOME_COLUMNS,
      'Weapons',
    ],
    heads: hasArmies ? 2 : 1,
    rows: rows.map((row) => [
      row.name,
      ...(hasArmies ? [row.army] : []),
      figure(row.perPoint),
      cost(row.points),
      ...outcomeCells(row),
      row.weapons,
    ]),
  };
  const unmodelled = unique([result, ...rows].flatMap((each) => each.unmodelled));
  return {
    title: role === 'attacker' ? `What ${unit} should ${action}` : `What should ${action} ${unit}`,
    sentences: rankingSentences(asked, result),
    list: withUnmodelled(list, rows),
    caption: captionFrom([
      `Among ${firstFew(armies, 3)}.`,
      ...(others.length > armies.length
        ? ['Datasheets are at their smallest size, with their default wargear and no leader.']
        : []),
      ...((asked.outOf ?? 0) > rows.length ? [`Only the best ${rows.length} are listed.`] : []),
      result.caption,
      ...unrankedSentences(result, MOST_NAMED),
      ...describeUnmodelled(unmodelled.length ? [firstFew(unmodelled, MOST_NAMED)] : []),
    ]),
  };
}
