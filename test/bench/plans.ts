import { plan } from '@shared/index';
import { duration, print, timeEach } from './measure';

const attacker = (name: string, wounds: number, action: string, attacks: number, damage: number[], rules = {}) => ({
  name,
  wounds,
  worth: action === 'fight' ? 0.5 : 0,
  activations: [[{ action, attacks, hit: 3, damage, rules }]],
});
const ATTACKERS = [
  attacker('Gunner', 8, 'shoot', 4, [4, 6], { piercing: 1 }),
  attacker('Heavy gunner', 8, 'shoot', 5, [3, 4], { piercingCrits: 1 }),
  attacker('Sergeant', 9, 'fight', 4, [4, 6], { lethal: 5 }),
  attacker('Sniper', 8, 'shoot', 4, [3, 3], { devastating: 3 }),
  attacker('Trooper', 8, 'shoot', 4, [3, 4]),
];
const TARGETS = [
  { name: 'Champion', save: 3, wounds: 15, rules: { cover: 1 }, melee: { attacks: 5, hit: 3, damage: [4, 5] } },
  { name: 'Warrior', save: 3, wounds: 14, melee: { attacks: 4, hit: 3, damage: [3, 4] } },
  { name: 'Scout', save: 4, wounds: 10, rules: { cover: 1 }, melee: { attacks: 3, hit: 3, damage: [3, 4] } },
];

export function plans(): void {
  for (const [work, attackers, targets, commandPoints, aim] of [
    ['three attackers on one target with a point', 3, 1, 1, 50],
    ['five attackers on three targets with two points', 5, 3, 2, 2000],
  ] as const) {
    const sides = { attackers: ATTACKERS.slice(0, attackers), targets: TARGETS.slice(0, targets) };
    const [ms] = timeEach([() => plan({ game: 'kill-team', commandPoints, ...sides })]);
    print(`Plan: ${work}`, duration(ms), `the aim is under ${duration(aim)}`);
  }
}
