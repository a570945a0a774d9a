import { readRosters } from '@shared/analysis/rosters/read';
import { file } from '../../../analysis/rosters/invent';

const named = (names) => names.map((name) => ({ name }));

export const row = (name, typeName, stats) => ({
  name,
  typeName,
  characteristics: Object.entries(stats).map(([name, $text]) => ({ name, $text })),
});
export const card = (name, stats = {}) => row(name, 'Unit', { T: '4', SV: '3+', W: '2', ...stats });
export const ability = (name, Description) => row(name, 'Abilities', { Description });
const STATS = { A: '2', S: '4', AP: '0', D: '1', Keywords: '-' };
export const gun = (name, stats = {}) => row(name, 'Ranged Weapons', { ...STATS, BS: '3+', ...stats });
export const blade = (name, stats = {}) => row(name, 'Melee Weapons', { ...STATS, WS: '3+', ...stats });

/** `parts` are its profiles and the selections under it. */
const selection =
  (type) =>
  (number, name, parts = [], { points = 0, keywords = [], rules = [] } = {}) => ({
    type,
    number,
    name,
    profiles: parts.filter((part) => part.typeName),
    selections: parts.filter((part) => part.type),
    costs: [{ name: 'pts', value: points }],
    categories: named(keywords),
    rules: named(rules),
  });
export const unit = selection('unit');
export const model = selection('model');
export const upgrade = selection('upgrade');
export const gear = (number, ...profiles) => upgrade(number, profiles[0].name, profiles);

export function armyFile(selections, edition = 11) {
  const gameSystemId = edition === 10 ? 'sys-352e-adc2-7639-d6a9' : 'sys-352e-adc2-7639-d610';
  return file('Moths.json', JSON.stringify({ roster: { name: 'Moths', gameSystemId, forces: [{ selections }] } }));
}

export async function readUnit(top, edition = 11) {
  const { rosters, warnings } = await readRosters([armyFile([top], edition)]);
  return { ...rosters[0].units[0], warnings };
}
