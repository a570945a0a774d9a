import { readRosters } from '@shared/analysis/rosters/read';
import { catalogue } from './invent-files';

export * from './invent-files';

export async function readTeam(entries, inner = '') {
  const { rosters, warnings } = await readRosters([catalogue('Moths', entries, inner)]);
  return { ...rosters[0], warnings };
}

export const names = (items) => items.map(({ name }) => name);
