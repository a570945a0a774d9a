import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '@shared/games/kill-team/coach/examples';
import { EXAMPLE_NOTES } from '@shared/publish/notes/examples';
import { readSource, writeSource } from '@shared/publish/notes/note';
import { bodyHtml, movedSince, noteMarkdown, printedOf, renderBlocks } from '@shared/publish/notes/render';
import { blockReport, blockText, pinned, showsOf } from '@shared/publish/block';
import { comparisonOf, FIRST_FINDER } from '@shared/analysis/compare/finder';
import { following, sharesInputs, withMatchup } from '@shared/publish/inputs';
import { workOut } from '@shared/publish/source';
import { TEXT_WRITERS, writeText } from '@shared/tables/formats';
import { BUILT_IN } from '@shared/games/roster';
import { evaluate } from '@shared/games';
import { setAt } from '@shared/base/paths';
import { studySweep } from '@shared/analysis/studies';
import { cover } from '@shared/analysis/studies/cover';

/** One die that hits on 4+, into no defence dice: a third of the time 3 damage, and a sixth of the time 4. */
const oneDie = {
  game: 'kill-team',
  action: 'shoot',
  attacker: { attacks: 1, hit: 4, damage: [3, 4] },
  defender: { save: 3, wounds: 4, dice: 0 },
};
const promoted = { ...FIRST_FINDER.base, defender: { save: 3, wounds: 12, rules: { cover: 1, normsToCrits: 2 } } };
const bolter = {
  game: 'warhammer-40k',
  weapons: [{ attacks: 2, skill: 3, strength: 4, ap: 1, damage: 1 }],
  target: { models: 5, toughness: 5, save: 3, wounds: 2 },
};
const [red, blue] = BUILT_IN.filter(({ game }) => game === 'kill-team').map((team) => ({
  ...team,
  operatives: team.operatives.slice(0, 1),
}));
const matchup = { name: 'Red against blue', action: 'shoot', attackers: [red], defenders: [blue], switches: {} };
const charm = { name: 'Charm', when: ['shot'], edit: { kind: 'dice', wording: 'retain', from: 'fail', to: 'normal' } };
const { title: _, ...coached } = EXAMPLES[0];

const SOURCES = [
  [{ kind: 'summary', scenario: oneDie }, '1.667 damage, 16.7% to kill'],
  [{ kind: 'verdict', study: 'cover', sweep: studySweep(cover) }, 'Never taking cover beats always taking cover in'],
  [{ kind: 'cover-card', scenario: promoted }, '| 4 | 0 | Roll |'],
  [{ kind: 'insights', scenario: setAt(oneDie, 'attacker.rules.lethal', 4), of: 'rules' }, '| 1.667 | +0.333 |'],
  [{ kind: 'breakpoints', scenario: oneDie, chance: 0.5 }, '| Defender | Wounds | 4 to 3 | 50.0% |'],
  [{ kind: 'break-evens', comparison: comparisonOf(FIRST_FINDER), better: 'lower' }, '0.463'],
  [{ kind: 'modifiers', scenario: bolter }, '| Wound | 5+ | Strength 4 against Toughness 5 is 5+. |'],
  [{ kind: 'findings', matchup }, `| Worst threats to ${red.name} | ${blue.operatives[0].name} averages`],
  [{ kind: 'effects', team: { ...red, effects: [charm] }, opponent: blue, presets: false }, 'Charm adds most'],
  [{ kind: 'coach', ...coached }, `Rolled ${coached.attacker.faces.join(', ')}.`],
  // Two misses are a quarter of all rolls.
  [{ kind: 'combined', a: oneDie, b: oneDie }, '| 0 | 25.0% | 100.0% | 25.0% |'],
];

const noteOf = (source, look = { show: showsOf(workOut(source))[0] }) => ({
  text: '{{it}}\n',
  blocks: { it: { source, look } },
});
const markdownOf = (note) => noteMarkdown(note, renderBlocks(note), () => '');

describe.each(SOURCES)('$kind', (source, words) => {
  test('is worked out again from a source file', () => {
    expect(markdownOf(readSource(writeSource(noteOf(source))))).toContain(words);
  });

  test('names the engine, in every format that has a caption', () => {
    const worked = workOut(source);
    expect(worked.caption).toMatch(/engine [\w.]+\.$/);
    if (!showsOf(worked).includes('table')) return;
    for (const format of Object.keys(TEXT_WRITERS)) {
      const text = [...writeText(blockReport(worked, { show: 'table' }), format)].join('');
      expect(text.includes('Exact odds from Critmap')).toBe(format !== 'csv');
    }
  });
});

test("the decision card's rows add up to what choosing saves over each habit", () => {
  const { rows } = workOut({ kind: 'cover-card', scenario: promoted }).list;
  const saved = (word) => rows.reduce((all, row) => all + (row[2] === word ? row[3].value * row[4].value : 0), 0);
  const damage = (policy) => evaluate(setAt(promoted, 'play.cover', policy)).expectedDamage;
  expect(saved('Roll')).toBeCloseTo(damage('always') - damage('optimal'), 12);
  expect(saved('Cover')).toBeCloseTo(damage('never') - damage('optimal'), 12);
});

