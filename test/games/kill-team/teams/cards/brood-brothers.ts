export default {
  Crossfire: [
    { as: ['shooting', 'fighting', 'retaliating'], enemy: { tokens: 2 }, same: { own: { rules: { balanced: 2 } } } },
    {
      as: 'shooting',
      own: { rules: { balanced: 1 } },
      enemy: { tokens: 1 },
      same: { own: { rules: { balanced: 2 } } },
    },
    { as: 'shooting', same: {} },
    { as: 'shot', enemy: { tokens: 2 }, same: {} },
  ],
  Devoted: [
    {
      who: 'Brood Brother Agitator',
      as: ['fighting', 'retaliating'],
      same: { own: { rules: { justAScratchNormals: true } } },
    },
    { who: 'Brood Brother Agitator', as: 'shot', same: {} },
    { as: 'fighting', same: {} },
  ],
  'Psiren Caster': [
    { as: ['shooting', 'fighting', 'retaliating'], same: { own: { rules: { balanced: 1 } } } },
    { as: 'shooting', own: { rules: { balanced: 1 } }, same: { own: { rules: { balanced: 2 } } } },
    { as: 'shooting', places: false, same: {} },
    { as: 'shot', same: {} },
  ],
  Counterattack: [
    {
      who: 'Brood Brother Knife Fighter',
      as: ['fighting', 'retaliating'],
      same: {
        own: {
          effects: [
            {
              name: 'Restated',
              when: ['fighting', 'retaliating'],
              edit: { kind: 'inflict', on: 'enemy-normal', amount: 1 },
            },
          ],
        },
      },
    },
    { as: 'fighting', same: {} },
  ],
  Grenadier: [
    { who: 'Brood Brother Sapper', as: 'shooting', own: { weapon: 'Frag grenade' }, same: { own: { hit: 3 } } },
    { who: 'Brood Brother Sapper', as: 'shooting', own: { weapon: 'Krak grenade' }, same: { own: { hit: 3 } } },
    { who: 'Brood Brother Sapper', as: 'shooting', same: {} },
    { who: 'Brood Brother Sapper', as: 'shooting', own: { weapon: 'Demolition charge' }, same: {} },
  ],
  Resilient: [
    { who: 'Brood Brother Veteran', as: ['shot', 'fighting', 'retaliating'], same: { enemy: { damage: [3, 5] } } },
    { who: 'Brood Brother Veteran', as: 'shot', enemy: { damage: [2, 5] }, same: {} },
    { as: 'shot', same: {} },
  ],
  'Spiritual Leader: ignore Piercing': [
    { as: 'shot', enemy: { rules: { piercing: 2 } }, same: { enemy: { rules: { piercing: false } } } },
    { as: 'shot', enemy: { rules: { piercingCrits: 1 } }, same: { enemy: { rules: { piercingCrits: false } } } },
  ],
  'Spiritual Leader: ignore injury': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      own: { woundsLeft: 5 },
      same: { own: { rules: { ignoreInjury: true } } },
    },
  ],
  'Medic!': [
    {
      who: 'Primus',
      as: 'shot',
      own: { wounds: 4, dice: 0 },
      enemy: { attacks: 1 },
      figures: { kill: 0, dealt: (3 / 6) * 3 },
    },
    { who: 'Primus', as: 'shot', places: false, own: { wounds: 4 }, same: {} },
    { who: 'Primus', as: 'retaliating', own: { wounds: 4 }, same: {} },
    { who: 'Brood Brother Medic', as: 'shot', own: { wounds: 4 }, same: {} },
    { who: 'Patriarch', as: 'shot', own: { wounds: 4 }, same: {} },
  ],
  'Alpha Predator': [
    {
      who: 'Patriarch',
      as: 'shot',
      enemy: { rules: { piercing: 2 } },
      same: { enemy: { rules: { piercing: false } } },
    },
    {
      who: 'Patriarch',
      as: 'shot',
      enemy: { rules: { piercingCrits: 1 } },
      same: { enemy: { rules: { piercingCrits: false } } },
    },
    { as: 'shot', enemy: { rules: { piercing: 1 } }, same: {} },
  ],
  'Cult Talisman': [
    { as: 'shot', same: { own: { rules: { normsToCrits: 1 } } } },
    { as: 'shot', own: { rules: { cover: 1 } }, same: { own: { rules: { normsToCrits: 1 } } } },
    { as: ['shooting', 'fighting', 'retaliating'], same: {} },
    { who: 'Patriarch', as: 'shot', same: {} },
  ],
  Embedded: [
    { as: 'shot', own: { rules: { cover: 1 } }, same: { own: { rules: { cover: 2 } } } },
    { as: 'shot', same: {} },
    { as: 'shot', places: false, own: { rules: { cover: 1 } }, same: {} },
    { as: 'shot', own: { rules: { cover: 1 } }, enemy: { rules: { saturate: true } }, same: {} },
  ],
  Uprising: [
    { as: ['shooting', 'fighting'], same: { own: { rules: { balanced: 1 } } } },
    { as: 'shooting', places: false, same: {} },
    { as: 'retaliating', same: {} },
  ],
  Idolisation: [
    {
      who: 'Brood Brother Trooper',
      as: ['shooting', 'fighting', 'retaliating'],
      same: { own: { rules: { mysticScry: true } } },
    },
    { who: 'Brood Brother Trooper', as: 'shooting', places: false, same: {} },
    { as: 'shooting', same: {} },
    { who: 'Primus', as: 'shooting', same: {} },
  ],
};
