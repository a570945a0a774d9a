export default {
  'Unholy Talisman': [
    { as: 'shot', same: { own: { rules: { normsToCrits: 1 } } } },
    { as: 'shot', own: { rules: { cover: 1 } }, same: { own: { rules: { normsToCrits: 1 } } } },
    { as: ['shooting', 'fighting', 'retaliating'], same: {} },
  ],
  'Vile Blessing': [
    { as: ['shot', 'fighting', 'retaliating'], same: { own: { rules: { justAScratchNormals: true } } } },
    { who: 'Chaos Devotee', as: 'shot', same: {} },
    {
      who: 'Chaos Torment',
      as: ['shot', 'fighting', 'retaliating'],
      also: ['Unnatural Regeneration'],
      own: { wounds: 7 },
      same: { own: { rules: { justAScratchNormals: true, feelNoPain: 5, feelNoPainFrom: 3 } } },
    },
  ],
  Invigoration: [
    { as: ['shot', 'fighting', 'retaliating'], same: { enemy: { damage: [3, 4] } } },
    { as: 'shot', enemy: { damage: [3, 4] }, same: { enemy: { damage: [3, 3] } } },
    { as: 'shot', places: false, same: {} },
  ],
  Deterioration: [
    { as: ['shooting', 'fighting', 'retaliating'], same: { own: { damage: [5, 6] } } },
    { as: 'shooting', places: false, same: {} },
    { as: 'shot', same: {} },
  ],
  'Unnatural Regeneration': [
    {
      who: 'Chaos Mutant',
      as: ['shot', 'fighting', 'retaliating'],
      same: { own: { rules: { feelNoPain: 5, feelNoPainFrom: 3 } } },
    },
    { who: 'Chaos Mutant', as: 'shot', enemy: { damage: [2, 2] }, same: {} },
    {
      who: 'Chaos Torment',
      as: 'shot',
      own: { dice: 0 },
      enemy: { attacks: 1, rules: { devastating: 3 } },
      figures: { dealt: (2 / 6) * (4 - 2 / 6) + (1 / 6) * (3 + 5 - 2 / 6) },
    },
    { who: 'Chaos Devotee', as: 'shot', same: {} },
    {
      who: 'Chaos Torment',
      as: ['shot', 'fighting', 'retaliating'],
      also: ['Invigoration'],
      enemy: { damage: [3, 4] },
      same: { own: { rules: { feelNoPain: 5, feelNoPainFrom: 3 } }, enemy: { damage: [3, 3] } },
    },
  ],
  Chitinous: [
    { who: 'Chaos Mutant', as: 'shot', same: { own: { save: 3 } } },
    { as: 'shot', same: {} },
  ],
  Sinewed: [
    {
      who: 'Chaos Torment',
      as: ['fighting', 'retaliating'],
      own: { woundsLeft: 5 },
      same: { own: { rules: { brutal: true, ignoreInjury: true } } },
    },
    { who: 'Chaos Mutant', as: 'shooting', own: { woundsLeft: 5 }, same: {} },
    { as: 'fighting', same: {} },
  ],
  Barbed: [
    {
      who: 'Chaos Mutant',
      as: ['fighting', 'retaliating'],
      enemy: { rules: { assists: 1 } },
      same: { enemy: { rules: { assists: false } } },
    },
    { who: 'Chaos Mutant', as: 'fighting', same: {} },
    { as: 'fighting', enemy: { rules: { assists: 1 } }, same: {} },
  ],
  'Exaltation In Pain': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      own: { woundsLeft: 5 },
      same: { own: { rules: { ignoreInjury: true } } },
    },
    { as: 'shot', own: { woundsLeft: 11 }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', same: {} },
  ],
  'Fervent Onslaught': [
    { as: ['fighting', 'retaliating'], same: { own: { rules: { accurate: 1 } } } },
    {
      who: 'Chaos Mutant',
      as: ['fighting', 'retaliating'],
      own: { hit: 5 },
      same: { own: { rules: { accurate: 2 } } },
    },
    { who: 'Chaos Torment', as: 'fighting', own: { hit: 5 }, same: { own: { rules: { accurate: 2 } } } },
    { as: 'shooting', same: {} },
  ],
  'Sickening Aura': [
    { as: ['shot', 'fighting', 'retaliating'], same: { enemy: { hit: 5 } } },
    { who: 'Chaos Mutant', as: 'fighting', same: { enemy: { hit: 5 } } },
    { as: 'fighting', enemy: { woundsLeft: 5 }, same: {} },
    { as: 'shot', distance: 9, places: false, same: {} },
  ],
  'Frenzied Demise': [
    {
      who: 'Chaos Mutant',
      as: 'shot',
      own: { woundsLeft: 1, dice: 0 },
      enemy: { attacks: 1 },
      distance: 2,
      figures: { taken: 2 / 2 },
    },
    { who: 'Chaos Mutant', as: 'shot', own: { woundsLeft: 1, dice: 0 }, enemy: { attacks: 1 }, distance: 3, same: {} },
    {
      who: 'Chaos Torment',
      as: 'shot',
      own: { woundsLeft: 1, dice: 0 },
      enemy: { attacks: 1 },
      distance: 2,
      figures: { taken: 3.5 / 2 },
    },
  ],
};
