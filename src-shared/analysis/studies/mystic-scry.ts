import { CRITICAL_DAMAGE, FOR_THE_SHOOTER, HIT, keepsOn, SAVE, shotWith } from './parts';
import type { Study } from './study';

export const mysticScry: Study = {
  id: 'mystic-scry',
  title: 'Which half of Mystic Scry to take',
  question: 'Mystic Scry retains a fail as a normal hit, or a normal hit as a crit. Which is worth more?',
  base: shotWith({ damage: [3, 6], rules: { mysticScry: true } }),
  grid: [SAVE, HIT, CRITICAL_DAMAGE],
  options: {
    path: 'play.mysticScry',
    values: ['fail', 'normal', 'optimal'],
    labels: ['Only rescue a fail', 'Only promote a normal', 'Choose after the roll'],
  },
  gain: 'Gained by rescuing a fail',
  ways: ['Rescuing a fail', 'Promoting a normal'],
  verdicts: ['rescue', 'promote'],
  prepare: keepsOn('attacker.rules.mysticScry'),
  ...FOR_THE_SHOOTER,
};
