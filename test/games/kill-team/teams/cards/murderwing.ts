const FIGHT = ['fighting', 'retaliating'];
const ATTACK = ['shooting', 'fighting', 'retaliating'];
const ACTIVE = ['shooting', 'fighting'];
const gains = (rules) => ({ own: { rules } });
const edit = (when, edit, more) => ({ own: { effects: [{ name: 'Restated', when, edit, ...more }] } });

export default {
  'Chaos Champion: Balanced': [
    { who: 'Champion', as: FIGHT, enemy: { tokens: 1 }, same: gains({ balanced: 1 }) },
    { who: 'Champion', as: ATTACK, places: false, same: {} },
  ],
  'Chaos Champion: Brutal': [
    { who: 'Champion', as: FIGHT, enemy: { tokens: 1 }, same: gains({ brutal: true }) },
    { who: 'Champion', as: ATTACK, places: false, same: {} },
  ],
  'Chaos Champion: Punishing': [
    { who: 'Champion', as: FIGHT, enemy: { tokens: 1 }, same: gains({ punishing: true }) },
    { who: 'Champion', as: ATTACK, places: false, same: {} },
  ],
  'Chaos Champion: Severe': [
    { who: 'Champion', as: FIGHT, enemy: { tokens: 1 }, same: gains({ severe: true }) },
    { who: 'Champion', as: ATTACK, places: false, same: {} },
  ],
  'Chaos Champion: Shock': [
    { who: 'Champion', as: FIGHT, enemy: { tokens: 1 }, same: gains({ shock: true }) },
    { who: 'Champion', as: ATTACK, places: false, same: {} },
  ],

  'Frenzied Attack': [
    { who: 'Curseclaw', as: FIGHT, own: { wounds: 6 }, same: edit(FIGHT, { kind: 'move', move: 'strike-on-death' }) },
    { as: FIGHT, own: { wounds: 6 }, same: {} },
  ],
  'Thrill of Flight': [
    { who: 'Raptor', as: ACTIVE, own: { woundsLeft: 5 }, same: gains({ ignoreInjury: true }) },
    { who: 'Raptor', as: 'retaliating', own: { woundsLeft: 5 }, same: {} },
    { who: 'Raptor', as: ACTIVE, places: false, own: { woundsLeft: 5 }, same: {} },
    { as: ACTIVE, own: { woundsLeft: 5 }, same: {} },
  ],
  'Predators Above': [
    { as: ATTACK, same: gains({ balanced: 1 }) },
    { as: ATTACK, own: { rules: { balanced: 1 } }, same: {} },
    { as: ATTACK, places: false, same: {} },
    { as: 'shot', same: {} },
  ],
  'Cull The Weak': [
    { as: ACTIVE, same: gains({ punishing: true }) },
    { as: ACTIVE, places: false, enemy: { woundsLeft: 11 }, same: gains({ punishing: true }) },
    { as: ACTIVE, places: false, same: {} },
    { as: ['shot', 'retaliating'], enemy: { woundsLeft: 11 }, same: {} },
  ],
  'Nightmare On High': [
    { as: 'shot', same: gains({ balanced: 1 }) },
    { as: 'shot', places: false, same: {} },
    { as: ATTACK, same: {} },
  ],
  'Instil Fear': [
    { as: 'fighting', enemy: { damage: [3, 5] }, same: { enemy: { damage: [2, 5] } } },
    { as: 'fighting', enemy: { damage: [2, 5] }, same: {} },
    { as: ['shot', 'retaliating'], same: {} },
  ],
  'Long Forgotten Honour': [{ as: FIGHT, same: edit(FIGHT, { kind: 'move', move: 'leave-with-crit' }) }],
};
