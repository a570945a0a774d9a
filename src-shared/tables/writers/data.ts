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

/** Numbers stay numbers, so only text that starts like a formula gets a quote in front. */
export function* csvRows(data: Rows<unknown>): Generator<string> {
  const plain = (value: unknown): unknown => {
    if (typeof value === 'string') return harmless(value);
    if (typeof value !== 'object' || value === null) return value;
    return Array.isArray(value) && value.every((item) => typeof item === 'string')
      ? harmless(value.join('; '))
      : jsonOf(value);
  };
  const lines = (rows: unknown[][]): string =>
    `${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/, newline: '\n' })}\n`;
  yield lines([data.columns.map(harmless)]);
  for (let start = 0; start < data.size; start += 1000) {
    yield lines(Array.from({ length: Math.min(1000, data.size - start) }, (_, i) => data.row(start + i).map(plain)));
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
