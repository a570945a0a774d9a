const FIGHT = ['fighting', 'retaliating'];
const STRUCK = ['shot', 'fighting', 'retaliating'];
const gains = (rules) => ({ own: { rules } });
const enemyLoses = (rule) => ({ enemy: { rules: { [rule]: false } } });
const edit = (when, edit, more) => ({ own: { effects: [{ name: 'Restated', when, edit, ...more }] } });

export default {
  'Dat All You Got?': [
    {
      who: 'Kommando Slasha Boy',
      as: FIGHT,
      own: { attacks: 1 },
      enemy: { attacks: 1 },
      figures: { dealt: 13 / 6 + 2 },
    },
    {
      who: 'Kommando Slasha Boy',
      as: 'retaliating',
      own: { attacks: 1, wounds: 1 },
      enemy: { attacks: 1 },
      figures: { dealt: (1 / 2) * (13 / 6 + 2) },
    },
    { who: 'Kommando Slasha Boy', as: ['shooting', 'shot'], same: {} },
    { as: FIGHT, same: {} },
  ],
  'DAKKA! DAKKA! DAKKA!': [
    { as: 'shooting', same: gains({ punishing: true }) },
    { as: STRUCK, same: {} },
  ],
  'Skulk About': [
    { as: 'shot', own: { facts: { order: 'conceal' } }, same: gains({ cover: 1 }) },
    { as: 'shot', own: { facts: { order: 'conceal' }, rules: { cover: 1 } }, same: gains({ cover: 2 }) },
    {
      as: 'shot',
      own: { facts: { order: 'conceal' }, rules: { cover: 1 } },
      enemy: { rules: { saturate: true } },
      same: enemyLoses('saturate'),
    },
    { as: 'shot', own: { facts: { order: 'engage' } }, same: {} },
  ],
  'WAAAGH!': [
    { as: FIGHT, same: gains({ balanced: 1 }) },
    { as: ['shooting', 'shot'], same: {} },
  ],
  'Just A Scratch': [
    { as: STRUCK, same: gains({ justAScratchNormals: true }) },
    { who: 'Bomb Squig', as: 'shot', same: {} },
    { who: 'Kommando Grot', as: 'shot', same: {} },
  ],
  "Kunnin' But Brutal": [
    {
      as: 'fighting',
      own: { attacks: 1, facts: { order: 'conceal', movement: 'charged' } },
      enemy: { attacks: 1 },
      figures: { dealt: (3 / 6) * 5 },
    },
    {
      as: 'fighting',
      own: { facts: { order: 'conceal', movement: 'charged' } },
      same: edit(FIGHT, { kind: 'move', move: 'first-normal-as-crit' }),
    },
    { as: 'retaliating', own: { facts: { order: 'conceal', movement: 'charged' } }, same: {} },
    { as: 'fighting', own: { facts: { order: 'engage', movement: 'charged' } }, same: {} },
    { as: 'fighting', own: { facts: { order: 'conceal', movement: 'moved' } }, same: {} },
  ],
};
