import { describe, expect, onTestFinished, test } from 'vitest';
import { changesAnswer } from '@shared/analysis/changes/answers';
import { changesBetween, changesSourceSchema, paired, sourceOf } from '@shared/analysis/changes/changes';
import { standingAt } from '@shared/analysis/changes/history';
import { changesReport } from '@shared/analysis/changes/report';
import { cardChanges, markedWords } from '@shared/analysis/changes/wording';
import { LIMITS } from '@shared/base/limits';
import { setAt } from '@shared/base/paths';
import { evaluate } from '@shared/games';
import { BUILT_IN } from '@shared/games/roster';
import { textOf } from '@shared/tables/table';
import { backUp } from '../../src-main/store/backups';
import { openDatabase } from '../../src-main/store/database';
import { deleteDocument, getDocument, importRosters, saveDocument } from '../../src-main/store/documents';
import { listEditions, readEditions } from '../../src-main/store/editions';
import { scratch } from '../main/support';

const weapon = (name, type, attacks, rules = {}) => ({
  name,
  type,
  attacks,
  hit: 3,
  damage: [3, 4],
  rules,
  unmodelled: [],
});
const operative = (name, wounds, ...weapons) => ({ name, count: 1, save: 4, wounds, weapons });
const team = (name, ...operatives) => ({ name, game: 'kill-team', operatives });
const card = (name, text, of?) => ({ name, kind: 'ability', text, of });
const rifle = weapon('Rifle', 'ranged', 4);
const red = {
  ...team('Red', operative('Chief', 9, rifle, weapon('Cannon', 'ranged', 8)), operative('Trooper', 8, rifle)),
  cards: [card('Aim', 'Add 1 to Hit.'), card('Duck', 'Get down.')],
};
const blue = team('Blue', operative('Scout', 7, rifle));
const dummies = team('Dummies', operative('Small', 7, weapon('Gun', 'ranged', 5)), operative('Huge', 40));
const between = (before, after, more = {}) => ({
  ...changesBetween(['old', 'new'], paired(before, after)),
  against: [dummies],
  ...more,
});
const answerOf = (changes, part) =>
  changesAnswer(changesSourceSchema.parse(JSON.parse(JSON.stringify(sourceOf(changes, part)))));
const shot = (attacker, wounds) =>
  evaluate({
    game: 'kill-team',
    action: 'shoot',
    attacker: { attacks: 4, hit: 3, damage: [3, 4], ...attacker },
    defender: { save: 4, wounds },
  });

describe('two imports', () => {
  const lethal = weapon('Rifle', 'ranged', 4, { lethal: 5 });
  const update = {
    ...team(
      'Red',
      operative('Chief', 9, lethal, weapon('Cannon', 'ranged', 8)),
      operative('Trooper', 6, lethal, weapon('Axe', 'melee', 3)),
    ),
    cards: [card('Aim', 'Add -1 to Hit.'), card('Run', 'Go.')],
  };
  const changes = between([red, blue], [blue, update]);

  test('give each stat that changed, once for all who share it', () => {
    expect(answerOf(changes, 'stats').list.rows).toEqual([
      ['Red', 'Chief, Trooper', 'Rifle', 'Lethal', expect.any(String), '5+'],
      ['Red', 'Trooper', '', 'Wounds', '8', '6'],
      ['Red', 'Trooper', 'Axe', 'Added', '', 'Attacks 3, Hit 3+, Damage 3/4'],
    ]);
  });

  test('give old and new wording, which the figures say they leave out', () => {
    expect(answerOf(changes, 'wording').list.rows.map((row) => row.slice(2))).toEqual([
      ['Reworded', 'Add 1 to Hit.', 'Add -1 to Hit.'],
      ['Added', '', 'Go.'],
      ['Removed', 'Get down.', ''],
    ]);
    expect(answerOf(changes, 'figures').sentences[1]).toMatch(/do not include .*Aim.*old reading/);
  });

  test("give the Calculator's figures, for a weapon that is not its holder's best too", () => {
    const { rows } = answerOf(changes, 'figures').list;
    const figuresOf = (action) =>
      rows
        .find((row) => row[2] === action)
        .slice(4)
        .map(({ value }) => value);
    const expected = (was, now) =>
      ['killChance', 'expectedDamage'].flatMap((key) =>
        [was[key], now[key], now[key] - was[key]].map((value) => expect.closeTo(value, 12)),
      );
    expect(rows.map((row) => row.slice(1, 4))).toEqual([
      ['Trooper', 'Is shot', 'Gun (Small)'],
      ['Chief, Trooper', 'Shoots: Rifle', 'Small'],
    ]);
    expect(figuresOf('Shoots: Rifle')).toEqual(expected(shot({}, 7), shot({ rules: { lethal: 5 } }, 7)));
    expect(figuresOf('Is shot')).toEqual(expected(shot({ attacks: 5 }, 8), shot({ attacks: 5 }, 6)));
    const each = answerOf({ ...changes, eachTarget: true }, 'figures').list.rows;
    expect(each.filter((row) => row[2] === 'Fights: Axe').map((row) => textOf(row[4]))).toEqual(['–', '–']);
  });

  test('put only what changed in a block', () => {
    expect(sourceOf(changes, 'stats').teams.map(({ name }) => name)).toEqual(['Red']);
    expect(JSON.stringify(sourceOf(changes, 'figures'))).not.toMatch(/Blue|to Hit/);
    expect(changesReport(changes).data.size).toBe(8);
    expect(changesReport(between([red], [red])).lead).toEqual([
      'No stat changed.',
      'No wording changed.',
      'No figure moved.',
    ]);
    expect(between([red, blue], [red, dummies])).toMatchObject({ teams: [], added: ['Dummies'], removed: ['Blue'] });
  });

  test("cover a team's equipment, a 40k army, and an import that kept no text", () => {
    const [was, now] = [4, 5].map((attacks) => ({ ...blue, equipment: [weapon('Bomb', 'ranged', attacks)] }));
    expect(answerOf(between([was], [now]), 'figures').list.rows[0][2]).toBe('Shoots: Bomb');
    const army = BUILT_IN.find(({ game }) => game === 'warhammer-40k');
    const tougher = setAt(army, 'units.0.groups.0.toughness', 12);
    expect(answerOf(between([army], [tougher]), 'figures').list.rows).toMatchObject([
      { 2: 'Is shot', 9: { text: expect.stringMatching(/^-/) } },
    ]);
    expect(answerOf(between([{ ...red, cards: undefined }], [red]), 'wording').sentences).toEqual([
      expect.stringContaining('not compared'),
    ]);
  });
});

