export const gun = (stats = {}) => ({
  name: 'Gun',
  type: 'ranged',
  attacks: 1,
  skill: 4,
  strength: 4,
  ap: 0,
  damage: 1,
  ...stats,
});

export const unit = (name, points, body = {}, weapons = [gun()], more = {}) => ({
  name,
  points,
  keywords: [],
  groups: [{ name, models: 1, toughness: 4, save: 7, wounds: 1, ...body }],
  weapons,
  ...more,
});

export const army = (name, ...units) => ({ name, game: 'warhammer-40k', edition: 11, units });

/** Each attack hits by itself and wounds Toughness 4 five times in six. */
export const sure = (stats = {}) => gun({ strength: 8, ...stats, rules: { torrent: true, ...stats.rules } });
