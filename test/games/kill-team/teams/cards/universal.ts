const ATTACK = ['shooting', 'fighting', 'retaliating'];
const HURT = ['shot', 'fighting', 'retaliating'];
const has = (rules) => ({ own: { rules } });
const OBSCURED = { rules: { obscured: true } };
const COVER = { rules: { cover: 1 } };

export default {
  'Command Re-roll': [{ as: [...ATTACK, 'shot'], same: has({ balanced: 1 }) }],
  'Ammo Resupply': [
    { as: 'shooting', own: { rules: { balanced: 1 } }, same: has({ balanced: 2 }) },
    { as: 'shooting', own: { weapon: 'Krak grenade' }, same: {} },
    { as: 'shooting', own: { weapon: 'Dynamite' }, same: {} },
    { as: HURT, same: {} },
  ],
  'Portable Barricade': [
    { as: 'shot', own: COVER, same: { own: { save: 3 } } },
    { as: 'shot', own: { ...COVER, save: 2 }, same: {} },
    { as: 'shot', places: false, same: {} },
  ],
  'Smoke grenade': [
    {
      as: 'shot',
      distance: 3,
      enemy: { rules: { piercing: 2 } },
      same: { ...has({ obscured: true }), enemy: { rules: { piercing: 1 } } },
    },
    { as: 'shot', distance: 3, enemy: { rules: { piercing: 1 } }, same: has({ obscured: true }) },
    { as: 'shooting', distance: 3, same: { enemy: OBSCURED } },
    { as: ['shot', 'shooting'], distance: 2, same: {} },
    { as: 'shot', distance: 3, places: false, same: {} },
  ],
};
