import { describe, expect, test } from 'vitest';
import { breakpoints } from '@shared/analysis/calculator/breakpoints';
import { versus } from '@shared/analysis/compare/a-versus-b';
import { STARTERS } from '@shared/games/kinds';
import { evaluate } from '@shared/games';
import { chooserOf } from '@shared/games/fields';
import { blockChart, blockText, blockReport } from '@shared/publish/block';
import { breakEvens, crossingsOf } from '@shared/analysis/compare/break-even';
import { betterIn, comparisonOf, FIRST_FINDER } from '@shared/analysis/compare/finder';
import { workOut } from '@shared/publish/source';
import { svgOf } from '@shared/tables/draw/standalone-chart';
import { textOf } from '@shared/tables/table';
import { rowsOf } from '@shared/tables/writers/text';
import { setAt } from '@shared/base/paths';
import { STUDIES } from '@shared/analysis/studies';
import { cover } from '@shared/analysis/studies/cover';
import { studyBlock } from '@shared/publish/study-block';
import { studyChart } from '@shared/analysis/studies/study';

const { source, look } = studyBlock(cover, cover.base);
const cube = workOut(source);
const one = { ...look, keep: { ...look.keep, 'attacker.rules.lethal': [2], 'defender.save': [1] } };
const texts = (table) => [...rowsOf(table)].map((row) => row.map(textOf));

describe('a table', () => {
  test('compares two columns, and its caption gives every fixed input', () => {
    const {
      tables: [table],
      caption,
    } = blockReport(cube, one);
    expect(table.columns).toEqual(['Promotions', 'Always take cover', 'Never take cover', 'Difference', 'Verdict']);
    expect(texts(table)[2]).toEqual(['2', '3.728', '3.265', '-0.463', 'decline']);
    expect(table.row(2).map((cell) => Boolean(cell.strong))).toEqual([false, false, true, false, false]);
    expect(texts(table)[0].at(-1)).toBe('take cover');
    for (const fact of [
      'Never take cover less Always take cover',
      'Lethal: 4+',
      'Save: 3+',
      'Attacks 4',
      'Hit 3+',
      'Wounds 12',
      'Cover 1',
      'Re-rolls: best play',
      'engine 2',
    ])
      expect(caption).toContain(fact);
  });

  test("keeps each option's verdict when the columns are reordered", () => {
    const promoted = (columns) => texts(blockReport(cube, setAt(one, ['keep', 'play.cover'], columns)).tables[0])[2];
    expect(promoted([1, 0])).toEqual(['2', '3.265', '3.728', '+0.463', 'decline']);
    expect(promoted([1, 2]).at(-1)).toBe('Choose after the attack roll');
    expect(blockChart(cube, setAt(look, ['keep', 'play.cover'], [1, 0])).metric.signed).toEqual({
      above: 'decline',
      below: 'take cover',
    });
  });

  test('treats a near-tie as a tie, with neither in bold', () => {
    for (const near of [{ tie: 0.05 }, { decimals: 0 }]) {
      const row = blockReport(cube, { ...one, ...near }).tables[0].row(1);
      expect(row.at(-1)).toBe('tie');
      expect(row.some((cell) => cell.strong)).toBe(false);
    }
  });

  test('leaves rows out, reorders them, and shows chances either way', () => {
    const chosen = { ...look, rows: ['defender.rules.normsToCrits'], without: [0], metrics: ['killChance'] };
    const [percent, fraction] = [true, false].map((flag) => blockReport(cube, { ...chosen, percent: flag }).tables[0]);
    expect(percent.size).toBe(79);
    expect(texts(percent)[0].slice(0, 4)).toEqual(['0', 'off', '3+', '0.2%']);
    expect(texts(fraction)[0][3]).toBe('0.002');
  });

  test('names a metric that is not there', () => {
    expect(() => blockReport(cube, { ...look, metrics: ['luck'] })).toThrow(
      '"luck" is not a metric here; allowed: expectedDamage, killChance',
    );
  });
});

