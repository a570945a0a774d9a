import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeRoster } from '@shared/analysis/rosters/write';
import { army, sure, unit } from '../../games/warhammer-40k/questions/invent';
import { critmap, scratch } from '../support';

function saved(name, ...units) {
  const path = scratch(`${name}.json`);
  writeFileSync(path, writeRoster(army(name, ...units), 'json'));
  return path;
}
const mine = () => saved('Mine', unit('Left gun', 50, {}, [sure()]), unit('Right gun', 50, {}, [sure()]));

test('targets shares the guns out, less a unit that is named in part', () => {
  const theirs = saved('Theirs', unit('Dearest', 900), unit('Dear', 120), unit('Cheap', 60));
  const { status, stdout } = critmap(['targets', mine(), theirs, '--enemy-without', 'deare', '--format', 'json']);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).total).toBeCloseTo(150, 10);
});

test('rank gives the best of the standard targets', () => {
  const { status, stdout } = critmap(['rank', mine(), '--unit', 'left', '--top', '2', '--format', 'csv']);
  expect(status).toBe(0);
  expect(stdout.trim().split('\n')).toHaveLength(3);
  expect(stdout).toContain('Target,Points per point');
});
