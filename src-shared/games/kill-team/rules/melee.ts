import { count, FLAG } from '../../../model/values';
import { from2021, group, MELEE, move, sets } from './rule';

const ON_IN_MELEE = { value: FLAG, on: MELEE };

export const melee = group('Fighting', [
  {
    key: 'brutal',
    name: 'Brutal',
    aliases: ['Brut'],
    ...ON_IN_MELEE,
    common: true,
    effect: () => [move('brutal', { optional: false })],
    help: 'The enemy can block only with critical successes.',
  },
  {
    key: 'shock',
    name: 'Shock',
    ...ON_IN_MELEE,
    common: true,
    effect: () => [move('shock', { optional: false, uses: 1 })],
    help: 'The first critical strike also discards an enemy normal success, or a crit if there is none.',
  },
  {
    key: 'assists',
    name: 'Assists',
    value: count(0, 4),
    stacks: true,
    on: MELEE,
    effect: sets('hit'),
    help: 'Hit is 1 better for each friendly operative that assists, to 2+ at best.',
  },
  {
    key: 'resolvesFirst',
    name: 'Resolves first',
    value: FLAG,
    on: ['retaliating'],
    effect: () => [move('resolve-first', { optional: false })],
    help: 'When retaliating, resolve the first die instead of the attacker.',
  },
  {
    key: 'dueller2024',
    name: 'Dueller (2024)',
    ...ON_IN_MELEE,
    effect: () => [move('normals-block-crits')],
    help: "A normal success can block a crit, unless the enemy's weapon is Brutal.",
  },
  {
    key: 'duelist',
    ...from2021('Duelist', 'Duellist'),
    ...ON_IN_MELEE,
    effect: () => [move('early-block')],
    help: 'Block once before the normal order. If both fighters can, the attacker goes first.',
  },
  {
    key: 'firstStrikeHalved',
    name: 'First strike halved',
    ...ON_IN_MELEE,
    effect: () => [{ edit: { kind: 'damage', op: 'halve', die: 'any', minimum: 2 }, uses: 1 }],
    help: "The enemy's first strike deals half damage, rounded up, but is not taken below 2.",
  },
  {
    key: 'hammerhand',
    ...from2021('Hammerhand'),
    ...ON_IN_MELEE,
    effect: () => [{ edit: { kind: 'damage', op: 'add', die: 'any', amount: 1 }, uses: 1 }],
    help: 'The 2021 power: the first strike deals 1 more damage.',
  },
  {
    key: 'stormShield',
    ...from2021('Storm Shield'),
    ...ON_IN_MELEE,
    effect: () => [move('block-two')],
    help: 'The 2021 rule: each block can cancel two successes.',
  },
  {
    key: 'dueller',
    ...from2021('Dueller'),
    ...ON_IN_MELEE,
    effect: () => [move('crit-block-extra')],
    help: 'The 2021 rule: a critical block can also cancel a normal success.',
  },
  {
    key: 'murderousEntrance',
    ...from2021('Murderous Entrance'),
    ...ON_IN_MELEE,
    effect: () => [move('extra-strike', { uses: 1 })],
    help: 'The 2021 ploy: straight after the first critical strike, you can strike again.',
  },
]);
