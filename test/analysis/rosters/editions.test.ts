import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DOCUMENTS } from '@shared/documents';
import { differingEquipment, followEquipment } from '@shared/games/kill-team/roster/equipment';
import { shelve, withEdition } from '@shared/analysis/rosters/library';
import { readRosters } from '@shared/analysis/rosters/read';

test('an older catalogue is set aside, and can still be chosen', async () => {
  const text = readFileSync('test/fixtures/catalogues/lantern-guard.cat', 'utf8');
  let stored = [];
  const bring = async (revision, name) => {
    const bytes = Buffer.from(
      text.replace('name="Lantern Guard" revision="1"', `name="${name}" revision="${revision}"`),
    );
    const arrival = { ...(await readRosters([{ name: 'Guard.cat', bytes }])), kinds: ['cat'] };
    return shelve(stored, arrival, (body) => {
      stored = [{ id: 1, name: body.roster.name, body: DOCUMENTS.roster.parse(body) }];
      return 1;
    }).rosters[0];
  };
  await bring(10, 'Ten');
  const { outcome, older } = await bring(9, 'Nine');
  expect([outcome, stored[0].name]).toEqual(['unchanged', 'Ten']);
  expect(withEdition(stored[0].body, older).body).toMatchObject({
    roster: { name: 'Nine' },
    imported: { revision: 9 },
  });
  expect(await bring(10, 'Ten again')).toMatchObject({ outcome: 'updated' });
  expect(await bring(11, 'Eleven')).toMatchObject({ outcome: 'updated', name: 'Eleven' });
});

describe('equipment that was given out', () => {
  const bomb = { name: 'Bomb', type: 'ranged', attacks: 4, hit: 4, damage: [2, 4], rules: {}, unmodelled: [] };
  const stronger = { ...bomb, damage: [3, 5] };
  const teamOf = (equipment, ...held) => ({
    name: 'Red',
    game: 'kill-team',
    equipment,
    operatives: held.map((weapons, i) => ({ name: `Trooper ${i}`, count: 1, save: 4, wounds: 8, weapons })),
  });
  const heldIn = ({ operatives }) => operatives.map(({ weapons }) => weapons);
  const after = (team, equipment) => heldIn(followEquipment(team, { ...team, equipment }));

  test('follows an edit, and stays stowed', () => {
    const team = teamOf([bomb], [bomb], [{ ...bomb, stowed: true }]);
    expect(after(team, [stronger])).toEqual([[stronger], [{ ...stronger, stowed: true }]]);
    expect(after(team, [{ ...bomb, name: 'Mine' }])[0][0].name).toBe('Mine');
    expect(after(team, [])).toEqual(heldIn(team));
  });

  test('keeps stats of its own, and is marked', () => {
    const team = teamOf([bomb], [{ ...bomb, hit: 3 }]);
    expect(after(team, [stronger])).toEqual(heldIn(team));
    const [holder] = team.operatives;
    expect(differingEquipment(holder.weapons[0], holder, [bomb])).toBe(bomb);
    expect(differingEquipment(holder.weapons[0], holder, [bomb], team)).toBeUndefined();
  });

  test("follows an import, which leaves a datacard's own namesake alone", () => {
    const body = { roster: teamOf([bomb], [bomb], [bomb]), imported: { original: teamOf([bomb], [], [bomb]) } };
    const { roster } = withEdition(body, { original: teamOf([stronger], [], [bomb]), kinds: [] }).body;
    expect(heldIn(roster)).toEqual([[stronger], [bomb]]);
  });
});
