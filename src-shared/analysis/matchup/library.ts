// The library's form of `critmap matrix`.
import { z } from 'zod';
import { check } from '../../base/check';
import { range } from '../../base/lists';
import { rosterSchema } from '../../games/roster';
import type { Rows } from '../../tables/table';
import { jobFromFlags } from './flags';
import { matchupSchema } from './matchup';
import { solveMatrix } from './matrix';
import { matrixReport } from './report';

const names = z.array(z.string()).optional();
const [flag, text, number] = [z.boolean().optional(), z.string().optional(), z.number().optional()];
const side = z
  .strictObject({ use: names, injured: flag, movement: text, status: text, order: text, token: names, switch: names })
  .optional();
const rosters = z.array(rosterSchema).min(1);

const requestSchema = z.strictObject({
  attackers: rosters,
  defenders: rosters,
  action: matchupSchema.shape.action.default('shoot'),
  per: z.enum(['action', 'activation']).optional(),
  bare: flag,
  legalTeams: flag,
  reading: z.enum(['summary', 'core']).optional(),
  cover: flag,
  obscured: flag,
  objective: z.enum(['damage', 'kill']).optional(),
  distance: number,
  vantage: number,
  noLimited: z.boolean().default(false),
  attacker: side,
  defender: side,
});

export type MatrixInput = Omit<z.input<typeof requestSchema>, 'attackers' | 'defenders'> &
  Record<'attackers' | 'defenders', object[]>;

export interface MatrixResult {
  caption: string;
  rows: Record<string, string | string[] | number | null>[];
}

/** Sets every attacker against every defender, as `critmap matrix` does. Throws an InputError that names the fault. */
export function matrix(input: MatrixInput): MatrixResult {
  const { action, attackers, defenders, ...flags } = check(requestSchema, input, 'the matrix');
  const { caption, data } = matrixReport(solveMatrix(jobFromFlags(action, attackers, defenders, flags).matchup));
  const { columns, size, row } = data as Rows<MatrixResult['rows'][number][string]>;
  const rows = range(0, size - 1).map((i) => Object.fromEntries(row(i).map((value, c) => [columns[c], value])));
  return { caption, rows };
}
