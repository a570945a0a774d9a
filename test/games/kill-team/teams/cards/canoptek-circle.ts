export default {
  'Obelisk Node Matrix': [
    { as: ['shooting', 'fighting', 'retaliating'], same: { own: { rules: { accurate: 1 } } } },
    { as: 'shooting', places: false, same: {} },
    { as: 'shooting', own: { weapon: 'Krak grenade' }, same: {} },
  ],
  Reanimate: [
    {
      who: 'Geomancer',
      as: 'shot',
      own: { wounds: 4, dice: 0 },
      enemy: { attacks: 1 },
      figures: { kill: 0, dealt: (3 / 6) * 3 },
    },
    { who: 'Geomancer', as: 'shot', places: false, own: { wounds: 4 }, same: {} },
    { who: 'Geomancer', as: 'retaliating', own: { wounds: 4 }, same: {} },
    { who: 'Macrocyte Reanimator', as: 'shot', own: { wounds: 4 }, same: {} },
  ],
  'Phase Shifter': [
    { who: 'Geomancer', as: 'shot', enemy: { rules: { piercing: 2 } }, same: { enemy: { rules: { piercing: 1 } } } },
    {
      who: 'Geomancer',
      as: 'shot',
      enemy: { rules: { piercingCrits: 1 } },
      same: { enemy: { rules: { piercingCrits: false } } },
    },
    { as: 'shot', enemy: { rules: { piercing: 1 } }, same: {} },
  ],
  Hypershielding: [
    { as: 'shot', same: { own: { rules: { ceaseless: true } } } },
    { as: 'shot', places: false, same: {} },
    { as: 'retaliating', same: {} },
  ],
  'Transdynamic Amplification': [
    { as: 'shooting', same: { own: { rules: { ceaseless: true } } } },
    { as: 'shooting', places: false, same: {} },
    { as: 'fighting', same: {} },
  ],
  Souldrain: [
    { as: ['fighting', 'retaliating'], same: { enemy: { damage: [3, 4] } } },
    { as: 'fighting', enemy: { damage: [2, 3] }, same: { enemy: { damage: [2, 2] } } },
    { as: 'fighting', enemy: { damage: [1, 2] }, same: {} },
    { as: 'fighting', places: false, same: {} },
    { as: 'shot', same: {} },
  ],
  'Shield Flare': [
    { as: ['shot', 'fighting', 'retaliating'], same: { own: { rules: { justAScratchNormals: true } } } },
    { as: 'shot', places: false, same: {} },
  ],
  'Aggressive Defence': [
    {
      who: 'Macrocyte Warrior',
      as: 'shot',
      own: { woundsLeft: 1, dice: 0 },
      enemy: { attacks: 1 },
      distance: 2,
      figures: { taken: 2 / 3 / 2 },
    },
    {
      who: 'Macrocyte Warrior',
      as: 'shot',
      own: { woundsLeft: 1, dice: 0 },
      enemy: { attacks: 1 },
      distance: 3,
      same: {},
    },
  ],
  'Dimensional Banishment': [
    {
      who: 'Tomb Crawler',
      as: 'shooting',
      own: { attacks: 1, weapon: 'Transdimensional isolator' },
      enemy: { dice: 0 },
      figures: { kill: (2 / 6) * (10 / 36) + (1 / 6) * (15 / 36) },
    },
    { who: 'Tomb Crawler', as: 'shooting', same: {} },
  ],
};
