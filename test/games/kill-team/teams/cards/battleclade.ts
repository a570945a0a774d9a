export default {
  Omniscanner: [
    {
      who: 'Gun Servitor',
      as: ['shooting', 'fighting', 'retaliating'],
      enemy: { tokens: 1 },
      same: { own: { rules: { ceaseless: true } } },
    },
    { who: 'Gun Servitor', as: 'shooting', places: false, same: {} },
  ],
  'Achillan Eye': [
    {
      who: 'Gun Servitor',
      as: 'shooting',
      enemy: { rules: { cover: 1 } },
      same: { own: { rules: { saturate: true } } },
    },
    { who: 'Gun Servitor', as: 'shooting', places: false, enemy: { rules: { cover: 1 } }, same: {} },
  ],
  'Gaze of the Omnissiah': [
    {
      who: 'Gun Servitor',
      as: 'shooting',
      enemy: { rules: { obscured: true } },
      same: { enemy: { rules: { obscured: false } } },
    },
    { who: 'Gun Servitor', as: 'shooting', enemy: { rules: { cover: 1 } }, same: {} },
  ],
  'Electromantic Capacitors': [
    { as: 'fighting', same: { own: { rules: { shock: true } } } },
    { as: 'retaliating', same: { own: { rules: { shock: true, severe: true } } } },
    { as: 'shooting', same: {} },
  ],
  'Incantation Of The Iron Soul': [
    { as: ['shot', 'fighting', 'retaliating'], same: { own: { rules: { feelNoPain: 5, feelNoPainFrom: 3 } } } },
    { as: 'shot', enemy: { damage: [2, 2] }, same: {} },
  ],
  'Noospheric Possession': [
    { who: 'Gun Servitor', as: ['shooting', 'fighting', 'retaliating'], same: { own: { rules: { accurate: 1 } } } },
    { who: 'Gun Servitor', as: 'shooting', places: false, same: {} },
    { who: 'Auto-proxy Servitor', as: 'fighting', same: { own: { rules: { accurate: 1 } } } },
    { as: 'shooting', same: {} },
    { who: 'Servitor Underseer', as: 'shooting', same: {} },
  ],
  'Prioritised Acquisition': [
    { as: ['fighting', 'retaliating'], own: { attacks: 3 }, same: { own: { attacks: 4 } } },
    { as: 'fighting', same: {} },
    { as: 'fighting', own: { attacks: 5 }, same: {} },
    { as: 'shooting', own: { attacks: 3 }, same: {} },
    { as: 'fighting', places: false, own: { attacks: 3 }, same: {} },
  ],
  'Auto-ferric Supplication': [
    { as: 'shot', enemy: { rules: { piercing: 2 } }, same: { enemy: { rules: { piercing: false } } } },
    { as: 'shot', enemy: { rules: { piercingCrits: 1 } }, same: { enemy: { rules: { piercingCrits: false } } } },
    {
      who: 'Servitor Underseer',
      as: 'shot',
      enemy: { rules: { piercing: 1 } },
      same: { enemy: { rules: { piercing: false } } },
    },
    { who: 'Gun Servitor', as: 'shot', enemy: { rules: { piercing: 1 } }, same: {} },
  ],
  'Mechanosuture Array': [
    {
      who: 'Gun Servitor',
      as: 'shot',
      own: { wounds: 4, dice: 0 },
      enemy: { attacks: 1 },
      figures: { kill: 0, dealt: (3 / 6) * 3 },
    },
    { who: 'Gun Servitor', as: 'shot', places: false, own: { wounds: 4 }, same: {} },
    { who: 'Gun Servitor', as: 'retaliating', own: { wounds: 4 }, same: {} },
    { who: 'Technomedic Servitor', as: 'shot', own: { wounds: 4 }, same: {} },
  ],
};