test('each metric of a Fight has its own better side, and a single row stands on end', () => {
  const fight = STARTERS.fight;
  const comparison = versus(fight, setAt(fight, 'attacker.attacks', 8));
  const metrics = ['attacker.killChance', 'defender.killChance', 'defender.expectedDamage'];
  const tableFor = (part) =>
    blockReport(workOut({ kind: 'comparison', comparison }), {
      show: 'table',
      columns: 'option',
      difference: true,
      verdict: true,
      metrics,
      ...part,
    }).tables[0];
  const verdicts = (part) => texts(tableFor(part)).map((row) => row.at(-1));
  expect(tableFor({}).columns).toEqual(['Figure', 'A', 'B', 'A less B', 'Verdict']);
  expect(verdicts({ metrics: ['edge', 'endings.bothLive'] })).toEqual(['B', '']);
  expect([verdicts({}), verdicts({ metrics: metrics.toReversed() }), verdicts({ better: 'lower' })]).toEqual([
    ['B', 'B', 'B'],
    ['B', 'B', 'B'],
    ['A', 'A', 'A'],
  ]);
});

test.each(STUDIES.map((study) => [study.id, study]))('the study %s exports the figures that it draws', (_, study) => {
  const block = studyBlock(study, study.base);
  const worked = workOut(block.source);
  const figures = ({ panels }) => panels.flatMap(({ values }) => Array.from(values));
  const drawn = figures(studyChart(study, worked));
  expect(figures(blockChart(worked, block.look))).toEqual(drawn);
  const gaps = [...rowsOf(blockReport(worked, block.look).tables[0])].map((row) => row[5].value);
  expect(gaps.toSorted((a, b) => a - b)).toEqual(drawn.toSorted((a, b) => a - b));
});

test('a figure and a chart show the same gain as the table', () => {
  // The study's selected cell.
  const cell = { ...look, show: 'figure' };
  expect(blockText(cube, cell).text).toBe('-0.463');
  expect(blockText(cube, { ...cell, difference: false }).text).toBe('3.728');
  expect(blockChart(cube, look).panels[2].values[2 * 5 + 1]).toBeCloseTo(-0.463, 3);
});

describe('break-evens', () => {
  test('are found across ties, and more than once', () => {
    expect(crossingsOf([1, 0, -1, -2, 3, 0])).toEqual([
      { before: 0, after: 2 },
      { before: 3, after: 4 },
    ]);
  });

  test('have a legend that names the better option', () => {
    const legend = (better) => breakEvens({ comparison: comparisonOf(FIRST_FINDER), better }).chart.metric.signed;
    // Above zero, always taking cover lets more damage through.
    expect(legend('lower')).toEqual({ above: 'Never take cover is better', below: 'Always take cover is better' });
    expect(legend('higher')).toEqual({ above: 'Always take cover is better', below: 'Never take cover is better' });
  });

  test('are titled for the choice', () => {
    expect(comparisonOf(FIRST_FINDER).title).toBe('Take cover: always against never');
  });

  test('give the margins on each side', () => {
    const {
      sentences,
      list: { rows },
    } = breakEvens({ comparison: comparisonOf(FIRST_FINDER), better: 'lower' }).textAnswer;
    expect(sentences[0]).toMatch(/^At Promotions 0, Always take cover is never worse at any Save/);
    expect(sentences[2]).toBe(
      'At Promotions 2, Never take cover is better at Save 4+ by 0.150 damage, but Always take cover at Save 5+ by 0.321.',
    );
    expect(rows.map((row) => row.map(textOf))).toContainEqual([
      'Save 3+',
      'Promotions 1',
      'Always take cover',
      '0.032',
      'Promotions 2',
      'Never take cover',
      '0.463',
    ]);
  });
});

test('a breakpoint is the smallest change that reaches the chance', () => {
  const { found } = breakpoints({ scenario: cover.base, chance: 0.5 });
  const attacks = found.find(({ label }) => label === 'Attacks');
  expect(evaluate(attacks.scenario).killChance).toBeGreaterThanOrEqual(0.5);
  expect(evaluate(setAt(cover.base, 'attacker.attacks', Number(attacks.to) - 1)).killChance).toBeLessThan(0.5);
});

