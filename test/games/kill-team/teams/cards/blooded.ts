export default {
  Blooded: [
    {
      who: 'Traitor Trooper',
      as: ['shooting', 'fighting', 'retaliating'],
      own: { tokens: { blooded: 1 } },
      places: false,
      same: { own: { rules: { accurate: 1 } } },
    },
    { who: 'Traitor Trooper', as: 'shooting', own: { tokens: 1 }, same: { own: { rules: { autoCrits: 1 } } } },
    { who: 'Traitor Trooper', as: 'shooting', places: false, same: {} },
  ],
  'Lead With Strength': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      also: ['Blooded'],
      own: { tokens: { blooded: 1 } },
      places: false,
      same: { own: { rules: { autoCrits: 1 } } },
    },
    { as: 'shooting', also: ['Blooded'], places: false, same: {} },
    {
      who: 'Traitor Trooper',
      as: 'shooting',
      also: ['Blooded'],
      own: { tokens: { blooded: 1 } },
      places: false,
      same: { own: { rules: { accurate: 1 } } },
    },
  ],
  Grenadier: [
    { who: 'Traitor Brimstone Grenadier', as: 'shooting', own: { weapon: 'Frag grenade' }, same: { own: { hit: 3 } } },
    { who: 'Traitor Brimstone Grenadier', as: 'shooting', own: { weapon: 'Krak grenade' }, same: { own: { hit: 3 } } },
    { who: 'Traitor Brimstone Grenadier', as: 'shooting', same: {} },
    { who: 'Traitor Brimstone Grenadier', as: 'shooting', own: { weapon: 'Diabolyk bomb' }, same: {} },
    { who: 'Traitor Gunner', as: 'shooting', own: { weapon: 'Grenade launcher (krak)' }, same: {} },
  ],
  Shielding: [
    { who: 'Traitor Trench Sweeper', as: 'shot', same: { own: { rules: { relentless: true } } } },
    { who: 'Traitor Trench Sweeper', as: 'retaliating', same: {} },
    { as: 'shot', same: {} },
  ],
  'Camo Cloak': [
    { who: 'Traitor Sharpshooter', as: 'shot', own: { rules: { cover: 1 } }, same: { own: { rules: { cover: 2 } } } },
    { who: 'Traitor Sharpshooter', as: 'shot', same: {} },
    {
      who: 'Traitor Sharpshooter',
      as: 'shot',
      own: { rules: { cover: 1 } },
      enemy: { rules: { saturate: true } },
      same: {},
    },
    { who: 'Traitor Sharpshooter', as: 'shot', own: { rules: { cover: 1, vantageCover: true } }, same: {} },
  ],
  'A Name Whispered In Blood': [
    { who: 'Traitor Sharpshooter', as: 'shooting', same: { own: { rules: { autoCrits: 1 } } } },
    {
      who: 'Traitor Sharpshooter',
      as: 'shooting',
      also: ['Blooded'],
      own: { tokens: 1 },
      same: { own: { rules: { autoCrits: 1 } } },
    },
    { who: 'Traitor Sharpshooter', as: 'shooting', places: false, same: {} },
    { who: 'Traitor Sharpshooter', as: 'fighting', same: {} },
  ],
  'Chem-enhanced': [
    {
      who: 'Traitor Ogryn',
      as: ['fighting', 'retaliating'],
      enemy: { rules: { shock: true } },
      same: { enemy: { rules: { shock: false } } },
    },
    { as: 'fighting', enemy: { rules: { shock: true } }, same: {} },
  ],
  Wretched: [
    {
      who: 'Traitor Flenser',
      as: ['fighting', 'retaliating'],
      own: { wounds: 4 },
      same: {
        own: {
          effects: [
            { name: 'Restated', when: ['fighting', 'retaliating'], edit: { kind: 'move', move: 'strike-on-death' } },
          ],
        },
      },
    },
    { as: 'fighting', own: { wounds: 4 }, same: {} },
  ],
  'Gruelling Disciplinarian': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      own: { woundsLeft: 5 },
      same: { own: { rules: { ignoreInjury: true } } },
    },
    { as: 'shooting', places: false, own: { woundsLeft: 5 }, same: {} },
  ],
  Enraged: [
    { as: ['fighting', 'retaliating'], same: { own: { rules: { relentless: true } } } },
    { as: 'shooting', same: {} },
  ],
  Fortified: [
    { as: ['shot', 'fighting', 'retaliating'], same: { own: { rules: { feelNoPain: 5, feelNoPainFrom: 3 } } } },
    { as: 'shot', enemy: { damage: [2, 2] }, same: {} },
  ],
  Tough: [
    { who: 'Traitor Thug', as: ['shot', 'fighting', 'retaliating'], same: { enemy: { damage: [3, 5] } } },
    { who: 'Traitor Thug', as: 'shot', enemy: { damage: [2, 5] }, same: {} },
    { as: 'shot', same: {} },
  ],
  'Sinister Trophies': [
    {
      as: ['shot', 'fighting', 'retaliating'],
      distance: 2,
      own: { tokens: 1 },
      enemy: { rules: { rerollOnes: true } },
      same: { enemy: { rules: { rerollOnes: false } } },
    },
    { as: 'shot', distance: 3, own: { tokens: 1 }, enemy: { rules: { rerollOnes: true } }, same: {} },
    { as: 'shot', distance: 2, enemy: { rules: { rerollOnes: true } }, same: {} },
    {
      as: 'shot',
      distance: 2,
      own: { tokens: 1, dice: 0 },
      enemy: { attacks: 1, damage: [4, 4], rules: { balanced: 1 } },
      figures: { dealt: (3 / 6 + (2 / 6) * (3 / 6)) * 4 },
    },
  ],
  'Wicked Blades': [
    { as: ['fighting', 'retaliating'], own: { weapon: 'Bayonet' }, same: { own: { damage: [5, 6] } } },
    { as: 'fighting', own: { weapon: 'Bayonet & shield' }, same: { own: { damage: [5, 6] } } },
    { as: 'fighting', own: { weapon: 'Improvised blade' }, same: { own: { damage: [5, 6] } } },
    { as: 'fighting', own: { weapon: 'Skinning blades' }, same: {} },
  ],
  'Glory Kill': [
    { as: ['shooting', 'fighting', 'retaliating'], same: { own: { rules: { ceaseless: true } } } },
    { as: ['shooting', 'fighting', 'retaliating'], own: { tokens: 1 }, same: { own: { rules: { relentless: true } } } },
    { as: 'shooting', places: false, own: { tokens: 1 }, same: {} },
  ],
  'Malevolent Grit': [
    { as: 'shot', same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', places: false, own: { tokens: 1 }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', own: { tokens: 1 }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shot', places: false, same: {} },
  ],
  'Reckless Aspirant': [
    { as: ['shooting', 'fighting'], same: { own: { rules: { accurate: 1 } } } },
    { as: 'retaliating', same: {} },
    { as: ['shooting', 'fighting', 'retaliating'], own: { tokens: 1 }, same: { own: { rules: { punishing: true } } } },
    { as: 'shooting', places: false, own: { tokens: 1 }, same: {} },
  ],
  'Explosive Demise': [
    {
      who: 'Traitor Brimstone Grenadier',
      as: 'shot',
      own: { woundsLeft: 1, dice: 0 },
      enemy: { attacks: 1 },
      distance: 2,
      figures: { taken: ((3 / 4) * 4) / 2 },
    },
    {
      who: 'Traitor Brimstone Grenadier',
      as: 'shot',
      own: { woundsLeft: 1, dice: 0 },
      enemy: { attacks: 1 },
      distance: 3,
      same: {},
    },
    {
      who: 'Traitor Brimstone Grenadier',
      places: false,
      as: 'shot',
      own: { woundsLeft: 1, dice: 0 },
      enemy: { attacks: 1 },
      distance: 2,
      figures: { taken: ((3 / 4) * 5.5) / 2 },
    },
  ],
  'Bitter Demise': [
    { as: 'shot', own: { woundsLeft: 1, dice: 0 }, enemy: { attacks: 1 }, distance: 2, figures: { taken: 3 / 3 / 2 } },
    { as: 'shot', own: { woundsLeft: 1, dice: 0 }, enemy: { attacks: 1 }, distance: 3, same: {} },
    {
      as: 'shot',
      own: { woundsLeft: 1, dice: 0, tokens: 1 },
      enemy: { attacks: 1 },
      distance: 2,
      figures: { taken: (2 + 3) / 3 / 2 },
    },
  ],
};
