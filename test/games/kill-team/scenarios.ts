import { evaluate } from '@shared/games';

/** A Shoot of 4 dice at 3+ for 3/4 into Save 3+ and 12 wounds, with the given fields replaced. */
export const shootOf = (attacker = {}, defender = {}, rest = {}) => ({
  game: 'kill-team',
  action: 'shoot',
  attacker: { attacks: 4, hit: 3, damage: [3, 4], ...attacker },
  defender: { save: 3, wounds: 12, ...defender },
  ...rest,
});

export const oddsOf = (attacker = {}, defender = {}, rest = {}) => evaluate(shootOf(attacker, defender, rest));
