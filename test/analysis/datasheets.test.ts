import { expect, test } from 'vitest';
import { openLines, withChosen } from '@shared/analysis/rosters/chosen';
import { findDatasheets, openDatasheet } from '@shared/analysis/rosters/datasheets';
import { defaultChoices } from '@shared/games/warhammer-40k/library/build';
import { BLANK_ARMY } from '@shared/games/warhammer-40k/roster/army';
import { faction, sheet } from './invent-factions';

const pikes = sheet('Pike Squad', { keywords: ['Infantry'] });
const marshal = sheet('Marshal', { keywords: ['Character'], leads: ['Pike Squad'] });
const medic = sheet('Medic', { keywords: ['Character', 'Epic Hero'], supports: ['Pike Squad'] });
const wagon = sheet('Wagon', { keywords: ['Vehicle'] });
const relic = { name: 'Old Lamp', points: 15, text: 'It glows.' };
const LIBRARY = [
  faction('Depot', [wagon, sheet('Spare Cart')], { library: true }),
  faction('Wardens', [pikes, marshal, medic, wagon], { uses: ['depot'], enhancements: [relic] }),
  faction('Red Wardens', [sheet('Red Marshal', { leads: ['Pike Squad'] })], { uses: ['wardens'] }),
  faction('K’tháan', [sheet('Pike Ancient', { legends: true }), sheet('Great Pike', { leads: ['Pike Squad'] }), wagon]),
];
const find = (text, more = {}) => findDatasheets({ text, most: 20, ...more }, LIBRARY);
const names = ({ lines }) => lines.map(({ name }) => name);

test('a search reads names, factions and keywords, with the best names first and Legends after their like', () => {
  expect(names(find('PIKE'))).toEqual(['Pike Squad', 'Pike Ancient', 'Great Pike']);
  expect(names(find(" k'thaan  veh "))).toEqual(['Wagon']);
  expect(names(find('legends'))).toEqual(['Pike Ancient']);
  expect(names(find('marshal'))).toEqual(['Marshal', 'Red Marshal']);
  expect(names(find('ike'))).toEqual([]);
  expect(find('', { most: 2 })).toMatchObject({ lines: { length: 2 }, total: 9 });
});

test('a shared datasheet is listed for each army, and a faction lists its own before those it borrows', () => {
  expect(find('wagon').lines.map((line) => line.faction)).toEqual(['Wardens', 'K’tháan']);
  expect(names(find('', { factionId: 'wardens' }))).toEqual(['Marshal', 'Medic', 'Pike Squad', 'Wagon', 'Spare Cart']);
});

test('a datasheet opens with the characters who may join it, and none of a stranger', () => {
  const open = (id) => openDatasheet({ factionId: 'wardens', id }, LIBRARY);
  expect(open('Pike Squad')).toMatchObject({
    leaders: [{ name: 'Marshal' }, { name: 'Red Marshal' }],
    supports: [{ name: 'Medic' }],
  });
  expect(['Marshal', 'Medic', 'Wagon'].map((id) => open(id).enhancements)).toEqual([[relic], [], []]);
  expect(() => open('Gone')).toThrow('no longer in the unit library');
});

test('each unit that is added keeps its own leader, and a later copy its own price', () => {
  const dearer = sheet('Pike Squad', {}, [{ field: 'points', type: 'increment', value: '10', when: { copy: 3 } }]);
  const chosen = (datasheet, more = {}) => ({ datasheet, edition: 11, choices: defaultChoices(datasheet), ...more });
  const army = [[marshal], [], [marshal]].reduce(
    (next, leaders) =>
      withChosen(next, [chosen(dearer), ...leaders.map((each) => chosen(each, { enhancement: relic }))]),
    BLANK_ARMY,
  );
  expect(army.units.map(({ name, points, leads }) => [name, points, leads])).toEqual([
    ['Pike Squad', 50, undefined],
    ['Marshal', 65, 'Pike Squad'],
    ['Pike Squad 2', 50, undefined],
    ['Pike Squad 3', 60, undefined],
    ['Marshal 2', 65, 'Pike Squad 3'],
  ]);
  expect([army.edition, withChosen(army, [chosen(wagon, { edition: 10 })]).edition]).toEqual([11, 10]);
});

test('the wargear form leaves out what cannot be changed, and offers no more than a group holds', () => {
  const line = (name, depth, min, max) => ({ name, kind: 'upgrade', depth, count: min, min, max });
  const lines = [line('Chief', 0, 1, 1), line('Knife', 1, 1, 1), line('Flag', 1, 0, 1), line('Cook', 0, 1, 1)];
  expect(openLines([...lines, line('Pan', 1, 1, 1)]).map(({ name }) => name)).toEqual(['Chief', 'Flag']);
  const guns = [{ ...line('Gun', 0, 1, 1), kind: 'group' }, line('Rifle', 1, 0, Infinity), line('Banner', 0, 0, 3)];
  expect(openLines(guns).map(({ max }) => max)).toEqual([1, 1, 3]);
});
