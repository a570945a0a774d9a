import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { EXAMPLE_NOTES } from '@shared/publish/notes/examples';
import { namesUsed, readSource, withBlock, writeSource } from '@shared/publish/notes/note';
import { withHeldAxesFixed } from '@shared/publish/held-axes';
import { pinned } from '@shared/publish/block';
import { scenariosIn } from '@shared/publish/inputs';
import { workOut } from '@shared/publish/source';
import {
  bodyHtml,
  bodyParts,
  movedSince,
  noteHtml,
  noteMarkdown,
  pageWide,
  printedOf,
  renderBlocks,
  titleOf,
} from '@shared/publish/notes/render';
import { setAt } from '@shared/base/paths';

const [cover, wording] = EXAMPLE_NOTES;
const markdownOf = (note) => noteMarkdown(note, renderBlocks(note), (name) => `${name}.svg`);

describe.each(EXAMPLE_NOTES)('example %#', (note) => {
  test('has no number typed into it, and uses all its blocks', () => {
    expect(note.text).not.toMatch(/\d/);
    expect(namesUsed(note.text).sort()).toEqual(Object.keys(note.blocks).sort());
  });

  test('survives its source file, with Windows line ends too', () => {
    expect(markdownOf(readSource(writeSource(note).replaceAll('\n', '\r\n')))).toBe(markdownOf(note));
  });
});

test('the cover note gives the figures of the spec', () => {
  const markdown = markdownOf(cover);
  for (const words of [
    '3.728 damage for always taking cover, against 3.265',
    'takes only 2.962. That is 0.765 less',
    '\n\n![What taking cover saves](gains.svg)\n\n',
    '| 3+ | 3.728 | **3.265** | -0.463 | decline |',
  ]) {
    expect(markdown).toContain(words);
  }
});

test("the wording note's last claim holds in both its tables", () => {
  const printed = printedOf(renderBlocks(wording));
  for (const name of ['rescue', 'promotion']) {
    const gaps = Object.entries(printed[name])
      .filter(([what]) => what.endsWith('Difference'))
      .map(([, text]) => Number(text));
    expect(gaps).toHaveLength(4);
    expect(gaps).toEqual(gaps.toSorted((a, b) => a - b));
  }
});

test('a figure that moves is found, and no other', () => {
  const edited = setAt(cover, 'blocks.always.source.sweep.base.attacker.attacks', 5);
  expect(movedSince(printedOf(renderBlocks(cover)), printedOf(renderBlocks(edited)))).toEqual([
    { block: 'always', what: 'the figure', was: '3.728', now: expect.stringMatching(/^\d\.\d{3}$/) },
  ]);
});

test('HTML in a note stays text, and a quoted reference stays quoted', () => {
  const note = {
    text: '<img src=x onerror=alert(1)> [a](javascript:alert(1)) `{{never}}` {{always}}',
    blocks: cover.blocks,
  };
  const html = bodyHtml(note.text, renderBlocks(note));
  expect(html).not.toMatch(/<img|<a /);
  expect(html).toMatch(/<code>\{\{never\}\}<\/code> <span[^>]*>3\.728</);
  expect(markdownOf(note)).toContain('`{{never}}` 3.728');
});

test('blocks get names of their own, and errors name the block', () => {
  const { always } = cover.blocks;
  expect(withBlock(withBlock({ text: '# A', blocks: {} }, always), always).text).toBe(
    '# A\n\n{{figure-1}}\n\n{{figure-2}}\n',
  );
  expect(() => renderBlocks({ text: '{{constructor}}', blocks: {} })).toThrow(
    '{{constructor}}: no live block has that name',
  );
  expect(() => readSource('```critmap one\n{"look": {"show": "song"}}\n```')).toThrow(/^block "one": /);
});

test('a table too wide for a page is split, and loses no column', () => {
  const columns = ['Attacker', ...Array.from({ length: 20 }, (_, i) => `Operative ${i}`)];
  const parts = pageWide({ columns, heads: 1, size: 1, row: () => columns });
  expect(parts.map((part) => part.row(0)[0])).toEqual(Array(4).fill('Attacker'));
  expect(parts.flatMap((part) => part.row(0).slice(1))).toEqual(columns.slice(1));
});

