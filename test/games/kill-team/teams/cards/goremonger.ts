const FIGHT = ['fighting', 'retaliating'];
const ATTACK = ['shooting', 'fighting', 'retaliating'];
const STRUCK = ['shot', 'fighting', 'retaliating'];
const HALF = { 'carrying a half-full Gore Tank': true };
const FULL = { 'carrying a full Gore Tank': true };
const gains = (rules) => ({ own: { rules } });
const enemyLoses = (rule) => ({ enemy: { rules: { [rule]: false } } });

export default {
  'Gory Totem': [
    { as: STRUCK, enemy: { rules: { relentless: true } }, same: enemyLoses('relentless') },
    { as: STRUCK, places: false, enemy: { rules: { relentless: true } }, same: {} },
    { as: 'shooting', enemy: { rules: { balanced: 1 } }, same: {} },
  ],
  'Chaos Sigil': [
    { as: 'shot', enemy: { rules: { piercing: 2 } }, same: { enemy: { rules: { piercing: 1 } } } },
    { as: 'shot', enemy: { rules: { piercingCrits: 1 } }, same: enemyLoses('piercingCrits') },
  ],
  'Impending Apotheosis': [
    { as: STRUCK, same: gains({ justAScratchNormals: true }) },
    { who: 'Aspirant', as: 'shot', same: {} },
  ],
  Brutish: [
    { who: 'Skullclaimer', as: STRUCK, same: { enemy: { damage: [4, 4] } } },
    { who: 'Skullclaimer', as: 'shot', enemy: { damage: [5, 2] }, same: {} },
    { as: 'shot', same: {} },
  ],
  'Rooftop Stalker': [
    { who: 'Stalker', as: 'fighting', same: gains({ relentless: true }) },
    { who: 'Stalker', as: ['shooting', 'retaliating'], same: {} },
    { who: 'Stalker', as: 'fighting', places: false, same: {} },
    { as: 'fighting', same: {} },
  ],
  Rage: [
    { as: 'fighting', same: { own: { attacks: 5 } } },
    { as: ['shooting', 'retaliating'], same: {} },
  ],
  'Augmented Endurance': [
    { as: 'shot', places: HALF, same: gains({ balanced: 1 }) },
    { as: 'shot', places: FULL, same: gains({ relentless: true }) },
    { as: 'shot', places: false, same: {} },
    { as: ATTACK, places: FULL, same: {} },
  ],
  'Enhanced Violence': [
    { as: FIGHT, places: HALF, same: gains({ balanced: 1 }) },
    { as: FIGHT, places: FULL, same: gains({ relentless: true }) },
    { as: FIGHT, places: false, same: {} },
    { as: ['shooting', 'shot'], places: FULL, same: {} },
  ],
  'Gory Tenacity': [
    { as: FIGHT, enemy: { damage: [2, 5] }, same: gains({ firstStrikeHalved: true }) },
    { as: 'shot', same: {} },
  ],
  'Unbridled Aggression': [
    { as: 'fighting', own: { facts: { movement: 'charged' } }, same: gains({ severe: true }) },
    { as: 'fighting', own: { facts: { movement: 'moved' } }, same: {} },
    { as: ['shooting', 'retaliating'], own: { facts: { movement: 'charged' } }, same: {} },
  ],
  'Destructive Demise': [
    { as: 'shot', own: { woundsLeft: 1, dice: 0 }, enemy: { attacks: 1 }, distance: 1, figures: { taken: 4 / 2 } },
    { as: 'shot', own: { woundsLeft: 1, dice: 0 }, enemy: { attacks: 1 }, distance: 2, same: {} },
    {
      places: false,
      as: 'shot',
      own: { woundsLeft: 1, dice: 0 },
      enemy: { attacks: 1 },
      distance: 1,
      figures: { taken: 2 / 2 },
    },
  ],
  'Runes of Khorne': [
    {
      as: 'shot',
      own: { dice: 0, wounds: 9 },
      enemy: { attacks: 1, damage: [9, 12] },
      figures: { dealt: 8 / 2, kill: 0 },
    },
    { as: 'retaliating', same: {} },
  ],
};
