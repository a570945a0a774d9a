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
};
