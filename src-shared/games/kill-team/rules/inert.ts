import { choice, count, FLAG, type Spec } from '../../../model/values';
import { ATTACK, group, type KillTeamRule } from './rule';

const INCHES: Spec = { kind: 'inches', min: 0, max: 99 };

const core: Omit<KillTeamRule, 'group' | 'on'>[] = [
  {
    key: 'range',
    name: 'Range',
    aliases: ['Rang', 'Rng'],
    value: INCHES,
    help: 'How far the weapon reaches. Matchups can drop weapons that are out of range.',
  },
  {
    key: 'heavy',
    name: 'Heavy',
    aliases: ['Hvy'],
    value: choice({ true: 'no move', dash: 'Dash only', reposition: 'Reposition only' }),
    bare: true,
    help: 'Restricts moving in the activation in which it shoots.',
  },
  { key: 'silent', name: 'Silent', aliases: ['Sil'], value: FLAG, help: 'Can shoot while concealed.' },
  {
    key: 'seek',
    name: 'Seek',
    value: choice({ true: 'any terrain', light: 'Light' }),
    bare: true,
    help: 'Changes who can be picked as a target. Cover saves still apply.',
  },
  {
    key: 'limited',
    name: 'Limited',
    aliases: ['Lim'],
    value: count(0, 9),
    bare: true,
    help: 'Can be used this many times a battle. Matchups can leave such weapons out.',
  },
  { key: 'psychic', name: 'Psychic', value: FLAG, help: 'A keyword that other rules look for.' },
  {
    key: 'blast',
    name: 'Blast',
    value: INCHES,
    bare: true,
    help: 'Also hits those nearby. Figures are for one target.',
  },
  {
    key: 'torrent',
    name: 'Torrent',
    aliases: ['Tor'],
    value: INCHES,
    bare: true,
    help: 'Can hit further targets. Figures are for one target.',
  },
  { key: 'stun', name: 'Stun', value: FLAG, help: 'Costs the target an action point after a crit.' },
];

/** Team rules that act before or after the dice sequence, by what they do there. */
const outside: Record<string, string[]> = {
  'Leaves a token or marker that acts later.': [
    'Poison',
    'Blaze',
    'Terrorchem',
    'Neutron Fragment',
    'Neutron Bombardment',
    'Humbling Cruelty',
    'Mindburn',
    'Pulsa',
  ],
  'Changes when the weapon is used, or on whom.': [
    'Concealed Position',
    'Salvo',
    'Twin Torrent',
    'Phase Sweep',
    'Swipe',
  ],
  'Rewards its user or a friend afterwards.': ['Flay', 'Blood Offering', 'Headtaker', 'Siphon Life', 'Ritual'],
  'Hurts operatives other than the target.': ['Stinger', 'Beam', 'Whirling Onslaught'],
  'Moves the target, or spares it so that it can be moved.': ['Drag', 'Prey', 'Smash'],
};

const keyOf = (name: string): string => name[0].toLowerCase() + name.slice(1).replaceAll(' ', '');

export const inert = [
  ...group(
    'No effect on these dice',
    core.map((rule) => ({ ...rule, on: ATTACK, inert: true })),
  ),
  ...group(
    'Acts outside the sequence',
    Object.entries(outside).flatMap(([help, names]) =>
      names.map((name) => ({ key: keyOf(name), name, value: FLAG, on: ATTACK, inert: true, help })),
    ),
  ),
];
