// A team's best and worst matchups. Kill chances would rank every large team as easy, so these are shares of a team's wounds.
import { numberNamesakes, sum, unique } from '../../base/lists';
import { firstFew, plural } from '../../base/words';
import { captionFrom } from '../../model/caption';
import type { Entrant } from '../../model/matchup-model';
import { showNumber, SIGNED } from '../../tables/numbers';
import { figure } from '../../tables/table';
import type { TextAnswer } from '../../tables/text-answer';
import { entrantsIn, meanOver, OPTIONS_LINE, pairsOf, unmodelledLine, type Pairs } from './pairs';
import type { Side } from './source';

const TITLE = 'Best and worst matchups';
const COLUMNS = ['Opponent', 'Edge', 'Shooting dealt', 'Shooting taken', 'Melee dealt', 'Melee taken'];
const AT_EACH_END = 5;
const MOST_NAMED = 4;
const METHOD =
  "Each figure is the wounds lost when every operative of one team attacks once, with its best weapon, as a share of the other team's wounds. Each target is fresh and picked at random, so a figure can pass 100%. Shoots are in the open and played for damage. Melee is the mean of each side starting the Fights, in the duel stance. Edge is dealt less taken, averaged over shooting and melee. It measures dice, not win rates.";

const woundsOf = (entrants: Entrant[]): number => sum(entrants.map(({ count, wounds }) => count * wounds));

/** The wounds lost in all when each attacker attacks once. */
function total({ matrix: { model } }: Pairs, lost: (attacker: number, defender: number) => number): number {
  return sum(
    model.attackers.map(({ count, choices }, a) =>
      choices.length ? count * meanOver(model.defenders, (d) => lost(a, d)) : 0,
    ),
  );
}

const shareDealt = (pairs: Pairs): number => {
  const { defenders } = pairs.matrix.model;
  return total(pairs, (a, d) => pairs.figure('shareOfWounds', a, d) * defenders[d].wounds) / woundsOf(defenders);
};

const shareTaken = (pairs: Pairs): number =>
  total(pairs, (a, d) => pairs.figure('expectedDamageTaken', a, d)) / woundsOf(pairs.matrix.model.attackers);

function against({ team }: Side, { team: enemy }: Side): { edge: number; shares: number[]; entrants: Entrant[] } {
  const all = (['shoot', 'fight'] as const).flatMap((action) => [
    pairsOf(action, [team], [enemy]),
    pairsOf(action, [enemy], [team]),
  ]);
  const [shooting, shot, fighting, fought] = all;
  const shares = [
    shareDealt(shooting),
    shareDealt(shot),
    (shareDealt(fighting) + shareTaken(fought)) / 2,
    (shareTaken(fighting) + shareDealt(fought)) / 2,
  ];
  return { edge: (shares[0] - shares[1] + shares[2] - shares[3]) / 2, shares, entrants: all.flatMap(entrantsIn) };
}

function rulesLine(sides: Side[]): string {
  const bare = unique(sides.flatMap(({ team }) => (team.pack ? [] : team.name)));
  if (!sides.some(({ team }) => team.pack)) return 'Bare datacards, without team rules.';
  return `Team rules are on${bare.length ? `, but not for ${firstFew(bare, MOST_NAMED)}` : ''}. ${OPTIONS_LINE}`;
}

export function matchupsAnswer(own: Side, opponents: Side[]): TextAnswer {
  if (!opponents.length)
    return {
      title: TITLE,
      sentences: ["There is no other team to rank. Import some, then pick them under this block's Inputs."],
      list: { columns: COLUMNS, heads: 1, rows: [] },
      caption: own.lineup,
    };
  const names = numberNamesakes(opponents.map(({ team }) => team));
  const all = opponents.map((side, i) => ({ name: names[i], side, ...against(own, side) }));
  const unsolved = all.filter(({ edge }) => Number.isNaN(edge)).map(({ name }) => name);
  const ranked = all.filter(({ edge }) => !Number.isNaN(edge)).sort((a, b) => b.edge - a.edge);
  const shown = ranked.filter((_, place) => place < AT_EACH_END || place >= ranked.length - AT_EACH_END);
  const said = ({ name, edge }: (typeof ranked)[number]): string =>
    `${name} (${showNumber(edge, { chance: true, signed: SIGNED })})`;
  const ahead = ranked.filter(({ edge }) => edge > 0).length;
  const sentences = [
    `On dice alone, the edge is with ${own.team.name} against ${ahead} of ${plural(ranked.length, 'team')}.`,
    ...(ranked.length > 1 ? [`The best matchup is ${said(ranked[0])}, and the worst is ${said(ranked.at(-1)!)}.`] : []),
    ...(unsolved.length ? [`Left out, as an attack is too large to solve: ${unsolved.join(', ')}.`] : []),
  ];
  const rows = shown.map((row) => [
    `${ranked.indexOf(row) + 1}. ${row.name}`,
    figure(row.edge, { chance: true, signed: SIGNED }),
    ...row.shares.map((share) => figure(share, { chance: true })),
  ]);
  return {
    title: TITLE,
    sentences,
    list: { columns: COLUMNS, heads: 1, rows, keys: shown.map(({ name }) => [name]) },
    caption: captionFrom([
      METHOD,
      rulesLine([own, ...opponents]),
      own.lineup,
      ...shown.map(({ side }) => side.lineup),
      ...unmodelledLine([...shown, ...ranked].flatMap(({ entrants }) => entrants)),
    ]),
  };
}
