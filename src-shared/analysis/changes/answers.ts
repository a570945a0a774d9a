// The three parts of "What changed", in words and lists.
import { unique } from '../../base/lists';
import { capital, firstFew, listed, plural } from '../../base/words';
import { rostersOf, type Roster } from '../../games/roster';
import { captionFrom, describeUnmodelled } from '../../model/caption';
import { budgetWarning } from '../../model/over-budget';
import { NOISE, showNumber, SIGNED } from '../../tables/numbers';
import { figure, type Cell } from '../../tables/table';
import type { TextAnswer } from '../../tables/text-answer';
import { standardFor, type Changes, type ChangesSource } from './changes';
import { MOVED, movesOf, type Move } from './figures';
import { statRows } from './stats';
import { outcomeOf, OUTCOMES } from './wording';

const MOST_NAMED = 8;

const OLD_READING =
  'Critmap still models a reworded rule by its old reading, so the figures do not include changes of wording.';

const spanOf = ({ between: [was, now] }: Changes): string => `Was: ${was}. Now: ${now}.`;
const namesOf = (teams: { name: string }[]): string =>
  firstFew(
    teams.map(({ name }) => name),
    MOST_NAMED,
  );

function memberColumn({ teams }: Changes): string {
  const nouns = unique(teams.flatMap(({ rosters }) => (rosters ? rostersOf(rosters[1]).nouns.member : [])));
  return capital(nouns.join(' or ') || 'operative');
}

function statsAnswer(changes: Changes): TextAnswer {
  const { added = [], removed = [] } = changes;
  const teams = changes.teams.filter(({ rosters }) => rosters);
  const rows = teams.flatMap(({ name, rosters }) => statRows(...rosters!).map((row) => [name, ...row]));
  return {
    title: 'Stats that changed',
    sentences: [
      rows.length ? `${plural(rows.length, 'change')} to the stats of ${namesOf(teams)}.` : 'No stat changed.',
      ...(added.length ? [`Only in the later import: ${firstFew(added, MOST_NAMED)}.`] : []),
      ...(removed.length ? [`Only in the earlier import: ${firstFew(removed, MOST_NAMED)}.`] : []),
    ],
    list: {
      columns: ['Roster', memberColumn(changes), 'Weapon', 'What', 'Was', 'Now'],
      heads: 2,
      rows,
      keys: rows.map((row) => row.slice(0, 4)),
    },
    caption: spanOf(changes),
  };
}

function wordingAnswer(changes: Changes): TextAnswer {
  const rows = changes.teams.flatMap(({ name, cards = [] }) =>
    cards.map((card) => [
      name,
      card.of?.length ? `${card.name} (${firstFew(card.of, 3)})` : card.name,
      outcomeOf(card),
      card.was ?? '',
      card.now ?? '',
    ]),
  );
  const tally = OUTCOMES.flatMap((outcome) => {
    const count = rows.filter((row) => row[2] === outcome).length;
    return count ? `${plural(count, 'rule')} ${outcome.toLowerCase()}` : [];
  });
  const textless = changes.teams.filter((team) => team.textless);
  const unread = `Only one of the two imports holds the text of rules, so it is not compared, for ${namesOf(textless)}.`;
  return {
    title: 'Rules whose wording changed',
    sentences: [
      ...(rows.length ? [`${listed(tally)}.`, OLD_READING] : textless.length ? [] : ['No wording changed.']),
      ...(textless.length ? [unread] : []),
    ],
    list: { columns: ['Roster', 'Rule', 'What', 'Was', 'Now'], heads: 2, rows },
    caption: spanOf(changes),
  };
}

type Row = Move['against'][number] & { team: string; move: Move };

const sizeOf = ({ was, now }: Row, metric: number): number =>
  Math.round(Math.abs(now[metric] - was[metric]) / NOISE) || 0;
const largestFirst = (a: Row, b: Row): number => sizeOf(b, 0) - sizeOf(a, 0) || sizeOf(b, 1) - sizeOf(a, 1);
const hasMoved = (row: Row): boolean => MOVED.some((_, metric) => sizeOf(row, metric) > 0);

