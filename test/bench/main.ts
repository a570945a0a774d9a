// `npm run bench`. To add a workload, write a Row in a file of its own and list it here.
import { cpus } from 'node:os';
import { fightRow } from './fight';
import { measure, type Row } from './measure';
import { shootRow } from './shoot';

const ROWS: Row[] = [shootRow, fightRow];

const whole = (n: number) => Math.round(n).toLocaleString('en');
const print = (...columns: string[]) => console.log(`| ${columns.join(' | ')} |`);

console.log(`Node ${process.version}, one thread of ${cpus()[0]?.model ?? 'an unknown processor'}\n`);
print('Workload', 'Cells', 'Cells a second', 'µs a cell', 'Slow solver, µs a cell', 'Times faster');
print('---', ...Array(5).fill('--:'));
for (const row of ROWS) {
  for (const { name, cells, micros, slowMicros } of measure(row)) {
    print(name, whole(cells), whole(1e6 / micros), micros.toFixed(1), whole(slowMicros), whole(slowMicros / micros));
  }
}
