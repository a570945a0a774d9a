// A team's weapons against the targets, and its operatives against the targets' weapons.
import { groupBy, numberNamesakes, sum, unique } from '../../base/lists';
import { firstFew } from '../../base/words';
import { describeWeapon } from '../../games/kill-team/describe';
import { givenTo } from '../../games/kill-team/matchup/picks';
import type { Operative, Team } from '../../games/kill-team/roster/team';
import { captionFrom } from '../../model/caption';
import { NOISE, showChance, showNumber } from '../../tables/numbers';
import { figure } from '../../tables/table';
import type { TextAnswer } from '../../tables/text-answer';
import type { Matchup } from '../matchup/matchup';
import { entrantsIn, meanOver, OPTIONS_LINE, pairsOf, unmodelledLine, type Pairs } from './pairs';
import type { DatacardPart } from './source';

type Action = Matchup['action'];

/** A row or a column: a weapon, or some operatives. */
interface Line {
  name: string;
  stats: string;
  figures: number[];
}

const tenths = (value: number): string => showNumber(value, {}, { decimals: 1 });
const IN_WORDS = {
  killChance: (value: number) => `${showChance(value)} to kill`,
  expectedDamage: (value: number) => `${tenths(value)} damage`,
  attacksToKill: (value: number) => `${tenths(value)} Shoots`,
};
type Metric = keyof typeof IN_WORDS;

const NOUNS = { shoot: 'gun', fight: 'melee weapon' };
const MOST_NAMED = 2;
/** Figures that agree to this many decimals are the same, whatever order they were summed in. */
const DECIMALS = 9;

const alike = <T extends Line>(lines: T[], nameOf: (line: T) => string): T[][] => [
  ...groupBy(lines, (line) =>
    [nameOf(line), line.stats, line.figures.map((each) => each.toFixed(DECIMALS))].join(),
  ).values(),
];

/** "A and B", or "A, B and 3 more". */
const few = (names: string[]): string =>
  names.length === MOST_NAMED ? names.join(' and ') : firstFew(names, MOST_NAMED);

const bodyOf = ({ save, wounds }: Operative): string => `Save ${save}+, ${wounds} wounds`;

/** Each distinct weapon, with a figure for each defender. One that plays differently in some hands is named for them. */
function weaponLines(team: Team, action: Action, pairs: Pairs, metric: Metric): Line[] {
  const { attackers, defenders } = pairs.matrix.model;
  const carried = team.operatives.flatMap((operative, a) =>
    [...operative.weapons, ...givenTo(team, operative, undefined)]
      .filter(({ type, stowed }) => !stowed && (type === 'ranged') === (action === 'shoot'))
      .map((weapon, choice) => ({
        name: weapon.name,
        holder: attackers[a].name,
        stats: describeWeapon(weapon),
        figures: defenders.map((_, d) => pairs.figure(metric, a, d, choice)),
      })),
  );
  const groups = alike(carried, ({ name }) => name);
  return groups.map((group) => {
    const [{ name, stats, figures }] = group;
    const hasNamesake = groups.some((other) => other !== group && other[0].name === name);
    return {
      name: hasNamesake ? `${name} of ${few(unique(group.map(({ holder }) => holder)))}` : name,
      stats,
      figures,
    };
  });
}

const listOf = (head: string, rows: Line[], columns: { name: string }[], metric: Metric): TextAnswer['list'] => ({
  columns: [head, ...numberNamesakes(columns)],
  heads: 1,
  rows: rows.map(({ name, stats, figures }) => [
    `${name}: ${stats}`,
    ...figures.map((each) => figure(each, { chance: metric === 'killChance' })),
  ]),
  keys: rows.map(({ name }) => [name]),
});

/** The highest mean first. One that is over budget goes last. */
const byMean = (lines: Line[], mean: (line: Line) => number): Line[] =>
  lines.toSorted((a, b) => Number(Number.isNaN(mean(a))) - Number(Number.isNaN(mean(b))) || mean(b) - mean(a) || 0);