test("a card is paired with its own operative's, and the words that differ are marked", () => {
  expect(cardChanges([card('Aim', 'One', ['A', 'B'])], [card('Aim', 'One', ['A']), card('Aim', 'Two', ['B'])])).toEqual(
    [{ name: 'Aim', of: ['B'], was: 'One', now: 'Two' }],
  );
  const marked = markedWords('Add 1 to the Hit stat', 'Add 2 to Hit stat now');
  expect(marked.map((side) => side.map(({ text, changed }) => (changed ? `[${text}]` : text)).join(''))).toEqual([
    'Add [1 ]to [the ]Hit stat',
    'Add [2 ]to Hit stat [now]',
  ]);
});

test('the store keeps each import that is replaced, up to a limit, and drops them with their roster', async () => {
  const db = await openDatabase(scratch());
  onTestFinished(() => void db.close());
  const at = (day) => new Date(Date.UTC(2030, 0, day)).toISOString();
  const bring = (wounds, day = wounds) =>
    importRosters(db, { rosters: [setAt(red, 'operatives.0.wounds', wounds)], warnings: [], kinds: ['csv'] }, at(day))
      .rosters[0].id;
  const keptWounds = (from = db) =>
    readEditions(
      from,
      listEditions(from).map(({ id }) => id),
    ).map(({ operatives }) => operatives[0].wounds);
  const id = bring(1);
  bring(1, 2);
  expect(keptWounds()).toEqual([]);
  bring(3);
  const kept = listEditions(db);
  expect(kept).toMatchObject([{ rosterId: id, importedAt: at(1), replacedAt: at(3) }]);
  const moments = [{ before: at(1) }, { after: at(1) }, { before: at(3) }, { after: at(3) }];
  expect(moments.map((moment) => standingAt(moment, kept, at(3)))).toEqual(['none', kept[0].id, kept[0].id, 'present']);

  // An edit keeps nothing, and Undo leaves no trace of the import that it takes back.
  const held = getDocument(db, id);
  saveDocument(db, setAt(held, 'body.roster.name', 'Mine'));
  bring(4);
  saveDocument(db, held);
  expect(keptWounds()).toEqual([1]);

  for (let wounds = 5; wounds <= 20; wounds++) bring(wounds);
  expect(keptWounds()).toEqual(Array.from({ length: LIMITS.editions }, (_, i) => 20 - LIMITS.editions + i));
  expect(standingAt({ before: at(3) }, listEditions(db), at(20))).toBe('dropped');
  const backup = scratch();
  backUp(db, backup);
  const copy = await openDatabase(backup);
  expect(keptWounds(copy)).toEqual(keptWounds());
  copy.close();
  deleteDocument(db, id);
  expect(listEditions(db)).toEqual([]);
});
