const ATTACK = ['shooting', 'fighting', 'retaliating'];
const HURT = ['shot', 'fighting', 'retaliating'];
const has = (rules) => ({ own: { rules } });

export default {
  'Disgustingly Resilient': [{ as: HURT, same: has({ feelNoPain: 4, feelNoPainFrom: 3 }) }],
  'Repulsive Fortitude': [
    { who: 'Plague Marine Warrior', as: 'shot', same: has({ hardy: 5 }) },
    { as: 'shot', same: {} },
  ],
  Grenadier: [
    {
      who: 'Plague Marine Bombardier',
      as: 'shooting',
      own: { weapon: 'Krak grenade' },
      enemy: { tokens: { poison: 1 } },
      same: { own: { hit: 3 } },
    },
    { who: 'Plague Marine Bombardier', as: 'shooting', own: { weapon: 'Blight Grenade' }, same: { own: { hit: 3 } } },
    {
      who: 'Plague Marine Bombardier',
      as: 'shooting',
      own: { weapon: 'Blight Grenade' },
      enemy: { tokens: { poison: 1 } },
      same: { own: { hit: 3, damage: [5, 6] } },
    },
    { who: 'Plague Marine Bombardier', as: 'shooting', own: { weapon: 'Frag grenade' }, same: {} },
  ],
  'Plague bells': [{ as: ATTACK, own: { woundsLeft: 5 }, same: has({ ignoreInjury: true }) }],
  'Plague Rounds': [
    { as: 'shooting', own: { weapon: 'Boltgun' }, same: has({ severe: true }) },
    { as: 'shooting', own: { weapon: 'Bolt pistol' }, same: has({ severe: true }) },
    { as: 'shooting', own: { weapon: 'Plasma pistol (standard)' }, same: {} },
  ],
  'Cloud Of Flies': [
    { as: 'shot', distance: 4, same: has({ obscured: true }) },
    { as: 'shot', distance: 3, same: {} },
    { as: 'shot', distance: 4, places: false, same: {} },
  ],
  Contagion: [
    { as: HURT, distance: 3, enemy: { tokens: 1 }, places: false, same: { enemy: { hit: 5 } } },
    { who: 'Plague Marine Icon Bearer', as: HURT, distance: 3, places: false, same: { enemy: { hit: 5 } } },
    { as: 'shot', distance: 9, same: { enemy: { hit: 5 } } },
    { as: 'shot', distance: 3, enemy: { tokens: 1, woundsLeft: 3 }, same: {} },
    { as: 'shot', distance: 4, enemy: { tokens: 1 }, places: false, same: {} },
    { as: 'shot', distance: 3, places: false, same: {} },
  ],
  'Lumbering Death': [
    { as: ['shooting', 'fighting'], own: { facts: { movement: 'dashed' } }, same: has({ ceaseless: true }) },
    { as: ['shooting', 'fighting'], own: { facts: { movement: 'stationary' } }, same: has({ ceaseless: true }) },
    { as: 'retaliating', own: { facts: { movement: 'moved' } }, same: has({ ceaseless: true }) },
    { as: ['shooting', 'fighting', 'shot'], own: { facts: { movement: 'moved' } }, places: false, same: {} },
  ],
  'Curse Of Rot': [
    { as: ['shooting', 'fighting'], distance: 3, same: has({ curseOfRot: true }) },
    { as: 'shooting', distance: 7, enemy: { tokens: 1 }, same: has({ curseOfRot: true }) },
    { as: 'shooting', distance: 8, enemy: { tokens: 1 }, same: {} },
    { as: 'shooting', distance: 4, same: {} },
    { as: ['shot', 'retaliating'], distance: 3, same: {} },
  ],
  'Sickening Resilience': [
    { as: HURT, also: ['Disgustingly Resilient'], same: { enemy: { damage: [3, 4] } } },
    { as: HURT, also: ['Disgustingly Resilient'], enemy: { damage: [2, 3] }, same: { enemy: { damage: [2, 2] } } },
  ],
  'Poisonous Demise': [
    {
      as: 'shot',
      own: { woundsLeft: 1, dice: 0 },
      enemy: { attacks: 1, tokens: 1 },
      distance: 3,
      figures: { taken: 1 / 2 },
    },
    { as: 'shot', own: { woundsLeft: 1, dice: 0 }, enemy: { attacks: 1, tokens: 1 }, distance: 4, same: {} },
  ],
};
