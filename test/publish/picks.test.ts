import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { STARTERS } from '@shared/games/kinds';
import { coach } from '@shared/games/kill-team/coach/coach';
import { EXAMPLE_NOTES } from '@shared/publish/notes/examples';
import { noteSchema, readSource, writeSource } from '@shared/publish/notes/note';
import { renderBlock } from '@shared/publish/notes/render';
import { blockReport, blockText, pinned } from '@shared/publish/block';
import { withMatchup } from '@shared/publish/inputs';
import { workOut } from '@shared/publish/source';
import { textOf } from '@shared/tables/table';
import { rowsOf } from '@shared/tables/writers/text';
import { setAt } from '@shared/base/paths';
import { Store } from '../../src-main/store/store';
import { releasedDatabase } from '../main/support';

/** As the app stores it, and by way of a source file. */
const stored = (source, look) =>
  readSource(writeSource({ text: '', blocks: { it: pinned({ source, look }, workOut(source)) } })).blocks.it;
const figureOf = (source, look) => blockText(workOut(source), look).text;
const rowsShown = (source, look) =>
  [...rowsOf(blockReport(workOut(source), look).tables[0])].map((row) => row.map(textOf));

describe('a distribution', () => {
  const inCover = setAt(STARTERS.shoot, 'defender.rules.cover', 1);
  const source = { kind: 'distribution', scenario: inCover, of: 'distribution' };
  const withDamage = (damage) => setAt(source, 'scenario.attacker.damage', damage);
  const eight = workOut(source).raw[0].indexOf(8);
  const lookFor = (metric) => stored(source, { show: 'figure', at: { value: eight }, metrics: [metric] }).look;

  test('keeps "at least 8" when other values become possible', () => {
    const look = lookFor('atLeast');
    expect([source, withDamage([3, 5])].map((each) => figureOf(each, look))).toEqual(['5.6%', '13.8%']);
  });

  test('has figures for a value that can no longer happen', () => {
    const threes = withDamage([3, 3]);
    const at = (value, metric) => figureOf(threes, { show: 'figure', picked: { at: { value } }, metrics: [metric] });
    expect(['exactly', 'atLeast', 'atMost'].map((metric) => figureOf(threes, lookFor(metric)))).toEqual([
      '0.0%',
      at(9, 'atLeast'),
      at(6, 'atMost'),
    ]);
    expect([at(99, 'atLeast'), at(99, 'atMost')]).toEqual(['0.0%', '100.0%']);
  });

  test('keeps its picked rows', () => {
    const { look } = stored(source, { show: 'table', keep: { value: [0, 1, 2, eight] }, without: [1] });
    expect(rowsShown(withDamage([2, 5]), look).map(([value]) => value)).toEqual(['0', '4', '8']);
  });
});

