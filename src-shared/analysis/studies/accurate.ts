import { CRITICAL_DAMAGE, FOR_THE_SHOOTER, HIT, keepsOn, shotWith, USUAL_LETHAL } from './parts';
import type { Study } from './study';

export const accurate: Study = {
  id: 'accurate',
  title: 'When to roll instead of using Accurate',
  question: 'An Accurate die cannot miss, but it cannot be a crit either. When is it better to roll it?',
  base: shotWith({ damage: [3, 5], rules: { accurate: 1, lethal: 5 } }),
  grid: [USUAL_LETHAL, HIT, CRITICAL_DAMAGE],
  options: {
    path: 'play.accurate',
    values: ['always', 'never', 'optimal'],
    labels: ['Use Accurate', 'Roll every die', 'Best play'],
  },
  gain: 'Gained by using Accurate',
  ways: ['Using Accurate', 'Rolling every die'],
  verdicts: ['use Accurate', 'roll'],
  prepare: keepsOn('attacker.rules.accurate', 1),
  ...FOR_THE_SHOOTER,
};
