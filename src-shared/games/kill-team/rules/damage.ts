import { LIMITS } from '../../../base/limits';
import { count, FLAG, roll } from '../../../model/values';
import { ATTACK, from2021, grants, group, HURT, sets } from './rule';

export const damage = group('Damage', [
  {
    key: 'devastating',
    name: 'Devastating',
    aliases: ['Dev'],
    value: count(0, LIMITS.damage),
    on: ATTACK,
    common: true,
    effect: sets('devastating'),
    help: 'Each retained crit deals this much damage at once, even if it is then blocked or ignored.',
  },
  {
    key: 'hot',
    name: 'Hot',
    value: FLAG,
    on: ['shooting'],
    effect: sets('hot'),
    help: 'After shooting, roll a D6. A result below Hit deals the shooter twice that result.',
  },
  {
    key: 'justAScratchNormals',
    name: 'Just a Scratch (2024)',
    aliases: ['Just a Scratch normals'],
    value: FLAG,
    on: HURT,
    common: true,
    effect: () => [{ edit: { kind: 'damage', op: 'ignore', die: 'normal' }, optional: true, uses: 1 }],
    help: 'Ignore the damage of one normal attack die.',
  },
  {
    key: 'justAScratch',
    ...from2021('Just a Scratch'),
    value: FLAG,
    on: HURT,
    effect: () => [{ edit: { kind: 'damage', op: 'ignore', die: 'any' }, optional: true, uses: 1 }],
    help: 'Ignore the damage of one attack die, normal or critical.',
  },
  {
    key: 'saintlyRelics',
    name: 'Saintly Relics',
    value: count(0, 2),
    bare: 1,
    on: HURT,
    effect: (value) => [
      {
        edit: { kind: 'damage', op: 'ignore', die: 'any', roll: 6, rolls: Number(value), retry: true },
        optional: true,
        uses: 1,
        limit: { id: 'saintlyRelics', uses: 2 },
      },
    ],
    help: 'Roll this many D6 against a die that would deal damage, and ignore it on any 6. Once an action and twice a battle; a failed try uses up neither.',
  },
  {
    key: 'feelNoPain',
    name: 'Feel No Pain',
    aliases: ['FNP'],
    value: roll(),
    on: HURT,
    common: true,
    effect: sets('painOn'),
    help: 'Roll once for all that one attack die deals, and on this result or better take 1 off it.',
  },
  {
    key: 'disgustinglyResilient',
    name: 'Disgustingly Resilient',
    value: FLAG,
    on: HURT,
    effect: () => [grants('feelNoPain', 4), grants('feelNoPainFrom', 3)],
    help: "The 2024 rule: Feel No Pain 4+, against an attack die's own damage of 3 or more. It does not reduce Devastating.",
  },
  {
    key: 'feelNoPainFrom',
    name: 'Feel No Pain from',
    value: count(0, LIMITS.damage),
    on: HURT,
    effect: sets('painFrom'),
    help: "The 2024 wording: Feel No Pain rolls only against an attack die's own damage, never Devastating, and only at this much or more. The cards say 3.",
  },
]);