describe('two columns', () => {
  const pairs = (values, metric = {}) => ({
    title: '',
    caption: '',
    dimensions: [
      { path: 'row', title: 'Row', labels: values.map((_, i) => String(i)) },
      { path: 'way', title: 'Way', labels: ['First', 'Second'] },
    ],
    metrics: [{ key: 'figure', label: 'Damage', ...metric }],
    values: Float64Array.from(values.flat()),
  });
  const compared = { show: 'table', columns: 'way' };
  const lastOf = (of, part) => texts(blockReport(of, { ...compared, ...part }).tables[0]).map((row) => row.at(-1));

  test('tie exactly when they print alike', () => {
    const close = pairs([
      [0.1226, 0.1234],
      [0.1234, 0.1236],
    ]);
    expect(lastOf(close, { verdict: true })).toEqual(['tie', 'Second']);
  });

  test('have no share of nothing, and a share keeps the sign of its difference', () => {
    const shares = pairs([
      [0, 2],
      [0, 0],
      [4, 3],
      [-2, -3],
    ]);
    const share = { difference: true, share: true };
    expect(lastOf(shares, share)).toEqual(['–', '–', '+25.0%', '+50.0%']);
    expect(blockChart(shares, { ...compared, ...share }).series[0].values).toEqual([NaN, NaN, 0.25, 0.5]);
  });

  test('keep a fixed subtraction apart from the verdict, which says whose side it takes', () => {
    const taken = pairs(
      [
        [3, 1],
        [1, 3],
      ],
      { label: 'Damage taken', low: true },
    );
    const fixed = { ...compared, difference: true, firstLessSecond: true, verdict: true };
    const { tables, caption, data } = blockReport(taken, fixed);
    expect(texts(tables[0])[0].slice(-2)).toEqual(['+2.000', 'Second']);
    expect(caption).toContain('better for the attacker: lower damage taken');
    expect(data.row(0).slice(-2)).toEqual(['Damage taken', 'attacker']);
    expect(blockChart(taken, fixed).metric.signed).toEqual({ above: 'Second is better', below: 'First is better' });
  });

  test('are drawn with the decimals asked for', () => {
    const drawn = (part) =>
      blockReport(
        pairs(
          [
            [1 / 3, 0.5],
            [0.25, 0.5],
          ],
          { chance: true },
        ),
        { show: 'chart', ...part },
      );
    expect(svgOf(drawn({ decimals: 4 }).chart())).toContain('>33.3333%<');
    expect(svgOf(drawn({ decimals: 1, percent: false }).chart())).toContain('>0.3<');
    expect(texts(drawn({ decimals: 0 }).tables[0])[0][1]).toBe('33%');
    expect(svgOf(drawn({ decimals: 2, x: 'row' }).chart())).toMatch(/>\d0\.00%</);
  });
});

test.each([
  ['attacker.attacks', 'defender.killChance', 'attacker: lower death chance'],
  ['attacker.attacks', 'defender.expectedDamage', 'attacker: lower damage taken'],
  ['defender.attacks', 'defender.killChance', 'defender: higher death chance'],
  ['defender.attacks', 'attacker.killChance', 'defender: lower kill chance'],
])('the finder prefers more of %s, judged by %s', (path, metric, side) => {
  const axes = [{ path: 'attacker.hit', values: [3, 4] }];
  const finder = { base: STARTERS.fight, option: { path, values: [3, 8] }, axes, metric };
  const better = betterIn({ ...finder, player: chooserOf(path) });
  expect(breakEvens({ comparison: comparisonOf(finder), better }).textAnswer.sentences).toEqual([
    expect.stringContaining('Attacks 8 is never worse'),
    `Better means better for the ${side}.`,
  ]);
  // As release 1.0 remembered it.
  expect(betterIn({ ...finder, better: path.startsWith('attacker') ? 'higher' : 'lower' })).toBe(better);
});
