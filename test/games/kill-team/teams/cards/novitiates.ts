const FIGHT = ['fighting', 'retaliating'];
const ATTACK = ['shooting', 'fighting', 'retaliating'];
const STRUCK = ['shot', 'fighting', 'retaliating'];
const EVERY = ['shooting', 'shot', 'fighting', 'retaliating'];
const gains = (rules) => ({ own: { rules } });
const enemyLoses = (rule) => ({ enemy: { rules: { [rule]: false } } });
const edit = (when, edit, more) => ({ own: { effects: [{ name: 'Restated', when, edit, ...more }] } });

export default {
  Guidance: [
    { as: EVERY, same: gains({ balanced: 1 }) },
    { as: 'shooting', own: { rules: { balanced: 1 } }, same: gains({ balanced: 2 }) },
  ],
  Blessing: [{ as: EVERY, same: gains({ normsToCrits: 1 }) }],
  Intervention: [{ as: EVERY, same: gains({ retainFailsAsNorms: 1 }) }],
  'Auto-broadcaster': [
    { as: STRUCK, enemy: { rules: { relentless: true } }, same: enemyLoses('relentless') },
    { as: STRUCK, places: false, enemy: { rules: { relentless: true } }, same: {} },
    { as: 'shooting', enemy: { rules: { balanced: 1 } }, same: {} },
  ],
  'Medic!': [
    { as: 'shot', own: { wounds: 3, dice: 0 }, enemy: { attacks: 1 }, figures: { kill: 0, dealt: (3 / 6) * 2 } },
    { as: 'shot', places: false, own: { wounds: 3 }, same: {} },
    { as: FIGHT, own: { wounds: 3 }, same: {} },
    { who: 'Hospitaller', as: 'shot', own: { wounds: 3 }, same: {} },
  ],
  'Glorious Hymnal': [
    { as: ATTACK, same: gains({ severe: true }) },
    { who: 'Preceptor', as: 'shooting', places: false, same: gains({ severe: true }) },
    { as: ATTACK, places: false, same: {} },
    { as: 'shot', same: {} },
  ],
  'Sanctified Rounds': [
    ...['Autogun', 'Autopistol', 'Relic bolt pistol', 'Relic boltgun'].map((weapon) => ({
      as: 'shooting',
      also: ['Guidance'],
      own: { weapon },
      same: gains({ balanced: 1, piercingCrits: 1 }),
    })),
    { as: 'shooting', also: ['Guidance'], same: gains({ balanced: 1 }) },
    { as: 'shooting', places: false, own: { weapon: 'Autogun' }, same: {} },
  ],
  'Ardent Vengeance': [
    { as: ATTACK, enemy: { facts: { status: 'expended' } }, same: gains({ punishing: true }) },
    { as: ATTACK, enemy: { facts: { status: 'ready' } }, same: {} },
    { as: 'shot', enemy: { facts: { status: 'expended' } }, same: {} },
  ],
  'Defenders Of The Faith': [
    {
      as: 'shot',
      own: { dice: 0 },
      enemy: { attacks: 2, damage: [5, 6] },
      figures: { dealt: 2 * (16 / 6) - (5 / 9) * 2 },
    },
    {
      as: FIGHT,
      same: edit(FIGHT, { kind: 'damage', op: 'halve', die: 'normal', minimum: 2 }, { uses: 1, optional: true }),
    },
    { as: STRUCK, enemy: { damage: [2, 5] }, same: {} },
    { as: STRUCK, places: false, same: {} },
  ],
  'Null Rod': [
    { who: 'Condemnor', as: 'shot', distance: 9, enemy: { rules: { psychic: true } }, figures: { dealt: 0 } },
    {
      who: 'Condemnor',
      as: FIGHT,
      enemy: { rules: { psychic: true, lethal: 5 } },
      same: { enemy: { damage: [3, 4], rules: { lethal: false } } },
    },
    { who: 'Condemnor', as: STRUCK, same: {} },
  ],
  'Glorious Martyrdom': [
    { as: 'shot', own: { woundsLeft: 1, dice: 0 }, enemy: { attacks: 1 }, distance: 2, figures: { taken: 2 / 2 } },
    { as: 'shot', own: { woundsLeft: 1, dice: 0 }, enemy: { attacks: 1 }, distance: 3, same: {} },
  ],
};
