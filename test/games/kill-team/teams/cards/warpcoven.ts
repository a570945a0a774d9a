export default {
  'Incorporeal Sight': [
    {
      as: 'shooting',
      enemy: { rules: { cover: 1, obscured: true } },
      same: { enemy: { rules: { cover: false, obscured: false } } },
    },
    { who: 'Rubric Marine Warrior', as: 'shooting', enemy: { rules: { cover: 1 } }, same: {} },
  ],
  'Warp Swell': [
    { as: ['fighting', 'retaliating'], own: { damage: [3, 6] }, same: { own: { damage: [4, 6] } } },
    { as: 'shooting', same: {} },
  ],
  'Astral Bombardment': [
    {
      who: 'Sorcerer of Tempyrion',
      as: 'shooting',
      own: { weapon: 'Fluxblast', rules: { psychic: true } },
      same: { own: { rules: { devastating: 1 } } },
    },
    { as: 'shooting', own: { weapon: 'Doombolt', rules: { psychic: true, devastating: 2 } }, same: {} },
    { as: 'shooting', same: {} },
    { as: 'fighting', own: { rules: { psychic: true } }, same: {} },
  ],
  'Twist of Fate': [
    { as: 'shooting', own: { rules: { psychic: true } }, same: { own: { rules: { piercingCrits: 1 } } } },
    { as: 'shooting', same: {} },
  ],
  'Ensorcelled Rounds': [
    { as: 'shooting', own: { weapon: 'Inferno bolt pistol' }, same: { own: { rules: { devastating: 1 } } } },
    {
      who: 'Rubric Marine Warrior',
      as: 'shooting',
      own: { weapon: 'Inferno boltgun' },
      same: { own: { rules: { devastating: 1 } } },
    },
    {
      who: 'Tzaangor Warrior',
      as: 'shooting',
      own: { weapon: 'Autopistol' },
      same: { own: { rules: { devastating: 1 } } },
    },
    { as: 'shooting', own: { weapon: 'Warpflame pistol' }, same: {} },
  ],
  'Daemonmaw Weapons': [
    { who: 'Rubric Marine Warrior', as: 'fighting', same: { own: { attacks: 5 } } },
    { who: 'Rubric Marine Gunner', as: 'retaliating', same: { own: { attacks: 5, rules: { accurate: 1 } } } },
    { who: 'Rubric Marine Warrior', as: 'shooting', same: {} },
    { as: 'retaliating', same: {} },
  ],
  'Arcane Robes': [
    { as: 'shot', own: { dice: 0 }, enemy: { attacks: 2, hit: 6 }, figures: { dealt: (2 / 6) * 5 - 11 / 36 } },
    {
      as: 'fighting',
      enemy: { attacks: 1 },
      own: { attacks: 1, hit: 6, damage: [9, 9] },
      figures: { taken: (3 / 6) * 4 },
    },
    {
      as: 'retaliating',
      enemy: { attacks: 1 },
      own: { attacks: 1, hit: 6, damage: [1, 1] },
      figures: { taken: (3 / 6) * 4 },
    },
    { who: 'Rubric Marine Warrior', as: 'shot', same: {} },
  ],
  'Protected by Fate': [
    { who: 'Tzaangor Warrior', as: 'shot', same: { own: { rules: { relentless: true } } } },
    { as: 'retaliating', same: {} },
  ],
  'Ravage Destiny': [
    {
      who: 'Tzaangor Warrior',
      as: 'shot',
      own: { dice: 0 },
      enemy: { attacks: 1 },
      figures: { dealt: (2 / 6) * 4 + (1 / 6) * ((2 / 6) * 4 + (1 / 6) * 5) },
    },
    {
      as: 'fighting',
      own: { attacks: 1, hit: 6, damage: [9, 9] },
      enemy: { attacks: 1 },
      figures: { taken: (2 / 6) * 4 + (1 / 6) * ((2 / 6) * 4 + (1 / 6) * 5) },
    },
    {
      as: 'retaliating',
      own: { attacks: 1, hit: 6, damage: [1, 1] },
      enemy: { attacks: 1 },
      figures: { taken: (2 / 6) * 4 + (1 / 6) * ((2 / 6) * 4 + (1 / 6) * 5) },
    },
    { as: 'shooting', same: {} },
    { as: 'shot', places: false, same: {} },
  ],
  Alight: [
    {
      who: 'Tzaangor Warrior',
      as: ['shooting', 'fighting', 'retaliating'],
      enemy: { tokens: 1 },
      same: { own: { rules: { ceaseless: true } } },
    },
    { as: 'shooting', places: false, same: {} },
    { as: 'shot', enemy: { tokens: 1 }, same: {} },
  ],
  Mindburn: [
    { as: ['shot', 'fighting', 'retaliating'], enemy: { tokens: 1 }, same: { enemy: { hit: 5 } } },
    { as: 'shot', enemy: { tokens: 1, woundsLeft: 3 }, same: {} },
    { as: 'shot', places: false, same: {} },
  ],
  'Slow and Purposeful': [
    {
      who: 'Rubric Marine Warrior',
      as: 'shooting',
      own: { facts: { movement: 'dashed' } },
      same: { own: { rules: { ceaseless: true } } },
    },
    { who: 'Rubric Marine Warrior', as: 'shooting', places: false, own: { facts: { movement: 'moved' } }, same: {} },
    { who: 'Rubric Marine Gunner', as: 'shooting', own: { facts: { movement: 'stationary' } }, same: {} },
  ],
  'Herd Banner': [
    {
      who: 'Tzaangor Warrior',
      as: ['shot', 'fighting', 'retaliating'],
      enemy: { damage: [3, 5] },
      same: { enemy: { damage: [2, 5] } },
    },
    { who: 'Tzaangor Icon Bearer', as: 'shot', places: false, same: { enemy: { damage: [3, 5] } } },
    { who: 'Tzaangor Warrior', as: 'shot', enemy: { damage: [2, 5] }, same: {} },
    { who: 'Tzaangor Warrior', as: 'shot', places: false, same: {} },
    { as: 'shot', same: {} },
  ],
  'Shield (Save)': [
    { who: 'Tzaangor Warrior', as: 'shot', own: { save: 6 }, same: { own: { save: 4 } } },
    { who: 'Tzaangor Warrior', as: 'shot', own: { save: 6 }, places: false, same: {} },
  ],
  'Aetherial Warding': [
    {
      as: 'shot',
      enemy: { rules: { piercing: 1 } },
      same: { enemy: { rules: { piercing: false, piercingCrits: 1 } } },
    },
    { as: 'shot', enemy: { rules: { piercing: 2 } }, same: {} },
  ],
  'Brotherhood Of Sorcerers': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      own: { rules: { psychic: true } },
      same: { own: { rules: { ceaseless: true } } },
    },
    {
      as: ['shooting', 'retaliating'],
      places: false,
      own: { rules: { psychic: true } },
      same: { own: { rules: { balanced: 1 } } },
    },
    { as: 'shooting', same: {} },
  ],
  'Savage Herd': [
    {
      who: 'Tzaangor Warrior',
      as: ['fighting', 'retaliating'],
      places: false,
      same: { own: { rules: { accurate: 1 } } },
    },
    { who: 'Tzaangor Warrior', as: 'fighting', same: { own: { rules: { accurate: 1, severe: true } } } },
    { who: 'Tzaangor Warrior', as: 'retaliating', same: { own: { rules: { accurate: 1 } } } },
    {
      who: 'Tzaangor Warrior',
      as: ['fighting', 'retaliating'],
      places: false,
      own: { rules: { assists: 1 } },
      same: { own: { rules: { accurate: 1, severe: true } } },
    },
    { who: 'Tzaangor Warrior', as: 'shooting', same: {} },
    { as: 'fighting', same: {} },
  ],
  'All Is Dust': [
    {
      who: 'Rubric Marine Warrior',
      as: 'shot',
      own: { dice: 0 },
      enemy: { attacks: 2 },
      figures: { dealt: 2 * ((2 / 6) * 4 + (1 / 6) * 5) - 3 * (1 - (4 / 6) ** 2) },
    },
    {
      who: 'Rubric Marine Warrior',
      as: 'fighting',
      own: { attacks: 1, hit: 6, damage: [9, 9] },
      enemy: { attacks: 1 },
      figures: { taken: (2 / 6) * 1 + (1 / 6) * 5 },
    },
    {
      who: 'Rubric Marine Warrior',
      as: 'retaliating',
      own: { attacks: 1, hit: 6, damage: [1, 1] },
      enemy: { attacks: 1 },
      figures: { taken: (2 / 6) * 1 + (1 / 6) * 5 },
    },
    { as: 'shot', same: {} },
  ],
};
