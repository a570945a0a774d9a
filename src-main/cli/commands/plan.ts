import { check, parseJson } from '@shared/base/check';
import { InputError, within } from '@shared/base/errors';
import { planAnswer } from '@shared/games/kill-team/plan/answer';
import type { PlanResult } from '@shared/games/kill-team/plan/result';
import { planSchema, type Plan } from '@shared/games/kill-team/plan/schema';
import { solvePlan } from '@shared/games/kill-team/plan/solve';
import { FORMATS, type Format } from '@shared/tables/formats';
import type { Report } from '@shared/tables/report';
import { listTable } from '@shared/tables/text-answer';
import { writeReport } from '../../export/write-report';
import { readEntries } from '../json-lines';
import type { OutputOptions } from '../options';
import { destinationOf } from '../output';
import { withProgress } from '../progress';

/** The formats in which one answer can follow another. */
const FOR_SEVERAL: Format[] = ['table', 'json', 'markdown', 'discord', 'bbcode'];
const FOR_ONE = FORMATS.filter((format) => format !== 'svg');

function reportOf(plan: Plan, result: PlanResult): Report {
  const { title, sentences, list, caption } = planAnswer(plan, result);
  // A finished plan has no attack to list, and its words then stand as the table that CSV and xlsx need.
  if (list) return { title, lead: sentences, tables: [listTable(list)], caption };
  return { title, tables: [listTable({ columns: ['Result'], heads: 1, rows: sentences.map((s) => [s]) })], caption };
}

export default async function planFile(file: string, options: OutputOptions): Promise<void> {
  const { format, write } = destinationOf(options);
  const entries = await readEntries(file, 'plan');
  const [allowed, which] = entries.length > 1 ? [FOR_SEVERAL, 'several plans'] : [FOR_ONE, 'a plan'];
  if (!allowed.includes(format))
    throw new InputError(`--format is "${format}"; allowed for ${which}: ${allowed.join(', ')}`);
  // All are checked before any is solved, so that a bad one is refused at once.
  const plans = entries.map(({ place, text }) => within(place, () => check(planSchema, parseJson(text), 'the plan')));

  async function* answers(): AsyncIterable<string | Uint8Array> {
    for (const [i, plan] of plans.entries()) {
      const result = await withProgress(100, `plan ${i + 1} of ${plans.length}`, (progress) => {
        // Reported twice, so that the bar is up while the first opening, which takes longest, is solved.
        progress(0);
        progress(0);
        return within(entries[i].place, () => solvePlan(plan, (share) => progress(share * 100)));
      });
      if (format === 'json') yield `${JSON.stringify(result)}\n`;
      else {
        if (i) yield '\n';
        yield* writeReport(reportOf(plan, result), format);
      }
    }
  }
  await write(answers());
}
