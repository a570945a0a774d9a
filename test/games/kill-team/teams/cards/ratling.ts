const ATTACK = ['shooting', 'fighting', 'retaliating'];
const MELEE = ['fighting', 'retaliating'];
const HURT = ['shot', 'fighting', 'retaliating'];
const has = (rules) => ({ own: { rules } });
const OBSCURED = { rules: { obscured: true } };
const SEEN = { enemy: { rules: { obscured: false } } };

export default {
  Spot: [
    { who: 'Ratling Sniper', as: 'shooting', distance: 5, enemy: OBSCURED, same: SEEN },
    { who: 'Ratling Sniper', as: 'shooting', distance: 5, enemy: OBSCURED, places: false, same: {} },
  ],
  'Purloined Rations': [
    { as: 'shooting', own: { weapon: 'Battle rifle' }, same: { own: { hit: 3 } } },
    { as: 'shooting', own: { weapon: 'Battle rifle', hit: 2 }, same: {} },
    { as: 'shooting', same: {} },
  ],
  'Improvised Armour': [
    { who: 'Ogryn', as: 'shot', same: has({ hardy: 5 }) },
    { who: 'Bullgryn', as: 'shot', same: has({ hardy: 5 }) },
    { as: 'shot', same: {} },
  ],
  'Lucky Round': [
    { as: 'shooting', own: { weapon: 'Sniper rifle (mobile)' }, same: has({ severe: true }) },
    { as: 'shooting', same: {} },
  ],
  'Target Designation': [
    { who: 'Ratling Sniper', as: 'shooting', own: { weapon: 'Sniper rifle (mobile)' }, same: has({ lethal: 5 }) },
    { as: 'shooting', own: { weapon: 'Sniper rifle (mobile)' }, places: false, same: {} },
    { as: 'shooting', same: {} },
  ],
  Slabshield: [
    { who: 'Bullgryn', as: 'shot', same: { own: { save: 3 } } },
    { who: 'Ogryn', as: 'shot', same: {} },
  ],
  Bruteshield: [
    { who: 'Bullgryn', as: MELEE, own: { weapon: 'Power maul' }, same: has({ shield: true }) },
    { who: 'Ogryn', as: MELEE, same: {} },
  ],
  'Lie in Wait': [
    { who: 'Ratling Hardbit', as: 'retaliating', same: has({ resolvesFirst: true }) },
    { who: 'Ratling Hardbit', as: 'retaliating', places: false, same: {} },
  ],
  Hunter: [
    {
      who: 'Ratling Hardbit',
      as: 'fighting',
      own: { weapon: 'Combat knife', facts: { movement: 'charged', order: 'conceal' } },
      same: { own: { attacks: 5, rules: { brutal: true } } },
    },
    {
      who: 'Ratling Hardbit',
      as: 'fighting',
      own: { weapon: 'Combat knife', facts: { movement: 'charged', order: 'engage' } },
      places: false,
      same: {},
    },
    {
      who: 'Ratling Hardbit',
      as: 'retaliating',
      own: { weapon: 'Combat knife', facts: { movement: 'charged', order: 'conceal' } },
      same: {},
    },
  ],
  Optics: [
    {
      who: 'Ratling Sneak',
      as: 'shooting',
      own: { weapon: 'Suppressed sniper rifle (stationary)' },
      enemy: OBSCURED,
      same: { ...has({ lethal: 5 }), ...SEEN },
    },
    {
      who: 'Ratling Sneak',
      as: 'shooting',
      own: { weapon: 'Suppressed sniper rifle (mobile)' },
      enemy: OBSCURED,
      same: SEEN,
    },
    { who: 'Ratling Raider', as: 'shooting', enemy: OBSCURED, same: {} },
  ],
  'Crack Shots': [
    {
      as: 'shooting',
      distance: 7,
      own: { weapon: 'Battle rifle', facts: { movement: 'dashed' } },
      same: has({ balanced: 1 }),
    },
    { as: 'shooting', distance: 6, own: { weapon: 'Battle rifle', facts: { movement: 'stationary' } }, same: {} },
    {
      as: 'shooting',
      distance: 7,
      own: { weapon: 'Battle rifle', facts: { movement: 'moved' } },
      places: false,
      same: {},
    },
    { as: 'shooting', distance: 7, own: { facts: { movement: 'stationary' } }, same: {} },
  ],
  'Frontline Assault': [
    { who: 'Ogryn', as: ATTACK, same: has({ balanced: 1 }) },
    { who: 'Bullgryn', as: ATTACK, places: false, same: {} },
    { as: ATTACK, same: {} },
  ],
  'Survival Instincts': [
    // It dies to two crits. Against two, any success saves it; against three, only a crit that blocks two.
    {
      as: 'retaliating',
      own: { attacks: 1, wounds: 10 },
      enemy: { attacks: 2, rules: { autoCrits: 2 } },
      figures: { death: 3 / 6 },
    },
    {
      as: 'retaliating',
      own: { attacks: 1, wounds: 10, rules: { resolvesFirst: true } },
      enemy: { attacks: 3, rules: { autoCrits: 3 } },
      figures: { death: 5 / 6 },
    },
    { as: 'fighting', same: {} },
    { who: 'Ogryn', as: HURT, same: {} },
  ],
};
