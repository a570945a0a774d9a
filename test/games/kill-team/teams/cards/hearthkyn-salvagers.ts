const FIGHT = ['fighting', 'retaliating'];
const ATTACK = ['shooting', 'fighting', 'retaliating'];
const ACTIVE = ['shooting', 'fighting'];
const STRUCK = ['shot', 'fighting', 'retaliating'];
const EVERY = ['shooting', 'shot', 'fighting', 'retaliating'];
const gains = (rules) => ({ own: { rules } });
const enemyLoses = (rule) => ({ enemy: { rules: { [rule]: false } } });
const edit = (when, edit, more) => ({ own: { effects: [{ name: 'Restated', when, edit, ...more }] } });

export default {
  'Force Impact': [
    {
      who: 'Jump Pack Warrior',
      as: 'fighting',
      own: { weapon: 'Plasma weapon', facts: { movement: 'charged' } },
      same: gains({ brutal: true }),
    },
    {
      who: 'Jump Pack Warrior',
      as: 'fighting',
      own: { weapon: 'Plasma weapon', facts: { movement: 'moved' } },
      same: {},
    },
    {
      who: 'Jump Pack Warrior',
      as: 'retaliating',
      own: { weapon: 'Plasma weapon', facts: { movement: 'charged' } },
      same: {},
    },
    { as: 'fighting', own: { weapon: 'Plasma weapon', facts: { movement: 'charged' } }, same: {} },
  ],
  'Weavefield Crest': [
    { as: STRUCK, same: gains({ justAScratchNormals: true }) },
    { who: 'Warrior', as: 'shot', same: {} },
  ],
  Brawler: [
    {
      who: 'Dôzr',
      as: FIGHT,
      own: { wounds: 30 },
      enemy: { rules: { assists: 1 } },
      same: { enemy: { damage: [3, 5], rules: { assists: false } } },
    },
    {
      who: 'Dôzr',
      as: FIGHT,
      own: { wounds: 6 },
      enemy: { damage: [3, 5] },
      same: edit(FIGHT, { kind: 'move', move: 'strike-on-death' }),
    },
    { who: 'Dôzr', as: 'shot', same: {} },
    { as: FIGHT, same: {} },
  ],
  'Medic!': [
    { as: 'shot', own: { wounds: 3, dice: 0 }, enemy: { attacks: 1 }, figures: { kill: 0, dealt: (3 / 6) * 2 } },
    { as: 'shot', places: false, own: { wounds: 3 }, same: {} },
    { as: FIGHT, own: { wounds: 3 }, same: {} },
    { who: 'Field Medic', as: 'shot', own: { wounds: 3 }, same: {} },
  ],
  Grenadier: [
    { who: 'Grenadier', as: 'shooting', own: { weapon: 'Frag grenade' }, same: { own: { hit: 3 } } },
    { who: 'Grenadier', as: 'shooting', own: { weapon: 'Krak grenade' }, same: { own: { hit: 3 } } },
    { who: 'Grenadier', as: 'shooting', same: {} },
    { as: 'shooting', own: { weapon: 'Krak grenade' }, same: {} },
  ],
  Tactician: [
    { as: EVERY, same: gains({ balanced: 1 }) },
    { as: ATTACK, own: { rules: { balanced: 1 } }, same: {} },
    { as: EVERY, places: false, same: {} },
  ],
  Spot: [
    {
      who: 'Warrior',
      as: 'shooting',
      enemy: { tokens: 1, rules: { obscured: true, cover: 1 } },
      same: enemyLoses('obscured'),
    },
    { as: 'shooting', places: false, enemy: { rules: { obscured: true } }, same: {} },
  ],
  'Pan Spectral Scan': [
    { as: 'shooting', enemy: { rules: { cover: 1 } }, same: gains({ accurate: 1, saturate: true }) },
    { as: 'shooting', own: { rules: { accurate: 1 } }, same: gains({ accurate: 2 }) },
    { as: 'shooting', places: false, same: {} },
    { as: FIGHT, same: {} },
  ],
  'Secure Salvage': [
    {
      who: 'Warrior',
      as: 'shot',
      own: { dice: 0 },
      enemy: { attacks: 2, damage: [1, 2] },
      figures: { dealt: 2 * (4 / 6) - 3 / 4 },
    },
    {
      who: 'Warrior',
      as: FIGHT,
      same: edit(FIGHT, { kind: 'damage', op: 'reduce', die: 'any', amount: 1 }, { uses: 1, optional: true }),
    },
    { who: 'Warrior', as: STRUCK, places: false, same: {} },
    { as: 'shot', same: {} },
  ],
  Grudge: [
    { as: ATTACK, enemy: { tokens: 2 }, same: gains({ normsToCrits: 2 }) },
    {
      as: 'shooting',
      own: { attacks: 1, rules: { accurate: 1 } },
      enemy: { dice: 0, tokens: 1 },
      figures: { dealt: 5 },
    },
    { as: ATTACK, same: {} },
    { as: 'shot', enemy: { tokens: 1 }, same: {} },
  ],
  'Need Keeps': [
    { as: FIGHT, own: { attacks: 3 }, same: { own: { attacks: 4 } } },
    { as: FIGHT, same: gains({ balanced: 1 }) },
    { as: FIGHT, places: false, same: {} },
    { as: 'shooting', same: {} },
  ],
  'Proximate Firepower': [
    { as: 'shooting', distance: 6, same: { own: { hit: 3 } } },
    { as: 'shooting', distance: 6, own: { hit: 3 }, same: {} },
    { as: ATTACK, distance: 7, same: {} },
  ],
  'Toil Earns': [
    { as: ATTACK, also: ['Grudge'], same: gains({ normsToCrits: 1 }) },
    { as: ATTACK, also: ['Grudge'], enemy: { tokens: 1 }, same: gains({ normsToCrits: 2 }) },
    {
      as: 'shooting',
      also: ['Grudge'],
      own: { attacks: 1, rules: { accurate: 1 } },
      enemy: { dice: 0 },
      figures: { dealt: 5 },
    },
    { as: ATTACK, also: ['Grudge'], places: false, same: {} },
  ],
  'Wrought Defence': [
    { as: 'shot', own: { dice: 2 }, same: gains({ retainFailsAsNorms: 1 }) },
    {
      as: 'shot',
      same: edit(
        ['shot'],
        { kind: 'dice', wording: 'retain', from: 'fail', to: 'normal', needs: 'one-success-at-most' },
        { uses: 1, optional: true },
      ),
    },
    { as: ATTACK, same: {} },
  ],
  Sturdy: [
    { as: 'shot', own: { dice: 0 }, enemy: { attacks: 1 }, figures: { dealt: (3 / 6) * 4 } },
    {
      as: 'shot',
      own: { dice: 0 },
      enemy: { attacks: 2, rules: { devastating: 1 } },
      figures: { dealt: 2 * ((3 / 6) * 4 + 1 / 6) },
    },
    {
      as: 'shot',
      own: { dice: 1 },
      enemy: { attacks: 1, rules: { piercingCrits: 1 } },
      figures: { dealt: (2 / 6) * (1 / 2) * 4 + (1 / 6) * 4 },
    },
    { as: ATTACK, same: {} },
  ],
  'Engage To Acquire': [
    { as: ACTIVE, same: gains({ relentless: true }) },
    { as: ['shot', 'retaliating'], same: {} },
    { as: ACTIVE, places: false, same: {} },
  ],
};
