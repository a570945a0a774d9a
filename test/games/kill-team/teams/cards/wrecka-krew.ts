export default {
  'Wrecka Rampage': [
    {
      who: 'Tankbusta Gunner',
      as: ['shooting', 'fighting', 'retaliating'],
      own: { tokens: 5 },
      same: { own: { rules: { retainFailsAsNorms: 2 } } },
    },
    // With no points, only a 6 beside a fail earns one to spend.
    {
      who: 'Tankbusta Gunner',
      as: 'shooting',
      own: { attacks: 2 },
      enemy: { dice: 0 },
      figures: { dealt: 2 * ((2 / 6) * 4 + (1 / 6) * 5) + 2 * (1 / 6) * (3 / 6) * 4 },
    },
    { who: 'Wrecka Bomb Squig', as: 'shooting', own: { tokens: 2 }, same: {} },
    { as: 'shot', own: { tokens: 2 }, same: {} },
  ],
  'Wrecka Boss': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      also: ['Wrecka Rampage'],
      own: { tokens: 3 },
      same: { own: { rules: { retainFailsAsNorms: 2 } } },
    },
    { as: 'retaliating', same: {} },
    {
      as: 'shooting',
      also: ['Wrecka Rampage'],
      own: { attacks: 1 },
      enemy: { dice: 0 },
      figures: { dealt: (5 / 6) * 4 + (1 / 6) * 5 },
    },
  ],
  'Kompetitive Streak': [
    { who: 'Tankbusta Gunner', as: 'shooting', same: { own: { rules: { retainFailsAsNorms: 1 } } } },
    {
      who: 'Tankbusta Gunner',
      as: 'shooting',
      also: ['Wrecka Rampage', 'Demolition Job'],
      own: { tokens: 3 },
      same: { own: { rules: { retainFailsAsNorms: 2 } } },
    },
    { who: 'Tankbusta Gunner', as: 'shooting', places: false, same: {} },
    { who: 'Tankbusta Gunner', as: 'fighting', same: {} },
  ],
  Shokkwave: [
    {
      as: ['shot', 'fighting', 'retaliating'],
      places: { 'facing an enemy within the Shokkwave': true },
      enemy: { woundsLeft: 5 },
      same: { enemy: { hit: 5 } },
    },
    {
      as: ['shooting', 'fighting', 'retaliating'],
      places: { 'within the Shokkwave': true },
      same: { own: { hit: 5 } },
    },
    { as: 'shot', places: false, same: {} },
  ],
  'Reckless Temperament': [
    {
      who: 'Breaka Boy Demolisha',
      as: ['shot', 'fighting', 'retaliating'],
      own: { facts: { order: 'engage' } },
      same: { enemy: { damage: [3, 4] } },
    },
    {
      who: 'Breaka Boy Demolisha',
      as: 'shot',
      own: { facts: { order: 'conceal' } },
      same: { enemy: { damage: [3, 5] } },
    },
    {
      who: 'Breaka Boy Demolisha',
      as: 'shot',
      own: { facts: { order: 'engage' } },
      enemy: { damage: [3, 3] },
      same: {},
    },
    { as: 'shot', own: { facts: { order: 'engage' } }, same: {} },
  ],
  'Armoured Up': [
    {
      who: 'Breaka Boy Krusha',
      as: 'shot',
      enemy: { effects: [{ name: 'A ploy', when: ['shooting'], edit: { kind: 'face', face: 5, as: 'crit' } }] },
      same: { enemy: { effects: [] } },
    },
    {
      who: 'Breaka Boy Krusha',
      as: ['shot', 'fighting', 'retaliating'],
      enemy: { rules: { lethal: 5, rending: true, severe: true } },
      same: { enemy: { rules: { lethal: false, rending: false, severe: false } } },
    },
    {
      who: 'Breaka Boy Krusha',
      as: 'shot',
      enemy: { rules: { normsToCrits: 1 } },
      same: { enemy: { rules: { normsToCrits: false } } },
    },
    { as: 'shot', enemy: { rules: { lethal: 5 } }, same: {} },
  ],
  'Drill Rokkits': [
    {
      who: 'Tankbusta Gunner',
      as: 'shooting',
      own: { weapon: "'Eavy rokkit launcha" },
      same: { own: { rules: { piercing: 1 } } },
    },
    { who: 'Tankbusta Rokkiteer', as: 'shooting', own: { weapon: 'Rokkit rack' }, same: {} },
  ],
  'Extra Armour': [
    { as: 'shot', same: { own: { save: 3 } } },
    { who: 'Wrecka Bomb Squig', as: 'shot', same: {} },
  ],
  'Engine Oil': [
    { as: ['shooting', 'fighting'], own: { woundsLeft: 5 }, same: { own: { rules: { ignoreInjury: true } } } },
    { as: 'retaliating', own: { woundsLeft: 5 }, same: {} },
    { who: 'Wrecka Bomb Squig', as: 'fighting', own: { woundsLeft: 5 }, same: {} },
  ],
  Destruction: [{ as: 'shooting', enemy: { rules: { cover: 1 } }, same: { own: { rules: { saturate: true } } } }],
  'Tuff Gitz': [
    { as: 'shot', own: { facts: { order: 'engage' } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', own: { facts: { order: 'conceal' } }, same: {} },
  ],
  'WAAAGH!': [
    { as: ['fighting', 'retaliating'], same: { own: { rules: { balanced: 1 } } } },
    { as: 'shooting', same: {} },
  ],
  'Demolition Job': [
    {
      who: 'Tankbusta Gunner',
      as: ['shooting', 'fighting', 'retaliating'],
      same: { own: { rules: { retainFailsAsNorms: 1 } } },
    },
    {
      who: 'Tankbusta Gunner',
      as: 'shooting',
      also: ['Wrecka Rampage'],
      own: { tokens: 3 },
      same: { own: { rules: { retainFailsAsNorms: 2 } } },
    },
    { as: 'shooting', places: false, same: {} },
    { who: 'Wrecka Bomb Squig', as: 'shooting', same: {} },
  ],
  'Just A Scratch': [
    { as: ['shot', 'fighting', 'retaliating'], same: { own: { rules: { justAScratchNormals: true } } } },
    { who: 'Wrecka Bomb Squig', as: 'shot', same: {} },
  ],
  'Kaboom!': [
    { as: 'shooting', own: { rules: { blast: 1 } }, same: { own: { rules: { severe: true } } } },
    { as: 'shooting', same: {} },
  ],
};
