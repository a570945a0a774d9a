const ATTACK = ['shooting', 'fighting', 'retaliating'];
const gains = (rules) => ({ own: { rules } });
const enemyLoses = (rule) => ({ enemy: { rules: { [rule]: false } } });

export default {
  'Engrammatic Logic': [
    { who: 'Necron Warrior', as: ATTACK, own: { woundsLeft: 5 }, same: gains({ ignoreInjury: true }) },
    { who: 'Royal Warden', as: ATTACK, places: false, own: { woundsLeft: 5 }, same: gains({ ignoreInjury: true }) },
    { who: 'Necron Warrior', as: ATTACK, places: false, own: { woundsLeft: 5 }, same: {} },
  ],
  "Sniper's Nest": [
    { who: 'Sniper', as: 'shooting', enemy: { rules: { obscured: true } }, same: enemyLoses('obscured') },
    { as: 'shooting', enemy: { rules: { obscured: true } }, same: {} },
  ],
  'Mighty Foe': [
    {
      who: "C'tan Shard of the Nightbringer",
      as: 'shot',
      own: { rules: { cover: 1, obscured: true } },
      same: gains({ cover: false, obscured: false }),
    },
    { as: 'shot', own: { rules: { cover: 1, obscured: true } }, same: {} },
  ],
  'Aggressive Defence Construct': [
    {
      who: 'Canoptek Macrocyte',
      as: 'shot',
      own: { woundsLeft: 1, dice: 0 },
      enemy: { attacks: 1 },
      distance: 2,
      figures: { taken: (2 + 3) / 3 / 2 },
    },
    {
      who: 'Canoptek Macrocyte',
      as: 'shot',
      own: { woundsLeft: 1, dice: 0 },
      enemy: { attacks: 1 },
      distance: 3,
      same: {},
    },
  ],
  'Dimensional Banishment': [
    {
      who: 'Canoptek Tomb Crawler',
      as: 'shooting',
      own: { attacks: 1, weapon: 'Transdimensional isolator' },
      enemy: { dice: 0 },
      figures: { kill: (2 / 6) * (10 / 36) + (1 / 6) * (15 / 36) },
    },
    { who: 'Canoptek Tomb Crawler', as: 'shooting', same: {} },
  ],
  Necrodermis: [
    {
      who: "C'tan Shard of the Nightbringer",
      as: 'shot',
      enemy: {
        effects: [
          { name: 'A curse', when: ['shooting'], edit: { kind: 'stat', whose: 'enemy', stat: 'save', by: -1 } },
        ],
      },
      same: { enemy: { effects: [] } },
    },
    {
      who: "C'tan Shard of the Nightbringer",
      as: 'shot',
      enemy: { rules: { piercing: 2 } },
      same: { enemy: { rules: { piercing: 1 } } },
    },
    { who: "C'tan Shard of the Nightbringer", as: 'fighting', own: { woundsLeft: 5 }, same: { own: { wounds: 5 } } },
  ],
};
