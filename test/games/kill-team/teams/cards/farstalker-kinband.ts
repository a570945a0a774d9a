export default {
  'Piercing Shot': [
    { as: 'shooting', own: { weapon: 'Kroot Rifle' }, same: { own: { rules: { piercing: 1 } } } },
    { as: 'shooting', own: { weapon: 'Kroot scattergun' }, same: { own: { rules: { piercing: 1 } } } },
    { as: 'shooting', own: { weapon: 'Dual Kroot pistols (focused)' }, same: { own: { rules: { piercing: 1 } } } },
    { as: 'shooting', own: { weapon: 'Dual Kroot pistols (salvo)' }, same: {} },
    { as: 'shooting', own: { weapon: 'Kroot hunting rifle (mobile)' }, same: {} },
  ],
  'Toxin Shot': [
    { as: 'shooting', own: { weapon: 'Kroot Rifle' }, same: { own: { rules: { lethal: 5 } } } },
    { as: 'shooting', own: { weapon: 'Kroot scattergun' }, same: { own: { rules: { lethal: 5 } } } },
    { as: 'shooting', own: { weapon: 'Dual Kroot pistols (focused)' }, same: { own: { rules: { lethal: 5 } } } },
    { as: 'shooting', own: { weapon: 'Dual Kroot pistols (salvo)' }, same: {} },
  ],
  'Call The Kill': [
    {
      who: 'Kroot Warrior',
      as: ['shooting', 'fighting', 'retaliating'],
      enemy: { tokens: 1 },
      same: { own: { rules: { balanced: 1 } } },
    },
    { as: 'shooting', places: false, same: {} },
  ],
  'Victory Shriek': [
    { who: 'Kroot Warrior', as: ['shooting', 'fighting', 'retaliating'], same: { own: { rules: { balanced: 1 } } } },
    {
      who: 'Kroot Warrior',
      as: 'shooting',
      also: ['Call The Kill'],
      enemy: { tokens: 1 },
      same: { own: { rules: { balanced: 1 } } },
    },
  ],
  Energise: [
    {
      who: 'Kroot Bow-Hunter',
      as: 'shooting',
      own: { weapon: 'Accelerator bow (glide arrow)' },
      same: { own: { rules: { lethal: 5 } } },
    },
    { who: 'Kroot Bow-Hunter', as: ['shooting', 'fighting'], same: {} },
  ],
  Hardy: [
    { who: 'Kroot Cold-Blood', as: ['shot', 'fighting', 'retaliating'], same: { enemy: { damage: [4, 4] } } },
    { who: 'Kroot Cold-Blood', as: 'shot', enemy: { damage: [5, 3] }, same: {} },
    { as: 'shot', same: {} },
  ],
  'Cold-blooded': [
    {
      who: 'Kroot Cold-Blood',
      as: ['shooting', 'fighting', 'retaliating'],
      enemy: { woundsLeft: 6 },
      same: { own: { rules: { lethal: 5 } } },
    },
    {
      who: 'Kroot Cold-Blood',
      as: ['shooting', 'fighting', 'retaliating'],
      own: { damage: [1, 3] },
      enemy: { woundsLeft: 5 },
      same: { own: { rules: { lethal: 5, rending: true } } },
    },
    { who: 'Kroot Cold-Blood', as: 'shooting', same: {} },
    { as: 'shooting', enemy: { woundsLeft: 6 }, same: {} },
  ],
  'Vicious Duellist': [
    {
      who: 'Kroot Cut-Skin',
      as: ['fighting', 'retaliating'],
      same: {
        own: {
          effects: [
            {
              name: 'Restated',
              when: ['fighting', 'retaliating'],
              edit: { kind: 'inflict', on: 'enemy-fail', amount: 1 },
            },
          ],
        },
      },
    },
    { as: 'fighting', same: {} },
  ],
  'Long-Sight': [
    {
      who: 'Kroot Long-Sight',
      as: 'shooting',
      own: { weapon: 'Kroot hunting rifle (concealed)' },
      same: { own: { rules: { lethal: 5 } } },
    },
    {
      who: 'Kroot Long-Sight',
      as: 'shooting',
      own: { weapon: 'Kroot hunting rifle (stationary)' },
      same: { own: { rules: { lethal: 5 } } },
    },
    {
      who: 'Kroot Long-Sight',
      as: 'shooting',
      own: { weapon: 'Kroot hunting rifle (mobile)' },
      enemy: { rules: { obscured: true } },
      same: { enemy: { rules: { obscured: false } } },
    },
    { who: 'Kroot Long-Sight', as: 'shooting', enemy: { rules: { obscured: true } }, same: {} },
  ],
  'Stealth Attack': [
    {
      who: 'Kroot Stalker',
      as: 'fighting',
      own: { facts: { movement: 'charged', order: 'conceal' } },
      same: {
        own: {
          effects: [
            { name: 'Restated', when: ['fighting'], edit: { kind: 'move', move: 'strike-after-strike' }, uses: 1 },
          ],
        },
      },
    },
    { who: 'Kroot Stalker', as: 'retaliating', same: {} },
    { as: 'fighting', own: { facts: { movement: 'charged', order: 'conceal' } }, same: {} },
  ],
  'Cut-Throats': [
    { as: ['fighting', 'retaliating'], same: { own: { attacks: 5 } } },
    { as: 'fighting', own: { attacks: 5 }, same: {} },
    { as: 'shooting', same: {} },
  ],
  Prey: [
    {
      as: 'shooting',
      own: { facts: { movement: 'stationary' } },
      same: { own: { rules: { balanced: 1, severe: true } } },
    },
    {
      as: 'shooting',
      own: { facts: { movement: 'dashed' }, rules: { balanced: 1 } },
      same: { own: { rules: { balanced: false, ceaseless: true, severe: true } } },
    },
    {
      as: 'shooting',
      also: ['Call The Kill'],
      own: { facts: { movement: 'stationary' } },
      enemy: { tokens: 1 },
      same: { own: { rules: { ceaseless: true, severe: true } } },
    },
    { as: 'shooting', own: { facts: { movement: 'moved' } }, same: {} },
    { as: 'fighting', own: { facts: { movement: 'stationary' } }, same: {} },
  ],
  Rogue: [
    { as: 'shot', own: { rules: { cover: 1 } }, same: { own: { rules: { vantageCover: true } } } },
    {
      as: 'shot',
      own: { rules: { cover: 1 } },
      enemy: { rules: { saturate: true } },
      same: { own: { rules: { vantageCover: true } }, enemy: { rules: { saturate: false } } },
    },
    { as: 'shot', own: { rules: { cover: 1, vantageCover: true } }, same: {} },
    { as: 'shot', same: {} },
  ],
  'Savage Ambush': [
    { as: 'retaliating', own: { facts: { status: 'ready' } }, same: { own: { rules: { resolvesFirst: true } } } },
    { as: 'retaliating', own: { facts: { status: 'expended' } }, same: {} },
    { as: 'retaliating', places: false, own: { facts: { status: 'ready' } }, same: {} },
  ],
  'Vengeance For The Kinband': [
    {
      as: ['shooting', 'fighting', 'retaliating'],
      enemy: { tokens: 1 },
      same: { own: { rules: { relentless: true } } },
    },
    { as: 'shot', enemy: { tokens: 1 }, same: {} },
  ],
};
