const ATTACK = ['shooting', 'fighting', 'retaliating'];
const MELEE = ['fighting', 'retaliating'];
const HURT = ['shot', 'fighting', 'retaliating'];
const has = (rules) => ({ own: { rules } });

export default {
  'Wrathful Onslaught': [
    { as: MELEE, same: has({ severe: true }) },
    { as: 'shooting', same: {} },
    { who: 'Legionary Balefire Acolyte', as: MELEE, same: {} },
  ],
  'Disgusting Vigour': [
    { as: 'shot', own: { dice: 0 }, enemy: { attacks: 1 }, figures: { dealt: (2 / 6) * (4 - 2 / 6) + (1 / 6) * 5 } },
    { as: MELEE, enemy: { damage: [3, 2] }, same: has({ feelNoPain: 5, feelNoPainFrom: 3 }) },
    { as: HURT, enemy: { damage: [2, 5] }, same: {} },
  ],
  'Empyreal Guidance': [
    { as: 'shooting', same: has({ severe: true }) },
    { as: HURT, same: {} },
  ],
  'Vicious Reavers': [
    { as: ATTACK, distance: 6, same: has({ ceaseless: true }) },
    { as: 'shooting', distance: 7, same: {} },
    { as: 'shot', distance: 6, same: {} },
  ],
  'Unnatural Agility': [
    {
      as: 'shot',
      also: ['Quicksilver Speed'],
      distance: 7,
      own: { facts: { movement: 'moved' } },
      same: { enemy: { hit: 5 } },
    },
    { as: 'shot', distance: 7, own: { facts: { movement: 'moved' } }, same: {} },
  ],
  'Warded Armour': [{ as: 'shot', same: { own: { save: 2 } } }],
  'Tainted Rounds': [
    { as: 'shooting', own: { weapon: 'Boltgun' }, same: has({ rending: true }) },
    { as: 'shooting', own: { weapon: 'Bolt pistol' }, same: has({ rending: true }) },
    { as: 'shooting', own: { weapon: 'Heavy bolter (focused)' }, same: {} },
  ],
  'Unleash Daemon': [
    { who: 'Legionary Anointed', as: HURT, enemy: { damage: [3, 4] }, same: { enemy: { damage: [3, 3] } } },
    {
      who: 'Legionary Anointed',
      as: MELEE,
      own: { weapon: 'Daemonic claw' },
      same: { ...has({ ceaseless: true, lethal: 5 }), enemy: { damage: [3, 4] } },
    },
    { who: 'Legionary Anointed', as: 'shot', also: ['Disgusting Vigour'], same: { enemy: { damage: [3, 4] } } },
    { who: 'Legionary Anointed', as: 'shooting', same: {} },
  ],
  'Devastating Onslaught': [
    {
      who: 'Legionary Butcher',
      as: MELEE,
      enemy: { rules: { assists: 1 } },
      same: { enemy: { rules: { assists: 0 } } },
    },
    { as: MELEE, enemy: { rules: { assists: 1 } }, same: {} },
  ],
  'Vicious Reflexes': [
    { who: 'Legionary Shrivetalon', as: 'retaliating', same: has({ resolvesFirst: true }) },
    { as: 'retaliating', same: {} },
  ],
  'Blood For The Blood God': [
    { as: 'fighting', same: has({ hammerhand: true }) },
    { as: 'fighting', own: { damage: [7, 8] }, same: {} },
    { as: ['retaliating', 'shooting'], same: {} },
    {
      as: MELEE,
      also: ['Wrathful Onslaught'],
      own: { damage: [4, 7] },
      same: { own: { damage: [5, 7], rules: { severe: true } } },
    },
  ],
  'Fickle Fates': [
    { as: 'shooting', enemy: { facts: { status: 'ready' } }, same: has({ balanced: 1 }) },
    { as: 'shooting', enemy: { facts: { status: 'expended' } }, same: {} },
    { as: 'shot', also: ['Empyreal Guidance'], own: { facts: { status: 'ready' } }, same: has({ punishing: true }) },
    { as: 'shot', also: ['Empyreal Guidance'], own: { facts: { status: 'expended' } }, same: {} },
    { as: HURT, own: { facts: { status: 'ready' } }, enemy: { facts: { status: 'ready' } }, same: {} },
  ],
  Implacable: [
    {
      as: 'shot',
      enemy: { rules: { piercing: 1 } },
      same: { enemy: { rules: { piercing: false, piercingCrits: 1 } } },
    },
    { as: 'shot', enemy: { rules: { piercing: 2 } }, same: {} },
    { as: 'shooting', also: ['Disgusting Vigour'], own: { woundsLeft: 5 }, same: has({ ignoreInjury: true }) },
    { as: ATTACK, own: { woundsLeft: 5 }, same: {} },
  ],
  'Quicksilver Speed': [
    { as: 'fighting', own: { facts: { movement: 'charged' } }, same: { enemy: { hit: 5 } } },
    { as: 'fighting', own: { facts: { movement: 'charged' } }, enemy: { woundsLeft: 5 }, same: {} },
    { as: 'fighting', own: { facts: { movement: 'stationary' } }, places: false, same: {} },
    { as: ['retaliating', 'shot'], distance: 7, own: { facts: { movement: 'moved' } }, same: {} },
    {
      as: 'shot',
      also: ['Unnatural Agility'],
      distance: 7,
      own: { facts: { movement: 'dashed' } },
      same: { enemy: { hit: 5 } },
    },
    { as: 'shot', also: ['Unnatural Agility'], distance: 6, own: { facts: { movement: 'moved' } }, same: {} },
  ],
  'Malignant Aura': [
    { as: 'shooting', also: ['Disgusting Vigour'], distance: 3, same: has({ piercing: 1 }) },
    { as: 'shooting', also: ['Disgusting Vigour'], distance: 4, same: {} },
    { as: 'shooting', distance: 3, same: {} },
  ],
  'Unending Bloodshed': [
    {
      as: MELEE,
      also: ['Wrathful Onslaught'],
      own: { wounds: 5 },
      same: {
        own: {
          rules: { severe: true },
          effects: [
            { name: 'Last blow', when: MELEE, edit: { kind: 'move', move: 'strike-on-death' }, optional: true },
          ],
        },
      },
    },
    { as: MELEE, own: { wounds: 5 }, same: {} },
  ],
};
