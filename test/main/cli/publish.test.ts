import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { EXAMPLE_NOTES } from '@shared/publish/notes/examples';
import { writeSource } from '@shared/publish/notes/note';
import { evaluate } from '@shared/games';

const folder = mkdtempSync(join(tmpdir(), 'critmap-'));
afterAll(() => rmSync(folder, { recursive: true }));
const critmap = (...args) => spawnSync(process.execPath, ['out/main/cli.js', ...args], { encoding: 'utf8' });
const ROSTER = 'test/fixtures/roster.csv';

test('matrix gives a row for each pair, with the figures of evaluate', () => {
  const rowsOf = (...flags) => JSON.parse(critmap('matrix', ROSTER, ROSTER, '--format', 'json', ...flags).stdout).rows;
  const pick = (rows) =>
    rows.find(({ attacker, defender }) => attacker === 'Tank Hunter' && defender === 'Shock Veteran');
  const shots = rowsOf('--cover');
  const shot = evaluate({
    game: 'kill-team',
    action: 'shoot',
    attacker: { attacks: 4, hit: 3, damage: [6, 3], rules: 'Devastating 4, Piercing 2' },
    defender: { save: 3, wounds: 14, rules: 'Cover' },
  });
  expect(shots).toHaveLength(9);
  expect(pick(shots)).toMatchObject({
    weapon: 'Fusion lance',
    expectedDamage: expect.closeTo(shot.expectedDamage, 9),
    killChance: expect.closeTo(shot.killChance, 9),
  });

  const { defender } = evaluate({
    game: 'kill-team',
    action: 'fight',
    attacker: { attacks: 3, hit: 4, damage: [2, 3], wounds: 8 },
    defender: { attacks: 5, hit: 4, damage: [5, 6], wounds: 14, rules: 'Brutal, Shock' },
  });
  expect(pick(rowsOf('--action', 'fight'))).toMatchObject({
    defenderWeapon: 'Breaching maul',
    deathChance: expect.closeTo(defender.killChance, 9),
    expectedDamageTaken: expect.closeTo(defender.expectedDamage, 9),
  });
});

test('matrix names a bad action', () => {
  expect(critmap('matrix', ROSTER, ROSTER, '--action', 'dance')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('action is "dance"; allowed: "shoot", "fight"'),
  });
});

test('matrix refuses a Kill Team flag for armies', () => {
  const army = 'test/fixtures/dune-column.ros';
  expect(critmap('matrix', army, army, '--distance', '12')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--distance is for Kill Team'),
  });
});

test('review writes a source that note renders, and takes one team only', () => {
  const { stdout } = critmap('review', ROSTER, 'test/fixtures/catalogues/lantern-guard.cat', '--format', 'source');
  const rendered = spawnSync(process.execPath, ['out/main/cli.js', 'note', '-'], { input: stdout, encoding: 'utf8' });
  expect(rendered.stdout).toMatch(/\| Fusion lance: 4 dice, 3\+, 6\/3[^]*\| 1\. Lantern Guard \|/);
  expect(critmap('review', 'test/fixtures/dune-column.ros')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('holds 0 Kill Teams'),
  });
});

test('note renders a source, with its charts beside it', () => {
  const source = join(folder, 'cover.critmap.md');
  writeFileSync(source, writeSource(EXAMPLE_NOTES[0]));
  expect(critmap('note', source, '--out', join(folder, 'cover.md')).status).toBe(0);
  expect(readFileSync(join(folder, 'cover.md'), 'utf8')).toMatch(/3\.728 damage[^]*\(<cover-gains\.svg>\)/);
  expect(readdirSync(folder).sort()).toEqual(['cover-gains.svg', 'cover.critmap.md', 'cover.md']);

  writeFileSync(source, 'A {{missing}} figure.');
  expect(critmap('note', source)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('{{missing}}: no live block'),
  });
});
