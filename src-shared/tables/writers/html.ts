import { FONT } from '../draw/palette';
import type { Report } from '../report';
import { textOf, type Cell, type Table } from '../table';
import { harmless, inDialect, numericColumns, rowsOf } from './text';

export const escapeHtml = (text: string): string =>
  harmless(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** Styles are inline, because a word processor drops a style sheet on paste. */
const CELL = 'padding:4px 10px;border-bottom:1px solid #d5dae2';

export function* htmlTable(table: Table): Generator<string> {
  const aligned = numericColumns(table).map((numeric) => `${CELL};text-align:${numeric ? 'right' : 'left'}`);
  const cell = (value: Cell, i: number): string =>
    `<td style="${aligned[i]}">${typeof value !== 'string' && value.strong ? `<b>${value.text}</b>` : escapeHtml(textOf(value))}</td>`;
  yield `<table style="border-collapse:collapse;font-variant-numeric:tabular-nums">\n<thead><tr>`;
  yield table.columns
    .map(
      (title, i) => `<th scope="col" style="${aligned[i]};border-bottom:2px solid #566173">${escapeHtml(title)}</th>`,
    )
    .join('');
  yield '</tr></thead>\n<tbody>\n';
  for (const row of rowsOf(table)) yield `<tr>${row.map(cell).join('')}</tr>\n`;
  yield '</tbody>\n</table>\n';
}

export const htmlCaption = (text: string): string => `<p style="color:#566173;font-size:12px">${escapeHtml(text)}</p>`;

/** A page that stands alone, and can run and fetch nothing. */
export function* htmlPage(title: string, body: Iterable<string>): Generator<string> {
  yield `<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1">\n<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">\n`;
  yield `<title>${escapeHtml(title)}</title>\n<style>body{font:15px/1.5 ${FONT};color:#17202e;max-width:900px;margin:32px auto;padding:0 16px}img{max-width:100%}tr,img{break-inside:avoid}h1,h2,h3,p:has(>b:only-child),p:has(+table){break-after:avoid}</style>\n</head>\n<body>\n`;
  yield* body;
  yield '</body>\n</html>\n';
}

const tagged =
  (tag: string) =>
  (text: string): string =>
    `<${tag}>${escapeHtml(text)}</${tag}>`;

export const html = (report: Report): Iterable<string> =>
  htmlPage(
    report.title,
    inDialect(report, {
      title: tagged('h2'),
      subtitle: tagged('h3'),
      paragraph: tagged('p'),
      caption: htmlCaption,
      table: htmlTable,
    }),
  );
