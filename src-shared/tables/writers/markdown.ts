import type { Report } from '../report';
import type { Cell, Table } from '../table';
import { inDialect, numericColumns, oneLine, rowsOf } from './text';

/** `^` is Reddit's superscript and `$` is GitHub's maths. */
export function escapeMarkdown(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|~^&$#]/g, '\\$&');
}

const paragraph = (text: string): string =>
  escapeMarkdown(text)
    .trim()
    .replace(/^(\d+)([.)])|^([-+])/, '$1\\$2$3');

function cellText(cell: Cell): string {
  if (typeof cell === 'string') return escapeMarkdown(cell);
  return cell.strong ? `**${cell.text}**` : cell.text;
}

export function* markdownTable(table: Table): Generator<string> {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |\n`;
  yield line(table.columns.map(escapeMarkdown));
  yield line(numericColumns(table).map((numeric) => (numeric ? '---:' : ':---')));
  for (const row of rowsOf(table)) yield line(row.map(cellText));
}

export const markdown = (report: Report): Iterable<string> =>
  inDialect(report, {
    title: (text) => `### ${escapeMarkdown(text)}`,
    subtitle: (text) => `**${escapeMarkdown(text).trim()}**`,
    paragraph,
    caption: (text) => `*${escapeMarkdown(text).trim()}*`,
    table: markdownTable,
  });
