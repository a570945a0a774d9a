import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { EXAMPLE_NOTES } from '@shared/publish/notes/examples';
import { namesUsed, readSource, withBlock, writeSource } from '@shared/publish/notes/note';
import { bodyHtml, movedSince, noteMarkdown, pageWide, printedOf, renderBlocks } from '@shared/publish/notes/render';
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
