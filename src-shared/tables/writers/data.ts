import Papa from 'papaparse';
import type { Report } from '../report';
import { plainRows, type Rows } from '../table';
import { CONTROLS, harmless, rowsOf } from './text';

const dataOf = ({ data, tables }: Report): Rows<unknown> => data ?? plainRows(tables[0]);

/** JSON escapes only some control characters by itself. */
export function jsonOf(value: unknown): string {
  const text = JSON.stringify(value);
  return typeof value === 'number'
    ? text
    : text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const MOST_REMEMBERED = 50_000;

/** Numbers stay numbers, so only text that starts like a formula gets a quote in front. */
export function* csvRows(data: Rows<unknown>): Generator<string> {
  // A matrix repeats a few names a million times, and quoting them is most of the work.
  const quoted = new Map<string, string>();
  const textField = (text: string): string => {
    let field = quoted.get(text);
    if (field === undefined) {
      if (quoted.size === MOST_REMEMBERED) quoted.clear();
      quoted.set(text, (field = Papa.unparse([[harmless(text)]], { escapeFormulae: /^[=+\-@\t\r]/ })));
    }
    return field;
  };
  const fieldOf = (value: unknown): string => {
    if (typeof value === 'string') return textField(value);
    if (typeof value !== 'object' || value === null) return `${value ?? ''}`;
    const isWords = Array.isArray(value) && value.every((item) => typeof item === 'string');
    return textField(isWords ? value.join('; ') : jsonOf(value));
  };
  yield `${data.columns.map(fieldOf).join(',')}\n`;
  for (let i = 0; i < data.size; i++) {
    const row = data.row(i);
    let line = fieldOf(row[0]);
    for (let column = 1; column < row.length; column++) line += `,${fieldOf(row[column])}`;
    yield `${line}\n`;
  }
}

export const csv = (report: Report): Iterable<string> => csvRows(dataOf(report));

export function* json(report: Report): Generator<string> {
  const data = dataOf(report);
  const keys = data.columns.map((column) => `${jsonOf(column)}:`);
  const head = { title: report.title, findings: report.lead, caption: report.caption };
  yield `${jsonOf(head).slice(0, -1)},"rows":[`;
  let separator = '\n';
  for (const row of rowsOf(data)) {
    yield `${separator}{${row.map((value, i) => keys[i] + jsonOf(value ?? null)).join(',')}}`;
    separator = ',\n';
  }
  yield '\n]}\n';
}
