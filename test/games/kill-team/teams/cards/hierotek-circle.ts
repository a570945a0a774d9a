const FIGHT = ['fighting', 'retaliating'];
const ATTACK = ['shooting', 'fighting', 'retaliating'];
const STRUCK = ['shot', 'fighting', 'retaliating'];
const EVERY = ['shooting', 'shot', 'fighting', 'retaliating'];
const gains = (rules) => ({ own: { rules } });
const enemyLoses = (rule) => ({ enemy: { rules: { [rule]: false } } });

export default {
  'Reinforce Metal': [
    { who: 'Deathmark', as: STRUCK, own: { tokens: 1 }, same: { enemy: { damage: [3, 4] } } },
    { as: STRUCK, own: { tokens: 1 }, enemy: { damage: [2, 3] }, same: { enemy: { damage: [2, 2] } } },
  ],
  'Augment Weapon: Lethal 5+': [{ who: 'Deathmark', as: ATTACK, same: gains({ lethal: 5 }) }],
  'Augment Weapon: Rending': [
    { who: 'Deathmark', as: ATTACK, same: gains({ rending: true }) },
    { as: 'shot', same: {} },
  ],
  'Augment Weapon: Saturate': [
    { who: 'Deathmark', as: 'shooting', enemy: { rules: { cover: 1 } }, same: gains({ saturate: true }) },
  ],
  'Augment Weapon: Severe': [
    { who: 'Deathmark', as: ATTACK, same: gains({ severe: true }) },
    { as: 'shot', same: {} },
  ],
  Chronometron: [
    { who: 'Deathmark', as: 'shot', own: { tokens: 1 }, same: { enemy: { attacks: 3 } } },
    { as: ATTACK, own: { tokens: 1 }, same: {} },
  ],
  'Multi-dimensional vision': [
    { who: 'Deathmark', as: 'shooting', enemy: { rules: { obscured: true } }, same: enemyLoses('obscured') },
    { as: 'shooting', enemy: { rules: { obscured: true } }, same: {} },
  ],
  'Phase Shifter': [
    { as: 'shot', enemy: { rules: { piercing: 2 } }, same: { enemy: { rules: { piercing: 1 } } } },
    { who: 'Chronomancer', as: 'shot', enemy: { rules: { piercingCrits: 1 } }, same: enemyLoses('piercingCrits') },
    { who: 'Apprentek', as: 'shot', enemy: { rules: { piercing: 1 } }, same: {} },
  ],
  'Methodical Elimination': [
    { as: 'fighting', places: false, own: { facts: { movement: 'charged' } }, same: gains({ accurate: 1 }) },
    { as: 'fighting', own: { facts: { movement: 'charged' } }, same: gains({ accurate: 2 }) },
    { as: FIGHT, places: false, own: { facts: { movement: 'stationary' } }, same: gains({ accurate: 2 }) },
    { as: 'retaliating', places: false, same: gains({ accurate: 2 }) },
    { as: 'shooting', same: {} },
  ],
  'Relentless Onslaught': [
    { as: 'shooting', distance: 8, same: gains({ balanced: 1 }) },
    { as: EVERY, distance: 9, same: {} },
  ],
  'Undying Androids': [
    { as: 'shot', same: gains({ cover: 1 }) },
    { as: 'shot', own: { rules: { cover: 1 } }, enemy: { rules: { saturate: true } }, same: enemyLoses('saturate') },
    { as: 'shot', own: { rules: { cover: 1 } }, same: {} },
  ],
  'Nightmare Shroud': [
    {
      as: ['shot', 'fighting'],
      enemy: { rules: { lethal: 5, rending: true, severe: true, normsToCrits: 1 } },
      same: { enemy: { rules: { lethal: false, rending: false, severe: false, normsToCrits: false } } },
    },
    { as: 'shot', enemy: { rules: { ceaseless: true } }, same: { enemy: { rules: { ceaseless: false } } } },
    { as: 'shooting', enemy: { rules: { balanced: 1 } }, same: {} },
    { as: 'shot', places: false, enemy: { rules: { lethal: 5 } }, same: {} },
  ],
};
