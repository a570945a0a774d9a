import { EXPECTED_DAMAGE, KILL_CHANCE, SELF_DAMAGE, type Metric, metricsByKey } from '../../model/metrics';
import type { AttackKind } from '../../model/game';
import type { WarhammerTypes } from './types';

const METRICS: Metric[] = [
  EXPECTED_DAMAGE,
  { key: 'expectedModelsSlain', label: 'Models slain' },
  { ...KILL_CHANCE, label: 'Chance to wipe' },
  SELF_DAMAGE,
  { key: 'stages.attacks', label: 'Attacks made' },
  { key: 'stages.hits', label: 'Hits' },
  { key: 'stages.wounds', label: 'Wounds caused' },
  { key: 'stages.unsaved', label: 'Unsaved wounds' },
  { key: 'stages.rawDamage', label: 'Raw damage' },
  { key: 'stages.overkill', label: 'Overkill', low: true },
];

export const HEADLINE = metricsByKey(METRICS, ['expectedDamage', 'expectedModelsSlain', 'killChance']);

const SWEEP_KEYS = ['expectedDamage', 'expectedModelsSlain', 'killChance', 'selfDamage'];

/** Shooting and melee follow one sequence, so they are one kind of attack. */
export const ATTACK: AttackKind<WarhammerTypes> = {
  name: 'Warhammer 40,000',
  starter: {
    game: 'warhammer-40k',
    weapons: [{ count: 10, attacks: 2, skill: 3, strength: 4, ap: -1, damage: 1 }],
    target: { models: 5, toughness: 4, save: 3, wounds: 2, keywords: ['INFANTRY'] },
  },
  metrics: METRICS,
  headline: () => HEADLINE,
  keys: {
    main: 'expectedDamage',
    killChance: 'killChance',
    sweep: SWEEP_KEYS,
    compared: [...SWEEP_KEYS, 'stages.attacks'],
  },
  shown: { tiles: SWEEP_KEYS, exported: HEADLINE.map(({ key }) => key) },
  distributions: {
    distribution: { title: 'Damage', unit: 'damage', last: 9999 },
    modelsSlain: { title: 'Models slain', unit: 'slain', last: 999 },
  },
  targets: [
    { path: 'target.toughness', values: [3, 4, 5, 6, 8, 10, 12] },
    { path: 'target.save', values: [2, 3, 4, 5, 6] },
  ],
};
