import { packSchema } from '@shared/games/kill-team/teams/schema';

export const gun = (name, attacks, hit, damage, rules = {}) => ({
  name,
  type: 'ranged',
  attacks,
  hit,
  damage,
  rules,
  unmodelled: [],
});
export const blade = (...stats) => ({ ...gun(...stats), type: 'melee' });
export const operative = (name, weapons, wounds = 8, save = 4) => ({ name, count: 1, save, wounds, apl: 2, weapons });
const have = (when, rule, condition) => [{ when, condition, edit: { kind: 'rule', op: 'have', rule, value: true } }];
const entry = (name, kind, clauses, more = {}) => ({
  id: name.toLowerCase(),
  name,
  kind,
  status: 'modelled',
  clauses,
  ...more,
});
const reroll = (when, condition) => [{ when, condition, edit: { kind: 'reroll', right: 'one' } }];
const FISTS = blade('Fists', 3, 4, [2, 3]);

const OPERATIVES = [
  operative(
    'Warden',
    [gun('Pistol', 4, 3, [3, 4], { range: 8 }), gun('Rifle', 4, 3, [3, 3]), blade('Sword', 4, 3, [4, 5]), FISTS],
    9,
  ),
  operative('Gunner', [
    gun('Lance (low)', 4, 4, [4, 5]),
    gun('Lance (high)', 4, 4, [5, 6], { hot: true }),
    gun('Burner', 4, 2, [3, 3], { range: 8, torrent: 2 }),
    gun('Cannon', 5, 3, [4, 5], { heavy: true }),
    FISTS,
  ]),
  operative('Medic', [gun('Pistol', 3, 4, [2, 3], { range: 8 }), FISTS]),
  operative('Trooper', [gun('Rifle', 4, 4, [3, 4]), FISTS]),
  operative('Moth', [blade('Bite', 3, 4, [2, 4])], 4, 5),
  operative('Brute', [gun('Bomb', 5, 3, [4, 5], { limited: 1, range: 6 }), blade('Maul', 4, 3, [5, 6])], 16, 5),
];

export const MOTHS = {
  name: 'Moths',
  game: 'kill-team',
  catalogue: 'moths',
  operatives: OPERATIVES,
  pack: packSchema.parse({
    format: 'critmap-team-rules',
    version: 1,
    id: 'moths',
    name: 'Moths',
    keywords: [],
    operatives: OPERATIVES.map(({ name }) => ({ name, keywords: [] })),
    groups: { Vigils: { take: 1, per: 'team' } },
    selection: {
      lists: [
        { size: 1, from: ['Warden'] },
        { size: 3, from: ['Gunner', 'Medic', 'Trooper', 'Moth'] },
        { size: 2, from: ['Brute', 'Trooper'] },
      ],
      caps: [{ name: 'lances and pistols', most: 1, of: [{ with: 'Lance' }, { operative: 'Warden', with: 'Pistol' }] }],
      operatives: {
        Warden: {
          loadouts: [
            ['Pistol', 'Sword'],
            ['Rifle', 'Fists'],
          ],
        },
        Gunner: { most: 2, distinct: true, loadouts: [['Lance'], ['Burner'], ['Cannon']] },
        Trooper: { most: 5 },
        Moth: { most: 2, cost: 0.5 },
        Brute: { cost: 2 },
      },
      choices: { Vigils: { take: 1 } },
      typical: [
        { name: 'Warden', loadout: ['Rifle', 'Fists'] },
        { name: 'Trooper', count: 5 },
      ],
    },
    entries: [
      entry('Sights', 'equipment', have(['shooting'], 'ceaseless', { fact: 'weapon', is: ['rifle'] })),
      entry('Whetstones', 'equipment', have(['fighting', 'retaliating'], 'rending')),
      entry('Charms', 'equipment', reroll(['shot']), { limit: { uses: 2, per: 'battle' } }),
      entry('Fuel', 'equipment', have(['shooting'], 'severe', { fact: 'weapon', is: ['burner'] })),
      entry('Wall', 'equipment', reroll(['shot'], { switch: 'behind the wall' })),
      { id: 'rope', name: 'Rope', kind: 'equipment', status: 'no-dice' },
      entry('Dusk', 'choice', have(['shooting'], 'punishing'), { group: 'Vigils' }),
      entry('Dawn', 'choice', have(['shooting', 'fighting'], 'relentless'), {
        group: 'Vigils',
        of: ['Medic'],
        covers: ['Trooper'],
      }),
      entry('Volley', 'ploy', reroll(['shooting']), { cp: 1 }),
      entry('Snap', 'ploy', reroll(['shooting']), { cp: 1, limit: { uses: 1, per: 'turning point' } }),
    ],
  }),
};

export const RAIDERS = {
  name: 'Raiders',
  game: 'kill-team',
  operatives: [
    { ...operative('Raider', [gun('Carbine', 4, 4, [3, 4]), blade('Knife', 3, 3, [3, 4])], 7, 5), count: 3 },
    operative('Boss', [blade('Axe', 4, 3, [4, 5])], 12, 3),
  ],
};
