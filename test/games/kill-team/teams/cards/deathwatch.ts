export default {
  'Devastating 1': [
    { as: 'shooting', same: { own: { rules: { devastating: 1 } } } },
    { as: 'shooting', own: { weapon: 'Melta bomb' }, same: {} },
    { as: 'fighting', same: {} },
  ],
  'Lethal 5+': [
    { as: 'shooting', same: { own: { rules: { lethal: 5 } } } },
    { as: 'shooting', own: { weapon: 'Krak grenade' }, same: {} },
    { as: 'shooting', own: { weapon: 'Auxiliary grenade launcher (krak)' }, same: { own: { rules: { lethal: 5 } } } },
    { as: 'fighting', same: {} },
  ],
  'Piercing Crits 1': [
    { as: 'shooting', same: { own: { rules: { piercingCrits: 1 } } } },
    { as: 'shooting', own: { weapon: 'Frag grenade' }, same: {} },
    { as: 'shooting', own: { weapon: 'Frag cannon (shell)' }, same: { own: { rules: { piercingCrits: 1 } } } },
  ],
  Saturate: [
    { as: 'shooting', enemy: { rules: { cover: 1 } }, same: { own: { rules: { saturate: true } } } },
    { as: 'shooting', own: { weapon: 'Melta bomb' }, enemy: { rules: { cover: 1 } }, same: {} },
  ],
  Severe: [
    { as: 'shooting', same: { own: { rules: { severe: true } } } },
    { as: 'shooting', own: { weapon: 'Melta bomb' }, same: {} },
    { as: 'fighting', same: {} },
  ],
  'Digital Weapons': [
    {
      as: 'fighting',
      same: {
        own: { effects: [{ name: 'Restated', when: ['fighting'], edit: { kind: 'inflict', on: 'start', amount: 1 } }] },
      },
    },
    { as: 'fighting', enemy: { woundsLeft: 1 }, figures: { kill: 1, taken: 0 } },
    { as: ['retaliating', 'shooting'], same: {} },
  ],
  'Storm Shield': [
    {
      who: 'Aegis Veteran',
      as: 'shot',
      enemy: { rules: { piercing: 2 } },
      same: { enemy: { rules: { piercing: 1 } } },
    },
    {
      who: 'Aegis Veteran',
      as: 'shot',
      enemy: { rules: { piercingCrits: 1 } },
      same: { enemy: { rules: { piercingCrits: false } } },
    },
    { as: 'shot', enemy: { rules: { piercing: 1 } }, same: {} },
  ],
  'Adaptive Swordsmanship': [
    {
      who: 'Blademaster Veteran',
      as: 'fighting',
      own: { weapon: 'Xenophase blade' },
      enemy: {
        effects: [
          { name: 'A curse', when: ['retaliating'], edit: { kind: 'stat', whose: 'enemy', stat: 'hit', by: -1 } },
        ],
      },
      same: {
        own: { effects: [{ name: 'An early block', when: ['fighting'], edit: { kind: 'move', move: 'early-block' } }] },
        enemy: { effects: [] },
      },
    },
    { who: 'Blademaster Veteran', as: ['fighting', 'retaliating'], same: { own: { rules: { duelist: true } } } },
    {
      who: 'Blademaster Veteran',
      as: ['fighting', 'retaliating'],
      own: { weapon: 'Xenophase blade (duel)', hit: 3, woundsLeft: 5 },
      same: { own: { rules: { duelist: true, ignoreInjury: true } } },
    },
    {
      who: 'Blademaster Veteran',
      as: 'fighting',
      own: { weapon: 'Xenophase blade (duel)', hit: 3 },
      enemy: {
        effects: [
          { name: 'Worse Hit', when: ['retaliating'], edit: { kind: 'stat', whose: 'enemy', stat: 'hit', by: -1 } },
        ],
      },
      same: { own: { rules: { duelist: true } }, enemy: { effects: [] } },
    },
    { who: 'Blademaster Veteran', as: 'shooting', own: { woundsLeft: 5 }, same: {} },
  ],
  'Aggressive Force': [
    { who: 'Demolisher Veteran', as: ['fighting', 'retaliating'], same: { enemy: { damage: [3, 4] } } },
    { who: 'Demolisher Veteran', as: 'fighting', enemy: { damage: [2, 3] }, same: { enemy: { damage: [2, 2] } } },
    {
      who: 'Demolisher Veteran',
      as: 'fighting',
      also: ['The Shield That Slays'],
      enemy: { damage: [5, 6] },
      same: { enemy: { damage: [4, 5] } },
    },
    { who: 'Demolisher Veteran', as: 'shot', same: {} },
  ],
  'Brutal Assault': [
    {
      who: 'Demolisher Veteran',
      as: 'fighting',
      own: { weapon: 'Heavy thunder hammer', facts: { movement: 'moved' } },
      same: { own: { rules: { brutal: true } } },
    },
    {
      who: 'Demolisher Veteran',
      as: 'fighting',
      own: { weapon: 'Heavy thunder hammer', facts: { movement: 'charged' } },
      same: { own: { rules: { brutal: true, ceaseless: true } } },
    },
    {
      who: 'Demolisher Veteran',
      as: 'retaliating',
      own: { weapon: 'Heavy thunder hammer', facts: { movement: 'charged' } },
      same: {},
    },
    { who: 'Demolisher Veteran', as: 'shooting', own: { facts: { movement: 'charged' } }, same: {} },
  ],
  'Clandestine Headtaker': [
    {
      who: 'Headtaker Veteran',
      as: 'fighting',
      same: {
        own: {
          effects: [
            { name: 'Restated', when: ['fighting'], edit: { kind: 'move', move: 'strike-after-strike' }, uses: 1 },
          ],
        },
      },
    },
    { who: 'Headtaker Veteran', as: 'fighting', places: false, same: {} },
    { who: 'Headtaker Veteran', as: 'retaliating', same: {} },
  ],
  'Mission Tactics: Engage': [
    { as: ['shooting', 'fighting'], enemy: { facts: { order: 'engage' } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shooting', enemy: { facts: { order: 'conceal' } }, same: {} },
    { as: 'retaliating', enemy: { facts: { order: 'engage' } }, same: {} },
  ],
  'Mission Tactics: Conceal': [
    { as: ['shooting', 'fighting'], enemy: { facts: { order: 'conceal' } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shooting', enemy: { facts: { order: 'engage' } }, same: {} },
  ],
  'The Long Vigil': [
    { as: 'shot', same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', places: false, same: {} },
  ],
  'The Shield That Slays': [
    { as: ['shot', 'fighting', 'retaliating'], same: { enemy: { damage: [3, 5] } } },
    { as: 'shot', enemy: { damage: [3, 5] }, same: {} },
    { as: 'shot', places: false, same: {} },
    { who: 'Demolisher Veteran', as: 'shot', also: ['Aggressive Force'], same: { enemy: { damage: [3, 5] } } },
  ],
  'And They Shall Know No Fear': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      own: { woundsLeft: 5 },
      same: { own: { rules: { ignoreInjury: true } } },
    },
  ],
  'Suffer Not The Alien': [
    { as: ['shooting', 'fighting'], enemy: { keywords: ['ORK'] }, same: { own: { rules: { relentless: true } } } },
    { as: 'retaliating', enemy: { keywords: ['ORK'] }, same: {} },
    { as: 'shooting', enemy: { keywords: ['CHAOS'] }, same: {} },
    { as: 'shooting', enemy: { keywords: ['IMPERIUM'] }, same: {} },
  ],
  'Advanced Auspex Scan': [
    { as: 'shooting', enemy: { rules: { cover: 1 } }, same: { own: { rules: { saturate: true } } } },
    { as: 'shooting', enemy: { rules: { obscured: true } }, same: { enemy: { rules: { obscured: false } } } },
  ],
  'Transhuman Physiology': [
    { as: 'shot', same: { own: { rules: { normsToCrits: 1 } } } },
    { as: 'shot', own: { rules: { cover: 1 } }, same: { own: { rules: { normsToCrits: 1 } } } },
    { as: ['shooting', 'fighting', 'retaliating'], same: {} },
  ],
};
