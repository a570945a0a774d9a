const FIGHT = ['fighting', 'retaliating'];
const ATTACK = ['shooting', 'fighting', 'retaliating'];
const ACTIVE = ['shooting', 'fighting'];
const STRUCK = ['shot', 'fighting', 'retaliating'];
const EVERY = ['shooting', 'shot', 'fighting', 'retaliating'];
const OMEN_ENEMY = { 'facing the enemy picked for Omen': true };
const OMEN_FRIEND = { 'the friend picked for Omen': true };
const gains = (rules) => ({ own: { rules } });
const enemyLoses = (rule) => ({ enemy: { rules: { [rule]: false } } });
const edit = (when, edit, more) => ({ own: { effects: [{ name: 'Restated', when, edit, ...more }] } });

export default {
  'Stimulated Senses': [{ as: EVERY, same: gains({ ceaseless: true }) }],
  Rifles: [
    {
      as: 'shooting',
      own: { weapon: 'Splinter rifle', facts: { movement: 'stationary' } },
      same: gains({ accurate: 1 }),
    },
    {
      who: 'Agent',
      as: 'shooting',
      own: { weapon: 'Splinter rifle', facts: { movement: 'dashed' } },
      same: gains({ accurate: 1 }),
    },
    { as: 'shooting', own: { weapon: 'Splinter rifle', facts: { movement: 'moved' } }, same: {} },
    { as: 'shooting', own: { weapon: 'Splinter pistol', facts: { movement: 'stationary' } }, same: {} },
  ],
  Painbringer: [
    { who: 'Agent', as: STRUCK, enemy: { damage: [2, 3] }, same: gains({ feelNoPain: 6, feelNoPainFrom: 3 }) },
  ],
  Omen: [
    {
      as: 'shot',
      places: OMEN_ENEMY,
      own: { dice: 0 },
      enemy: { attacks: 1 },
      figures: { dealt: (2 / 6) * 4 + (1 / 6) * (13 / 6) },
    },
    { as: EVERY, places: OMEN_ENEMY, same: edit(EVERY, { kind: 'reroll', right: 'force', face: 6 }) },
    { as: EVERY, places: false, same: {} },
    { as: EVERY, places: OMEN_FRIEND, same: gains({ rerollOnes: true }) },
    { who: 'Skysplinter Assassin', as: EVERY, places: OMEN_FRIEND, same: {} },
  ],
  Mark: [
    {
      who: 'Skysplinter Assassin',
      as: 'shooting',
      enemy: { tokens: 1, rules: { obscured: true, cover: 1 } },
      same: enemyLoses('obscured'),
    },
    { as: 'shooting', enemy: { tokens: 1, rules: { obscured: true } }, same: {} },
  ],
  'Wicked Blades': [
    { as: FIGHT, own: { weapon: 'Array of blades' }, same: { own: { attacks: 5 } } },
    { as: ATTACK, same: {} },
  ],
  'Toxin Coating': [
    { as: FIGHT, same: gains({ lethal: 5 }) },
    { as: 'shooting', same: {} },
  ],
  'Refined Poison': [
    ...['Shardcarbine', 'Splinter cannon (focused)', 'Splinter pistol', 'Splinter rifle', 'Stinger pistol'].map(
      (weapon) => ({ as: 'shooting', own: { weapon }, same: { own: { damage: [5, 5] } } }),
    ),
    { as: ATTACK, same: {} },
  ],
  'Blade Artists': [
    { as: FIGHT, same: gains({ rending: true }) },
    { as: 'shooting', same: {} },
  ],
  'Denizens Of Night': [
    { as: 'shot', distance: 3, same: gains({ balanced: 1 }) },
    { as: 'shot', distance: 2, same: {} },
    { as: 'shot', distance: 3, places: false, same: {} },
  ],
  'From Darkness, Death': [
    { as: ACTIVE, same: gains({ normsToCrits: 1 }) },
    { as: ['shot', 'retaliating'], same: {} },
    { as: ACTIVE, places: false, same: {} },
  ],
  'Merciless Sadists': [
    { as: ACTIVE, enemy: { woundsLeft: 11 }, same: gains({ balanced: 1 }) },
    { as: ACTIVE, enemy: { woundsLeft: 11 }, own: { rules: { balanced: 1 } }, same: {} },
    { as: ['shot', 'retaliating'], enemy: { woundsLeft: 11 }, same: {} },
    { as: ACTIVE, same: {} },
  ],
  'Prey On The Wounded': [
    { as: ACTIVE, enemy: { woundsLeft: 11 }, same: gains({ relentless: true }) },
    { as: ['shot', 'retaliating'], enemy: { woundsLeft: 11 }, same: {} },
    { as: ACTIVE, same: {} },
  ],
  'Insensible To Pain': [
    { who: 'Flayer', as: STRUCK, same: { enemy: { damage: [3, 4] } } },
    { who: 'Flayer', as: STRUCK, enemy: { damage: [2, 3] }, same: { enemy: { damage: [2, 2] } } },
    { as: 'shot', same: {} },
  ],
};
