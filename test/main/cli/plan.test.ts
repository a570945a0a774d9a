import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plan } from '@shared/index';
import { byHand } from '../../games/kill-team/plan/plans';
import { critmap, scratch } from '../support';

const PLANS = [byHand('Oak'), byHand('Oak', 'Pine')];
const linesOf = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

test('JSON Lines give one result a line, to stdout or a file', () => {
  const stdout = linesOf(PLANS.map(plan));
  expect(critmap(['plan', '-', '--format', 'json'], linesOf(PLANS))).toMatchObject({ status: 0, stdout, stderr: '' });
  const out = scratch('results.jsonl');
  critmap(['plan', '-', '--format', 'json', '--out', out], linesOf(PLANS));
  expect(readFileSync(out, 'utf8')).toBe(stdout);
});

test('a plan is answered in words', () => {
  const { stdout } = critmap(['plan', '-'], JSON.stringify(PLANS[0], null, 2));
  expect(stdout).toMatch(/87\.5% to kill Oak[^]*First, Ash shoots Oak/);
});

test('a finished plan can be written as a table', () => {
  const played = [{ attacker: 'Ash', activation: 0, target: 'Oak', targetWounds: 0 }];
  expect(critmap(['plan', '-', '--format', 'csv'], linesOf([{ ...PLANS[0], played }])).stdout).toContain('Oak is dead');
});

test.each([
  [[], [PLANS[0], { ...PLANS[0], commandPoints: 5 }], 'stdin, line 2: commandPoints is 5'],
  [['--format', 'xlsx'], PLANS, 'allowed for several plans: table, json'],
])('bad input is refused before any plan is solved: %j', (flags, plans, message) => {
  const result = critmap(['plan', '-', ...flags], linesOf(plans));
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
