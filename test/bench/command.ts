import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { duration, round } from './measure';

export interface Cost {
  ms: number;
  megabytes: number;
}

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error("peak "+process.resourceUsage().maxRSS))';

/** A whole command, from start to exit, which must end with the `expected` status. */
function costOfExit(expected: number, args: string[]): Cost {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT_MEMORY, 'out/main/cli.js', ...args], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== expected) throw new Error(stderr);
  return { ms: performance.now() - start, megabytes: Number(/peak (\d+)\s*$/.exec(stderr)[1]) / 1024 };
}

export const costOf = (...args: string[]): Cost => costOfExit(0, args);

/** The same, with its output written to a file. */
export const command = (scratch: string, ...args: string[]): Cost =>
  costOf(...args, '--format', 'csv', '--out', join(scratch, 'rows.csv'));

export function evalCost(scratch: string, scenario, status = 0): Cost {
  const file = join(scratch, 'scenario.json');
  writeFileSync(file, JSON.stringify(scenario));
  return costOfExit(status, ['eval', file]);
}

export const describeCost = ({ ms, megabytes }: Cost) => `${duration(ms)} and ${round(megabytes)} MB`;
