import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { critmap, scratch } from '../support';

const TEAM = 'test/fixtures/catalogues/lantern-guard.cat';

test('a sheet is printed, and its source renders as the same page', () => {
  const { status, stdout } = critmap(['sheet', TEAM, TEAM, '--measure', 'damage']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Lantern Guard against Lantern Guard[^]*Who should target whom[^]*cover\n\nBy damage/);
  const out = scratch('sheet.critmap.md');
  critmap(['sheet', TEAM, TEAM, '--format', 'source', '--out', out]);
  expect(readFileSync(out, 'utf8')).toMatch(/^---\nlayout: compact/);
  expect(critmap(['note', out, '--format', 'html']).stdout).toContain('<div class="compact">');
});

test('a format that holds one table is refused', () => {
  const { status, stderr } = critmap(['sheet', TEAM, TEAM, '--format', 'csv']);
  expect([status, stderr]).toEqual([2, 'critmap: --format is "csv"; allowed: table, markdown, html, source\n']);
});
