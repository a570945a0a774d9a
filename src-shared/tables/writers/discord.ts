import { range, sum } from '../../base/lists';
import type { Report } from '../report';
import type { Table } from '../table';
import { escapeMarkdown } from './markdown';
import { alignedTable, columnsOf, measure, oneLine, wrap } from './text';

/** The longest message that Discord takes. */
const MOST_CHARACTERS = 2000;
/** A message has room for a header, its rule and a row of this width. */
const WIDEST = 640;
const FENCE = '```\n';

/** A zero-width space keeps a name from pinging anybody. */
const inProse = (text: string): string => escapeMarkdown(text).replaceAll('@', '@\u200b');
/** No name can close a code block. */
const inCode = (text: string): string => oneLine(text).replaceAll('`', "'").replaceAll('@', '＠');

/** Escaping can double a text, so a long one is broken well short of the limit. */
const prose = (text: string, before = '', after = ''): string[] =>
  wrap(text, 900).map((line) => `${before}${inProse(line)}${after}\n\n`);

/** A table too wide for a message as several, each with the rows' names. */
function narrowed(table: Table): Table[] {
  const widths = measure(table, inCode).widths.map((width) => width + 3);
  const heads = range(0, table.heads - 1);
  const parts = [[...heads]];
  for (const column of range(table.heads, widths.length - 1)) {
    const last = parts.at(-1)!;
    if (last.length === heads.length || sum([...last, column].map((i) => widths[i])) <= WIDEST) last.push(column);
    else parts.push([...heads, column]);
  }
  return parts.map((kept) => columnsOf(table, kept));
}

/** Code blocks that each start with the header. The first fits in `room`, if it can. */
function* codeBlocks(table: Table, room: number): Generator<string> {
  const lines = alignedTable(table, inCode);
  const fitted = (line: string): string[] => line.trimEnd().match(new RegExp(`.{1,${WIDEST}}`, 'g')) ?? [''];
  const head = FENCE + [0, 1].map(() => `${fitted(lines.next().value)[0]}\n`).join('');
  let block = head;
  for (const line of lines) {
    for (const piece of fitted(line)) {
      if (`${block}${piece}\n${FENCE}\n`.length > room) {
        if (block !== head) yield `${block}${FENCE}\n`;
        [block, room] = [head, MOST_CHARACTERS];
      }
      block += `${piece}\n`;
    }
  }
  yield `${block}${FENCE}\n`;
}

/** A report as messages that Discord takes. It has no tables, so columns are lined up in code blocks. */
export function* discordMessages({ title, lead = [], tables, caption }: Report): Generator<string> {
  let message = '';
  function* add(pieces: Iterable<string>): Generator<string> {
    for (const piece of pieces) {
      if (message.length + piece.length > MOST_CHARACTERS) {
        yield `${message.trimEnd()}\n`;
        message = '';
      }
      message += piece;
    }
  }
  yield* add([...prose(title, '**', '**'), ...lead.flatMap((text) => prose(text))]);
  for (const table of tables) {
    yield* add(prose(table.title));
    for (const part of narrowed(table)) yield* add(codeBlocks(part, MOST_CHARACTERS - message.length));
  }
  yield* add(prose(caption, '-# '));
  yield `${message.trimEnd()}\n`;
}

export function* discord(report: Report): Generator<string> {
  let number = 0;
  for (const message of discordMessages(report))
    yield ++number > 1 ? `\n--- Message ${number} ---\n\n${message}` : message;
}
