const ATTACK = ['shooting', 'fighting', 'retaliating'];
const MELEE = ['fighting', 'retaliating'];
const HURT = ['shot', 'fighting', 'retaliating'];
const has = (rules) => ({ own: { rules } });
const OBSCURED = { rules: { obscured: true } };
const SEEN = { enemy: { rules: { obscured: false } } };
const COVER = { rules: { cover: 1 } };

export default {
  'Medic!': [
    {
      who: 'Death Korps Trooper',
      as: 'shot',
      own: { wounds: 4, dice: 0 },
      enemy: { attacks: 1 },
      figures: { kill: 0 },
    },
    { who: 'Death Korps Trooper', as: 'shot', own: { wounds: 4 }, places: false, same: {} },
    { who: 'Death Korps Trooper', as: MELEE, own: { wounds: 4 }, same: {} },
    { who: 'Death Korps Medic', as: 'shot', own: { wounds: 4 }, same: {} },
  ],
  'Detonate in close quarters': [
    { who: 'Death Korps Sapper', as: 'shooting', own: { weapon: 'Remote detonator' }, same: has({ lethal: 5 }) },
    { who: 'Death Korps Sapper', as: 'shooting', own: { weapon: 'Remote detonator' }, places: false, same: {} },
    { who: 'Death Korps Sapper', as: 'shooting', same: {} },
  ],
  'Bruiser (strike when incapacitated)': [
    {
      who: 'Death Korps Bruiser',
      as: MELEE,
      also: ['Bruiser'],
      own: { wounds: 5 },
      same: {
        own: {
          rules: { justAScratchNormals: true },
          effects: [
            { name: 'Last blow', when: MELEE, edit: { kind: 'move', move: 'strike-on-death' }, optional: true },
          ],
        },
      },
    },
    {
      who: 'Death Korps Bruiser',
      as: MELEE,
      own: { wounds: 5 },
      same: {
        own: {
          effects: [
            { name: 'Last blow', when: MELEE, edit: { kind: 'move', move: 'strike-on-death' }, optional: true },
          ],
        },
      },
    },
  ],
  'The Emperor Protects': [
    { who: 'Death Korps Zealot', as: 'shot', same: has({ relentless: true }) },
    { who: 'Death Korps Zealot', as: ATTACK, same: {} },
    { as: 'shot', same: {} },
  ],
  'Uplifting Primer': [
    { as: ATTACK, same: has({ severe: true }) },
    { who: 'Death Korps Zealot', as: ATTACK, places: false, same: has({ severe: true }) },
    { as: ATTACK, places: false, same: {} },
    { as: 'shot', same: {} },
  ],
  Bruiser: [
    { who: 'Death Korps Bruiser', as: MELEE, own: { wounds: 30 }, same: has({ justAScratchNormals: true }) },
    { who: 'Death Korps Bruiser', as: 'shot', same: {} },
  ],
  Bionics: [
    { who: 'Death Korps Veteran', as: HURT, enemy: { damage: [3, 5] }, same: { enemy: { damage: [2, 5] } } },
    { who: 'Death Korps Veteran', as: HURT, enemy: { damage: [2, 5] }, same: {} },
    { as: 'shot', same: {} },
  ],
  Spot: [
    { who: 'Death Korps Trooper', as: 'shooting', distance: 5, enemy: OBSCURED, same: SEEN },
    { who: 'Death Korps Trooper', as: 'shooting', distance: 5, enemy: OBSCURED, places: false, same: {} },
  ],
  'Bring it Down!': [
    { as: ATTACK, same: has({ punishing: true }) },
    { as: ATTACK, places: false, same: {} },
    { as: 'shot', same: {} },
  ],
  'Take Aim!': [
    { as: 'shooting', same: has({ ceaseless: true }) },
    { as: 'shooting', own: { weapon: 'Mortar barrage' }, same: {} },
    { as: 'shooting', own: { weapon: 'Remote detonator' }, same: {} },
    { as: HURT, same: {} },
  ],
  'Fix Bayonets!': [
    { as: MELEE, same: has({ ceaseless: true }) },
    { as: ['shooting', 'shot'], same: {} },
  ],
  'Dig In!': [
    { as: 'shot', own: COVER, same: has({ ceaseless: true }) },
    { as: 'shot', own: COVER, enemy: { rules: { saturate: true } }, same: {} },
    { as: 'shot', same: {} },
  ],
  'Clear The Line': [
    { as: MELEE, same: has({ accurate: 1, severe: true }) },
    { as: 'fighting', places: false, same: has({ accurate: 1 }) },
    { as: 'retaliating', places: false, same: has({ accurate: 1, severe: true }) },
    { as: 'shooting', same: {} },
  ],
  'Siege Warfare': [
    { as: 'shooting', enemy: COVER, same: has({ accurate: 1, saturate: true }) },
    { as: HURT, same: {} },
  ],
  'Take Cover': [
    { as: 'shot', own: COVER, same: { own: { save: 3 } } },
    { as: 'shot', own: { ...COVER, save: 2 }, same: {} },
    { as: 'shot', own: COVER, enemy: { rules: { saturate: true } }, same: {} },
    { as: 'shot', same: {} },
  ],
  'Combined Arms': [
    { as: 'shooting', same: has({ relentless: true }) },
    { as: 'shooting', places: false, same: {} },
    { as: HURT, same: {} },
  ],
  'In Life, Shame': [
    { as: [...ATTACK, 'shot'], own: { ...COVER, facts: { order: 'engage' } }, same: has({ ceaseless: true }) },
    { as: 'shooting', own: { weapon: 'Mortar barrage', facts: { order: 'engage' } }, same: {} },
    { as: 'shot', own: { facts: { order: 'engage' } }, same: {} },
  ],
};