function cellsOf({ team, move, name, was, now }: Row): Cell[] {
  const figures = MOVED.flatMap((metric, i) => [
    figure(was[i], metric),
    figure(now[i], metric),
    figure(now[i] - was[i], { ...metric, signed: SIGNED }),
  ]);
  return [
    team,
    firstFew(move.who, 3),
    move.action === 'shot' ? 'Is shot' : `${capital(move.action)}s: ${move.weapon}`,
    name,
    ...figures,
  ];
}

function leadOf(top?: Row): string {
  if (!top || !hasMoved(top)) return 'No figure moved.';
  const i = sizeOf(top, 0) ? 0 : 1;
  const [was, now] = [top.was, top.now].map((figures) => showNumber(figures[i], MOVED[i]));
  const { who, action, weapon } = top.move;
  const attack = action === 'shot' ? `is shot by ${top.name}` : `${action}s ${top.name} with ${weapon}`;
  return `The largest move is in ${MOVED[i].label.toLowerCase()}, from ${was} to ${now}, when ${who[0]} (${top.team}) ${attack}.`;
}

function methodOf(standards: Roster[], eachTarget?: boolean): string[] {
  return [
    `Each weapon that changed, or whose holder did, makes one attack on each of ${listed(standards.map(({ name }) => `“${name}”`))}, and each holder whose defence changed is shot by each gun there.`,
    'Both sides play their best, with no cover, no ploys and the team rules that are on from the start. In a Fight the target strikes back, so the holder’s own wounds count, and its damage can fall where it now does better to block.',
    ...(eachTarget
      ? []
      : [
          'A row gives the target or gun where the kill chance moved most, or failing that the damage. What was added or removed has no row.',
        ]),
    'Rows are in that order, largest first. A change in a chance is in percentage points.',
  ];
}

function figuresAnswer(changes: Changes): TextAnswer {
  const { teams, against = [], eachTarget } = changes;
  const standardOf = (roster: Roster): Roster =>
    against.find(({ game }) => game === roster.game) ?? standardFor(roster);
  const byMove = teams.flatMap(({ name: team, rosters }) =>
    (rosters ? movesOf(rosters, standardOf(rosters[1])) : []).map((move) =>
      move.against.map((each): Row => ({ ...each, team, move })).sort(largestFirst),
    ),
  );
  const rows = (eachTarget ? byMove.flat() : byMove.flatMap((own) => own.slice(0, 1)).filter(hasMoved)).sort(
    largestFirst,
  );
  const compared = byMove.flat().filter(({ move }) => move.isInBoth);
  const overBudget = budgetWarning(
    compared.filter(({ was, now }) => Number.isNaN(now[0] - was[0])).length,
    compared.length,
  );
  const cards = unique(teams.flatMap(({ cards = [] }) => cards.map(({ name }) => name)));
  const standards = unique(teams.flatMap(({ rosters }) => (rosters ? standardOf(rosters[1]) : [])));
  const unmodelled = unique(rows.flatMap(({ move }) => move.unmodelled));
  return {
    title: 'Figures that moved most',
    sentences: [
      leadOf(rows[0]),
      ...(cards.length
        ? [
            `The figures do not include the new wording of ${firstFew(cards, MOST_NAMED)}: a reworded rule is still modelled by its old reading.`,
          ]
        : []),
      ...(overBudget ? [overBudget] : []),
    ],
    list: {
      columns: [
        'Roster',
        memberColumn(changes),
        'Action',
        'Against',
        ...['Kill', 'Damage'].flatMap((name) => [`${name} was`, `${name} now`, `${name} change`]),
      ],
      heads: 4,
      rows: rows.map(cellsOf),
    },
    caption: captionFrom([
      spanOf(changes),
      ...(standards.length ? methodOf(standards, eachTarget) : []),
      ...describeUnmodelled(unmodelled.length ? [firstFew(unmodelled, MOST_NAMED)] : []),
    ]),
  };
}

const ANSWERS = { stats: statsAnswer, wording: wordingAnswer, figures: figuresAnswer };

export const changesAnswer = (source: ChangesSource): TextAnswer => ANSWERS[source.of](source);
