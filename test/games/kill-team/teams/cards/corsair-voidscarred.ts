export default {
  Rifles: [
    {
      as: 'shooting',
      own: { weapon: 'Shuriken rifle', facts: { movement: 'stationary' } },
      same: { own: { rules: { accurate: 1 } } },
    },
    {
      as: 'shooting',
      own: { weapon: 'Ranger long rifle (mobile)', facts: { movement: 'dashed' } },
      same: { own: { rules: { accurate: 1 } } },
    },
    { as: 'shooting', own: { weapon: 'Shuriken rifle', facts: { movement: 'moved' } }, same: {} },
    { as: 'shooting', own: { weapon: 'Shuriken pistol', facts: { movement: 'stationary' } }, same: {} },
  ],
  'Camo Cloak': [
    {
      who: 'Voidscarred Fate Dealer',
      as: 'shot',
      own: { rules: { cover: 1 } },
      same: { own: { rules: { vantageCover: true } } },
    },
    {
      who: 'Voidscarred Fate Dealer',
      as: 'shot',
      own: { rules: { cover: 1 } },
      enemy: { rules: { saturate: true } },
      same: { own: { rules: { vantageCover: true } }, enemy: { rules: { saturate: false } } },
    },
    { who: 'Voidscarred Fate Dealer', as: 'shot', own: { rules: { cover: 1, vantageCover: true } }, same: {} },
    { who: 'Voidscarred Fate Dealer', as: 'shot', same: {} },
    { as: 'shot', own: { rules: { cover: 1 } }, same: {} },
  ],
  'Bladed Stance': [
    { who: 'Voidscarred Kurnathi', as: ['fighting', 'retaliating'], same: { own: { rules: { duelist: true } } } },
    { as: 'retaliating', same: {} },
  ],
  "Faolchú's Bond": [
    {
      who: 'Voidscarred Kurnite Hunter',
      as: 'retaliating',
      own: { facts: { status: 'ready' } },
      same: { own: { rules: { resolvesFirst: true } } },
    },
    { who: 'Voidscarred Kurnite Hunter', as: 'retaliating', own: { facts: { status: 'expended' } }, same: {} },
    { as: 'retaliating', own: { facts: { status: 'ready' } }, same: {} },
  ],
  'Warding Shield': [
    {
      as: ['fighting', 'retaliating'],
      same: {
        own: {
          effects: [
            {
              name: 'Restated',
              when: ['fighting', 'retaliating'],
              edit: { kind: 'damage', op: 'ignore', die: 'normal' },
              uses: 1,
            },
          ],
        },
      },
    },
    { as: 'shot', same: { own: { rules: { justAScratchNormals: true } } } },
  ],
  'Diuturnal Mantles': [
    { as: 'shot', enemy: { rules: { blast: 2 } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', enemy: { rules: { torrent: 1 } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', enemy: { rules: { torrent: true } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', enemy: { rules: { devastating: 2 } }, same: {} },
  ],
  Mistfield: [
    { as: 'shot', distance: 4, enemy: { rules: { piercing: 2 } }, same: { enemy: { rules: { piercing: 1 } } } },
    {
      as: 'shot',
      distance: 4,
      enemy: { rules: { piercingCrits: 1 } },
      same: { enemy: { rules: { piercingCrits: false } } },
    },
    { as: 'shot', distance: 3, enemy: { rules: { piercing: 2 } }, same: {} },
  ],
  'Mobile Engagement': [
    { as: 'shot', own: { facts: { movement: 'moved' } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', own: { facts: { movement: 'dashed' } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', own: { facts: { movement: 'charged' } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', places: false, own: { facts: { movement: 'stationary' } }, same: {} },
  ],
  Outcasts: [
    { as: ['shooting', 'fighting', 'retaliating'], same: { own: { rules: { punishing: true } } } },
    { as: 'shooting', places: false, same: {} },
  ],
  'Piratical Profiteers': [
    { as: ['shooting', 'fighting', 'retaliating'], same: { own: { rules: { balanced: 1 } } } },
    { as: 'shooting', places: false, same: {} },
    { as: 'shot', same: {} },
  ],
  'Contemptuous Adventurer': [
    { as: ['shooting', 'fighting'], same: { own: { rules: { relentless: true } } } },
    { as: ['shot', 'retaliating'], same: {} },
  ],
};
