import { CRITICAL_DAMAGE, FOR_THE_SHOOTER, HIT, keepsOn, shotWith, USUAL_LETHAL } from './parts';
import type { Study } from './study';

export const critFishing: Study = {
  id: 'crit-fishing',
  title: 'When to fish for crits',
  question: 'Relentless can re-roll normal hits as well as fails. When is the chance of a crit worth risking a hit?',
  base: shotWith({ damage: [3, 6], rules: { relentless: true, lethal: 5 } }),
  grid: [USUAL_LETHAL, HIT, CRITICAL_DAMAGE],
  options: {
    path: 'play.attackerRerolls',
    values: ['fails', 'crit-fish', 'optimal'],
    labels: ['Re-roll only fails', 'Re-roll every non-crit', 'Choose die by die'],
  },
  gain: 'Gained by keeping normal hits',
  ways: ['Re-rolling only fails', 'Fishing for crits'],
  verdicts: ['keep hits', 'fish'],
  prepare: keepsOn('attacker.rules.relentless'),
  ...FOR_THE_SHOOTER,
};
