const FIGHT = ['fighting', 'retaliating'];
const ATTACK = ['shooting', 'fighting', 'retaliating'];
const STRUCK = ['shot', 'fighting', 'retaliating'];
const gains = (rules) => ({ own: { rules } });
const enemyLoses = (rule) => ({ enemy: { rules: { [rule]: false } } });
const edit = (when, edit, more) => ({ own: { effects: [{ name: 'Restated', when, edit, ...more }] } });

export default {
  Portent: [
    { as: STRUCK, own: { tokens: 1 }, same: gains({ justAScratchNormals: true }) },
    { who: 'Gunner', as: 'shot', own: { tokens: 1 }, same: {} },
  ],
  'In Midnight Clad': [
    { as: 'shot', distance: 9, same: gains({ obscured: true }) },
    { as: 'shot', distance: 8, same: {} },
    { as: 'shot', distance: 9, places: false, same: {} },
  ],
  Screecher: [
    {
      who: 'Screecher',
      as: STRUCK,
      distance: 3,
      places: false,
      enemy: { rules: { relentless: true } },
      same: enemyLoses('relentless'),
    },
    { as: STRUCK, distance: 9, enemy: { rules: { relentless: true } }, same: enemyLoses('relentless') },
    { who: 'Screecher', as: 'shot', distance: 4, places: false, enemy: { rules: { relentless: true } }, same: {} },
    { as: STRUCK, distance: 3, places: false, enemy: { rules: { relentless: true } }, same: {} },
    { as: 'shooting', distance: 3, enemy: { rules: { balanced: 1 } }, same: {} },
  ],
  'Appetite for Cruelty': [
    {
      who: 'Screecher',
      as: 'fighting',
      own: { weapon: 'Lightning claws' },
      enemy: { woundsLeft: 11 },
      same: gains({ lethal: 4 }),
    },
    { who: 'Screecher', as: 'retaliating', own: { weapon: 'Lightning claws' }, enemy: { woundsLeft: 11 }, same: {} },
    { who: 'Screecher', as: 'fighting', own: { weapon: 'Lightning claws' }, same: {} },
  ],
  'Tyrant of the Skinning Pits': [
    { who: 'Skinthief', as: FIGHT, same: { enemy: { damage: [3, 4] } } },
    { who: 'Skinthief', as: FIGHT, enemy: { damage: [2, 3] }, same: { enemy: { damage: [2, 2] } } },
    { who: 'Skinthief', as: 'shot', same: {} },
    { as: FIGHT, same: {} },
  ],
  'Cruel Tormenter': [
    { who: 'Warrior with boltgun; fists', as: ATTACK, enemy: { woundsLeft: 5 }, same: gains({ lethal: 5 }) },
    { who: 'Warrior with bolt pistol; chainsword', as: ATTACK, enemy: { wounds: 7 }, same: gains({ lethal: 5 }) },
    { who: 'Warrior with boltgun; fists', as: ATTACK, enemy: { wounds: 8, woundsLeft: 4 }, same: {} },
    { as: ATTACK, enemy: { wounds: 7 }, same: {} },
  ],
  'Flayed Skin': [
    { as: STRUCK, distance: 2, enemy: { rules: { rerollOnes: true } }, same: enemyLoses('rerollOnes') },
    {
      as: 'shot',
      distance: 2,
      own: { dice: 0 },
      enemy: { attacks: 1, rules: { balanced: 1 } },
      figures: { dealt: (13 / 6) * (1 + 2 / 6) },
    },
    { as: ['shot', 'shooting'], distance: 3, enemy: { rules: { rerollOnes: true } }, same: {} },
  ],
  'Grisly Trophy': [
    { as: STRUCK, distance: 2, own: { tokens: 1 }, same: { enemy: { attacks: 3 } } },
    { as: 'shot', distance: 3, places: false, own: { tokens: 1 }, same: {} },
    { as: STRUCK, distance: 2, places: false, same: {} },
  ],
  'The Black Hunt': [
    { as: ATTACK, enemy: { woundsLeft: 11 }, same: gains({ balanced: 1 }) },
    { as: 'shooting', own: { rules: { balanced: 1 } }, enemy: { woundsLeft: 11 }, same: gains({ balanced: 2 }) },
    { as: 'shot', enemy: { woundsLeft: 11 }, same: {} },
    { as: ATTACK, same: {} },
  ],
  'Dirty Fighter': [
    { as: 'retaliating', same: edit(['retaliating'], { kind: 'move', move: 'early-last-die' }) },
    { as: 'fighting', same: {} },
  ],
  'Death To The False Emperor': [
    { as: ATTACK, enemy: { keywords: ['IMPERIUM'] }, same: gains({ ceaseless: true }) },
    { as: ATTACK, enemy: { keywords: ['IMPERIUM', 'ADEPTUS ASTARTES'] }, same: gains({ relentless: true }) },
    { as: 'shot', enemy: { keywords: ['IMPERIUM'] }, same: {} },
    { as: ATTACK, same: {} },
  ],
};
