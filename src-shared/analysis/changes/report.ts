import { unique } from '../../base/lists';
import type { Report } from '../../tables/report';
import { plainRows } from '../../tables/table';
import { listTable } from '../../tables/text-answer';
import { changesAnswer } from './answers';
import { PARTS, sourceOf, type Changes } from './changes';

/** All three parts. CSV and JSON hold one table, so there `Part` tells their rows apart. */
export function changesReport(changes: Changes): Report {
  const answers = PARTS.map((part) => changesAnswer(sourceOf(changes, part)));
  const tables = answers.map(({ title, list }) => ({ ...listTable(list!), title }));
  const columns = unique(['Part', ...tables.flatMap((table) => table.columns)]);
  const rows = tables.flatMap((table, part) => {
    const own = plainRows(table, { Part: PARTS[part] });
    return Array.from({ length: own.size }, (_, i) => {
      const cells = own.row(i);
      return columns.map((column) => cells[own.columns.indexOf(column)] ?? null);
    });
  });
  return {
    title: 'What changed',
    lead: answers.flatMap(({ sentences }) => sentences),
    // A workbook needs a sheet, even when nothing changed.
    tables: rows.length ? tables.filter(({ size }) => size) : tables.slice(0, 1),
    caption: answers.at(-1)!.caption,
    data: { columns, size: rows.length, row: (i) => rows[i] },
  };
}
