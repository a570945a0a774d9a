export default {
  'Camo Cloak': [
    { as: 'shot', own: { rules: { cover: 1 } }, same: { own: { rules: { cover: 2 } } } },
    { as: 'shot', own: { rules: { cover: 1 } }, enemy: { rules: { saturate: true } }, same: {} },
    { as: 'shot', own: { rules: { cover: 1, vantageCover: true } }, same: {} },
    {
      who: 'Scout Sniper',
      as: 'shot',
      own: { rules: { cover: 1 } },
      enemy: { rules: { saturate: true } },
      same: { own: { rules: { vantageCover: true } }, enemy: { rules: { saturate: false } } },
    },
    { who: 'Scout Sniper', as: 'shot', same: {} },
  ],
  'Targeting Oculars': [
    { as: 'shooting', enemy: { rules: { cover: 1 } }, same: { own: { rules: { lethal: 5, saturate: true } } } },
    { as: 'fighting', same: {} },
  ],
  'Heavy Weapon Bipod': [
    {
      who: 'Scout Heavy Gunner',
      as: 'shooting',
      own: { weapon: 'Heavy bolter (focused)', facts: { movement: 'stationary' } },
      same: { own: { rules: { ceaseless: true } } },
    },
    {
      who: 'Scout Heavy Gunner',
      as: 'shooting',
      own: { weapon: 'Bolt pistol', facts: { movement: 'stationary' } },
      same: { own: { rules: { ceaseless: true } } },
    },
    {
      who: 'Scout Heavy Gunner',
      as: 'shooting',
      also: ['Ambush'],
      own: { weapon: 'Missile launcher (krak)', facts: { movement: 'stationary' } },
      enemy: { facts: { status: 'expended' } },
      same: { own: { rules: { relentless: true } } },
    },
    {
      who: 'Scout Heavy Gunner',
      as: 'shooting',
      places: false,
      own: { weapon: 'Heavy bolter (focused)', facts: { movement: 'dashed' } },
      same: {},
    },
    {
      who: 'Scout Heavy Gunner',
      as: 'shooting',
      own: { weapon: 'Krak grenade', facts: { movement: 'stationary' } },
      same: {},
    },
    { as: 'shooting', own: { weapon: 'Bolt pistol', facts: { movement: 'stationary' } }, same: {} },
  ],
  'Grapnel Assault': [
    {
      who: 'Scout Hunter',
      as: 'fighting',
      own: { hit: 2, facts: { movement: 'charged' } },
      same: { own: { rules: { lethal: 3 } } },
    },
    { who: 'Scout Hunter', as: 'fighting', places: false, own: { facts: { movement: 'charged' } }, same: {} },
    { who: 'Scout Hunter', as: ['shooting', 'retaliating'], own: { facts: { movement: 'charged' } }, same: {} },
    { as: 'fighting', own: { facts: { movement: 'charged' } }, same: {} },
  ],
  Optics: [
    {
      who: 'Scout Sniper',
      as: 'shooting',
      enemy: { rules: { obscured: true } },
      same: { enemy: { rules: { obscured: false } } },
    },
    { as: 'shooting', enemy: { rules: { obscured: true } }, same: {} },
  ],
  'Auspex Scan': [
    { as: 'shooting', enemy: { rules: { obscured: true } }, same: { enemy: { rules: { obscured: false } } } },
    { as: 'shooting', places: false, enemy: { rules: { obscured: true } }, same: {} },
  ],
  'Designate Target': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      own: { rules: { balanced: 1 } },
      enemy: { tokens: 1 },
      same: { own: { rules: { balanced: 2 } } },
    },
    { as: 'shooting', places: false, same: {} },
    { as: 'shot', enemy: { tokens: 1 }, same: {} },
  ],
  Ambush: [
    { as: ['shooting', 'fighting'], enemy: { facts: { status: 'ready' } }, same: { own: { rules: { balanced: 1 } } } },
    {
      as: ['shooting', 'fighting'],
      enemy: { facts: { status: 'expended' } },
      same: { own: { rules: { ceaseless: true } } },
    },
    { as: 'shooting', places: false, enemy: { facts: { status: 'expended' } }, same: {} },
    { as: 'retaliating', enemy: { facts: { status: 'ready' } }, same: {} },
  ],
  'Guerilla Engagement': [
    { as: 'shot', distance: 7, own: { rules: { cover: 1 } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', distance: 6, own: { rules: { cover: 1 } }, same: {} },
    { as: 'shot', distance: 9, same: {} },
  ],
  'Emboldened Aspirant': [
    {
      as: ['shooting', 'fighting'],
      own: { wounds: 10 },
      enemy: { wounds: 8 },
      same: { own: { rules: { normsToCrits: 1 } } },
    },
    {
      who: 'Scout Warrior',
      as: 'shooting',
      places: false,
      own: { wounds: 10 },
      enemy: { wounds: 11 },
      same: { own: { rules: { normsToCrits: 1 } } },
    },
    { as: 'shooting', places: false, own: { wounds: 11 }, enemy: { wounds: 11 }, same: {} },
    { as: 'retaliating', same: {} },
  ],
  'Raw Physiology': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      own: { woundsLeft: 5 },
      same: { own: { rules: { ignoreInjury: true } } },
    },
  ],
};
