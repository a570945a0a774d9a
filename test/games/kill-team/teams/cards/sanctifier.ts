export default {
  'Purity Seals': [
    {
      as: ['shooting', 'fighting'],
      own: { rules: { rending: true } },
      same: { own: { rules: { puritySeal: 'retained' } } },
    },
    { as: ['retaliating', 'shot'], same: {} },
  ],
  'Imperial Cult Symbols': [
    {
      who: 'Reliquant',
      as: 'shot',
      own: { dice: 0 },
      enemy: { attacks: 2, hit: 6 },
      figures: { dealt: (2 / 6) * 5 - 11 / 36 },
    },
    { who: 'Reliquant', as: 'shot', places: false, same: {} },
    { who: 'Reliquant', as: 'retaliating', same: {} },
  ],
  'Ministorum Sermon': [
    { who: 'Reliquant', as: ['shot', 'fighting', 'retaliating'], same: { enemy: { damage: [3, 4] } } },
    { who: 'Reliquant', as: 'shot', enemy: { damage: [3, 6] }, same: { enemy: { damage: [3, 5] } } },
    { who: 'Confessor', as: 'shot', places: false, same: { enemy: { damage: [3, 4] } } },
    { who: 'Reliquant', as: 'shot', places: false, same: {} },
  ],
  'Bladed Stance': [
    { who: 'Death Cult Assassin', as: ['fighting', 'retaliating'], same: { own: { rules: { duelist: true } } } },
    { as: 'retaliating', same: {} },
  ],
  'Schola Progenium Disciplinarian': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      own: { woundsLeft: 5 },
      same: { own: { rules: { ignoreInjury: true } } },
    },
    {
      who: 'Drill Abbot',
      as: 'fighting',
      places: false,
      own: { woundsLeft: 5 },
      same: { own: { rules: { ignoreInjury: true } } },
    },
    { as: 'fighting', places: false, own: { woundsLeft: 5 }, same: {} },
  ],
  Miracle: [
    { who: 'Miraculist', as: 'shot', own: { dice: 0, woundsLeft: 3 }, enemy: { attacks: 1 }, figures: { kill: 0 } },
    { who: 'Miraculist', as: ['fighting', 'retaliating'], figures: { death: 0 } },
    { as: 'shot', same: {} },
  ],
  'Spread the Word of the God-Emperor': [
    { who: 'Missionary', as: ['shooting', 'fighting', 'retaliating'], same: { own: { rules: { severe: true } } } },
    { who: 'Missionary with flamer', as: 'shooting', same: { own: { rules: { severe: true } } } },
    { who: 'Missionary', as: 'shooting', places: false, same: {} },
    { as: 'fighting', same: {} },
  ],
  'Fanatical Retribution': [
    {
      who: 'Persecutor',
      as: ['fighting', 'retaliating'],
      own: { wounds: 6 },
      same: {
        own: {
          effects: [
            { name: 'Last blow', when: ['fighting', 'retaliating'], edit: { kind: 'move', move: 'strike-on-death' } },
          ],
        },
      },
    },
    { as: 'retaliating', own: { wounds: 6 }, same: {} },
  ],
  'Conversion Field': [
    { as: 'shot', distance: 9, same: { own: { save: 3 } } },
    { as: 'shot', distance: 9, places: false, same: {} },
    { who: 'Salvationist', as: 'shot', distance: 7, places: false, same: { own: { save: 3 } } },
    { who: 'Salvationist', as: 'shot', distance: 6, same: {} },
  ],
  'Fervent Brawl': [
    { who: 'Reliquant', as: ['fighting', 'retaliating'], same: { own: { rules: { ceaseless: true } } } },
    { who: 'Reliquant', as: 'fighting', places: false, same: {} },
    { who: 'Reliquant', as: 'shooting', same: {} },
  ],
  'The Emperor Protects': [
    { who: 'Reliquant', as: 'shot', same: { own: { rules: { ceaseless: true } } } },
    { who: 'Reliquant', as: 'shot', places: false, same: {} },
  ],
  'Zealous Persecution': [
    { as: 'fighting', own: { facts: { movement: 'charged' } }, same: { own: { rules: { lethal: 5 } } } },
    { as: 'fighting', own: { facts: { movement: 'moved' } }, same: {} },
    { as: ['retaliating', 'shooting'], own: { facts: { movement: 'charged' } }, same: {} },
  ],
  'Ardent Eradication': [
    { who: 'Reliquant', as: ['shooting', 'fighting'], same: { own: { rules: { relentless: true } } } },
    { who: 'Reliquant', as: 'shooting', places: false, same: {} },
    { as: 'retaliating', same: {} },
  ],
  Rosarius: [{ as: ['shot', 'fighting', 'retaliating'], same: { own: { rules: { justAScratchNormals: true } } } }],
};