/** A sentence on the lines with the highest mean, and one on those with the lowest. Ties are named together. */
function extremes(lines: Line[], mean: (line: Line) => number, metric: Metric, words: string[]): string[] {
  const means = lines.map(mean).filter(Number.isFinite);
  if (!means.length) return [];
  const [high, low] = [Math.max(...means), Math.min(...means)];
  return (high - low > NOISE ? [high, low] : [high]).slice(0, words.length).map((value, i) => {
    const names = lines.filter((line) => Math.abs(mean(line) - value) <= NOISE).map(({ name }) => name);
    return `${words[i]}: ${few(names)}, at ${IN_WORDS[metric](value)}.`;
  });
}

const captionFor = (pairs: Pairs, sides: string): string =>
  captionFrom(
    [pairs.matrix.warning, sides, pairs.caption, OPTIONS_LINE, ...unmodelledLine(entrantsIn(pairs))].filter(Boolean),
  );

function weaponsAnswer(team: Team, targets: Team, action: Action, metric: Metric, title: string): TextAnswer {
  const pairs = pairsOf(action, [team], [targets], metric === 'killChance');
  const mean = ({ figures }: Line): number => meanOver(targets.operatives, (d) => figures[d]);
  const rows = byMean(weaponLines(team, action, pairs, metric), mean);
  const bodies = targets.operatives.map((target) => `${target.name} (${bodyOf(target)})`);
  return {
    title,
    sentences: rows.length
      ? [extremes(rows, mean, metric, ['Best on average', 'Weakest']).join(' ')]
      : [`${team.name} has no ${NOUNS[action]}.`],
    list: listOf('Weapon', rows, targets.operatives, metric),
    caption: captionFor(pairs, `${team.name} against ${targets.name}: ${bodies.join(', ')}.`),
  };
}

function operativesAnswer(team: Team, targets: Team, action: Action, metric: Metric, title: string): TextAnswer {
  const pairs = pairsOf(action, [targets], [team], metric === 'killChance');
  const weapons = weaponLines(targets, action, pairs, metric);
  const each = team.operatives.map((operative, d) => ({
    name: pairs.matrix.model.defenders[d].name,
    stats: bodyOf(operative),
    figures: weapons.map(({ figures }) => figures[d]),
  }));
  const grouped = alike(each, () => '').map((group) => ({ ...group[0], name: few(group.map(({ name }) => name)) }));
  const mean = ({ figures }: Line): number => sum(figures) / figures.length;
  const isChance = metric === 'killChance';
  const rows = byMean(grouped, (row) => (isChance ? -mean(row) : mean(row)));
  const ends = isChance ? ['Easiest to kill on average', 'Hardest'] : ['Longest to kill on average', 'Quickest'];
  const sentences = [
    ...(isChance ? extremes(weapons, mean, metric, ['Most dangerous, over all the datacards']) : []),
    ...(rows.length > 1 ? extremes(rows, mean, metric, ends) : []),
  ];
  const profiles = weapons.map(({ name, stats }) => `${name} (${stats})`).join(', ');
  return {
    title,
    sentences: weapons.length ? [sentences.join(' ')].filter(Boolean) : [`${targets.name} has no ${NOUNS[action]}.`],
    list: listOf('Operative', weapons.length ? rows : [], weapons, metric),
    caption: captionFor(pairs, `${team.name} against the ${NOUNS[action]}s of ${targets.name}: ${profiles || 'none'}.`),
  };
}

export const DATACARD_ANSWERS: Record<DatacardPart, (team: Team, targets: Team) => TextAnswer> = {
  guns: (...sides) => weaponsAnswer(...sides, 'shoot', 'killChance', 'Kill chance of each gun'),
  'gun-damage': (...sides) => weaponsAnswer(...sides, 'shoot', 'expectedDamage', 'Expected damage of each gun'),
  durability: (...sides) => operativesAnswer(...sides, 'shoot', 'killChance', 'Chance to be killed by one Shoot'),
  'shots-to-kill': (...sides) => operativesAnswer(...sides, 'shoot', 'attacksToKill', 'Shoots needed to kill'),
  melee: (...sides) => weaponsAnswer(...sides, 'fight', 'killChance', 'Kill chance of each melee weapon'),
  retaliating: (...sides) => operativesAnswer(...sides, 'fight', 'killChance', 'Chance to be killed in one Fight'),
};
