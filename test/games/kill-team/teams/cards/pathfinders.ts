export default {
  'Medic!': [
    { as: 'shot', figures: { kill: 0 } },
    { as: 'shot', places: false, same: {} },
    { as: 'retaliating', same: {} },
    { who: 'Medical Technician Pathfinder', as: 'shot', same: {} },
    { who: 'MV4 Shield Drone', as: 'shot', same: {} },
  ],
  Markerlights: [
    {
      as: 'shooting',
      enemy: { tokens: 1, rules: { cover: 1 } },
      same: { own: { rules: { saturate: true, balanced: 1 } } },
    },
    {
      as: 'shooting',
      enemy: { tokens: 2, rules: { obscured: true } },
      same: { own: { hit: 3, rules: { balanced: 1 } } },
    },
    {
      as: 'shooting',
      own: { hit: 3 },
      enemy: { tokens: 3, rules: { obscured: true } },
      same: { own: { rules: { balanced: 1 } }, enemy: { rules: { obscured: false } } },
    },
    { as: 'shooting', same: {} },
    { as: ['shot', 'fighting'], enemy: { tokens: 4 }, same: {} },
    {
      who: 'Assault Grenadier Pathfinder',
      as: 'shooting',
      own: { weapon: 'Fusion grenade' },
      enemy: { tokens: 4 },
      same: {},
    },
    { as: 'shooting', own: { weapon: 'Krak grenade' }, enemy: { tokens: 4 }, same: {} },
  ],
  'Target Analysis Optic': [
    { as: 'shooting', also: ['Markerlights'], enemy: { tokens: 1 }, same: { own: { hit: 3, rules: { balanced: 1 } } } },
    {
      as: 'shooting',
      also: ['Markerlights'],
      own: { hit: 5 },
      enemy: { tokens: 2, rules: { obscured: true } },
      same: { own: { hit: 4, rules: { balanced: 1 } }, enemy: { rules: { obscured: false } } },
    },
    { as: 'shooting', also: ['Markerlights'], same: {} },
    {
      who: 'MV1 Gun Drone',
      as: 'shooting',
      also: ['Markerlights'],
      enemy: { tokens: 1 },
      same: { own: { rules: { balanced: 1 } } },
    },
  ],
  'Multi-Dimensional Vision': [
    {
      who: 'Transpectral Interference Pathfinder',
      as: 'shooting',
      enemy: { rules: { obscured: true } },
      same: { enemy: { rules: { obscured: false } } },
    },
    { as: 'shooting', enemy: { rules: { obscured: true } }, same: {} },
  ],
  'Grenadier Specialist': [
    { who: 'Assault Grenadier Pathfinder', as: 'shooting', own: { weapon: 'Frag grenade' }, same: { own: { hit: 3 } } },
    { who: 'Assault Grenadier Pathfinder', as: 'shooting', own: { weapon: 'Krak grenade' }, same: { own: { hit: 3 } } },
    { who: 'Assault Grenadier Pathfinder', as: 'shooting', own: { weapon: 'Fusion grenade' }, same: {} },
    { as: 'shooting', own: { weapon: 'Frag grenade' }, same: {} },
  ],
  // No effect ignores changes to Hit, so the pack restores the rifle's printed 3+.
  'Inertial Dampener': [
    {
      who: 'Marksman Pathfinder',
      as: 'shooting',
      own: { weapon: 'Marksman rail rifle' },
      enemy: {
        effects: [{ name: 'A curse', when: ['shot'], edit: { kind: 'stat', whose: 'enemy', stat: 'hit', by: -1 } }],
      },
      same: { enemy: { effects: [] } },
    },
    {
      who: 'Marksman Pathfinder',
      as: 'shooting',
      own: { weapon: 'Marksman rail rifle (standard)', hit: 3, woundsLeft: 3 },
      same: { own: { rules: { ignoreInjury: true } } },
    },
    { who: 'Marksman Pathfinder', as: 'fighting', own: { woundsLeft: 3 }, same: {} },
  ],
  'Shield Generator': [
    {
      who: 'MV4 Shield Drone',
      as: 'shot',
      enemy: { rules: { piercing: 2 } },
      same: { enemy: { rules: { piercing: false } } },
    },
    {
      who: 'MV4 Shield Drone',
      as: 'shot',
      enemy: { rules: { piercingCrits: 1 } },
      same: { enemy: { rules: { piercingCrits: false } } },
    },
    { as: 'shot', enemy: { rules: { piercing: 1 } }, same: {} },
  ],
  'Shield Generator (ignore damage)': [
    {
      who: 'MV4 Shield Drone',
      as: ['shot', 'fighting', 'retaliating'],
      same: { own: { rules: { justAScratchNormals: true } } },
    },
    { as: 'shot', same: {} },
  ],
  'Pulse Accelerator': [
    { as: 'shooting', own: { weapon: 'Pulse carbine' }, same: { own: { rules: { lethal: 5, severe: true } } } },
    { as: 'shooting', own: { weapon: 'Pulse carbine' }, places: false, same: {} },
    { as: 'shooting', same: {} },
  ],
  'Grav-inhibiter': [
    { as: ['fighting', 'retaliating'], same: { enemy: { hit: 5 } } },
    { as: 'fighting', enemy: { woundsLeft: 5 }, same: { enemy: { hit: 5 } } },
    { who: 'MV33 Grav-Inhibiter Drone', as: 'retaliating', places: false, same: { enemy: { hit: 5 } } },
    { as: 'fighting', places: false, same: {} },
    { as: 'shot', distance: 3, same: {} },
  ],
  Bonded: [
    { as: 'shooting', same: { own: { rules: { accurate: 1 } } } },
    { as: 'shooting', places: false, same: {} },
    { who: 'MV1 Gun Drone', as: 'shooting', same: {} },
    { as: ['fighting', 'retaliating'], same: {} },
  ],
  'Suppressing Fire': [
    { as: 'shot', enemy: { rules: { relentless: true } }, same: { enemy: { rules: { relentless: false } } } },
    { as: 'shot', enemy: { rules: { relentless: true } }, places: false, same: {} },
    { as: 'retaliating', enemy: { rules: { relentless: true } }, same: {} },
  ],
  'Take Cover': [
    { as: 'shot', own: { rules: { cover: 1 } }, same: { own: { save: 3 } } },
    { as: 'shot', own: { rules: { cover: 1 } }, enemy: { rules: { saturate: true } }, same: {} },
    { as: 'shot', same: {} },
  ],
};