describe('a matchup', () => {
  const operative = (name, attacks, wounds = 8) => ({
    name,
    count: 1,
    save: 4,
    wounds,
    weapons: [{ name: 'Gun', type: 'ranged', attacks, hit: 3, damage: [3, 4], rules: {}, unmodelled: [] }],
  });
  const team = (name, ...operatives) => ({ name, game: 'kill-team', operatives, equipment: [] });
  const [ann, bo, cy, di] = [operative('Ann', 2), operative('Bo', 5), operative('Cy', 3, 7), operative('Di', 3, 12)];
  const matchup = {
    name: 'Test',
    action: 'shoot',
    attackers: [team('Red', ann, bo)],
    defenders: [team('Blue', cy, di)],
    switches: {},
  };
  const source = { kind: 'matchup', matchup, view: { metric: 'killChance', level: 'entrants', sort: 'average' } };
  const edited = (from, side, ...operatives) =>
    withMatchup(from, setAt(from.matchup, `${side}.0.operatives`, operatives));

  test('keeps its picked rows when it is sorted anew, and names one that is gone', () => {
    const { look } = stored(source, { show: 'table', columns: 'defender', without: [1] });
    const names = (of) => rowsShown(of, look).map(([name]) => name);
    expect(names(source)).toEqual(['Bo: Gun', 'Average']);
    expect(names(edited(source, 'attackers', operative('Ann', 8), bo))).toEqual(['Bo: Gun', 'Average']);
    const without = edited(source, 'attackers', ann);
    expect(names(without)).toEqual(['Average']);
    expect(renderBlock(workOut(without), look).markdown).toContain('not there with these inputs: the row “Bo”.');
  });

  test('compares the same two columns, under the same words, or none', () => {
    const { look } = stored(source, {
      show: 'table',
      columns: 'defender',
      difference: true,
      verdict: true,
      words: ['Shoot Cy'],
    });
    const swapped = edited(source, 'defenders', { ...cy, wounds: 12 }, { ...di, wounds: 7 });
    expect(blockReport(workOut(swapped), look).tables[0].columns).toContain('Cy less Di');
    expect([source, swapped].map((each) => rowsShown(each, look)[0].at(-1))).toEqual(['Shoot Cy', 'Di']);
    expect(() => rowsShown(edited(source, 'defenders', di), look)).toThrow('Defender “Cy”');
  });

  test('keeps its chosen targets, and gives no average once one is gone', () => {
    const block = stored(setAt(source, 'view.targets', [1]), { show: 'figure', at: { attacker: 2, defender: 1 } });
    expect(figureOf(edited(block.source, 'defenders', di, cy), block.look)).toBe(figureOf(block.source, block.look));
    expect(() => figureOf(edited(block.source, 'defenders', cy, ann), block.look)).toThrow('the target “Di (Blue)”');
  });

  test('keeps the rosters that it was drilled into', () => {
    const two = setAt(source, 'matchup.attackers', [team('Red', ann), team('Green', bo)]);
    const block = stored(setAt(two, 'view.drill', [1, 0]), { show: 'table', columns: 'defender' });
    const turned = withMatchup(block.source, { ...two.matchup, attackers: two.matchup.attackers.toReversed() });
    expect(rowsShown(turned, block.look)[0][0]).toBe('Bo: Gun');
  });

  test('shows no other metric in place of its own', () => {
    const block = stored(setAt(source, 'view.metric', 'attacksToKill'), { show: 'table' });
    expect(() => rowsShown(withMatchup(block.source, { ...matchup, action: 'fight' }), block.look)).toThrow(
      '"attacksToKill" is not a metric here',
    );
  });

  test('keeps the findings that were picked', () => {
    const findings = { kind: 'findings', matchup };
    const others = workOut(findings).list.rows.flatMap(([, line], row) => (line.startsWith('Bo averages') ? [] : row));
    const { look } = stored(findings, { show: 'table', without: others });
    expect(rowsShown(edited(findings, 'attackers', operative('Ann', 8), bo), look)).toEqual([
      ['Worst threats to Blue', expect.stringMatching(/^Bo averages/)],
    ]);
  });
});

test("the first release's blocks show the same once they are pinned, and hold no position", async () => {
  const store = new Store(releasedDatabase('1.0.0-screens'));
  const notes = (await store.call('listDocuments', 'note')).map(({ body }) => noteSchema.parse(body));
  await store.close();
  const file = readSource(readFileSync('test/fixtures/notes/1.0.0.critmap.md', 'utf8'));
  const shown = ({ source, look }) => renderBlock(workOut(source), look).figures;
  for (const block of [...notes, file, ...EXAMPLE_NOTES].flatMap(({ blocks }) => Object.values(blocks))) {
    const upgrade = stored(block.source, block.look);
    expect(Object.entries(shown(upgrade))).toEqual(Object.entries(shown(block)));
    expect(['keep', 'at', 'without', 'words'].filter((field) => field in upgrade.look)).toEqual([]);
  }
  const { source, look } = notes.map(({ blocks }) => blocks['figure-1']).find((block) => block.look.at?.value);
  expect(figureOf(setAt(source, 'scenario.attacker.damage.1', 5), stored(source, look).look)).toBe('13.8%');
}, 60_000);

test("the coach's line keeps the move that was played, and stops where it cannot be", () => {
  const hand = (crits, normals) => ({ faces: [], hand: { crits, normals, cursed: 0 } });
  const source = { kind: 'coach', scenario: STARTERS.fight, attacker: hand(1, 2), defender: hand(0, 2) };
  const placeIn = (of) => coach(of).melee.prompt.options.findIndex(({ label }) => label === 'Strike with a normal');
  const block = stored({ ...source, picks: [placeIn(source)] }, { show: 'text' });
  const edit = (of) => ({ ...of, attacker: hand(0, 2) });
  expect(placeIn(edit(source))).not.toBe(placeIn(source));
  for (const each of [block.source, edit(block.source)])
    expect(figureOf(each, block.look)).toContain('Attacker: Strike with a normal');
  expect(figureOf({ ...block.source, attacker: hand(2, 0) }, block.look)).toContain('the move “Strike with a normal”');
});
