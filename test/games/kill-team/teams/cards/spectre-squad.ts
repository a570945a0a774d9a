export default {
  'Elite Fieldcraft': [
    { as: 'shooting', same: { own: { hit: 5 } } },
    { as: 'shooting', places: false, same: {} },
  ],
  'Medic!': [
    { as: 'shot', figures: { kill: 0 } },
    { as: 'shot', places: false, same: {} },
    { as: 'retaliating', same: {} },
    { who: 'Field Medicae', as: 'shot', same: {} },
    { who: 'Vox-Relay Beacon', as: 'shot', same: {} },
  ],
  'TVID-Feed Triangulation': [
    { as: 'shooting', enemy: { rules: { obscured: true } }, same: { enemy: { rules: { obscured: false } } } },
    { as: 'shooting', places: false, enemy: { rules: { obscured: true } }, same: {} },
  ],
  'Camo Cloaks': [
    { as: 'shot', own: { rules: { cover: 1 } }, same: { own: { rules: { vantageCover: true } } } },
    { as: 'shot', own: { rules: { cover: 1 } }, enemy: { rules: { saturate: true } }, same: {} },
    { as: 'shot', same: {} },
    { who: 'Vox-Relay Beacon', as: 'shot', own: { rules: { cover: 1 } }, same: {} },
  ],
  Grenadier: [
    { who: 'Grenadier', as: 'shooting', own: { weapon: 'Frag grenade' }, same: { own: { hit: 3 } } },
    { who: 'Grenadier', as: 'shooting', own: { weapon: 'Krak grenade' }, same: { own: { hit: 3 } } },
    { who: 'Grenadier', as: 'shooting', same: {} },
    { as: 'shooting', own: { weapon: 'Frag grenade' }, same: {} },
  ],
  'Weapon Assist': [
    { as: 'shooting', own: { rules: { balanced: 1 } }, same: { own: { rules: { balanced: 2 } } } },
    { as: 'shooting', places: false, same: {} },
    { as: 'fighting', same: {} },
    { who: 'Loader', as: 'shooting', same: {} },
  ],
  'Suppressive Fire': [
    { as: ['shot', 'fighting', 'retaliating'], distance: 3, same: { enemy: { attacks: 3 } } },
    { as: 'shot', enemy: { attacks: 1 }, same: {} },
    { as: 'shot', places: false, same: {} },
  ],
};
