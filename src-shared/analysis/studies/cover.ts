import { keepsOn, LETHAL } from './parts';
import type { Study } from './study';

export const cover: Study = {
  id: 'cover',
  title: 'When not to take cover',
  question: 'A cover save is locked as a normal save, so it cannot be promoted. When is it better to roll that die?',
  base: {
    game: 'kill-team',
    action: 'shoot',
    attacker: { attacks: 4, hit: 3, damage: [3, 4], rules: { lethal: 4 } },
    defender: { save: 3, wounds: 12, rules: { cover: 1, normsToCrits: 2 } },
  },
  grid: [
    LETHAL,
    { path: 'defender.save', values: [2, 3, 4, 5, 6] },
    { path: 'defender.rules.normsToCrits', title: 'Promotions', values: [0, 1, 2, 3] },
  ],
  options: {
    path: 'play.cover',
    values: ['always', 'never', 'optimal'],
    labels: ['Always take cover', 'Never take cover', 'Choose after the attack roll'],
  },
  player: 'defender',
  gain: 'Saved by taking cover',
  ways: ['Always taking cover', 'Never taking cover'],
  verdicts: ['take cover', 'decline'],
  metrics: ['expectedDamage', 'killChance'],
  prepare: keepsOn('defender.rules.cover', 1),
};