test("a list takes the look's title, decimals and rows", () => {
  const source = { kind: 'breakpoints', scenario: oneDie, chance: 0.5 };
  const all = workOut(source).list.rows;
  const without = all.flatMap((row, i) => (row[1] === 'Wounds' ? [] : i));
  const markdown = markdownOf(noteOf(source, { show: 'table', title: 'Nearly', decimals: 2, percent: false, without }));
  expect(markdown).toMatch(/^\*\*Nearly\*\*\n\nThe kill chance is 16\.7%/);
  expect(markdown.split('\n').filter((line) => line.includes(' to ') && line.startsWith('|'))).toEqual([
    '| Defender | Wounds | 4 to 3 | 0.50 |',
  ]);
});

test('a way to show that does not fit is refused with those that do', () => {
  expect(() => markdownOf(noteOf(SOURCES[0][0], { show: 'chart' }))).toThrow('show is "chart"; allowed here: text');
  expect(() => markdownOf(noteOf(SOURCES.at(-1)[0], { show: 'text' }))).toThrow('allowed here: table, chart, figure');
  expect(() => workOut({ kind: 'verdict', study: 'cover', sweep: { base: bolter } })).toThrow(
    'the last axis must be play.cover',
  );
});

test('a name in a live sentence stays text', () => {
  const note = noteOf({ kind: 'summary', scenario: setAt(oneDie, 'attacker.name', '<img src=x> *Bob*') });
  expect(bodyHtml(note.text, renderBlocks(note))).not.toContain('<img');
  expect(markdownOf(note)).toContain('\\<img src=x\\> \\*Bob\\*');
});

test('a change shows as moved in a sentence, and in rows that share a name', () => {
  const printed = (source) => printedOf(renderBlocks(noteOf(source)));
  const [before, after] = [oneDie, setAt(oneDie, 'attacker.hit', 3)].map((scenario) =>
    printed({ kind: 'summary', scenario }),
  );
  expect(movedSince(before, after)).toMatchObject([{ what: 'the text', now: expect.stringContaining('2.167') }]);
  const source = { kind: 'findings', matchup: { ...matchup, defenders: [BUILT_IN[1]] } };
  expect(Object.keys(printed(source).it)).toHaveLength(workOut(source).list.rows.length);
});

test("a matchup's figure stays with its operative when the order changes, and has none once it is gone", () => {
  const [base] = red.operatives;
  const armed = (name, attacks) => ({ ...base, name, weapons: base.weapons.map((weapon) => ({ ...weapon, attacks })) });
  const sourceWith = (source, ...operatives) => setAt(source, 'matchup.attackers.0.operatives', operatives);
  const view = { metric: 'expectedDamage', level: 'entrants', sort: 'average' };
  const first = sourceWith({ kind: 'matchup', matchup, view }, armed('Ann', 2), armed('Bo', 5));
  const { source, look } = pinned({ source: first, look: { show: 'figure' } }, workOut(first));
  const shown = (...operatives) => blockText(workOut(sourceWith(source, ...operatives)), look);
  expect(shown(armed('Ann', 8), armed('Bo', 5))).toEqual(blockText(workOut(first), look));
  expect(shown(armed('Ann', 8), armed('Bo', 5)).about).toContain(`Attacker: Bo: ${base.weapons[0].name}.`);
  expect(() => shown(armed('Ann', 8))).toThrow('not there with these inputs: Attacker “Bo”.');
});

describe('blocks with the same inputs', () => {
  const summary = { kind: 'summary', scenario: oneDie };
  const figure = { kind: 'sweep', sweep: { base: oneDie, axes: [] } };

  test('move together, whatever their kinds', () => {
    const edited = setAt(summary, 'scenario.attacker.hit', 2);
    const other = { kind: 'combined', a: promoted, b: oneDie };
    expect([figure, other, SOURCES[2][0]].map((source) => sharesInputs(summary, source))).toEqual([true, true, false]);
    expect(following(figure, summary, edited).sweep.base).toEqual(edited.scenario);
    expect(following(other, summary, edited)).toEqual({ ...other, b: edited.scenario });
  });

  test("include a study's cells, which keep their places on its axes", () => {
    const { verdict, card } = EXAMPLE_NOTES[0].blocks;
    const edited = setAt(verdict.source, 'sweep.base.attacker.attacks', 5);
    expect(following(card.source, verdict.source, edited).scenario).toMatchObject(
      setAt(cover.base, 'attacker.attacks', 5),
    );
  });

  test('take new rosters into a baseline, and drop what was picked from the old ones', () => {
    const view = { metric: 'killChance', level: 'weapons', sort: 'roster', targets: [0] };
    const table = { kind: 'matchup', matchup, view, baseline: { ...matchup, switches: { cover: true } } };
    const follow = (change) =>
      following(table, { kind: 'findings', matchup }, { kind: 'findings', matchup: { ...matchup, ...change } });
    expect(follow({ switches: { obscured: true } })).toMatchObject({
      picked: { targets: [expect.any(String)] },
      baseline: { switches: { cover: true } },
    });
    const unlike = { ...matchup, action: 'fight', attackers: [{ ...red, name: 'Others' }] };
    expect(withMatchup({ ...table, baseline: unlike }, { ...matchup, defenders: [red] }).baseline).toEqual(unlike);
    const earlier = setAt(table, 'baseline.attackers.0.operatives.0.wounds', 30);
    expect(withMatchup(earlier, { ...matchup, switches: { obscured: true } }).baseline).toEqual(earlier.baseline);
    const moved = follow({ defenders: [red] });
    expect([moved.baseline.defenders, moved.view.targets]).toEqual([[red], undefined]);
  });
});
