export default {
  'War Gong': [
    { as: ['shot', 'fighting', 'retaliating'], same: { enemy: { damage: [4, 4] } } },
    { as: 'shot', enemy: { damage: [5, 3] }, same: {} },
    { as: 'shot', places: false, same: {} },
  ],
  'Blade Whirl': [
    { who: 'Fluxbray', as: ['fighting', 'retaliating'], places: false, same: { own: { rules: { duelist: true } } } },
    { who: 'Fluxbray', as: 'retaliating', own: { tokens: 1 }, same: {} },
    { as: 'retaliating', same: {} },
  ],
  'Whip Control': [
    { as: ['fighting', 'retaliating'], same: { enemy: { attacks: 3 } } },
    { as: 'fighting', enemy: { attacks: 1 }, same: {} },
    { as: 'fighting', places: false, same: {} },
    { as: 'shot', same: {} },
  ],
  'Toxic Blessings': [
    {
      who: 'Toxhorn',
      as: ['fighting', 'retaliating'],
      enemy: { damage: [2, 5], rules: { shock: true } },
      same: { enemy: { rules: { shock: false } } },
    },
    {
      who: 'Toxhorn',
      as: 'shot',
      own: { dice: 0 },
      enemy: { attacks: 1 },
      figures: { dealt: (2 / 6) * (4 - 2 / 6) + (1 / 6) * 5 },
    },
    {
      who: 'Toxhorn',
      as: 'retaliating',
      same: {
        own: {
          effects: [
            {
              name: 'Restated',
              when: ['retaliating'],
              edit: { kind: 'damage', op: 'reduce', die: 'normal', amount: 1, from: 3, roll: 5 },
            },
          ],
        },
      },
    },
    { as: 'shot', same: {} },
  ],
  'Gong Knell': [
    {
      who: 'Deathknell',
      as: 'shot',
      enemy: { rules: { piercing: 2 } },
      same: { own: { save: 3 }, enemy: { rules: { piercing: false } } },
    },
    {
      who: 'Deathknell',
      as: 'shot',
      enemy: { rules: { piercingCrits: 1 } },
      same: { own: { save: 3 }, enemy: { rules: { piercingCrits: false } } },
    },
    { as: 'shot', same: {} },
  ],
  'Chaos Sigil': [
    { as: 'shot', enemy: { rules: { piercing: 2 } }, same: { enemy: { rules: { piercing: 1 } } } },
    { as: 'shot', enemy: { rules: { piercingCrits: 1 } }, same: { enemy: { rules: { piercingCrits: false } } } },
  ],
  Ambush: [
    { as: 'fighting', same: { own: { rules: { normsToCrits: 1 } } } },
    { as: 'fighting', places: false, same: {} },
    { as: ['shooting', 'retaliating'], same: {} },
  ],
  'Pelting Firepower': [
    {
      as: 'shooting',
      places: { 'shooting a target a friend has shot': true },
      same: { own: { rules: { ceaseless: true } } },
    },
    { as: 'shooting', same: { own: { rules: { relentless: true } } } },
    { as: 'shooting', places: false, same: {} },
    { as: 'fighting', same: {} },
  ],
  'Warrior Frenzy': [
    {
      who: 'Warrior with cleaver',
      as: ['shooting', 'fighting', 'retaliating'],
      own: { tokens: 1, woundsLeft: 5 },
      same: { own: { rules: { ignoreInjury: true } } },
    },
    { who: 'Warrior with cleaver', as: 'fighting', own: { woundsLeft: 5 }, same: {} },
    { as: 'fighting', own: { tokens: 1, woundsLeft: 5 }, same: {} },
  ],
  'Reckless Determination': [
    { as: 'shot', own: { facts: { status: 'expended' } }, same: { own: { rules: { cover: 1 } } } },
    { as: 'shot', own: { facts: { status: 'expended' }, rules: { cover: 1 } }, same: {} },
    {
      as: 'shot',
      own: { facts: { status: 'expended' }, rules: { cover: 1 } },
      enemy: { rules: { saturate: true } },
      same: { enemy: { rules: { saturate: false } } },
    },
    { as: 'shot', own: { facts: { status: 'ready' } }, same: {} },
  ],
  'Animalistic Fury': [
    { as: ['fighting', 'retaliating'], own: { attacks: 1 }, same: { own: { damage: [4, 6] } } },
    {
      as: 'fighting',
      same: {
        own: {
          effects: [
            {
              name: 'Restated',
              when: ['fighting'],
              edit: { kind: 'damage', op: 'add', die: 'crit', amount: 1 },
              uses: 1,
              optional: true,
            },
          ],
        },
      },
    },
    { as: 'shooting', same: {} },
  ],
};
