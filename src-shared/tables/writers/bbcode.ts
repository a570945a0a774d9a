import type { Report } from '../report';
import { textOf, type Cell, type Table } from '../table';
import { inDialect, oneLine, rowsOf } from './text';

/** Forums share no escape for a bracket, so a look-alike stands in for it. */
const bbText = (text: string): string => oneLine(text).replaceAll('[', '［').replaceAll(']', '］');

function* bbTable(table: Table): Generator<string> {
  const cell = (value: Cell): string =>
    `[td]${typeof value !== 'string' && value.strong ? `[b]${value.text}[/b]` : bbText(textOf(value))}[/td]`;
  yield `[table]\n[tr]${table.columns.map((title) => `[th]${bbText(title)}[/th]`).join('')}[/tr]\n`;
  for (const row of rowsOf(table)) yield `[tr]${row.map(cell).join('')}[/tr]\n`;
  yield '[/table]\n';
}

export const bbcode = (report: Report): Iterable<string> =>
  inDialect(report, {
    title: (text) => `[b]${bbText(text)}[/b]`,
    subtitle: bbText,
    paragraph: bbText,
    caption: (text) => `[i]${bbText(text)}[/i]`,
    table: bbTable,
  });
