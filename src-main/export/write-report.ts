import { InputError } from '@shared/base/errors';
import { writeText, type Format } from '@shared/tables/formats';
import type { Report } from '@shared/tables/report';

/** A report in any format, as a stream. The two heavy libraries load only when they are asked for. */
export async function* writeReport(report: Report, format: Format): AsyncIterable<string | Uint8Array> {
  if (format === 'xlsx') return yield* (await import('./xlsx')).xlsx(report);
  if (format !== 'svg') return yield* writeText(report, format);
  if (!report.chart) throw new InputError('This has no chart, so it cannot be written as svg. Choose another format.');
  yield `${(await import('@shared/tables/draw/standalone-chart')).svgOf(report.chart())}\n`;
}
