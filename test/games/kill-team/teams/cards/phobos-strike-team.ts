export default {
  'Detonate (close quarters)': [
    {
      who: 'Infiltrator Saboteur',
      as: 'shooting',
      own: { weapon: 'Remote detonator' },
      same: { own: { rules: { lethal: 5 } } },
    },
    { who: 'Infiltrator Saboteur', as: 'shooting', own: { weapon: 'Remote detonator' }, places: false, same: {} },
    { who: 'Infiltrator Saboteur', as: 'shooting', same: {} },
  ],
  'Medic!': [
    { as: 'shot', figures: { kill: 0 } },
    { as: 'shot', places: false, same: {} },
    { as: 'retaliating', same: {} },
    { who: 'Infiltrator Helix Adept', as: 'shot', same: {} },
  ],
  'Multi-Spectrum Array': [
    {
      who: 'Incursor Warrior',
      as: 'shooting',
      enemy: { rules: { obscured: true } },
      same: { enemy: { rules: { obscured: false } } },
    },
    { as: 'shooting', enemy: { rules: { obscured: true } }, same: {} },
  ],
  'Custom - Balanced': [
    { as: 'shooting', own: { weapon: 'Custom bolt carbine' }, same: { own: { rules: { balanced: 1 } } } },
    { as: ['shooting', 'fighting'], same: {} },
  ],
  'Custom - Lethal 5+': [
    { as: 'shooting', own: { weapon: 'Custom bolt carbine' }, same: { own: { rules: { lethal: 5 } } } },
    { as: 'shooting', same: {} },
  ],
  'Custom - Piercing Crits 1': [
    { as: 'shooting', own: { weapon: 'Custom bolt carbine' }, same: { own: { rules: { piercingCrits: 1 } } } },
    { as: 'shooting', same: {} },
  ],
  'Custom - Rending': [
    { as: 'shooting', own: { weapon: 'Custom bolt carbine' }, same: { own: { rules: { rending: true } } } },
    { as: 'shooting', same: {} },
  ],
  'Custom - Saturate': [
    {
      as: 'shooting',
      own: { weapon: 'Custom bolt carbine' },
      enemy: { rules: { cover: 1 } },
      same: { own: { rules: { saturate: true } } },
    },
    { as: 'shooting', enemy: { rules: { cover: 1 } }, same: {} },
  ],
  Voxbreak: [
    {
      as: ['shot', 'fighting', 'retaliating'],
      enemy: { rules: { balanced: 1 } },
      same: { enemy: { rules: { balanced: false } } },
    },
    { as: 'shooting', enemy: { rules: { balanced: 1 } }, same: { enemy: { rules: { balanced: false } } } },
    {
      who: 'Infiltrator Voxbreaker',
      as: 'shot',
      distance: 6,
      places: false,
      enemy: { rules: { balanced: 1 } },
      same: { enemy: { rules: { balanced: false } } },
    },
    {
      who: 'Infiltrator Voxbreaker',
      as: 'shot',
      distance: 7,
      places: false,
      enemy: { rules: { balanced: 1 } },
      same: {},
    },
    { as: 'fighting', places: false, enemy: { rules: { balanced: 1 } }, same: {} },
  ],
  'Auspex Scan': [
    { as: 'shooting', enemy: { rules: { obscured: true } }, same: { enemy: { rules: { obscured: false } } } },
    { as: 'shooting', places: false, enemy: { rules: { obscured: true } }, same: {} },
  ],
  'Special Issue Ammunition': [
    { as: 'shooting', own: { weapon: 'Bolt carbine' }, same: { own: { rules: { piercing: 1 } } } },
    { as: 'shooting', own: { weapon: 'Marksman bolt carbine' }, same: { own: { rules: { piercing: 1 } } } },
    { as: 'shooting', own: { weapon: 'Oculus bolt carbine' }, rounds: 2, same: { own: { rules: { piercing: 1 } } } },
    { as: 'shooting', own: { weapon: 'Custom bolt carbine' }, same: {} },
    { as: 'shooting', same: {} },
  ],
  'Purity Seals': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      own: { rules: { rending: true } },
      same: { own: { rules: { puritySeal: 'retained' } } },
    },
    { as: 'shot', same: {} },
  ],
  'And They Shall Know No Fear': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      own: { woundsLeft: 5 },
      same: { own: { rules: { ignoreInjury: true } } },
    },
  ],
  'Deadly Shots': [
    { as: 'shooting', distance: 3, own: { facts: { movement: 'dashed' } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shooting', distance: 7, own: { facts: { movement: 'moved' } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shooting', distance: 6, own: { facts: { movement: 'moved' } }, same: {} },
    { as: 'shooting', distance: 9, own: { facts: { movement: 'charged' } }, enemy: { rules: { cover: 1 } }, same: {} },
    { as: 'fighting', own: { facts: { movement: 'stationary' } }, same: {} },
  ],
  'Lethal Assaults': [
    { as: 'fighting', own: { facts: { movement: 'stationary' } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'fighting', own: { facts: { movement: 'charged' } }, same: { own: { rules: { balanced: 1, lethal: 5 } } } },
    { as: ['retaliating', 'shooting'], own: { facts: { movement: 'charged' } }, same: {} },
  ],
  'Critical Shot': [
    {
      as: 'shooting',
      own: { weapon: 'Bolt carbine', attacks: 1 },
      enemy: { dice: 0 },
      figures: { dealt: (2 / 6) * 4 + (1 / 6) * (5 + 2) },
    },
    {
      as: 'shooting',
      own: { weapon: 'Bolt carbine', attacks: 2, hit: 6 },
      enemy: { dice: 0, wounds: 20 },
      figures: { dealt: (2 / 6) * 5 + (11 / 36) * 2 },
    },
    { as: ['shooting', 'fighting'], same: {} },
  ],
  'Stealth Assault': [
    {
      as: 'fighting',
      own: { facts: { movement: 'charged', order: 'engage' } },
      same: {
        own: {
          effects: [
            { name: 'Second die', when: ['fighting'], edit: { kind: 'move', move: 'resolve-after-die' }, uses: 1 },
          ],
        },
      },
    },
    { as: 'fighting', own: { facts: { movement: 'stationary', order: 'engage' } }, same: {} },
    { as: 'retaliating', own: { facts: { movement: 'charged', order: 'engage' } }, same: {} },
  ],
  'Transhuman Physiology': [
    { as: 'shot', own: { rules: { cover: 1 } }, same: { own: { rules: { normsToCrits: 1 } } } },
    { as: ['shooting', 'retaliating'], same: {} },
  ],
};
