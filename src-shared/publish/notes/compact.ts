// The compact layout of a note: small tables for one printed page, which stack on a phone, and one caption at the foot.
import { unique } from '../../base/lists';
import { textOf, type Cell, type Table } from '../../tables/table';
import { escapeHtml } from '../../tables/writers/html';
import { numericColumns, rowsOf } from '../../tables/writers/text';

export interface CompactBlock {
  html: string;
  caption: string;
}

// Every rule is under .compact, because the app shows this within its own page.
const STYLE = `
.compact{container-type:inline-size;font-size:13.5px;line-height:1.35;overflow-wrap:break-word}
.compact h1{margin:0;font-size:1.6em;line-height:1.2}
.compact section{min-width:0}
.compact section>h2{margin:.9em 0 .2em;padding-bottom:.1em;border-bottom:2px solid #1f5fa8;color:#1f5fa8;font-size:1.2em}
.compact section>p{margin:.2em 0}
.compact .beside{display:flex;flex-wrap:wrap;column-gap:1.6em}
.compact .beside>*{flex:1 1 27em}
.compact .rows{overflow-x:auto}
.compact table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}
.compact table :is(th,td){padding:.25em .4em;border-bottom:1px solid #d5dae2;font-size:1em;font-weight:400;text-align:left;vertical-align:top}
.compact table thead th{position:static;border-color:#566173;background:#fff;color:#566173;font-size:.9em;vertical-align:bottom}
.compact table tbody th{min-width:10.5em}
.compact table .figure-column{text-align:right}
.compact table td.figure-column{white-space:nowrap}
.compact table td:has(>b){background:#e4eefa}
.compact>footer{margin-top:1em;color:#566173;font-size:.8em}
@container (max-width:480px){
.compact .grid :is(th:first-child,thead th:first-child){position:sticky;left:0;min-width:8em;background:#fff}
.compact .prose thead{position:absolute;clip-path:inset(50%);width:1px;overflow:hidden}
.compact .prose tr{display:block;padding:.35em 0;border-bottom:1px solid #d5dae2}
.compact .prose tbody :is(th,td){display:block;padding:0;border:0}
.compact .prose tbody th{font-weight:600}
.compact .prose tbody td.figure-column{display:inline-block;margin-right:1em}
.compact .prose tbody td:empty{display:none}
.compact .prose td::before{content:attr(data-column) ": ";color:#566173}
}
@media print{
@page{margin:10mm}
body:has(>.compact){max-width:none;margin:0;padding:0}
.compact{font-size:7.5pt;line-height:1.2;print-color-adjust:exact}
.compact table :is(th,td){padding-block:.1em}
.compact .rows{overflow:visible}
}`;

function tableHtml(table: Table, title: string): string {
  const numeric = numericColumns(table);
  const aligned = (i: number): string => (numeric[i] ? ' class="figure-column"' : '');
  const cell = (value: Cell, i: number): string => {
    const text = escapeHtml(textOf(value));
    if (i === 0) return `<th scope="row"${aligned(i)}>${text}</th>`;
    const content = typeof value !== 'string' && value.strong ? `<b>${text}</b>` : text;
    return `<td${aligned(i)} data-column="${escapeHtml(table.columns[i])}">${content}</td>`;
  };
  const head = table.columns.map((column, i) => `<th scope="col"${aligned(i)}>${escapeHtml(column)}</th>`).join('');
  const rows = [...rowsOf(table)].map((row) => `<tr>${row.map(cell).join('')}</tr>\n`).join('');
  // On a phone a grid of figures scrolls sideways, and a row with words in it becomes a few lines.
  const kind = numeric.slice(1).every(Boolean) ? 'grid' : 'prose';
  return `<div class="rows" tabindex="0" role="group" aria-label="${escapeHtml(title)}"><table class="${kind}"><thead><tr>${head}</tr></thead>\n<tbody>\n${rows}</tbody></table></div>`;
}

export function compactBlock(title: string, lead: string[], table: Table, caption: string): CompactBlock {
  const words = lead.length ? `<p>${escapeHtml(lead.join(' '))}</p>` : '';
  const html = `<section><h2>${escapeHtml(title)}</h2>${words}${table.size ? tableHtml(table, title) : ''}</section>\n`;
  return { html, caption };
}

/** Several captions as one. A sentence that they share is said once, in its last place, so that the engine's line ends it. */
export function joinCaptions(captions: string[]): string {
  const sentences = captions.flatMap((caption) => caption.split(/(?<=\.) /));
  return unique(sentences.toReversed()).reverse().join(' ');
}

export const compactBody = (body: string, captions: string[]): string =>
  `<div class="compact"><style>${STYLE}</style>\n${body}<footer>${escapeHtml(joinCaptions(captions))}</footer></div>\n`;
