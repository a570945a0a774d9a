const FIGHT = ['fighting', 'retaliating'];
const ATTACK = ['shooting', 'fighting', 'retaliating'];
const STRUCK = ['shot', 'fighting', 'retaliating'];
const EVERY = ['shooting', 'shot', 'fighting', 'retaliating'];
const gains = (rules) => ({ own: { rules } });
const enemyLoses = (rule) => ({ enemy: { rules: { [rule]: false } } });
const edit = (when, edit, more) => ({ own: { effects: [{ name: 'Restated', when, edit, ...more }] } });

export default {
  Oubliex: [
    { as: 'shot', own: { tokens: 1, dice: 0 }, enemy: { attacks: 1 }, figures: { dealt: (13 / 6) * (4 / 6) } },
    {
      as: 'shot',
      own: { tokens: 1, dice: 0 },
      enemy: { attacks: 2, damage: [4, 4] },
      figures: { dealt: 4 - 4 * ((1 / 2) * (1 / 3) + (1 / 4) * (5 / 9)) },
    },
    {
      as: FIGHT,
      own: { tokens: 1 },
      same: edit(
        FIGHT,
        { kind: 'damage', op: 'ignore', die: 'any', roll: 5, retry: true },
        { uses: 1, optional: true },
      ),
    },
    { who: 'Mandrake Warrior', as: STRUCK, own: { tokens: 1 }, same: {} },
  ],
  Balefire: [
    {
      as: 'shooting',
      enemy: { tokens: 1, rules: { cover: 1 } },
      same: { own: { damage: [5, 6], rules: { saturate: true } } },
    },
    { as: 'shot', own: { tokens: 1 }, enemy: { damage: [1, 5] }, same: { enemy: { damage: [1, 4] } } },
    { as: 'shot', own: { tokens: 1 }, enemy: { damage: [4, 0] }, same: { enemy: { damage: [3, 0] } } },
    { as: FIGHT, own: { tokens: 1 }, enemy: { tokens: 1 }, same: {} },
    { as: ['shooting', 'shot'], places: false, same: {} },
  ],
  'Pareidolic Projection': [
    { as: STRUCK, enemy: { tokens: 1 }, same: { enemy: { hit: 5 } } },
    { as: STRUCK, enemy: { tokens: 1, woundsLeft: 3 }, same: {} },
    { as: STRUCK, places: false, same: {} },
  ],
  'Weave Darkness': [
    { as: 'shot', distance: 3, same: gains({ obscured: true }) },
    { as: 'shooting', distance: 3, same: { enemy: { rules: { obscured: true } } } },
    { as: EVERY, distance: 2, same: {} },
    { as: 'shot', distance: 3, places: false, same: {} },
  ],
  'Shadow Warrior': [
    { who: 'Mandrake Warrior', as: FIGHT, own: { weapon: 'Glimmersteel blade' }, same: { own: { damage: [4, 6] } } },
    { who: 'Mandrake Warrior', as: FIGHT, places: false, own: { weapon: 'Glimmersteel blade' }, same: {} },
    { who: 'Mandrake Warrior', as: ATTACK, same: {} },
    { who: 'Mandrake Abyssal', as: FIGHT, own: { weapon: 'Glimmersteel blade' }, same: {} },
  ],
  'Umbral Entities': [
    { as: 'shot', places: false, enemy: { rules: { piercing: 2 } }, same: enemyLoses('piercing') },
    { as: 'shot', places: false, enemy: { rules: { piercingCrits: 1 } }, same: enemyLoses('piercingCrits') },
    { as: 'shot', same: { own: { save: 3 } } },
  ],
  'Gloaming Shroud': [
    { as: 'shot', same: gains({ cover: 1 }) },
    { as: 'shot', own: { rules: { cover: 1 } }, same: gains({ cover: 2 }) },
    { as: 'shot', own: { rules: { cover: 1 } }, enemy: { rules: { saturate: true } }, same: enemyLoses('saturate') },
    { as: 'shot', places: false, same: {} },
  ],
  'Inescapable Nightmare': [
    { as: ATTACK, same: gains({ balanced: 1 }) },
    { as: 'shooting', own: { rules: { balanced: 1 } }, same: gains({ balanced: 2 }) },
    { as: ATTACK, places: false, same: {} },
    { as: 'shot', same: {} },
  ],
  "Shadow's Bite": [
    { as: 'retaliating', enemy: { facts: { movement: 'charged' } }, same: gains({ resolvesFirst: true }) },
    { as: 'retaliating', enemy: { facts: { movement: 'stationary' } }, same: {} },
    { as: 'retaliating', places: false, enemy: { facts: { movement: 'charged' } }, same: {} },
  ],
};
