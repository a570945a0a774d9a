const ATTACK = ['shooting', 'fighting', 'retaliating'];
const MELEE = ['fighting', 'retaliating'];
const HURT = ['shot', 'fighting', 'retaliating'];
const has = (rules) => ({ own: { rules } });

export default {
  Grenadier: [
    { who: 'Aquilon Grenadier', as: 'shooting', own: { weapon: 'Frag grenade' }, same: { own: { hit: 3 } } },
    { who: 'Aquilon Grenadier', as: 'shooting', own: { weapon: 'Krak grenade' }, same: { own: { hit: 3 } } },
    { who: 'Aquilon Grenadier', as: 'shooting', same: {} },
    { as: 'shooting', own: { weapon: 'Krak grenade' }, same: {} },
  ],
  "Sniper's Vantage": [
    {
      who: 'Aquilon Marksman',
      as: 'shooting',
      own: { weapon: 'Hot-shot long-las (mobile)' },
      enemy: { facts: { order: 'engage' } },
      same: has({ severe: true }),
    },
    {
      who: 'Aquilon Marksman',
      as: 'shooting',
      own: { weapon: 'Hot-shot long-las (mobile)' },
      enemy: { facts: { order: 'conceal' } },
      same: {},
    },
    {
      who: 'Aquilon Marksman',
      as: 'shooting',
      own: { weapon: 'Hot-shot long-las (mobile)' },
      enemy: { facts: { order: 'engage' } },
      places: false,
      same: {},
    },
    { who: 'Aquilon Marksman', as: 'shooting', enemy: { facts: { order: 'engage' } }, same: {} },
  ],
  'Vicious Knife Fighter': [
    {
      who: 'Aquilon Precursor',
      as: 'fighting',
      same: {
        own: {
          effects: [
            {
              name: 'Second die',
              when: ['fighting'],
              edit: { kind: 'move', move: 'resolve-after-die' },
              optional: true,
              uses: 1,
            },
          ],
        },
      },
    },
    { who: 'Aquilon Precursor', as: 'retaliating', same: {} },
  ],
  'Drop Insertion': [
    { as: 'shot', distance: 8, same: has({ obscured: true }) },
    { as: 'shot', distance: 8, places: false, same: {} },
  ],
  'Drop And Secure': [
    { as: MELEE, own: { attacks: 3 }, same: { own: { attacks: 4 } } },
    { as: MELEE, same: {} },
    { as: MELEE, own: { attacks: 3 }, places: false, same: {} },
    { as: 'shooting', own: { attacks: 3 }, same: {} },
  ],
  'Eye Above': [
    { as: 'shot', enemy: { tokens: 1 }, same: has({ balanced: 1 }) },
    {
      as: MELEE,
      enemy: { tokens: 1 },
      same: {
        own: {
          effects: [
            {
              name: 'One double block',
              when: MELEE,
              edit: { kind: 'move', move: 'block-two' },
              optional: true,
              uses: 1,
            },
          ],
        },
      },
    },
    { as: HURT, places: false, same: {} },
  ],
  'Maintain Momentum': [
    { as: ['shooting', 'fighting'], enemy: { facts: { status: 'ready' } }, same: has({ severe: true }) },
    { as: ['shooting', 'fighting'], enemy: { facts: { status: 'expended' } }, same: {} },
    { as: 'retaliating', enemy: { facts: { status: 'ready' } }, same: {} },
  ],
  'Sudden Offensive': [
    { as: ['shooting', 'fighting'], same: has({ balanced: 1 }) },
    { as: ['shooting', 'fighting'], places: false, same: {} },
    { as: 'shot', same: {} },
  ],
  'Hot Drop': [
    { as: ATTACK, distance: 6, same: has({ relentless: true }) },
    { as: 'shooting', distance: 7, same: {} },
    { as: 'shooting', distance: 6, places: false, same: {} },
  ],
};
