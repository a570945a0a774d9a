import { z } from 'zod';
import { InputError } from '../base/errors';
import { mappingSchema, type Mapping } from './matchup/mapping';
import { matchupSchema, type Matchup } from './matchup/matchup';
import { keepModelOf, modelOf, matchupPlan } from './matchup/plan';
import { isOutdated } from './outdated';
import { check } from '../base/check';
import type { Plan } from '../model/plan';
import type { Scenario } from '../games/scenario';
import { checkCorners, sweepPlan } from './sweep/plan';
import { checkCellCount, parseSweep, type Sweep } from './sweep/sweep';

/** A study is a sweep that the app keeps only until the same study runs again. */
export type SweepJob = { kind: 'sweep' | 'study'; sweep: Sweep };
/** It has a mapping once it is stored. */
export type MatchupJob = { kind: 'matchup'; matchup: Matchup; mapping?: Mapping };
/** Work for the runner. */
export type Job = SweepJob | MatchupJob;

const jobSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['sweep', 'study']), sweep: z.unknown() }),
  z.strictObject({ kind: z.literal('matchup'), matchup: z.unknown(), mapping: mappingSchema.optional() }),
]);

export function parseSweepJob(sweep: unknown, kind: SweepJob['kind'] = 'sweep'): SweepJob {
  const job = { kind, sweep: parseSweep(sweep) };
  checkCorners(job.sweep);
  return job;
}

/** The whole game against itself is megabytes, which need checking only once. */
function checkMatchup(input: unknown): Matchup {
  const { attackers, defenders } = (input ?? {}) as Partial<Matchup>;
  if (!Array.isArray(attackers) || attackers !== defenders) return check(matchupSchema, input, 'the matchup');
  const matchup = check(matchupSchema, { ...(input as Matchup), defenders: attackers.slice(0, 1) }, 'the matchup');
  return { ...matchup, defenders: matchup.attackers };
}

export function parseMatchupJob(input: unknown): MatchupJob {
  const matchup = checkMatchup(input);
  const { attackers, defenders, rows, columns } = keepModelOf(matchup);
  if (!attackers.length || !defenders.length)
    throw new InputError('One of the rosters is empty. Add to it, or choose another.');
  if (!rows.length)
    throw new InputError(
      `No attacker has a weapon to ${matchup.action} with. Choose another action or roster, or loosen the switches.`,
    );
  checkCellCount(Math.max(rows.length * columns.length, attackers.length * defenders.length));
  return { kind: 'matchup', matchup };
}

export function parseJob(input: unknown): Job {
  const job = check(jobSchema, input, 'the job');
  if (job.kind !== 'matchup') return parseSweepJob(job.sweep, job.kind);
  const { matchup, mapping } = job;
  // Another engine's run starts again from its first cell, and is numbered afresh.
  return { ...parseMatchupJob(matchup), ...(mapping && !isOutdated(mapping) && { mapping }) };
}

export function planOf(job: Job): Plan<Scenario> {
  return job.kind === 'matchup' ? matchupPlan(modelOf(job.matchup, job.mapping)) : sweepPlan(job.sweep);
}

export function nameOf(job: Job): string {
  return job.kind === 'matchup' ? job.matchup.name : job.sweep.name;
}
