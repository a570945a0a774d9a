const FIGHT = ['fighting', 'retaliating'];
const ATTACK = ['shooting', 'fighting', 'retaliating'];
const STRUCK = ['shot', 'fighting', 'retaliating'];
const EVERY = ['shooting', 'shot', 'fighting', 'retaliating'];
const gains = (rules) => ({ own: { rules } });
const enemyLoses = (rule) => ({ enemy: { rules: { [rule]: false } } });
const edit = (when, edit, more) => ({ own: { effects: [{ name: 'Restated', when, edit, ...more }] } });
const RANGER = 'Skitarii Ranger Warrior';
const VANGUARD = 'Skitarii Vanguard Warrior';

export default {
  'Wasteland Stalker': [
    {
      who: 'Sicarian Ruststalker Warrior',
      as: 'shot',
      own: { rules: { cover: 1 } },
      same: gains({ vantageCover: true }),
    },
    { who: 'Sicarian Ruststalker Warrior', as: 'shot', own: { rules: { cover: 1, vantageCover: true } }, same: {} },
    { who: 'Sicarian Ruststalker Warrior', as: 'shot', same: {} },
    { as: 'shot', own: { rules: { cover: 1 } }, enemy: { rules: { saturate: true } }, same: {} },
    { who: RANGER, as: 'shot', own: { rules: { cover: 1 } }, same: {} },
  ],
  'Canticle of Destruction': [
    {
      as: 'fighting',
      places: false,
      own: { attacks: 1 },
      enemy: { attacks: 1 },
      figures: { dealt: (2 / 6) * 4 + (1 / 6) * 6 },
    },
    {
      who: 'Sicarian Ruststalker Warrior',
      as: 'fighting',
      same: edit(FIGHT, { kind: 'damage', op: 'add', die: 'crit', amount: 1 }, { uses: 1 }),
    },
    { who: 'Sicarian Ruststalker Warrior', as: 'fighting', places: false, same: {} },
    { as: ['shooting', 'retaliating'], same: {} },
    { who: RANGER, as: 'fighting', same: {} },
  ],
  'Canticle of Elimination': [
    { who: RANGER, as: 'shooting', same: gains({ punishing: true }) },
    { who: 'Skitarii Ranger Alpha', as: 'shooting', places: false, same: gains({ punishing: true }) },
    { who: RANGER, as: ATTACK, places: false, same: {} },
    { who: VANGUARD, as: 'shooting', same: {} },
  ],
  'Targeting Protocol': [
    {
      who: RANGER,
      as: 'shooting',
      own: { weapon: 'Galvanic rifle', facts: { movement: 'stationary' } },
      same: gains({ lethal: 5 }),
    },
    {
      who: RANGER,
      as: 'shooting',
      places: false,
      own: { weapon: 'Galvanic rifle', facts: { movement: 'dashed' } },
      same: {},
    },
    { who: RANGER, as: ATTACK, own: { weapon: 'Krak grenade', facts: { movement: 'stationary' } }, same: {} },
    { who: VANGUARD, as: 'shooting', own: { facts: { movement: 'stationary' } }, same: {} },
  ],
  'Rad-Saturation': [
    { who: VANGUARD, as: STRUCK, distance: 2, places: false, same: { enemy: { hit: 5 } } },
    { who: RANGER, as: STRUCK, distance: 9, same: { enemy: { hit: 5 } } },
    { who: VANGUARD, as: 'shot', distance: 2, enemy: { woundsLeft: 3 }, same: {} },
    { who: VANGUARD, as: 'shot', distance: 3, places: false, same: {} },
    { who: RANGER, as: STRUCK, distance: 2, places: false, same: {} },
  ],
  'Canticle of the Glow': [
    {
      who: 'Skitarii Vanguard Alpha',
      as: STRUCK,
      also: ['Rad-Saturation'],
      distance: 2,
      places: false,
      same: { enemy: { hit: 5, attacks: 3 } },
    },
    { who: RANGER, as: STRUCK, also: ['Rad-Saturation'], distance: 9, same: { enemy: { hit: 5, attacks: 3 } } },
    { who: VANGUARD, as: STRUCK, also: ['Rad-Saturation'], distance: 2, places: false, same: { enemy: { hit: 5 } } },
    { who: 'Skitarii Vanguard Alpha', as: 'shot', also: ['Rad-Saturation'], distance: 3, places: false, same: {} },
  ],
  Spot: [
    {
      who: 'Skitarii Ranger Gunner',
      as: 'shooting',
      enemy: { tokens: 1, rules: { obscured: true, cover: 1 } },
      same: enemyLoses('obscured'),
    },
    { as: 'shooting', places: false, enemy: { rules: { obscured: true } }, same: {} },
  ],
  'Conqueror Imperative': [
    { as: FIGHT, places: false, same: gains({ ceaseless: true }) },
    { as: 'shooting', places: false, same: { own: { hit: 5 } } },
    { as: ['shooting', 'shot'], places: false, own: { woundsLeft: 3 }, same: {} },
  ],
  'Protector Imperative': [
    { as: 'shooting', places: false, same: gains({ ceaseless: true }) },
    { as: FIGHT, places: false, same: { own: { hit: 5 } } },
    { as: STRUCK, places: false, own: { woundsLeft: 3 }, same: {} },
  ],
  'Bulwark Imperative': [
    { as: STRUCK, enemy: { damage: [3, 5] }, same: { enemy: { damage: [2, 5] } } },
    { as: STRUCK, enemy: { damage: [2, 5] }, same: {} },
  ],
  'Aggressor Imperative': [
    { as: 'shot', places: false, same: { own: { save: 5 } } },
    { as: ATTACK, places: false, same: {} },
  ],
  'Refractor Field': [
    { as: 'shot', enemy: { rules: { piercing: 2 } }, same: { enemy: { rules: { piercing: 1 } } } },
    { as: 'shot', enemy: { rules: { piercingCrits: 1 } }, same: enemyLoses('piercingCrits') },
  ],
  'Debilitating Irradiation': [
    {
      who: VANGUARD,
      as: STRUCK,
      also: ['Rad-Saturation'],
      distance: 2,
      places: false,
      same: { enemy: { hit: 5, damage: [3, 5] } },
    },
    { who: VANGUARD, as: 'shot', also: ['Rad-Saturation'], distance: 9, same: { enemy: { hit: 5, damage: [3, 5] } } },
    { who: VANGUARD, as: 'shot', distance: 2, enemy: { damage: [3, 5] }, same: {} },
    { who: VANGUARD, as: 'shot', distance: 3, places: false, same: {} },
    { who: RANGER, as: STRUCK, distance: 2, same: {} },
  ],
  'Neurostatic Interference': [
    {
      who: 'Sicarian Infiltrator Warrior',
      as: STRUCK,
      distance: 6,
      places: false,
      enemy: { rules: { relentless: true } },
      same: enemyLoses('relentless'),
    },
    { as: STRUCK, distance: 9, enemy: { rules: { relentless: true } }, same: enemyLoses('relentless') },
    {
      who: 'Sicarian Infiltrator Warrior',
      as: 'shot',
      distance: 7,
      places: false,
      enemy: { rules: { relentless: true } },
      same: {},
    },
    { as: STRUCK, distance: 6, places: false, enemy: { rules: { relentless: true } }, same: {} },
    { as: 'shooting', distance: 6, enemy: { rules: { balanced: 1 } }, same: {} },
  ],
  "Omnissiah's Imperative": [
    { as: 'shooting', also: ['Protector Imperative'], same: gains({ ceaseless: true, severe: true }) },
    {
      as: 'fighting',
      also: ['Conqueror Imperative'],
      same: {
        own: {
          ...edit(FIGHT, { kind: 'move', move: 'resolve-after-die' }, { uses: 1 }).own,
          rules: { ceaseless: true },
        },
      },
    },
    { as: 'retaliating', also: ['Conqueror Imperative'], same: gains({ ceaseless: true }) },
    { as: 'shot', also: ['Bulwark Imperative'], same: { own: { save: 3, dice: 4 }, enemy: { damage: [3, 5] } } },
    { as: EVERY, same: {} },
  ],
};
