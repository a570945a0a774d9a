import { FLAG } from '../../../model/values';
import type { Condition } from '../effects/edits';
import { ATTACK, denies, grants, group, MELEE, move, sets } from './rule';

const PSYKER: Condition = { fact: 'keyword', of: 'enemy', is: ['PSYKER'] };
const WOUNDED: Condition = { state: 'enemy-wounded' };
const BLOCKS_TWO = {
  value: FLAG,
  on: MELEE,
  effect: () => [move('block-two')],
  help: 'Each block can cancel two successes.',
};
const CEASELESS_FIGHTING = {
  value: FLAG,
  on: ['fighting'] as const,
  effect: () => [grants('ceaseless', true)],
  help: 'Ceaseless when fighting, but not when retaliating.',
};
const NO_HIDING = {
  value: FLAG,
  on: ['shooting'] as const,
  effect: () => [denies('cover'), denies('obscured')],
  help: 'Those that it hits are neither in cover nor obscured. Figures are for one of them.',
};

export const team = group('Team weapon rules', [
  { key: 'shield', name: 'Shield', ...BLOCKS_TWO },
  { key: 'tangle', name: 'Tangle', ...BLOCKS_TWO },
  {
    key: 'repress',
    name: 'Repress',
    value: FLAG,
    on: MELEE,
    effect: () => [move('block-two'), move('resolve-first', { optional: false })],
    help: 'Each block can cancel two successes, and when retaliating you resolve the first die.',
  },
  {
    key: 'soulstrike',
    name: 'Soulstrike',
    value: FLAG,
    on: ['shooting'],
    effect: sets('savesOnApl', 'enemy'),
    help: "Saves succeed at or under the target's APL. A 1 is critical and a 6 fails.",
  },
  {
    key: 'antiPsyker',
    name: 'Anti-PSYKER',
    value: FLAG,
    on: ATTACK,
    effect: () => [grants('lethal', 5, PSYKER), { edit: { kind: 'stat', stat: 'damage', by: 1 }, condition: PSYKER }],
    help: 'Against a psyker: Lethal 5+, and 1 more on both Damage stats.',
  },
  {
    key: 'antiPsykerLethal',
    name: 'Anti-PSYKER Lethal only',
    value: FLAG,
    on: ATTACK,
    effect: () => [grants('lethal', 5, PSYKER)],
    help: 'The Celestian Insidiants version. Against a psyker: Lethal 5+, with no extra damage.',
  },
  {
    key: 'bipod',
    name: 'Bipod',
    value: FLAG,
    on: ['shooting'],
    effect: () => [grants('ceaseless', true, { fact: 'movement', is: ['stationary'] })],
    help: 'Ceaseless if the shooter has not moved, or is counteracting.',
  },
  {
    key: 'magnify',
    name: 'Magnify',
    value: FLAG,
    on: ['shooting'],
    effect: () => [grants('ceaseless', true, { switch: 'magnified' })],
    help: "Ceaseless when the shot goes through a friendly operative. Set cover and obscured from that operative's view.",
  },
  {
    key: 'toxic',
    name: 'Toxic',
    value: FLAG,
    on: ATTACK,
    effect: () => [
      { edit: { kind: 'stat', stat: 'damage', by: 1 }, condition: { fact: 'token', of: 'enemy', name: 'poison' } },
    ],
    help: 'Against a poisoned enemy, 1 more on both Damage stats.',
  },
  {
    key: 'riposte',
    name: 'Riposte',
    value: FLAG,
    on: MELEE,
    effect: () => [move('riposte')],
    help: 'A critical block can also deal Critical Damage.',
  },
  {
    key: 'stalk',
    name: 'Stalk',
    value: FLAG,
    on: MELEE,
    effect: () => [grants('lethal', 5, { switch: 'near terrain' })],
    help: 'Lethal 5+ with Light or Heavy terrain in control range.',
  },
  {
    key: 'feast',
    name: 'Feast',
    value: FLAG,
    on: ATTACK,
    effect: () => [
      grants('lethal', 5, WOUNDED),
      { edit: { kind: 'stat', stat: 'attacks', by: 1 }, condition: WOUNDED },
    ],
    help: 'Against an enemy that has lost wounds: Lethal 5+ and one more attack die.',
  },
  { key: 'viciousBlows', name: 'Vicious Blows', ...CEASELESS_FIGHTING },
  { key: 'zealousRage', name: 'Zealous Rage', ...CEASELESS_FIGHTING },
  {
    key: 'hypersense',
    name: 'Hypersense',
    value: FLAG,
    on: ['shooting'],
    effect: () => [denies('obscured')],
    help: 'The target cannot be obscured.',
  },
  { key: 'detonate', name: 'Detonate', ...NO_HIDING },
  { key: 'explosive', name: 'Explosive', ...NO_HIDING },
  { key: 'skytorch', name: 'Skytorch', ...NO_HIDING },
  { key: 'wreathed', name: 'Wreathed', ...NO_HIDING },
  {
    key: 'crush',
    name: 'Crush',
    value: FLAG,
    on: MELEE,
    effect: () => [
      { edit: { kind: 'damage', op: 'roll-off', die: 'any', amount: 1 }, condition: { state: 'enemy-small' } },
      { edit: { kind: 'damage', op: 'roll-off', die: 'any', amount: 0 }, condition: { state: 'enemy-large' } },
    ],
    help: 'Each strike rolls off, at +1 against a Wounds stat of 9 or less, and adds the winning margin to its damage, up to 3.',
  },
  {
    key: 'tactualHunter',
    name: 'Tactual Hunter',
    value: FLAG,
    on: ['fighting'],
    effect: () => [move('extra-strike', { uses: 1, condition: { fact: 'status', of: 'enemy', is: ['expended'] } })],
    help: 'Against an expended enemy, you can strike again straight after the first critical strike.',
  },
]);
