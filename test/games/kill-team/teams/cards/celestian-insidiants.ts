export default {
  'Null Field': [
    { as: ['shot', 'fighting', 'retaliating'], same: { enemy: { hit: 5 } } },
    { as: 'fighting', enemy: { woundsLeft: 5 }, same: {} },
    { as: 'shot', distance: 9, places: false, same: {} },
  ],
  'Ultimatum accepted': [
    {
      who: 'Mortisanctus',
      as: ['fighting', 'retaliating'],
      own: { weapon: 'Blessed broadsword' },
      same: { own: { attacks: 5 } },
    },
    { who: 'Mortisanctus', as: 'fighting', own: { weapon: 'Blessed broadsword', attacks: 5 }, same: {} },
    { as: 'fighting', same: {} },
  ],
  'Ultimatum declined': [
    { as: ['fighting', 'retaliating'], same: { enemy: { attacks: 3 } } },
    { as: 'shot', same: {} },
  ],
  'Bladed Stance': [
    { who: 'Mortisanctus', as: ['fighting', 'retaliating'], same: { own: { rules: { duelist: true } } } },
    { as: 'retaliating', same: {} },
  ],
  Wrath: [
    { as: ['shooting', 'fighting', 'retaliating'], same: { own: { rules: { ceaseless: true } } } },
    { as: 'shooting', own: { weapon: 'Krak grenade' }, same: {} },
  ],
  'Saintly Relics': [
    { as: ['shot', 'fighting', 'retaliating'], places: false, same: { own: { rules: { saintlyRelics: 1 } } } },
    { as: ['shot', 'fighting', 'retaliating'], own: { tokens: 1 }, same: { own: { rules: { saintlyRelics: 2 } } } },
    { as: 'shot', rounds: 3, own: { tokens: 1, wounds: 30 }, same: { own: { rules: { saintlyRelics: 2 } } } },
  ],
  Inspiration: [
    { as: ['shooting', 'fighting', 'retaliating'], own: { tokens: 1 }, same: { own: { rules: { severe: true } } } },
    {
      as: 'fighting',
      places: false,
      own: { facts: { movement: 'charged' } },
      same: { own: { rules: { severe: true } } },
    },
    { as: 'shooting', places: false, own: { facts: { movement: 'moved' } }, same: {} },
    { as: 'shooting', own: { tokens: 1, weapon: 'Krak grenade' }, same: {} },
  ],
  'Weapons of the Witch Hunters': [
    { as: 'shot', distance: 9, enemy: { rules: { psychic: true, devastating: 2 } }, figures: { dealt: 0 } },
    {
      as: ['fighting', 'retaliating'],
      enemy: { rules: { psychic: true, lethal: 5, brutal: true } },
      same: { enemy: { damage: [3, 4], rules: { lethal: false, brutal: false } } },
    },
    { as: 'fighting', enemy: { damage: [2, 6], rules: { psychic: true } }, same: { enemy: { damage: [2, 4] } } },
    { as: ['shot', 'fighting', 'retaliating'], enemy: { rules: { lethal: 5 } }, same: {} },
  ],
  'Suspect & Eliminate': [
    { as: ['shooting', 'fighting'], enemy: { tokens: 1 }, same: { own: { rules: { punishing: true } } } },
    { as: 'retaliating', enemy: { tokens: 1 }, same: {} },
    { as: 'shooting', places: false, same: {} },
  ],
  'Wrathful Determination': [
    { as: 'shot', own: { facts: { order: 'engage' } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', own: { facts: { order: 'conceal' } }, same: {} },
  ],
  'Suffering & Sacrifice': [
    { as: ['shooting', 'fighting', 'retaliating'], own: { woundsLeft: 11 }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shooting', same: {} },
    { as: 'shot', own: { woundsLeft: 11 }, same: {} },
  ],
  'Holy Resilience': [
    { as: ['fighting', 'retaliating'], own: { tokens: 1 }, same: { enemy: { damage: [3, 4] } } },
    { as: 'fighting', own: { tokens: 1 }, enemy: { damage: [3, 4] }, same: { enemy: { damage: [3, 3] } } },
    { as: 'shot', own: { tokens: 1 }, same: {} },
    { as: 'fighting', places: false, same: {} },
  ],
  'Glory To The Martyrs': [
    {
      as: ['fighting', 'retaliating'],
      own: { wounds: 4 },
      same: {
        own: {
          effects: [
            { name: 'Restated', when: ['fighting', 'retaliating'], edit: { kind: 'move', move: 'strike-on-death' } },
          ],
        },
      },
    },
  ],
  'Fervent Hate': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      enemy: { keywords: ['ORK'] },
      places: false,
      same: { own: { rules: { ceaseless: true } } },
    },
    {
      as: ['shooting', 'fighting', 'retaliating'],
      enemy: { keywords: ['CHAOS'] },
      places: false,
      same: { own: { rules: { relentless: true } } },
    },
    { as: 'shooting', enemy: { keywords: ['PSYKER'] }, places: false, same: { own: { rules: { relentless: true } } } },
    { as: 'shooting', enemy: { keywords: ['IMPERIUM', 'PSYKER'] }, same: {} },
  ],
  'Inspired Strikes': [
    {
      who: 'Warrior',
      as: ['shooting', 'fighting', 'retaliating'],
      own: { tokens: 1 },
      same: { own: { damage: [4, 6] } },
    },
    { who: 'Warrior', as: 'shooting', places: false, same: {} },
    { who: 'Warrior', as: 'shooting', own: { tokens: 1, weapon: 'Krak grenade' }, same: {} },
    { as: 'shooting', own: { tokens: 1 }, same: {} },
  ],
};
