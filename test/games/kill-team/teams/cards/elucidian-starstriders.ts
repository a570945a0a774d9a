export default {
  'Disruption Field': [
    { as: 'shot', enemy: { rules: { piercing: 2 } }, same: { enemy: { rules: { piercing: false } } } },
    { as: 'shot', enemy: { rules: { piercingCrits: 1 } }, same: { enemy: { rules: { piercingCrits: false } } } },
    { who: 'Canid', as: 'shot', enemy: { rules: { piercing: 1 } }, same: {} },
  ],
  'Digital Lasers': [
    {
      as: 'fighting',
      same: {
        own: { effects: [{ name: 'Restated', when: ['fighting'], edit: { kind: 'inflict', on: 'start', amount: 1 } }] },
      },
    },
    { as: ['retaliating', 'shooting'], same: {} },
    { who: 'Canid', as: 'fighting', same: {} },
  ],
  Merciless: [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      enemy: { woundsLeft: 11 },
      same: { own: { rules: { balanced: 1 } } },
    },
    {
      as: 'shooting',
      own: { rules: { balanced: 1 } },
      enemy: { woundsLeft: 11 },
      same: { own: { rules: { balanced: false, ceaseless: true } } },
    },
    {
      as: 'shooting',
      also: ['Lethal Proximity'],
      distance: 6,
      enemy: { woundsLeft: 11 },
      same: { own: { rules: { ceaseless: true } } },
    },
    { as: 'shooting', same: {} },
    { who: 'Canid', as: 'fighting', enemy: { woundsLeft: 11 }, same: {} },
  ],
  'Rapid Reflexes': [
    {
      who: 'Death Cult Executioner',
      as: 'shot',
      enemy: { rules: { piercing: 2 } },
      same: { enemy: { rules: { piercing: false } } },
    },
    {
      who: 'Death Cult Executioner',
      as: 'shot',
      enemy: { rules: { piercingCrits: 1 } },
      same: { enemy: { rules: { piercingCrits: false } } },
    },
    { as: 'shot', enemy: { rules: { piercing: 1 } }, same: {} },
  ],
  'Bladed Stance': [
    { who: 'Death Cult Executioner', as: ['fighting', 'retaliating'], same: { own: { rules: { duelist: true } } } },
    { as: 'retaliating', same: {} },
  ],
  Zealot: [
    {
      who: 'Death Cult Executioner',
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
    { as: 'fighting', own: { wounds: 4 }, same: {} },
  ],
  'Voltagheist Array': [
    { as: 'shot', same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', places: false, same: {} },
    { who: 'Lectro-maester', as: 'shot', same: { own: { rules: { balanced: 1 } } } },
  ],
  'Calibrate Voltagheist': [
    {
      who: 'Lectro-maester',
      as: 'shooting',
      own: { weapon: 'Voltaic pistol' },
      same: { own: { rules: { lethal: 4 } } },
    },
    { who: 'Lectro-maester', as: ['shooting', 'fighting'], same: {} },
  ],
  'Medic!': [
    {
      who: 'Canid',
      as: 'shot',
      own: { wounds: 4, dice: 0 },
      enemy: { attacks: 1 },
      figures: { kill: 0, dealt: (3 / 6) * 3 },
    },
    { who: 'Canid', as: 'shot', places: false, own: { wounds: 4 }, same: {} },
    { who: 'Canid', as: 'retaliating', own: { wounds: 4 }, same: {} },
    { who: 'Rejuvenat Adept', as: 'shot', own: { wounds: 4 }, same: {} },
  ],
  'Privateer Support Assets': [
    {
      as: 'shooting',
      places: false,
      own: { weapon: 'Guided shell' },
      enemy: { rules: { cover: 1 } },
      same: { enemy: { rules: { cover: false } } },
    },
    { who: 'Voidmaster', as: 'shooting', own: { weapon: 'Plasma battery' }, same: { enemy: { rules: { cover: 1 } } } },
    { as: 'shooting', own: { weapon: 'Macrocannon', rules: { saturate: true } }, same: {} },
    { as: 'shooting', places: false, enemy: { rules: { cover: 1 } }, same: {} },
  ],
  'Normaliser Helm': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      own: { woundsLeft: 5 },
      same: { own: { rules: { ignoreInjury: true } } },
    },
    { as: 'shooting', places: false, own: { woundsLeft: 5 }, same: {} },
  ],
  Disciplinarian: [
    { who: 'Voidsman with lasgun', as: 'shooting', same: { own: { rules: { balanced: 1 } } } },
    {
      who: 'Voidsman with rotor cannon',
      as: 'shooting',
      also: ['Lethal Proximity'],
      distance: 6,
      same: { own: { rules: { ceaseless: true } } },
    },
    { who: 'Voidsman with lasgun', as: 'shooting', own: { weapon: 'Macrocannon' }, same: {} },
    { who: 'Voidsman with lasgun', as: 'fighting', same: {} },
    { who: 'Voidmaster', as: 'shooting', same: {} },
    { as: 'shooting', same: {} },
  ],
  Hardy: [
    {
      who: 'Voidmaster',
      as: ['shot', 'fighting', 'retaliating'],
      same: { own: { rules: { justAScratchNormals: true } } },
    },
    { as: 'shot', same: {} },
  ],
  'Armoured Undersuit': [
    { who: 'Voidmaster', as: 'shot', own: { save: 5, dice: 1 }, same: { own: { save: 4 } } },
    {
      who: 'Voidmaster',
      as: 'shot',
      own: { save: 5 },
      same: {
        own: {
          effects: [
            {
              name: 'Restated',
              when: ['shot'],
              edit: { kind: 'dice', wording: 'retain', from: 'fail', to: 'normal', face: 4 },
              uses: 1,
              optional: true,
            },
          ],
        },
      },
    },
    { who: 'Voidmaster', as: 'shot', own: { save: 6 }, same: {} },
    { who: 'Canid', as: 'shot', own: { save: 5 }, same: {} },
  ],
  'Hot Shot Capacitor Packs': [
    {
      who: 'Voidsman with lasgun',
      as: 'shooting',
      own: { weapon: 'Lasgun' },
      same: { own: { damage: [5, 6], rules: { hot: true, piercingCrits: 1 } } },
    },
    {
      who: 'Voidmaster',
      as: 'shooting',
      own: { weapon: 'Relic laspistol' },
      same: { own: { damage: [5, 6], rules: { hot: true, piercingCrits: 1 } } },
    },
    { as: 'shooting', own: { weapon: 'Heirloom relic pistol' }, same: {} },
  ],
  'Improved Coordinates Uplink': [
    {
      as: 'shooting',
      own: { weapon: 'Guided shell' },
      enemy: { rules: { cover: 1 } },
      same: { own: { rules: { saturate: true } } },
    },
    {
      as: 'shooting',
      own: { weapon: 'Archeotech beam' },
      enemy: { rules: { obscured: true } },
      same: { enemy: { rules: { obscured: false } } },
    },
    { as: 'shooting', enemy: { rules: { cover: 1 } }, same: {} },
    { as: 'shooting', places: false, own: { weapon: 'Guided shell' }, enemy: { rules: { cover: 1 } }, same: {} },
  ],
  'Lethal Proximity': [
    { as: 'shooting', distance: 6, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shooting', distance: 7, same: {} },
    { as: 'shooting', distance: 6, own: { weapon: 'Plasma battery' }, same: {} },
    { as: 'fighting', same: {} },
  ],
  'Stake Claim': [
    { as: ['shooting', 'fighting', 'retaliating'], same: { own: { rules: { mysticScry: true } } } },
    { as: 'shooting', places: false, same: {} },
    { as: 'shot', same: {} },
  ],
  'Undaunted Explorers': [
    {
      as: 'shot',
      own: { dice: 0 },
      enemy: { attacks: 1, damage: [3, 7] },
      figures: { dealt: (2 / 6) * 2 + (1 / 6) * 4 },
    },
    { as: 'shot', enemy: { damage: [1, 2] }, same: {} },
    { as: ['fighting', 'retaliating'], same: { own: { rules: { firstStrikeHalved: true } } } },
    {
      as: 'shot',
      own: { dice: 0 },
      enemy: { attacks: 2, damage: [4, 4] },
      figures: { dealt: (2 / 4) * 2 + (1 / 4) * (2 + 4) },
    },
  ],
  'Combined Arms': [
    { as: 'shooting', same: { own: { rules: { relentless: true } } } },
    { as: 'shooting', own: { weapon: 'Cluster bomb' }, same: {} },
    { as: 'fighting', same: {} },
  ],
};
