const ATTACK = ['shooting', 'fighting', 'retaliating'];
const MELEE = ['fighting', 'retaliating'];
const HURT = ['shot', 'fighting', 'retaliating'];
const has = (rules) => ({ own: { rules } });
const OBSCURED = { rules: { obscured: true } };
const SEEN = { enemy: { rules: { obscured: false } } };
const COVER = { rules: { cover: 1 } };

export default {
  'Medic!': [
    { who: 'Arbites Vigilant', as: 'shot', own: { wounds: 4, dice: 0 }, enemy: { attacks: 1 }, figures: { kill: 0 } },
    { who: 'Arbites Vigilant', as: 'shot', own: { wounds: 4 }, places: false, same: {} },
    { who: 'Arbites Vigilant', as: MELEE, own: { wounds: 4 }, same: {} },
    { who: 'Arbites Chirurgant', as: 'shot', own: { wounds: 4 }, same: {} },
  ],
  'Zealous Dedication': [
    { who: 'Arbites Castigator', as: HURT, same: has({ feelNoPain: 5, feelNoPainFrom: 3 }) },
    { who: 'Arbites Castigator', as: 'shot', enemy: { damage: [2, 2] }, same: {} },
    { as: 'shot', same: {} },
  ],
  'Engendered Focus': [
    {
      who: 'Arbites Castigator',
      as: 'fighting',
      enemy: {
        effects: [
          { name: 'A curse', when: ['retaliating'], edit: { kind: 'stat', whose: 'enemy', stat: 'attacks', by: -1 } },
        ],
      },
      same: { enemy: { effects: [] } },
    },
    { who: 'Arbites Castigator', as: ATTACK, own: { woundsLeft: 5 }, same: has({ ignoreInjury: true }) },
  ],
  'Stubborn Subjugator': [
    {
      who: 'Arbites Subductor',
      as: 'fighting',
      enemy: {
        effects: [
          { name: 'A curse', when: ['retaliating'], edit: { kind: 'stat', whose: 'enemy', stat: 'hit', by: -1 } },
        ],
      },
      same: { enemy: { effects: [] } },
    },
    { who: 'Arbites Subductor', as: MELEE, own: { woundsLeft: 5 }, same: has({ ignoreInjury: true }) },
    { who: 'Arbites Subductor', as: 'shooting', own: { woundsLeft: 5 }, same: {} },
  ],
  Optics: [
    {
      who: 'Arbites Marksman',
      as: 'shooting',
      own: { weapon: 'Executioner shotgun (concealed)' },
      same: has({ lethal: 5 }),
    },
    {
      who: 'Arbites Marksman',
      as: 'shooting',
      own: { weapon: 'Executioner shotgun (stationary)' },
      enemy: OBSCURED,
      same: { ...has({ lethal: 5 }), ...SEEN },
    },
    {
      who: 'Arbites Marksman',
      as: 'shooting',
      own: { weapon: 'Executioner shotgun (mobile)' },
      enemy: OBSCURED,
      same: SEEN,
    },
    { who: 'Arbites Marksman', as: 'shooting', enemy: OBSCURED, same: {} },
  ],
  Veriscant: [
    { as: ATTACK, same: has({ lethal: 5, severe: true }) },
    { as: ATTACK, places: false, same: {} },
  ],
  Aggressive: [
    { who: 'R-VR Cyber-Mastiff', as: MELEE, same: has({ relentless: true }) },
    { who: 'Arbites Leashmaster', as: MELEE, same: {} },
  ],
  Defensive: [
    { who: 'R-VR Cyber-Mastiff', as: 'shot', same: { own: { save: 3 } } },
    { who: 'Arbites Leashmaster', as: 'shot', same: {} },
  ],
  Apprehend: [
    { who: 'R-VR Cyber-Mastiff', as: MELEE, same: { enemy: { hit: 5 } } },
    { as: MELEE, same: { enemy: { hit: 5 } } },
    { as: MELEE, enemy: { woundsLeft: 5 }, same: {} },
    { as: MELEE, places: false, same: {} },
  ],
  Spot: [
    { who: 'Arbites Vigilant', as: 'shooting', distance: 5, enemy: OBSCURED, same: SEEN },
    { who: 'Arbites Vigilant', as: 'shooting', distance: 5, enemy: OBSCURED, places: false, same: {} },
  ],
  'Reinforced Mirror-Visor': [
    { as: MELEE, enemy: { rules: { shock: true } }, same: { enemy: { rules: { shock: false } } } },
  ],
  'Marked for Justice': [
    { as: ATTACK, same: has({ punishing: true }) },
    { as: ATTACK, places: false, same: {} },
  ],
  'Assault shield': [
    { as: 'shot', same: { own: { save: 3 } } },
    { who: 'Arbites Vigilant', as: 'shot', same: {} },
  ],
  'Strobing Phosphor-Lumen': [
    {
      as: HURT,
      distance: 2,
      enemy: { rules: { rerollOnes: true } },
      same: { enemy: { rules: { rerollOnes: false } } },
    },
    {
      as: 'shot',
      distance: 2,
      own: { dice: 0 },
      enemy: { attacks: 1, damage: [4, 4], rules: { balanced: 1 } },
      figures: { dealt: (3 / 6 + (2 / 6) * (3 / 6)) * 4 },
    },
    { as: ['shot', 'shooting'], distance: 3, enemy: { rules: { rerollOnes: true } }, same: {} },
    { as: 'shooting', distance: 2, enemy: { rules: { rerollOnes: true } }, same: {} },
  ],
  'Special Issue Shells (Saturate)': [
    { as: 'shooting', own: { weapon: 'Combat shotgun (close range)' }, enemy: COVER, same: has({ saturate: true }) },
    { as: 'shooting', own: { weapon: 'Scoped shotpistol (long range)' }, enemy: COVER, same: has({ saturate: true }) },
    { as: 'shooting', enemy: COVER, same: {} },
  ],
  'Special Issue Shells (Piercing)': [
    { as: 'shooting', own: { weapon: 'Executioner shotgun (mobile)' }, enemy: { save: 3 }, same: has({ piercing: 1 }) },
    { as: 'shooting', own: { weapon: 'Shotpistol' }, same: {} },
    { as: 'shooting', enemy: { save: 3 }, same: {} },
  ],
  'Dispense Justice': [
    { as: MELEE, own: { facts: { movement: 'stationary' } }, same: has({ ceaseless: true }) },
    { as: 'retaliating', own: { facts: { movement: 'charged' } }, places: false, same: has({ ceaseless: true }) },
    { as: 'fighting', own: { facts: { movement: 'charged' } }, same: has({ ceaseless: true }) },
    { as: 'fighting', own: { facts: { movement: 'charged' } }, places: false, same: {} },
    { as: 'shooting', own: { facts: { movement: 'stationary' } }, same: {} },
  ],
  'Inviolate Jurisdiction': [
    { as: 'shot', distance: 8, same: has({ balanced: 1 }) },
    { as: 'shot', distance: 2, places: false, same: has({ balanced: 1 }) },
    { as: 'shot', distance: 3, places: false, same: {} },
  ],
  'Terminal Decree': [
    { as: 'shooting', distance: 6, same: has({ balanced: 1 }) },
    { who: 'Arbites Gunner', as: 'shooting', distance: 12, same: has({ balanced: 1 }) },
    { as: 'shooting', distance: 7, same: {} },
    { as: MELEE, same: {} },
  ],
};