test("the first release's note, with every kind of block, still renders", () => {
  const note = readSource(readFileSync('test/fixtures/notes/1.0.0.critmap.md', 'utf8'));
  const printed = printedOf(renderBlocks(note));
  expect(Object.keys(printed)).toHaveLength(15);
  expect(Object.keys(printed).filter((name) => !Object.keys(printed[name]).length)).toEqual([]);
  expect(printed.summary['the text']).toContain('1.667 damage, 16.7% to kill');
});

test.each([
  ['# Cover costs {{always}}', 'Cover costs 3.728', 'Cover costs …'],
  ['## *Old* \\[guard\\] &amp; `{{always}}` ##', 'Old [guard] & {{always}}'],
  ['```sh\n# a comment\n```\n\n# [Rifles](rifles.html)', 'Rifles'],
  ['No heading', undefined],
])('the title of %j is as it reads', (text, title, withoutFigures = title) => {
  const note = { text, blocks: cover.blocks };
  const blocks = renderBlocks(note);
  expect([titleOf(note, blocks), titleOf(note)]).toEqual([title, withoutFigures]);
  expect([...noteHtml(note, blocks)].join('')).toContain(`<title>${title?.replace('&', '&#38;') ?? 'Note'}</title>`);
});

test('typing changes one part of the preview, and each part is whole', () => {
  const partsOf = (word) => bodyParts(`# A\n\n- ${word}\n\n  > [c]\n\n---\n\nd\n\n[c]: #top`, new Map());
  const [before, after] = ['b', 'be'].map(partsOf);
  expect(after.map((part, i) => part === before[i])).toEqual([true, false, true, true]);
  expect(after[1]).toMatch(/^<ul>[^]*<a href="#top">[^]*<\/ul>\n$/);
});

describe('axes held at one value', () => {
  const { base } = wording.blocks.rescue.source.sweep;
  const hits = { path: 'attacker.hit', values: [2, 3, 4] };
  const held = [
    { path: 'attacker.attacks', values: [6] },
    { path: 'defender', values: [{ save: 2, wounds: 9 }], labels: ['Tank'] },
  ];
  const blockOf = (axes, less?) => {
    const sweep = { base, axes, metrics: ['expectedDamage'] };
    const source = { kind: 'sweep', sweep, less: less && { ...sweep, axes: less } };
    return pinned({ source, look: { show: 'table', without: [1] } }, workOut(source));
  };
  const figuresOf = (block) => Object.values(printedOf(renderBlocks({ text: '{{a}}', blocks: { a: block } })).a);

  test.each([
    ['alone', undefined],
    ['less another run', [hits, { path: 'attacker.rules.lethal', values: [5] }, held[0]]],
  ])('become fixed inputs, with the same rows and figures: %s', (_, less) => {
    const block = blockOf([held[0], hits, held[1]], less);
    const fixed = withHeldAxesFixed(block);
    expect(scenariosIn(fixed.source).hidden).toEqual(['attacker.hit']);
    expect(fixed.source.sweep.base).toMatchObject({ attacker: { attacks: 6 }, defender: { save: 2 } });
    expect(figuresOf(fixed)).toHaveLength(2);
    expect(figuresOf(fixed)).toEqual(figuresOf(block));
    expect(figuresOf(setAt(fixed, 'source.sweep.base.attacker.attacks', 5))).not.toEqual(figuresOf(block));
  });

  test('stay axes under an axis of whole weapons, and in a block that is refused', () => {
    const weapons = { path: 'attacker', values: [2, 3, 4].map((hit) => ({ ...base.attacker, hit })) };
    const block = blockOf([weapons, held[0]]);
    const refused = setAt(blockOf([hits, ...held]), 'source.sweep.base.attacker.attacks', 99);
    expect([block, refused].map(withHeldAxesFixed)).toEqual([block, refused]);
  });
});
