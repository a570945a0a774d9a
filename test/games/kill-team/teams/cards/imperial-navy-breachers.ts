const ATTACK = ['shooting', 'fighting', 'retaliating'];
const MELEE = ['fighting', 'retaliating'];
const HURT = ['shot', 'fighting', 'retaliating'];
const has = (rules) => ({ own: { rules } });
const OBSCURED = { rules: { obscured: true } };
const SEEN = { enemy: { rules: { obscured: false } } };

export default {
  Grenadier: [
    { who: 'Navis Grenadier', as: 'shooting', own: { weapon: 'Frag grenade' }, same: { own: { hit: 3 } } },
    { who: 'Navis Grenadier', as: 'shooting', own: { weapon: 'Krak grenade' }, same: { own: { hit: 3 } } },
    { who: 'Navis Grenadier', as: 'shooting', same: {} },
    { as: 'shooting', own: { weapon: 'Krak grenade' }, same: {} },
  ],
  Spot: [
    { who: 'Navis Armsman', as: 'shooting', distance: 5, enemy: OBSCURED, same: SEEN },
    { who: 'Navis Armsman', as: 'shooting', distance: 5, enemy: OBSCURED, places: false, same: {} },
  ],
  Emboldened: [
    {
      who: 'Navis Axejack',
      as: HURT,
      own: { facts: { movement: 'charged' } },
      same: has({ feelNoPain: 5, feelNoPainFrom: 3 }),
    },
    { who: 'Navis Axejack', as: HURT, own: { facts: { movement: 'moved' } }, places: false, same: {} },
    { as: 'shot', own: { facts: { movement: 'charged' } }, same: {} },
  ],
  Rebreathers: [{ as: MELEE, enemy: { rules: { shock: true } }, same: { enemy: { rules: { shock: false } } } }],
  'Void Armour': [
    { who: 'Navis Armsman', as: 'shot', enemy: { rules: { blast: 2 } }, same: has({ balanced: 1 }) },
    { who: 'Navis Armsman', as: 'shot', enemy: { rules: { torrent: 1 } }, same: has({ balanced: 1 }) },
    { who: 'Navis Armsman', as: 'shot', enemy: { weapon: 'Big gun (sweeping)', rules: { torrent: 1 } }, same: {} },
    { who: 'Navis Armsman', as: 'shot', same: {} },
    { who: 'Navis Grenadier', as: 'shot', enemy: { rules: { blast: 2 } }, same: has({ balanced: 2 }) },
  ],
  Slugs: [
    { as: 'shooting', own: { weapon: 'Navis shotgun (long range)' }, same: { own: { hit: 3, damage: [5, 6] } } },
    { as: 'shooting', own: { weapon: 'Navis shotgun (close range)' }, same: {} },
    { as: 'shooting', own: { weapon: 'Navis heavy shotgun (long range)' }, same: {} },
  ],
  'Attack Order': [
    { as: ATTACK, same: has({ ceaseless: true }) },
    { as: ATTACK, places: false, same: {} },
    { as: 'shot', same: {} },
  ],
  'Defence Order': [
    { as: 'shot', same: has({ ceaseless: true }) },
    { as: 'shot', places: false, same: {} },
    { as: ATTACK, same: {} },
  ],
  'Brace For Counterattack': [
    { as: HURT, own: { facts: { movement: 'charged' } }, same: { enemy: { damage: [3, 4] } } },
    {
      as: HURT,
      own: { facts: { movement: 'dashed' } },
      places: false,
      enemy: { damage: [2, 3] },
      same: { enemy: { damage: [2, 2] } },
    },
    { as: HURT, own: { facts: { movement: 'moved' } }, places: false, same: {} },
  ],
  'Close Assault': [
    {
      as: 'shooting',
      distance: 3,
      own: { weapon: 'Navis shotgun (close range)' },
      same: { own: { damage: [5, 6], rules: { puritySeal: 'retained' } } },
    },
    {
      as: 'shooting',
      distance: 3,
      own: { weapon: 'Navis heavy shotgun (long range)' },
      same: { own: { damage: [5, 6], rules: { puritySeal: 'retained' } } },
    },
    {
      as: ['shooting', 'fighting'],
      distance: 3,
      own: { rules: { rending: true } },
      same: has({ puritySeal: 'retained' }),
    },
    { as: ['shooting', 'retaliating'], distance: 4, own: { weapon: 'Navis shotgun (close range)' }, same: {} },
  ],
  Blitz: [
    { as: ['shooting', 'fighting'], distance: 6, same: has({ accurate: 1, severe: true }) },
    { as: ['shooting', 'retaliating'], distance: 7, same: {} },
  ],
};
