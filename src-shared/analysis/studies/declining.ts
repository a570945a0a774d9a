import { CRITICAL_DAMAGE, HIT, SAVE, shotWith, useOrDecline } from './parts';
import type { Study } from './study';

// Three studies, because each rule is declined for a reason of its own and so needs its own axes.

export const punishing: Study = {
  ...useOrDecline('punishing', 'Punishing'),
  question:
    'Punishing locks the fail that it rescues. If another rule can change that fail instead, Rending can then make it a crit. When is Punishing better left unused?',
  base: shotWith({ attacks: 3, damage: [3, 5], rules: { punishing: true, rending: true, lethal: 5, failsToNorms: 1 } }),
  grid: [
    { path: 'attacker.rules.failsToNorms', title: 'Fails changed', values: [0, 1, 2] },
    HIT,
    { path: 'attacker.attacks', values: [2, 3, 4, 5, 6] },
  ],
};

export const severe: Study = {
  ...useOrDecline('severe', 'Severe'),
  question:
    'Severe makes a crit, but turns off Punishing and Rending. A crit from a promotion leaves them on. When is Severe better left unused?',
  base: shotWith({ rules: { severe: true, punishing: true, normsToCrits: 1 } }),
  grid: [{ path: 'attacker.rules.normsToCrits', title: 'Promotions', values: [0, 1, 2] }, HIT, CRITICAL_DAMAGE],
};

export const rending: Study = {
  ...useOrDecline('rending', 'Rending'),
  question:
    'A crit is harder to save, but some weapons deal less with it than with a normal hit. When is Rending better left unused?',
  base: shotWith({ damage: [6, 3], rules: { rending: true } }, 4),
  grid: [SAVE, { path: 'attacker.damage.0', values: [3, 4, 5, 6] }, { ...CRITICAL_DAMAGE, values: [2, 3, 4, 5, 6] }],
};
