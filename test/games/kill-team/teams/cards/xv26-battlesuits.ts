export default {
  Kauyon: [
    {
      as: 'shooting',
      places: { 'targeting within 3" of your territory': true },
      same: { own: { rules: { accurate: 1 } } },
    },
    { as: 'shooting', places: { 'targeting within your territory': true }, same: { own: { rules: { accurate: 2 } } } },
    { as: 'shooting', same: { own: { rules: { accurate: 3 } } } },
    { as: 'shooting', places: false, same: {} },
    { as: 'fighting', same: {} },
  ],
  'For the Greater Good': [
    {
      as: 'shooting',
      also: ['Kauyon'],
      places: { 'two or more battlesuits down': true, 'targeting within 3" of your territory': true },
      same: { own: { rules: { accurate: 2 } } },
    },
    {
      as: 'shooting',
      also: ['Kauyon'],
      places: { 'two or more battlesuits down': true, 'targeting within your territory': true },
      same: { own: { rules: { accurate: 3 } } },
    },
    { as: 'shooting', also: ['Kauyon'], same: { own: { rules: { accurate: 3 } } } },
    { as: 'shooting', also: ['Kauyon'], places: { 'two or more battlesuits down': true }, same: {} },
  ],
  'Focused Markerlight': [
    { as: 'shooting', own: { hit: 3 }, same: { own: { hit: 2 } } },
    { as: 'fighting', same: {} },
  ],
  Markerlight: [
    { as: 'shooting', same: { own: { rules: { severe: true } } } },
    { who: 'XV26 Designator', as: 'shooting', places: false, same: { own: { rules: { severe: true } } } },
    { as: 'shooting', places: false, same: {} },
    { as: 'fighting', same: {} },
  ],
  'Electrochaff Launcher': [
    {
      as: 'shot',
      distance: 3,
      enemy: { rules: { piercing: 2 } },
      same: { own: { rules: { obscured: true } }, enemy: { rules: { piercing: false } } },
    },
    {
      who: 'XV26 Lodestar',
      as: 'shot',
      distance: 8,
      places: false,
      enemy: { rules: { piercingCrits: 1 } },
      same: { own: { rules: { obscured: true } } },
    },
    { as: 'shot', distance: 2, same: {} },
    { as: 'shot', distance: 8, places: false, same: {} },
    { who: 'MV15 Gun Drone', as: 'shot', distance: 8, same: {} },
  ],
  Grenadier: [
    { who: 'XV26 Liberator', as: 'shooting', own: { weapon: 'Frag grenade' }, same: { own: { hit: 3 } } },
    { who: 'XV26 Liberator', as: 'shooting', own: { weapon: 'Krak grenade' }, same: { own: { hit: 3 } } },
    { who: 'XV26 Liberator', as: 'shooting', own: { weapon: 'EMP Bomb' }, same: {} },
    { as: 'shooting', own: { weapon: 'Frag grenade' }, same: {} },
  ],
  'Advanced Blacksun Filters': [
    { as: 'shooting', enemy: { rules: { obscured: true } }, same: { own: { rules: { keepObscuredSuccess: true } } } },
    { as: 'shooting', same: {} },
  ],
  'Patient Hunters': [
    {
      as: 'shooting',
      enemy: { facts: { status: 'expended' }, rules: { cover: 1 } },
      same: { own: { rules: { balanced: 1, saturate: true } } },
    },
    { as: 'fighting', enemy: { facts: { status: 'expended' } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shooting', enemy: { facts: { status: 'ready' } }, same: {} },
    { as: 'retaliating', enemy: { facts: { status: 'expended' } }, same: {} },
  ],
  'Bonds of Unity': [
    { as: ['shooting', 'fighting'], own: { woundsLeft: 5 }, same: { own: { rules: { ignoreInjury: true } } } },
    { as: 'shooting', places: false, own: { woundsLeft: 5 }, same: {} },
    { as: 'retaliating', own: { woundsLeft: 5 }, same: {} },
    { who: 'MV15 Gun Drone', as: 'shooting', own: { woundsLeft: 5 }, same: {} },
  ],
  'Holowave Countermeasures': [
    // Of two dice, only two successes leave one: a crit if either is.
    {
      as: 'shot',
      distance: 7,
      own: { dice: 0 },
      enemy: { attacks: 2 },
      figures: { dealt: (4 / 36) * 4 + (5 / 36) * 5 },
    },
    { as: 'shot', distance: 6, same: {} },
    { as: 'shot', distance: 9, own: { rules: { obscured: true } }, same: {} },
  ],
};
