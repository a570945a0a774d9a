import Papa from 'papaparse';
import type { Report } from '../report';
import type { Rows } from '../table';
import { rowsOf } from './text';

function dataOf({ data, tables: [table] }: Report): Rows<unknown> {
  return (
    data ?? {
      ...table,
      row: (i) =>
        table.row(i).map((cell) => (typeof cell === 'string' ? cell : Number.isFinite(cell.value) ? cell.value : null)),
    }
  );
}

/** Numbers stay numbers, so only text that starts like a formula gets the quote that disarms it. */
export function* csvRows(data: Rows<unknown>): Generator<string> {
  const plain = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    return Array.isArray(value) && value.every((item) => typeof item === 'string')
      ? value.join('; ')
      : JSON.stringify(value);
  };
  const lines = (rows: unknown[][]): string =>
    `${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/, newline: '\n' })}\n`;
  yield lines([data.columns]);
  for (let start = 0; start < data.size; start += 1000) {
    yield lines(Array.from({ length: Math.min(1000, data.size - start) }, (_, i) => data.row(start + i).map(plain)));
  }
}

export const csv = (report: Report): Iterable<string> => csvRows(dataOf(report));

export function* json(report: Report): Generator<string> {
  const data = dataOf(report);
  const keys = data.columns.map((column) => `${JSON.stringify(column)}:`);
  const head = { title: report.title, findings: report.lead, caption: report.caption };
  yield `${JSON.stringify(head).slice(0, -1)},"rows":[`;
  let separator = '\n';
  for (const row of rowsOf(data)) {
    yield `${separator}{${row.map((value, i) => keys[i] + JSON.stringify(value ?? null)).join(',')}}`;
    separator = ',\n';
  }
  yield '\n]}\n';
}
