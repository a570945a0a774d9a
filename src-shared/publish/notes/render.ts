import MarkdownIt from 'markdown-it';
import { within } from '../../base/errors';
import { LIMITS } from '../../base/limits';
import { blockReport, blockText, isInline } from '../block';
import type { DisplayOptions } from '../display-options';
import { workOut, type Worked } from '../source';
import { svgOf } from '../../tables/draw/standalone-chart';
import { textOf, type Table } from '../../tables/table';
import { escapeHtml, htmlCaption, htmlPage, htmlTable } from '../../tables/writers/html';
import { escapeMarkdown, markdown } from '../../tables/writers/markdown';
import { columnsOf, harmless, rowsOf } from '../../tables/writers/text';
import { checkCellCount } from '../../analysis/sweep/sweep';
import { compactBlock, compactBody, type CompactBlock } from './compact';
import {
  blockNamed,
  headingOf,
  isCompact,
  proseOf,
  fillIn,
  namesUsed,
  REFERENCE,
  type Note,
  type Printed,
} from './note';
import { numberNamesakes, range, sum } from '../../base/lists';

/** A live block, worked out. */
export interface Rendered {
  html: string;
  /** A chart's Markdown needs the address of its image, so a chart has `image` instead. */
  markdown?: string;
  image?: { svg: string; alt: string };
  /** A table as the compact layout shows it. */
  compact?: () => CompactBlock;
  /** A figure or a sentence, as plain text. */
  text?: string;
  /** Whether it stands apart from the prose. */
  apart: boolean;
  figures: Record<string, string>;
}

export type Renderings = Map<string, Rendered>;

export const svgAddress = (svg: string): string =>
  `data:image/svg+xml,${encodeURIComponent(svg).replace(/[()']/g, (c) => `%${c.charCodeAt(0).toString(16)}`)}`;

function figuresIn(tables: Table[]): Record<string, string> {
  const entries = tables.flatMap((table) =>
    [...rowsOf(table)].flatMap((row) => {
      const heads = row.slice(0, table.heads).map((cell, i) => `${table.columns[i]} ${textOf(cell)}`);
      return row
        .slice(table.heads)
        .map((cell, i) => [
          [table.title, ...heads, table.columns[table.heads + i]].filter(Boolean).join(', '),
          textOf(cell),
        ]);
    }),
  );
  // Rows of a list may share their names.
  const names = numberNamesakes(entries.map(([name]) => ({ name })));
  return Object.fromEntries(entries.map(([, text], i) => [names[i], text]));
}

/** About what fits across a printed page, in characters. */
const PAGE_WIDTH = 74;

/** A wide table as several, one under another, each with the rows' names, since a page cannot scroll sideways. */
export function pageWide(table: Table): Table[] {
  const rows = [...rowsOf(table)];
  const widths = table.columns.map(
    (title, i) =>
      3 +
      [title, ...rows.map((row) => textOf(row[i]))]
        .flatMap((text) => text.split(' '))
        .reduce((most, word) => Math.max(most, word.length), 0),
  );
  const heads = range(0, table.heads - 1);
  const parts: number[][] = [];
  for (const column of range(table.heads, widths.length - 1)) {
    const last = parts.at(-1);
    if (last && sum([...last, column].map((i) => widths[i])) <= PAGE_WIDTH) last.push(column);
    else parts.push([...heads, column]);
  }
  // A last column, usually the average, is not left to stand alone.
  const [before, last] = [parts.at(-2), parts.at(-1)];
  if (before && before.length > heads.length + 2 && last!.length === heads.length + 1)
    last!.splice(heads.length, 0, before.pop()!);
  return parts.map((kept) => columnsOf(table, kept));
}

export function renderBlock(worked: Worked, look: DisplayOptions): Rendered {
  if (isInline(look)) {
    const { text, about } = blockText(worked, look);
    return {
      html: `<span class="live" title="${escapeHtml(about)}">${escapeHtml(text)}</span>`,
      markdown: escapeMarkdown(text),
      text,
      apart: false,
      figures: { [`the ${look.show}`]: text },
    };
  }
  const report = blockReport(worked, look);
  checkCellCount(
    report.tables.reduce((cells, { size, columns }) => cells + size * columns.length, 0),
    LIMITS.noteCells,
    "a note's table or chart",
  );
  const lead = report.lead ?? [];
  const figures = { ...(lead.length && { 'the text': lead.join(' ') }), ...figuresIn(report.tables) };
  if (look.show === 'chart') {
    const svg = svgOf(report.chart!());
    return {
      html: `<p><img alt="${escapeHtml(report.title)}" src="${svgAddress(svg)}"></p>`,
      image: { svg, alt: report.title },
      apart: true,
      figures,
    };
  }
  const [table] = report.tables;
  const title = [report.title, table.title].filter(Boolean).join(': ');
  const parts = table.size ? pageWide(table) : [];
  const paragraphs = [`<b>${escapeHtml(title)}</b>`, ...lead.map(escapeHtml)].map((text) => `<p>${text}</p>`);
  const body = [...markdown({ ...report, title: '', tables: table.size ? [{ ...table, title: '' }] : [] })].join('');
  return {
    html: `${paragraphs.join('')}${parts.map((part) => [...htmlTable(part)].join('')).join('<br>')}${htmlCaption(report.caption)}`,
    markdown: `${title.trim() && `**${escapeMarkdown(title).trim()}**\n\n`}${body.trimEnd()}`,
    compact: () => compactBlock(title, lead, table, report.caption),
    apart: true,
    figures,
  };
}

