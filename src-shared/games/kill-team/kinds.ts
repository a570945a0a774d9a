import type { ShootScenario, FightScenario } from './schema';
import { type Metric, EXPECTED_DAMAGE, KILL_CHANCE, SELF_DAMAGE, metricsByKey } from '../../model/metrics';
import type { DistributionInfo, AttackKind } from '../../model/game';
import type { FightOdds } from './engine';
import type { KillTeamTypes } from './types';

export const STARTING: { shoot: ShootScenario; fight: FightScenario } = {
  shoot: {
    game: 'kill-team',
    action: 'shoot',
    attacker: { attacks: 4, hit: 3, damage: [3, 4] },
    defender: { save: 3, wounds: 12 },
  },
  fight: {
    game: 'kill-team',
    action: 'fight',
    attacker: { attacks: 4, hit: 3, damage: [4, 5], wounds: 12 },
    defender: { attacks: 4, hit: 4, damage: [3, 4], wounds: 8 },
  },
};

const FIGHT_METRICS: Metric[] = [
  { key: 'attacker.killChance', label: 'Kill chance', chance: true },
  { key: 'defender.killChance', label: 'Death chance', chance: true, low: true },
  { key: 'attacker.expectedDamage', label: 'Damage dealt' },
  { key: 'defender.expectedDamage', label: 'Damage taken', low: true },
  {
    key: 'edge',
    label: 'Kill less death chance',
    chance: true,
    signed: { above: 'attacker ahead', below: 'defender ahead' },
  },
  { key: 'attacker.injuryChance', label: 'Chance to injure', chance: true, neutral: true },
  { key: 'defender.injuryChance', label: 'Chance to end injured', chance: true, low: true, neutral: true },
  { key: 'endings.attackerWins', label: 'Only the attacker lives', chance: true },
  { key: 'endings.defenderWins', label: 'Only the defender lives', chance: true, low: true },
  { key: 'endings.bothLive', label: 'Both live', chance: true, neutral: true },
  { key: 'endings.bothDie', label: 'Both die', chance: true, neutral: true },
];

const WOUNDS = [7, 8, 9, 10, 12, 14, 18];
const damage = (title: string, unit = 'damage'): DistributionInfo => ({ title, unit, last: 9999 });

const SHOOT_KEYS = ['expectedDamage', 'killChance', 'injuryChance', 'selfDamage'];
const FIGHT_KEYS = ['attacker.killChance', 'defender.killChance', 'attacker.expectedDamage', 'defender.expectedDamage'];

const PLAYING_TO_KILL =
  'Both play only for the kill chance. Where a choice cannot change it they leave the dice as they are, so the ' +
  'damage is not what play for damage would give.';

export const ACTIONS: Record<KillTeamTypes['kind'], AttackKind<KillTeamTypes>> = {
  shoot: {
    name: 'Shoot',
    starter: STARTING.shoot,
    metrics: [
      EXPECTED_DAMAGE,
      KILL_CHANCE,
      { key: 'injuryChance', label: 'Injury chance', chance: true, neutral: true },
      SELF_DAMAGE,
    ],
    headline: ({ play }) =>
      play?.objective === 'kill' ? [KILL_CHANCE, EXPECTED_DAMAGE] : [EXPECTED_DAMAGE, KILL_CHANCE],
    keys: { main: 'expectedDamage', killChance: 'killChance', sweep: SHOOT_KEYS, compared: SHOOT_KEYS },
    shown: { tiles: SHOOT_KEYS, exported: SHOOT_KEYS.slice(0, 3) },
    caveat: ({ play }) => (play?.objective === 'kill' ? PLAYING_TO_KILL : undefined),
    distributions: { distribution: damage('Damage') },
    targets: [
      { path: 'defender.wounds', title: 'Wounds', values: WOUNDS, clears: 'defender.woundsLeft' },
      { path: 'defender.save', values: [2, 3, 4, 5, 6] },
    ],
  },
  fight: {
    name: 'Fight',
    starter: STARTING.fight,
    metrics: FIGHT_METRICS,
    headline: () => metricsByKey(FIGHT_METRICS, ['edge', 'attacker.expectedDamage', 'defender.expectedDamage']),
    keys: {
      main: 'attacker.killChance',
      killChance: 'attacker.killChance',
      sweep: FIGHT_KEYS,
      compared: [...FIGHT_KEYS, 'edge'],
    },
    shown: { tiles: [...FIGHT_KEYS, 'edge', 'attacker.injuryChance', 'defender.injuryChance'], exported: FIGHT_KEYS },
    distributions: {
      'attacker.distribution': damage('Damage dealt'),
      'defender.distribution': damage('Damage taken', 'damage taken'),
    },
    targets: [
      { path: 'defender.wounds', values: WOUNDS, clears: 'defender.woundsLeft' },
      { path: 'attacker.wounds', values: WOUNDS, clears: 'attacker.woundsLeft' },
    ],
    woundsLeft: (odds) => (odds as FightOdds).woundsLeft,
  },
};
