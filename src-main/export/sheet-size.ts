import { InputError } from '@shared/base/errors';
import type { Job } from '@shared/analysis/job';
import { modelOf } from '@shared/analysis/matchup/plan';
import { cellCount } from '@shared/analysis/sweep/sweep';

const MOST = { rows: 1_048_575, columns: 16_384 };

export function checkSheetSize(count: number, of: keyof typeof MOST): void {
  if (count > MOST[of])
    throw new InputError(
      `That is ${count.toLocaleString('en')} ${of}, and an xlsx sheet holds ${MOST[of].toLocaleString('en')}. Use CSV instead.`,
    );
}

/** Refuses a run that the format could not hold, before any cell is worked out or read. */
export function checkRunFits(job: Job, format: string): void {
  if (format !== 'xlsx') return;
  if (job.kind !== 'matchup') return checkSheetSize(cellCount(job.sweep.axes), 'rows');
  const { attackers, defenders } = modelOf(job.matchup);
  checkSheetSize(attackers.length * defenders.length, 'rows');
}
