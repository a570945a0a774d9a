import { writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { inventedFiles } from '../../games/warhammer-40k/library/invented';
import { critmap, scratch } from '../support';

function saved(name, content) {
  const path = scratch(name);
  writeFileSync(path, content);
  return path;
}
const data = () =>
  saved('data.zip', zipSync(Object.fromEntries(inventedFiles().map(({ name, bytes }) => [name, bytes]))));
const mine = () =>
  saved('mine.txt', 'Lantern Host\n3x Bulwark Suits (125 pts): 3 with Fists, 2x Rotor\nMarshall (70 pts)');

test('lists take their stats from --data, and warn of what is not found', () => {
  const theirs = saved('theirs.txt', 'Mire Swarm\nBog Titan (200 pts)');
  const { status, stdout, stderr } = critmap(['matrix', mine(), theirs, '--data', data(), '--format', 'csv']);
  expect(status).toBe(0);
  // 24 attacks hit on 3+ and wound on 6+, and a 3+ save stops two in three.
  expect(stdout).toMatch(/Bulwark Suits.*Bog Titan.*0\.88[89]/);
  expect(stderr).toMatch(/Marshall: no such unit.*did you mean Lantern Marshal\?/);
});

test('without catalogues, a list says how to name them', () => {
  const { status, stderr } = critmap(['roster', mine()]);
  expect(status).toBe(2);
  expect(stderr).toContain('--data PATH');
});

test.each(['matrix', 'changes'])('%s refuses catalogues where it needs armies', (command) => {
  const catalogues = data();
  const { status, stdout, stderr } = critmap([command, catalogues, catalogues]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain('holds 40k catalogues and no army');
});
