import type { Kind, Scenario } from './scenario';

/** What each kind of attack starts as. */
export const STARTERS: Record<Kind, Scenario> = {
  shoot: {
    game: 'kill-team',
    action: 'shoot',
    attacker: { attacks: 4, hit: 3, damage: [3, 4] },
    defender: { save: 3, wounds: 12, rules: { cover: 1 } },
  },
  '40k': {
    game: 'warhammer-40k',
    weapons: [{ count: 10, attacks: 2, skill: 3, strength: 4, ap: -1, damage: 1 }],
    target: { models: 5, toughness: 4, save: 3, wounds: 2, keywords: ['INFANTRY'] },
  },
  fight: {
    game: 'kill-team',
    action: 'fight',
    attacker: { attacks: 4, hit: 3, damage: [4, 5], wounds: 12 },
    defender: { attacks: 4, hit: 4, damage: [3, 4], wounds: 8 },
  },
};

export const KIND_NAMES: Record<Kind, string> = { shoot: 'Shoot', fight: 'Fight', '40k': 'Warhammer 40,000' };
