export default {
  'Cult Agent': [
    {
      who: 'Locus',
      as: 'shot',
      own: { rules: { cover: 1 } },
      enemy: { rules: { piercing: 1, saturate: true } },
      same: { own: { rules: { vantageCover: true } }, enemy: { rules: { piercing: false, saturate: false } } },
    },
    {
      who: 'Kelermorph',
      as: 'shot',
      enemy: { rules: { piercingCrits: 1 } },
      same: { enemy: { rules: { piercingCrits: false } } },
    },
    { as: 'shot', own: { rules: { cover: 1 } }, enemy: { rules: { piercing: 1 } }, same: {} },
  ],
  'Cult Ambush': [
    { as: ['shooting', 'fighting'], same: { own: { rules: { ceaseless: true } } } },
    { as: 'shooting', places: false, same: {} },
    { as: 'retaliating', same: {} },
  ],
  'Heroic Inspiration': [
    { as: ['shooting', 'fighting', 'retaliating'], same: { own: { rules: { severe: true } } } },
    { as: 'shooting', places: false, same: {} },
    { who: 'Kelermorph', as: 'shooting', same: {} },
  ],
  'Heavy Weapon Bipod': [
    {
      who: 'Neophyte Heavy Gunner',
      as: 'shooting',
      own: { weapon: 'Mining laser', facts: { movement: 'stationary' } },
      same: { own: { rules: { ceaseless: true } } },
    },
    {
      who: 'Neophyte Heavy Gunner',
      as: 'shooting',
      also: ['Cult Ambush'],
      own: { weapon: 'Seismic cannon (long-wave)', facts: { movement: 'stationary' } },
      same: { own: { rules: { relentless: true } } },
    },
    {
      who: 'Neophyte Heavy Gunner',
      as: 'shooting',
      places: false,
      own: { weapon: 'Mining laser', facts: { movement: 'dashed' } },
      same: {},
    },
    {
      who: 'Neophyte Heavy Gunner',
      as: 'shooting',
      own: { weapon: 'Blasting Charge', facts: { movement: 'stationary' } },
      same: {},
    },
  ],
  'Bladed Stance': [
    { who: 'Locus', as: ['fighting', 'retaliating'], same: { own: { rules: { duelist: true } } } },
    { as: 'retaliating', same: {} },
  ],
  'Target Vulnerability': [
    {
      who: 'Sanctus Sniper',
      as: 'shooting',
      own: { weapon: 'Sanctus sniper rifle (stationary)' },
      same: { own: { rules: { lethal: 5 } } },
    },
    { who: 'Sanctus Sniper', as: 'shooting', own: { weapon: 'Sanctus sniper rifle (mobile)' }, same: {} },
  ],
  "Familiar's Soulsight": [
    {
      who: 'Sanctus Sniper',
      as: 'shooting',
      own: { weapon: 'Sanctus sniper rifle (mobile)' },
      enemy: { tokens: 1, rules: { cover: 1, obscured: true } },
      same: { enemy: { rules: { cover: false, obscured: false } } },
    },
    {
      who: 'Sanctus Talon',
      as: ['fighting', 'retaliating'],
      own: { weapon: 'Sanctus bio-dagger' },
      enemy: { tokens: 1 },
      same: { own: { rules: { brutal: true, balanced: 1 } } },
    },
    { who: 'Sanctus Sniper', as: 'fighting', enemy: { tokens: 1 }, same: {} },
    { as: 'shooting', enemy: { tokens: 1, rules: { cover: 1, obscured: true } }, same: {} },
  ],
  Assassinate: [
    {
      who: 'Sanctus Talon',
      as: 'fighting',
      own: { facts: { movement: 'charged' } },
      same: {
        own: {
          effects: [
            { name: 'Second strike', when: ['fighting'], edit: { kind: 'move', move: 'strike-after-strike' }, uses: 1 },
          ],
        },
      },
    },
    { who: 'Sanctus Talon', as: 'retaliating', same: {} },
    { as: 'fighting', own: { facts: { movement: 'charged' } }, same: {} },
  ],
  Spotlights: [
    { as: 'shooting', enemy: { rules: { obscured: true } }, same: { enemy: { rules: { obscured: false } } } },
    {
      as: 'shooting',
      distance: 6,
      places: false,
      enemy: { rules: { obscured: true } },
      same: { enemy: { rules: { obscured: false } } },
    },
    { as: 'shooting', distance: 7, places: false, enemy: { rules: { obscured: true } }, same: {} },
  ],
  'The Day Is At Hand': [
    { as: 'shooting', same: { own: { rules: { rending: true } } } },
    { as: 'fighting', same: { own: { attacks: 5 } } },
    { as: 'fighting', own: { attacks: 5 }, same: {} },
    { as: ['shooting', 'fighting'], places: false, same: {} },
    { as: 'retaliating', same: {} },
  ],
  'One With The Shadows': [
    { as: 'shot', distance: 8, own: { facts: { order: 'conceal' } }, same: { own: { rules: { obscured: true } } } },
    { as: 'shot', distance: 8, own: { facts: { order: 'engage' } }, same: {} },
    { as: 'shot', distance: 8, places: false, own: { facts: { order: 'conceal' } }, same: {} },
  ],
  Crossfire: [
    { as: 'shooting', same: { own: { rules: { accurate: 1 } } } },
    { as: 'shooting', places: false, same: {} },
    { as: 'fighting', same: {} },
  ],
  'Coiled Serpent': [
    { as: ['shooting', 'fighting'], same: { own: { rules: { normsToCrits: 1 } } } },
    { as: 'shooting', places: false, same: {} },
    { as: 'retaliating', same: {} },
  ],
};
