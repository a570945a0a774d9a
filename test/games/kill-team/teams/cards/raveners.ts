export default {
  'Neuropredatory Crest': [
    {
      as: ['shot', 'shooting', 'fighting', 'retaliating'],
      distance: 3,
      places: false,
      enemy: { rules: { balanced: 1 } },
      same: { enemy: { rules: { balanced: false } } },
    },
    { as: 'shot', distance: 4, places: false, enemy: { rules: { balanced: 1 } }, same: {} },
    {
      who: 'Warrior',
      as: 'fighting',
      enemy: { rules: { balanced: 1 } },
      same: { enemy: { rules: { balanced: false } } },
    },
    { who: 'Warrior', as: 'fighting', places: false, enemy: { rules: { balanced: 1 } }, same: {} },
  ],
  'Distend Dorsal Sac': [
    {
      who: 'Venomspitter',
      as: 'shooting',
      own: { weapon: 'Venom bolt (blast)' },
      same: { own: { attacks: 5, rules: { lethal: 5 } } },
    },
    { who: 'Venomspitter', as: ['shooting', 'fighting'], same: {} },
  ],
  'Reinforced Carapace': [
    { who: 'Wrecker', as: ['shot', 'fighting', 'retaliating'], same: { enemy: { damage: [3, 4] } } },
    { who: 'Wrecker', as: 'shot', enemy: { damage: [3, 6] }, same: { enemy: { damage: [3, 5] } } },
    { as: 'shot', same: {} },
  ],
  'Chromatospore Camouflage': [
    { as: 'shot', own: { rules: { cover: 1 } }, same: { own: { rules: { cover: 2 } } } },
    { as: 'shot', own: { rules: { cover: 1, vantageCover: true } }, same: {} },
    { as: 'shot', own: { rules: { cover: 1 } }, enemy: { rules: { saturate: true } }, same: {} },
    { as: 'shot', same: {} },
  ],
  'Acid Blood': [
    {
      as: ['fighting', 'retaliating'],
      same: {
        own: {
          effects: [
            {
              name: 'Splash',
              when: ['fighting', 'retaliating'],
              edit: { kind: 'inflict', on: 'hurt', amount: 1, roll: 5 },
            },
          ],
        },
      },
    },
    { as: 'shot', same: {} },
  ],
  'Tunnel Lurkers': [
    { as: 'shot', distance: 3, same: { own: { rules: { cover: 1 } } } },
    { as: 'shot', distance: 3, also: ['Chromatospore Camouflage'], same: { own: { rules: { cover: 2 } } } },
    { as: 'shot', distance: 3, own: { rules: { cover: 1 } }, same: {} },
    { as: 'shot', distance: 2, same: {} },
    { as: 'shot', distance: 8, places: false, same: {} },
  ],
  'Whipcord Emergence': [
    {
      as: 'shot',
      places: { 'fresh from a Burrow this turning point': true },
      same: { own: { rules: { balanced: 1 } } },
    },
    { as: 'shot', same: { own: { rules: { relentless: true } } } },
    { as: 'shot', places: false, same: {} },
    { as: 'retaliating', same: {} },
  ],
  'Death From Below': [
    { as: 'fighting', places: { 'on your Tunnel': true }, same: { own: { rules: { ceaseless: true } } } },
    { as: 'fighting', same: { own: { rules: { balanced: 1, ceaseless: true } } } },
    { as: 'fighting', places: false, same: {} },
    { as: ['retaliating', 'shooting'], same: {} },
  ],
  'Subterranean Horror': [
    { as: 'retaliating', same: { own: { rules: { resolvesFirst: true } } } },
    { as: 'retaliating', places: false, same: {} },
  ],
  'Instinctive Behaviour': [
    {
      who: 'Warrior',
      as: ['shooting', 'fighting', 'retaliating'],
      places: false,
      enemy: { woundsLeft: 11 },
      same: { own: { rules: { lethal: 5 } } },
    },
    { who: 'Warrior', as: 'shooting', same: { own: { rules: { lethal: 5 } } } },
    { who: 'Warrior', as: 'fighting', places: false, same: {} },
    { as: 'fighting', enemy: { woundsLeft: 11 }, same: {} },
  ],
  'Death Frenzy': [
    { as: 'shot', own: { woundsLeft: 1, dice: 0 }, enemy: { attacks: 1 }, distance: 1, figures: { taken: 2 / 2 } },
    { as: 'shot', own: { woundsLeft: 1, dice: 0 }, enemy: { attacks: 1 }, distance: 2, same: {} },
    {
      who: 'Venomspitter',
      as: 'shot',
      own: { woundsLeft: 1, dice: 0 },
      enemy: { attacks: 1 },
      distance: 1,
      figures: { taken: 4 / 2 },
    },
  ],
};
