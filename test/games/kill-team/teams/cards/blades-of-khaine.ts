export default {
  Shimmershield: [
    {
      who: 'Howling Banshee Warrior',
      as: 'shot',
      enemy: { rules: { piercing: 2 } },
      same: { enemy: { rules: { piercing: false } } },
    },
    {
      who: 'Howling Banshee Warrior',
      as: 'shot',
      enemy: { rules: { piercingCrits: 1 } },
      same: { enemy: { rules: { piercingCrits: false } } },
    },
    { who: 'Howling Banshee Warrior', as: 'shot', places: false, enemy: { rules: { piercing: 1 } }, same: {} },
  ],
  'Defence Tactics': [
    { as: ['shooting', 'fighting', 'retaliating'], same: { own: { rules: { balanced: 1 } } } },
    { as: 'shooting', places: false, same: {} },
    { who: 'Howling Banshee Warrior', as: 'shooting', same: {} },
  ],
  Mandiblasters: [
    {
      who: 'Striking Scorpion Warrior',
      as: 'fighting',
      own: { attacks: 1 },
      enemy: { woundsLeft: 2 },
      figures: { kill: 1, taken: 0 },
    },
    {
      who: 'Striking Scorpion Exarch',
      as: 'fighting',
      same: {
        own: { effects: [{ name: 'Restated', when: ['fighting'], edit: { kind: 'inflict', on: 'start', amount: 2 } }] },
      },
    },
    { who: 'Striking Scorpion Warrior', as: ['retaliating', 'shooting'], same: {} },
    { as: 'fighting', same: {} },
  ],
  'Banshee Mask': [
    { who: 'Howling Banshee Warrior', as: 'fighting', same: { enemy: { hit: 5 } } },
    { who: 'Howling Banshee Exarch', as: 'fighting', enemy: { woundsLeft: 5 }, same: {} },
    { who: 'Howling Banshee Warrior', as: ['retaliating', 'shot'], same: {} },
    { as: 'fighting', same: {} },
  ],
  'Vigilance of the Avenger': [
    { as: 'shooting', own: { weapon: 'Twin shuriken catapult' }, same: { own: { rules: { lethal: 5 } } } },
    { as: 'shooting', own: { weapon: 'Shuriken pistol' }, same: {} },
  ],
  'Unstinting, Immovable': [
    { as: 'shot', same: { own: { rules: { indomitus: 'retained' } } } },
    { who: 'Howling Banshee Warrior', as: 'shot', same: {} },
  ],
  'Raging Heat of the Dying Flame': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      own: { woundsLeft: 5 },
      same: { own: { rules: { ignoreInjury: true } } },
    },
    { who: 'Howling Banshee Warrior', as: 'shooting', own: { woundsLeft: 5 }, same: {} },
  ],
  'Rain of Tears': [
    {
      who: 'Howling Banshee Warrior',
      as: 'fighting',
      own: { woundsLeft: 7 },
      same: {
        own: { effects: [{ name: 'Restated', when: ['fighting'], edit: { kind: 'move', move: 'leave-after-crit' } }] },
      },
    },
    { who: 'Howling Banshee Warrior', as: 'retaliating', own: { woundsLeft: 7 }, same: {} },
    { as: 'fighting', own: { woundsLeft: 7 }, same: {} },
  ],
  'Scream-That-Steals': [
    { who: 'Howling Banshee Warrior', as: ['fighting', 'retaliating'], same: { own: { rules: { duelist: true } } } },
    { as: 'retaliating', same: {} },
  ],
  'Merciless Strikes': [
    { who: 'Striking Scorpion Warrior', as: 'fighting', same: { own: { rules: { shock: true } } } },
    { who: 'Striking Scorpion Warrior', as: 'retaliating', same: {} },
    { as: 'fighting', same: {} },
  ],
  'Rune of Shielding': [
    { as: ['shot', 'fighting', 'retaliating'], same: { own: { rules: { justAScratchNormals: true } } } },
  ],
  'Wraithbone Talisman': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      own: { rules: { rending: true } },
      same: { own: { rules: { puritySeal: 'retained' } } },
    },
    { as: 'shot', same: {} },
  ],
  Forewarned: [
    { as: 'shot', own: { facts: { status: 'ready' } }, same: { own: { rules: { ceaseless: true } } } },
    { as: 'shot', own: { facts: { status: 'expended' } }, same: {} },
  ],
  "Khaine's Vengeance": [
    { as: 'shooting', enemy: { facts: { status: 'expended' } }, same: { own: { rules: { ceaseless: true } } } },
    { as: 'shooting', enemy: { facts: { status: 'ready' } }, same: {} },
    { as: 'fighting', enemy: { facts: { status: 'expended' } }, same: {} },
  ],
  'Ruthless Poise': [
    { as: 'fighting', enemy: { facts: { status: 'ready' } }, same: { own: { rules: { ceaseless: true } } } },
    { as: 'fighting', enemy: { facts: { status: 'expended' } }, same: {} },
    { as: ['shooting', 'retaliating'], enemy: { facts: { status: 'ready' } }, same: {} },
  ],
  Contempt: [
    {
      as: ['shot', 'retaliating'],
      enemy: { rules: { relentless: true } },
      same: { enemy: { rules: { relentless: false } } },
    },
    { as: ['shooting', 'fighting'], enemy: { rules: { balanced: 1 } }, same: {} },
  ],
};
