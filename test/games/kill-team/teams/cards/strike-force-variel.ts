const HURT = ['shot', 'fighting', 'retaliating'];

export default {
  'Relics of the Chapter': [
    { who: 'Veteran Sergeant Ramus', as: HURT, same: { enemy: { damage: [3, 4] } } },
    { who: 'Veteran Sergeant Ramus', as: HURT, enemy: { damage: [2, 3] }, same: { enemy: { damage: [2, 2] } } },
    { as: HURT, same: {} },
  ],
};
