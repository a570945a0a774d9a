import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SHIPPED_PACKS } from '@shared/games/kill-team/teams/packs';
import { catalogue, model, weapon } from '../../analysis/rosters/invent-files';
import { critmap, scratch } from '../support';

const pack = SHIPPED_PACKS.find(({ id }) => id === 'plague-marines');
const armed = ({ name }) => model(name, [weapon('⌖ Gun', { ATK: name.includes('Icon') ? 2 : 4 }), weapon('⚔ Knife')]);

function teamFile() {
  const path = scratch('Team.cat');
  writeFileSync(path, catalogue(pack.catalogue, pack.operatives.map(armed)).bytes);
  return path;
}

test('bring gives the picks as JSON, and keeps a lock', () => {
  const { status, stdout } = critmap([
    'bring',
    teamFile(),
    'test/fixtures/roster.csv',
    '--lock',
    'icon',
    '--format',
    'json',
  ]);
  expect(status).toBe(0);
  const { operatives, equipment, ploys, score } = JSON.parse(stdout);
  expect(operatives).toHaveLength(6);
  expect(operatives).toContainEqual(
    expect.objectContaining({ name: 'Plague Marine Icon Bearer', count: 1, weapons: ['Gun', 'Knife'] }),
  );
  expect(equipment).toContain('Ammo Cache');
  expect(ploys.find(({ name }) => name === 'Command Re-roll').gain).toBeGreaterThan(0);
  expect(score).toBeGreaterThan(100);
});

test('an unknown lock lists what the team has', () => {
  const { status, stderr } = critmap(['bring', teamFile(), teamFile(), '--lock', 'dragon']);
  expect(status).toBe(2);
  expect(stderr).toMatch(/--lock "dragon" is not an operative.*Plague Marine Champion/);
});
