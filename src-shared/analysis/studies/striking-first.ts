import type { Fighter } from '../../games/kill-team/schema';
import { setAt } from '../../base/paths';
import type { Study } from './study';

const FIGHTER: Fighter = { attacks: 4, hit: 3, damage: [4, 5], wounds: 8 };
const WOUNDS = [8, 10, 12, 14];

export const strikingFirst: Study = {
  id: 'striking-first',
  title: 'What striking first is worth',
  question:
    'The attacker resolves the first die, unless a rule gives it to the defender. With both unhurt, how much does that die matter to the attacker?',
  base: { game: 'kill-team', action: 'fight', attacker: FIGHTER, defender: FIGHTER },
  grid: [
    { path: 'attacker.attacks', title: "Attacker's dice", values: [3, 4, 5] },
    { path: 'defender.wounds', title: "Defender's wounds", values: WOUNDS },
    { path: 'attacker.wounds', title: "Attacker's wounds", values: WOUNDS },
  ],
  options: { path: 'defender.rules.resolvesFirst', values: [false, true], labels: ['Strike first', 'Strike second'] },
  player: 'attacker',
  gain: 'Gained by striking first',
  ways: ['Striking first', 'Striking second'],
  verdicts: ['first is better', 'second is better'],
  metrics: ['attacker.killChance', 'edge'],
  // Wounds left could be more than the wounds that an axis sets.
  prepare: (base) => setAt(setAt(base, 'attacker.woundsLeft', undefined), 'defender.woundsLeft', undefined),
};
