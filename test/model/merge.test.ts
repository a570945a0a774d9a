import { expect, test } from 'vitest';
import { BUILT_IN_TEAMS } from '@shared/games/kill-team/roster/built-in';
import { PASTED, shelve, uncatalogued } from '@shared/analysis/rosters/library';
import { merge, renamed } from '@shared/model/merge';
import { readRosters } from '@shared/analysis/rosters/read';
import { writeRoster } from '@shared/analysis/rosters/write';
import { setAt } from '@shared/base/paths';

const gun = { name: 'Gun', type: 'ranged', hit: 4, damage: [3, 4], rules: { lethal: 5 } };
const scout = { name: 'Scout', save: 5, weapons: [gun, { ...gun, type: 'melee' }] };
const army = (...units) => ({ name: 'Moths', units });
const original = army(scout);
const GUN = 'units.0.weapons.0';

test('an update and an edit to different stats both hold', () => {
  const edited = setAt(setAt(original, `${GUN}.hit`, 2), `${GUN}.stowed`, true);
  const update = setAt(setAt(original, `${GUN}.damage`, [4, 5]), `${GUN}.rules`, { rending: true });
  const { merged, changes } = merge(original, edited, update);
  expect(merged.units[0].weapons).toEqual([
    { ...gun, hit: 2, stowed: true, damage: [4, 5], rules: { rending: true } },
    scout.weapons[1],
  ]);
  expect(changes).toEqual([
    { names: ['Scout', 'Gun'], field: ['damage'], from: [3, 4], to: [4, 5] },
    { names: ['Scout', 'Gun'], field: ['rules', 'lethal'], from: 5, to: undefined },
    { names: ['Scout', 'Gun'], field: ['rules', 'rending'], from: undefined, to: true },
  ]);
});

test('where both changed a stat, the edit stands and the change is still told', () => {
  const { merged, changes } = merge(original, army({ ...scout, save: 2 }), army({ ...scout, save: 4 }));
  expect(merged.units[0].save).toBe(2);
  expect(changes).toEqual([{ names: ['Scout'], field: ['save'], from: 5, to: 4, kept: { value: 2 } }]);
});

test('what the user renamed, even twice, is still updated, and a namesake of its old name is not', () => {
  const sniper = renamed(
    renamed({ ...scout, weapons: [renamed(gun, 'Betsy'), scout.weapons[1]] }, 'Spotter'),
    'Sniper',
  );
  const update = setAt(setAt(original, `${GUN}.hit`, 3), 'units.0.save', 4);
  const { merged, changes } = merge(original, army(sniper, scout), update);
  expect(uncatalogued(merged)).toEqual(
    army({ name: 'Sniper', save: 4, weapons: [{ ...gun, name: 'Betsy', hit: 3 }, scout.weapons[1]] }, scout),
  );
  expect(changes.map(({ names }) => names)).toEqual([['Sniper'], ['Sniper', 'Betsy']]);
  expect(renamed(renamed(scout, 'Sniper'), 'Scout')).toEqual(scout);
});

test('a weapon whose type the user corrected is still updated', () => {
  const [first, edited, update] = [{}, { type: 'melee' }, { hit: 2 }].map((part) =>
    army({ ...scout, weapons: [{ ...gun, ...part }] }),
  );
  expect(merge(first, edited, update).merged.units[0].weapons).toEqual([{ ...gun, type: 'melee', hit: 2 }]);
});

test('items come and go by name, and none that the user made, edited or removed is undone', () => {
  const [dropped, edited, removed, own, fresh] = ['Dropped', 'Edited', 'Removed', 'Own', 'Fresh'].map((name) => ({
    ...scout,
    name,
  }));
  const { merged, changes } = merge(
    army(dropped, edited, removed, scout),
    army(dropped, { ...edited, save: 3 }, scout, own),
    army(scout, fresh, { ...removed, save: 2 }),
  );
  expect(merged).toEqual(army(scout, fresh, { ...edited, save: 3 }, own));
  expect(changes.map(({ names, to, kept }) => [names[0], Boolean(to), Boolean(kept)])).toEqual([
    ['Fresh', true, false],
    ['Dropped', false, false],
    ['Edited', false, true],
  ]);
});

test('namesakes are told apart by type, and then by order', () => {
  const twins = army(scout, scout);
  const update = army(scout, { ...scout, weapons: [{ ...scout.weapons[1], hit: 3 }, gun] });
  const { merged } = merge(twins, twins, update);
  expect(merged.units.map(({ weapons }) => weapons.map(({ hit }) => hit))).toEqual([
    [4, 4],
    [3, 4],
  ]);
});

test('with no edits the update comes through whole, and with no update the edits do', () => {
  for (const a of BUILT_IN_TEAMS) {
    for (const b of BUILT_IN_TEAMS) {
      expect(merge(a, a, b).merged).toEqual(b);
      expect(merge(a, b, a)).toEqual({ merged: b, changes: [] });
    }
  }
});

test('an import finds its earlier self by catalogue, or by name within a kind of file', () => {
  const stored = new Map();
  const bring = (kind, part) =>
    shelve(
      [...stored.values()],
      { rosters: [{ ...BUILT_IN_TEAMS[0], ...part }], warnings: [], kinds: [kind] },
      (body, id = stored.size + 1) => {
        stored.set(id, { id, name: body.roster.name, body });
        return id;
      },
    ).rosters[0];
  expect(bring('cat', { name: 'Moths', catalogue: 'm' })).toMatchObject({ id: 1, outcome: 'new' });
  expect(bring('zip', { name: 'Hawks', catalogue: 'm' })).toMatchObject({ id: 1, name: 'Hawks', outcome: 'updated' });
  expect(bring('csv', { name: 'Hawks' })).toMatchObject({ id: 2, name: 'Hawks 2' });
  expect(bring('csv', { name: 'Hawks' })).toMatchObject({ id: 2, name: 'Hawks 2', outcome: 'unchanged' });
  expect(bring('ros', { name: 'Hawks' })).toMatchObject({ id: 3 });
  expect(bring('tsv', { name: PASTED })).toMatchObject({ id: 4 });
  expect(bring('tsv', { ...BUILT_IN_TEAMS[1], name: PASTED })).toMatchObject({ id: 5, outcome: 'new' });
  const stranger = { ...BUILT_IN_TEAMS[0].operatives[0], name: 'Ogre' };
  expect(bring('csv', { name: 'Hawks', operatives: [stranger] })).toMatchObject({ id: 6, outcome: 'new' });
});

test("Critmap's own export comes back as it was saved, beside the roster that it came from", async () => {
  const [team] = BUILT_IN_TEAMS;
  const edited = { roster: setAt(team, 'operatives.0.wounds', 30), imported: { original: team, kinds: ['json'] } };
  const reading = await readRosters([{ name: 'team.json', bytes: Buffer.from(writeRoster(team, 'json')) }]);
  const saved = [];
  shelve([{ id: 1, name: team.name, body: edited }], { ...structuredClone(reading), kinds: ['json'] }, (body, id) =>
    saved.push([id, body.roster]),
  );
  expect(saved).toEqual([[undefined, { ...team, name: `${team.name} 2` }]]);
});
