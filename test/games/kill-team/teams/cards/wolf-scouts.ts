export default {
  'Grizzled Veteran': [
    { who: 'Pack Leader', as: 'shot', figures: { kill: 0 } },
    { who: 'Pack Leader', as: ['fighting', 'retaliating'], figures: { death: 0 } },
    { who: 'Hunter', as: 'shot', same: {} },
  ],
  'Spiritual Chirurgy': [
    {
      who: 'Hunter',
      as: ['shooting', 'fighting', 'retaliating'],
      own: { woundsLeft: 5 },
      same: { own: { rules: { ignoreInjury: true } } },
    },
    { who: 'Fenrisian Wolf', as: 'fighting', own: { woundsLeft: 5 }, same: {} },
  ],
  "Hunter's Senses: Severe": [
    {
      who: 'Frosteye',
      as: 'shooting',
      own: { weapon: 'Instigator bolt carbine' },
      same: { own: { rules: { severe: true } } },
    },
    { who: 'Frosteye', as: ['shooting', 'fighting'], same: {} },
  ],
  "Hunter's Senses: Saturate": [
    {
      who: 'Frosteye',
      as: 'shooting',
      own: { weapon: 'Instigator bolt carbine' },
      enemy: { rules: { cover: 1, obscured: true } },
      same: { enemy: { rules: { cover: false, obscured: false } } },
    },
    { who: 'Frosteye', as: 'shooting', enemy: { rules: { cover: 1, obscured: true } }, same: {} },
  ],
  "Tempest's Fury": [
    {
      who: 'Gunner',
      as: 'shooting',
      own: { weapon: 'Plasma gun (supercharge)', rules: { hot: true } },
      same: { own: { rules: { hot: false, punishing: true } } },
    },
    {
      who: 'Gunner',
      as: 'shooting',
      places: false,
      own: { weapon: 'Plasma gun (supercharge)', rules: { hot: true } },
      same: {},
    },
    { who: 'Gunner', as: ['shooting', 'fighting'], same: {} },
  ],
  'Fierce Temperament': [
    { who: 'Hunter', as: ['shooting', 'fighting', 'retaliating'], same: { own: { rules: { severe: true } } } },
    { who: 'Hunter', as: 'shooting', places: false, same: {} },
    { as: 'fighting', same: {} },
  ],
  'Frost Weapons': [
    {
      who: 'Hunter',
      as: ['fighting', 'retaliating'],
      own: { weapon: 'Combat blade' },
      same: { own: { rules: { lethal: 5 } } },
    },
    { who: 'Hunter', as: 'fighting', places: false, own: { weapon: 'Combat blade' }, same: {} },
    { who: 'Pack Leader', as: 'fighting', own: { weapon: 'Power weapon' }, same: {} },
  ],
  'Runic Charms': [
    { who: 'Hunter', as: 'shot', enemy: { rules: { piercing: 2 } }, same: { enemy: { rules: { piercing: 1 } } } },
    {
      who: 'Hunter',
      as: 'shot',
      enemy: { rules: { piercingCrits: 1 } },
      same: { enemy: { rules: { piercingCrits: false } } },
    },
    { who: 'Hunter', as: 'shot', places: false, enemy: { rules: { piercing: 1 } }, same: {} },
    { who: 'Fenrisian Wolf', as: 'shot', enemy: { rules: { piercing: 1 } }, same: {} },
  ],
  'Wolfteeth Necklaces': [
    {
      who: 'Hunter',
      as: ['shooting', 'fighting', 'retaliating'],
      own: { rules: { rending: true } },
      same: { own: { rules: { puritySeal: 'retained' } } },
    },
    { who: 'Fenrisian Wolf', as: 'fighting', same: {} },
  ],
  'Talismanic Trophies': [
    {
      who: 'Hunter',
      as: ['fighting', 'retaliating'],
      same: {
        own: {
          effects: [
            {
              name: 'One less',
              when: ['fighting', 'retaliating'],
              edit: { kind: 'damage', op: 'reduce', die: 'normal', amount: 1 },
              optional: true,
              uses: 1,
            },
          ],
        },
      },
    },
    { who: 'Hunter', as: 'fighting', places: false, same: {} },
    { who: 'Hunter', as: 'shot', same: {} },
    { who: 'Fenrisian Wolf', as: 'fighting', same: {} },
  ],
  'Cloaked by the Storm': [
    { as: 'shot', same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', places: false, same: {} },
  ],
  'Tempestuous Wrath': [
    { as: ['fighting', 'retaliating'], same: { own: { rules: { balanced: 1 } } } },
    { as: 'fighting', places: false, same: {} },
    { who: 'Hunter', as: 'shooting', same: {} },
  ],
  "Storm's Bite": [
    { as: 'fighting', same: { enemy: { attacks: 3 } } },
    { as: 'fighting', enemy: { attacks: 3 }, same: {} },
    { as: 'fighting', places: false, same: {} },
    { as: ['retaliating', 'shot'], same: {} },
  ],
  'Savage Fighters': [
    {
      as: 'retaliating',
      own: { attacks: 1, hit: 6, damage: [8, 8] },
      enemy: { attacks: 1, hit: 6, damage: [1, 1], rules: { brutal: true } },
      figures: { dealt: (5 / 36) * 8 + (2 + 1) },
    },
    { as: 'fighting', same: {} },
  ],
  'Acute Senses': [
    {
      who: 'Hunter',
      as: 'shooting',
      distance: 6,
      enemy: { rules: { obscured: true } },
      same: { enemy: { rules: { obscured: false } } },
    },
    { who: 'Hunter', as: 'shooting', distance: 7, enemy: { rules: { obscured: true } }, same: {} },
  ],
  'Touched by Lokyar': [
    { who: 'Hunter', as: 'fighting', same: { own: { rules: { relentless: true } } } },
    { who: 'Hunter', as: 'fighting', places: false, same: {} },
    { who: 'Hunter', as: ['retaliating', 'shooting'], same: {} },
    { who: 'Fenrisian Wolf', as: 'fighting', same: {} },
  ],
  'Transhuman Physiology': [
    { who: 'Hunter', as: 'shot', same: { own: { rules: { normsToCrits: 1 } } } },
    { who: 'Fenrisian Wolf', as: 'shot', same: {} },
  ],
  'Call the Storm': [
    { who: 'Hunter', as: 'shot', distance: 4, same: { own: { rules: { obscured: true } } } },
    { who: 'Hunter', as: 'shot', distance: 3, same: {} },
    { who: 'Hunter', as: 'shot', distance: 8, places: false, same: {} },
  ],
};
