const ATTACK = ['shooting', 'fighting', 'retaliating'];
const MELEE = ['fighting', 'retaliating'];
const HURT = ['shot', 'fighting', 'retaliating'];
const has = (rules) => ({ own: { rules } });
const OBSCURED = { rules: { obscured: true } };
const SEEN = { enemy: { rules: { obscured: false } } };
const COVER = { rules: { cover: 1 } };

export default {
  Foregrip: [
    { as: 'shooting', distance: 3, same: has({ accurate: 1 }) },
    { as: 'shooting', distance: 4, same: {} },
    { as: 'shooting', distance: 3, own: { weapon: 'Hot-shot laspistol' }, same: {} },
    { as: 'shooting', distance: 3, own: { weapon: 'Krak grenade' }, same: {} },
    { as: MELEE, same: {} },
  ],
  'Long-range scope': [
    { as: 'shooting', distance: 7, own: { weapon: 'Hot-shot lasgun' }, enemy: COVER, same: has({ saturate: true }) },
    { as: 'shooting', distance: 6, own: { weapon: 'Hot-shot lasgun' }, enemy: COVER, same: {} },
    { as: 'shooting', distance: 7, enemy: COVER, same: {} },
  ],
  'Relics of Cadia': [
    { as: ATTACK, own: { rules: { rending: true } }, same: has({ puritySeal: 'retained' }) },
    { as: 'shot', same: {} },
  ],
  'Blast Padding': [
    { who: 'Demo-Trooper', as: 'shot', enemy: { rules: { blast: 2 } }, same: has({ balanced: 1 }) },
    { who: 'Demo-Trooper', as: 'shot', enemy: { rules: { torrent: 1 } }, same: has({ balanced: 1 }) },
    { who: 'Demo-Trooper', as: 'shot', enemy: { weapon: 'Big gun (sweeping)', rules: { torrent: 1 } }, same: {} },
    { who: 'Demo-Trooper', as: 'shot', same: {} },
  ],
  'Camo Cloak': [
    { who: 'Sharpshooter', as: 'shot', own: COVER, same: has({ vantageCover: true }) },
    {
      who: 'Sharpshooter',
      as: 'shot',
      own: COVER,
      enemy: { rules: { saturate: true } },
      same: { ...has({ vantageCover: true }), enemy: { rules: { saturate: false } } },
    },
    { who: 'Sharpshooter', as: 'shot', own: { rules: { cover: 1, vantageCover: true } }, same: {} },
    { who: 'Sharpshooter', as: 'shot', same: {} },
    { as: 'shot', own: COVER, same: {} },
  ],
  'Auspex Scan': [
    { as: 'shooting', enemy: { ...OBSCURED, tokens: 1 }, same: SEEN },
    { as: 'shooting', enemy: OBSCURED, same: {} },
  ],
  'Medic!': [
    { who: 'Trooper', as: 'shot', own: { wounds: 4, dice: 0 }, enemy: { attacks: 1 }, figures: { kill: 0 } },
    { who: 'Trooper', as: 'shot', own: { wounds: 4 }, places: false, same: {} },
    { who: 'Trooper', as: MELEE, own: { wounds: 4 }, same: {} },
    { who: 'Combat Medic', as: 'shot', own: { wounds: 4 }, same: {} },
  ],
  "Light 'Em Up": [
    { as: 'shooting', same: has({ severe: true }) },
    { as: HURT, same: {} },
  ],
  'Ice In Your Veins': [
    {
      as: 'shot',
      own: { dice: 0 },
      enemy: { attacks: 2 },
      figures: { dealt: 2 * ((2 / 6) * 4 + (1 / 6) * 5) - (1 - (4 / 6) ** 2) },
    },
    { as: MELEE, enemy: { attacks: 1, damage: [3, 5] }, same: { enemy: { damage: [2, 5] } } },
    { as: HURT, enemy: { damage: [2, 5] }, same: {} },
  ],
  'For Cadia!': [
    { as: 'fighting', own: { attacks: 3 }, same: { own: { attacks: 4, rules: { hammerhand: true } } } },
    { as: 'retaliating', own: { attacks: 3 }, same: { own: { attacks: 4 } } },
    { as: 'retaliating', same: {} },
    { as: 'shooting', own: { attacks: 3 }, same: {} },
  ],
  'Clearance Sweep': [
    { as: 'shooting', distance: 5, same: has({ ceaseless: true }) },
    { as: 'shooting', distance: 5, places: false, same: {} },
    { as: HURT, same: {} },
  ],
  'Engage From Cover': [
    { as: 'shot', own: COVER, same: has({ balanced: 1 }) },
    { as: 'shot', own: COVER, enemy: { rules: { saturate: true } }, same: has({ balanced: 1 }) },
    { as: 'shot', same: {} },
  ],
  'Elimination Pattern': [
    { as: 'shooting', own: { weapon: 'Hot-shot lasgun' }, places: false, same: has({ piercingCrits: 1 }) },
    {
      as: 'shooting',
      own: { weapon: 'Hot-shot lasgun', rules: { saturate: true } },
      enemy: COVER,
      places: false,
      same: has({ piercingCrits: 1 }),
    },
    {
      as: 'shooting',
      own: { weapon: 'Hot-shot volley gun (focused)' },
      enemy: { ...COVER, tokens: 1 },
      same: has({ piercing: 1 }),
    },
    { as: 'shooting', own: { weapon: 'Hot-shot lasgun' }, enemy: COVER, places: false, same: {} },
    { as: 'shooting', same: {} },
  ],
  'Neutralise Target': [
    { as: 'shooting', places: false, same: has({ relentless: true }) },
    { as: 'shooting', enemy: { ...COVER, tokens: 1 }, same: has({ relentless: true }) },
    { as: 'shooting', enemy: COVER, places: false, same: {} },
    { as: MELEE, same: {} },
  ],
};