/** Works out every block that a note refers to. */
export function renderBlocks(note: Note): Renderings {
  const render = (name: string): Rendered => {
    const { source, look } = blockNamed(note, name);
    return renderBlock(workOut(source), look);
  };
  return new Map(namesUsed(note.text).map((name) => [name, within(`{{${name}}}`, () => render(name))]));
}

// HTML in a note is shown as text, so a note from someone else can run nothing.
const parser = new MarkdownIt({ html: false });
const AT_REFERENCE = new RegExp(REFERENCE.source, 'y');

parser.inline.ruler.push('live', (state, silent) => {
  AT_REFERENCE.lastIndex = state.pos;
  const match = AT_REFERENCE.exec(state.src);
  if (!match) return false;
  if (!silent) state.push('live', '', 0).content = match[1];
  state.pos += match[0].length;
  return true;
});

/** The first heading as it reads, with no marks. A live block in it is its figure, or "…" where that is not known. */
export function titleOf({ text }: Note, blocks?: Renderings): string | undefined {
  const [, heading] = parser.parse(`# ${harmless(headingOf(text) ?? '')}`, {});
  const words = heading.children!.map(({ type, content }) =>
    type === 'live' ? (blocks?.get(content)?.text ?? '…') : content,
  );
  return words.join('').trim().slice(0, 200) || undefined;
}

/** The HTML of each paragraph, list or table, so that a preview redraws only what changed. A compact note is one part. */
export function bodyParts(text: string, blocks: Renderings): string[] {
  const compact = isCompact(text);
  const captions: string[] = [];
  parser.renderer.rules.live = (tokens, i) => {
    const block = blocks.get(tokens[i].content);
    if (!compact || !block?.compact) return block?.html ?? '…';
    const { html, caption } = block.compact();
    captions.push(caption);
    return html;
  };
  const tokens = parser.parse(harmless(proseOf(text)), {});
  tokens.forEach(({ children }, i) => {
    const parts = children?.filter(({ type, content }) => type !== 'text' || content.trim()) ?? [];
    const areApart = parts.length && parts.every(({ type, content }) => type === 'live' && blocks.get(content)?.apart);
    if (!areApart || tokens[i - 1].type !== 'paragraph_open') return;
    const [open, close] = [tokens[i - 1], tokens[i + 1]];
    if (parts.length === 1) open.hidden = close.hidden = true;
    else if (compact) {
      open.tag = close.tag = 'div';
      open.attrSet('class', 'beside');
    }
  });
  const ends = tokens.flatMap(({ level, nesting }, i) => (level === 0 && nesting < 1 ? i + 1 : []));
  const parts = ends.map((end, i) => parser.renderer.render(tokens.slice(ends[i - 1] ?? 0, end), parser.options, {}));
  return compact ? [compactBody(parts.join(''), captions)] : parts;
}

export const bodyHtml = (text: string, blocks: Renderings): string => bodyParts(text, blocks).join('');

export const noteHtml = (note: Note, blocks: Renderings): Iterable<string> =>
  htmlPage(titleOf(note, blocks) ?? 'Note', [bodyHtml(note.text, blocks)]);

export function noteMarkdown(
  { text }: Note,
  blocks: Renderings,
  addressOf: (name: string, svg: string) => string,
): string {
  const filled = fillIn(harmless(proseOf(text)), (name) => {
    const { markdown, image, apart } = blocks.get(name)!;
    const content = image ? `![${escapeMarkdown(image.alt)}](${addressOf(name, image.svg)})` : markdown!;
    // A table needs blank lines round it. The marks take up whatever space is already there.
    return apart ? `\uE000${content}\uE000` : content;
  });
  return `${filled.replace(/(\s*\uE000)+\s*/g, '\n\n').trim()}\n`;
}

export const printedOf = (blocks: Renderings): Printed =>
  Object.fromEntries([...blocks].map(([name, { figures }]) => [name, figures]));

export interface Move {
  block: string;
  what: string;
  was: string;
  now: string;
}

/** The figures that print differently now, in the blocks that were there both times. */
export function movedSince(before: Printed, after: Printed): Move[] {
  return Object.entries(after).flatMap(([block, figures]) => {
    if (!Object.hasOwn(before, block)) return [];
    const [was, now] = [before[block], figures].map((printed) => new Map(Object.entries(printed)));
    return [...new Set([...now.keys(), ...was.keys()])].flatMap((what) =>
      was.get(what) === now.get(what)
        ? []
        : { block, what, was: was.get(what) ?? 'not shown', now: now.get(what) ?? 'not shown' },
    );
  });
}
