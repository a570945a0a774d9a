// Teams with invented stats that play with the shipped packs.
import { testsOf } from '@shared/games/kill-team/effects/clauses';
import { SHIPPED_PACKS, withPack } from '@shared/games/kill-team/teams/packs';

export const weapon = (name, type, rules = {}, damage = [3, 4]) => ({
  name,
  type,
  attacks: 4,
  hit: 3,
  damage,
  rules,
  unmodelled: [],
});

export const operative = (name, weapons, more = {}) => ({ name, count: 1, save: 4, wounds: 9, weapons, ...more });

export const teamOf = (packId, operatives, more = {}) =>
  withPack({
    name: SHIPPED_PACKS.find(({ id }) => id === packId).name,
    game: 'kill-team',
    packId,
    operatives,
    ...more,
  });

export const testsInPack = ({ entries }) => entries.flatMap(({ clauses = [] }) => clauses.flatMap(testsOf));
