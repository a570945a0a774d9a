export default {
  Aggressive: [
    { as: ['fighting', 'retaliating'], same: { own: { rules: { rending: true } } } },
    { as: 'shooting', same: {} },
  ],
  Dueller: [
    { as: ['fighting', 'retaliating'], same: { own: { rules: { dueller2024: true } } } },
    { as: 'fighting', enemy: { rules: { brutal: true } }, same: {} },
  ],
  Hardy: [
    { as: 'shot', same: { own: { rules: { hardy: 5 } } } },
    { as: 'retaliating', enemy: { attacks: 1 }, same: { enemy: { damage: [3, 5] } } },
    { as: 'retaliating', own: { attacks: 1, hit: 6, rules: {} }, enemy: { damage: [2, 5] }, same: {} },
    {
      as: 'retaliating',
      same: {
        own: {
          effects: [
            {
              name: 'Restated',
              when: ['retaliating'],
              edit: { kind: 'damage', op: 'reduce', die: 'normal', amount: 1, from: 3 },
              uses: 1,
            },
          ],
        },
      },
    },
    { as: 'fighting', same: {} },
  ],
  Resolute: [
    {
      as: ['fighting', 'retaliating'],
      enemy: { rules: { shock: true } },
      same: { enemy: { rules: { shock: false } } },
    },
    { as: 'shot', same: {} },
  ],
  Sharpshooter: [
    {
      as: 'shooting',
      own: { weapon: 'Bolt rifle', facts: { movement: 'stationary' } },
      same: { own: { rules: { accurate: 1, severe: true } } },
    },
    {
      as: 'shooting',
      own: { weapon: 'Heavy bolter (focused)', facts: { movement: 'dashed' } },
      same: { own: { rules: { accurate: 1, severe: true } } },
    },
    { as: 'shooting', own: { weapon: 'Bolt rifle', facts: { movement: 'moved' } }, same: {} },
    { as: 'shooting', own: { facts: { movement: 'stationary' } }, same: {} },
  ],
  'Siege Specialist': [
    { as: 'shooting', enemy: { rules: { cover: 1 } }, same: { own: { rules: { saturate: true } } } },
    {
      as: ['fighting', 'retaliating'],
      enemy: { rules: { assists: 1 } },
      same: { enemy: { rules: { assists: false } } },
    },
  ],
  Stealthy: [
    { as: 'shot', own: { rules: { cover: 1 } }, same: { own: { rules: { vantageCover: true } } } },
    { as: 'shot', same: {} },
    { as: 'shot', own: { rules: { cover: 1, vantageCover: true } }, same: {} },
    { as: 'shot', own: { rules: { cover: 1 } }, enemy: { rules: { saturate: true } }, same: {} },
  ],
  'Iron Halo': [
    { as: ['shot', 'fighting', 'retaliating'], same: { own: { rules: { justAScratchNormals: true } } } },
    { who: 'Intercessor Warrior', as: 'shot', same: {} },
  ],
  Grenadier: [
    {
      who: 'Assault Intercessor Grenadier',
      as: 'shooting',
      own: { weapon: 'Frag grenade' },
      same: { own: { hit: 3 } },
    },
    {
      who: 'Assault Intercessor Grenadier',
      as: 'shooting',
      own: { weapon: 'Krak grenade' },
      same: { own: { hit: 3 } },
    },
    { who: 'Assault Intercessor Grenadier', as: 'shooting', same: {} },
    { who: 'Intercessor Warrior', as: 'shooting', own: { weapon: 'Krak grenade' }, same: {} },
  ],
  'Camo Cloak': [
    {
      who: 'Eliminator Sniper',
      as: 'shot',
      own: { rules: { cover: 1 } },
      enemy: { rules: { saturate: true } },
      same: { own: { rules: { vantageCover: true } }, enemy: { rules: { saturate: false } } },
    },
    {
      who: 'Eliminator Sniper',
      as: 'shot',
      also: ['Stealthy'],
      own: { rules: { cover: 1 } },
      same: { own: { rules: { autoCrits: 1 } } },
    },
    { who: 'Eliminator Sniper', as: 'shot', also: ['Stealthy'], same: {} },
    { as: 'shot', own: { rules: { cover: 1 } }, same: {} },
  ],
  Optics: [
    {
      who: 'Eliminator Sniper',
      as: 'shooting',
      enemy: { rules: { obscured: true } },
      same: { enemy: { rules: { obscured: false } } },
    },
    { as: 'shooting', enemy: { rules: { obscured: true } }, same: {} },
  ],
  'Purity Seals': [
    { as: ['shooting', 'fighting', 'retaliating'], same: { own: { rules: { puritySeal: 'retained' } } } },
    { as: 'shooting', own: { rules: { rending: true } }, same: { own: { rules: { puritySeal: 'retained' } } } },
    { as: 'shot', same: {} },
  ],
  Auspex: [
    {
      as: 'shooting',
      distance: 8,
      enemy: { rules: { obscured: true } },
      same: { enemy: { rules: { obscured: false } } },
    },
    { as: 'shooting', distance: 9, enemy: { rules: { obscured: true } }, same: {} },
  ],
  'And They Shall Know No Fear': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      own: { woundsLeft: 5 },
      same: { own: { rules: { ignoreInjury: true } } },
    },
  ],
  'Devastator Doctrine': [
    { as: 'shooting', distance: 7, same: { own: { rules: { balanced: 1 } } } },
    { as: ['shooting', 'fighting'], distance: 6, same: {} },
  ],
  'Tactical Doctrine': [
    { as: 'shooting', distance: 6, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shooting', distance: 7, same: {} },
    { as: ['fighting', 'retaliating'], same: {} },
  ],
  'Assault Doctrine': [
    { as: ['fighting', 'retaliating'], same: { own: { rules: { balanced: 1 } } } },
    { as: 'fighting', own: { rules: { balanced: 1 } }, same: {} },
    { as: 'shooting', distance: 1, same: {} },
  ],
  Indomitus: [
    { as: 'shot', same: { own: { rules: { indomitus: 'retained' } } } },
    { as: ['shooting', 'fighting', 'retaliating'], same: {} },
  ],
  'Shock Assault': [
    {
      as: 'fighting',
      own: { facts: { movement: 'charged' } },
      same: { own: { rules: { shock: true, hammerhand: true } } },
    },
    {
      as: 'fighting',
      own: { damage: [7, 8], facts: { movement: 'charged' } },
      same: { own: { rules: { shock: true } } },
    },
    { as: 'fighting', own: { facts: { movement: 'moved' } }, same: {} },
    { as: 'retaliating', own: { facts: { movement: 'charged' } }, same: {} },
  ],
  'Transhuman Physiology': [
    { as: 'shot', same: { own: { rules: { normsToCrits: 1 } } } },
    { as: 'shot', own: { rules: { cover: 1 } }, same: { own: { rules: { normsToCrits: 1 } } } },
    { as: ['shooting', 'fighting', 'retaliating'], same: {} },
  ],
  'Tilting Shields': [
    {
      as: ['fighting', 'retaliating'],
      enemy: { rules: { lethal: 5, rending: true, severe: true, normsToCrits: 1 } },
      same: { enemy: { rules: { lethal: false, rending: false, severe: false, normsToCrits: false } } },
    },
    { as: 'shot', enemy: { rules: { lethal: 5 } }, same: {} },
  ],
};
