export default {
  'Shrieker Toxin Rounds': [
    { as: 'shooting', own: { weapon: 'Shuriken pistol' }, same: { own: { rules: { devastating: 1 } } } },
    {
      who: 'Death Jester',
      as: 'shooting',
      own: { weapon: 'Shrieker cannon (focused)' },
      same: { own: { rules: { devastating: 1 } } },
    },
    { who: 'Death Jester', as: 'shooting', own: { weapon: 'Shrieker cannon (sweeping)' }, same: {} },
  ],
  'Wraithbone Talisman': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      own: { rules: { rending: true } },
      same: { own: { rules: { puritySeal: 'retained' } } },
    },
    { as: 'shot', same: {} },
  ],
  "Harlequin's Panoply": [
    { as: 'shot', enemy: { rules: { piercing: 2 } }, same: { enemy: { rules: { piercing: false } } } },
    {
      who: 'Shadowseer',
      as: 'shot',
      enemy: { rules: { piercingCrits: 1 } },
      same: { enemy: { rules: { piercingCrits: false } } },
    },
  ],
  'Humbling Cruelty': [
    { as: ['shot', 'fighting', 'retaliating'], enemy: { tokens: 1 }, same: { enemy: { hit: 5 } } },
    { as: 'shot', enemy: { tokens: 1, woundsLeft: 3 }, same: {} },
    { as: 'shot', places: false, same: {} },
  ],
  Epic: [
    { as: 'fighting', same: { own: { rules: { balanced: 1 } } } },
    { as: ['retaliating', 'shooting'], same: {} },
  ],
  Melodrama: [
    { as: 'shooting', same: { own: { rules: { balanced: 1 } } } },
    { as: ['fighting', 'shot'], same: {} },
  ],
  'Prismatic Blur': [
    { as: 'shot', own: { facts: { movement: 'dashed' } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', places: false, own: { facts: { movement: 'stationary' } }, same: {} },
    { as: 'retaliating', own: { facts: { movement: 'moved' } }, same: {} },
  ],
  'Murderous Entrance': [
    {
      as: 'fighting',
      own: { facts: { movement: 'charged' } },
      same: {
        own: {
          effects: [
            { name: 'Second strike', when: ['fighting'], edit: { kind: 'move', move: 'normal-after-strike' }, uses: 1 },
          ],
        },
      },
    },
    { as: 'fighting', own: { facts: { movement: 'stationary' } }, same: {} },
    { as: 'retaliating', own: { facts: { movement: 'charged' } }, same: {} },
  ],
  'The Curtain Falls': [
    {
      as: 'fighting',
      same: {
        own: { effects: [{ name: 'Leave', when: ['fighting'], edit: { kind: 'move', move: 'leave-after-crit' } }] },
      },
    },
    { as: 'retaliating', same: {} },
  ],
};
