const FIGHT = ['fighting', 'retaliating'];
const ATTACK = ['shooting', 'fighting', 'retaliating'];
const ACTIVE = ['shooting', 'fighting'];
const STRUCK = ['shot', 'fighting', 'retaliating'];
const gains = (rules) => ({ own: { rules } });
const enemyLoses = (rule) => ({ enemy: { rules: { [rule]: false } } });
const edit = (when, edit, more) => ({ own: { effects: [{ name: 'Restated', when, edit, ...more }] } });

export default {
  'Outright Conviction': [
    { as: 'shot', own: { wounds: 3, dice: 0 }, enemy: { attacks: 1 }, figures: { kill: 0, dealt: (3 / 6) * 2 } },
    { as: FIGHT, same: edit(FIGHT, { kind: 'survive' }) },
    { who: 'Warrior', as: STRUCK, same: {} },
  ],
  'Irrepressible Hardiness': [
    { who: 'Bladekyn', as: FIGHT, own: { wounds: 6 }, same: edit(FIGHT, { kind: 'move', move: 'strike-on-death' }) },
    { as: FIGHT, own: { wounds: 6 }, same: {} },
  ],
  'Weavewërke Cloak': [
    { who: 'Riflekyn', as: 'shot', own: { rules: { cover: 1 } }, same: gains({ vantageCover: true }) },
    { who: 'Riflekyn', as: 'shot', own: { rules: { cover: 1, vantageCover: true } }, same: {} },
    { who: 'Riflekyn', as: 'shot', same: {} },
    {
      who: 'Riflekyn',
      as: 'shot',
      own: { rules: { cover: 1 } },
      enemy: { rules: { saturate: true } },
      same: { ...gains({ vantageCover: true }), ...enemyLoses('saturate') },
    },
    { as: 'shot', own: { rules: { cover: 1 } }, same: {} },
  ],
  'Pan Spectral Visor': [
    {
      who: 'Tracker',
      as: 'shooting',
      distance: 6,
      enemy: { rules: { obscured: true, cover: 1 } },
      same: enemyLoses('obscured'),
    },
    { who: 'Tracker', as: 'shooting', distance: 7, enemy: { rules: { obscured: true } }, same: {} },
  ],
  Tracker: [
    {
      who: 'Tracker',
      as: ACTIVE,
      distance: 6,
      enemy: { facts: { status: 'expended' } },
      same: gains({ punishing: true }),
    },
    {
      who: 'Tracker',
      as: ['shooting', 'retaliating'],
      distance: 7,
      enemy: { facts: { status: 'expended' } },
      same: {},
    },
    { who: 'Tracker', as: ACTIVE, distance: 6, enemy: { facts: { status: 'ready' } }, same: {} },
  ],
  'Plasma knives': [
    { as: FIGHT, own: { weapon: 'Plasma knife' }, same: gains({ balanced: 1 }) },
    { who: 'Warrior', as: FIGHT, own: { weapon: 'Plasma knife' }, same: gains({ balanced: 1 }) },
    { who: 'Gunner', as: FIGHT, own: { weapon: 'Plasma knife', attacks: 3 }, same: {} },
    { who: 'Warrior', as: FIGHT, own: { weapon: 'Plasma knife', attacks: 3 }, same: {} },
    { who: 'Bladekyn', as: FIGHT, own: { weapon: 'Dual plasma knives' }, same: {} },
    { who: 'Bladekyn', as: 'shooting', own: { weapon: 'Throwing plasma knife' }, same: {} },
  ],
  'Stabilised bolt shells': [
    { as: 'shooting', own: { weapon: 'Bolt shotgun (long range)' }, same: { own: { hit: 3, damage: [5, 6] } } },
    { as: 'shooting', own: { weapon: 'Bolt shotgun (short range)' }, same: {} },
  ],
  'Ky-ceramide undersuit': [
    { as: 'shot', enemy: { rules: { blast: 1 } }, same: gains({ balanced: 1 }) },
    { as: 'shot', enemy: { rules: { torrent: 2 } }, same: gains({ balanced: 1 }) },
    { as: 'shot', same: {} },
  ],
  'Tough Survivalists': [
    { as: FIGHT, same: gains({ firstStrikeHalved: true }) },
    {
      as: 'shot',
      own: { dice: 0 },
      enemy: { attacks: 1, damage: [2, 5] },
      figures: { dealt: (2 / 6) * 2 + (1 / 6) * 3 },
    },
    { as: 'shot', own: { dice: 0 }, enemy: { attacks: 2, damage: [4, 4] }, figures: { dealt: 4 - (3 / 4) * 2 } },
  ],
  'Masterful Bladework': [
    { as: 'fighting', own: { attacks: 3 }, same: { own: { attacks: 4, rules: { balanced: 1 } } } },
    { as: 'retaliating', own: { facts: { order: 'conceal' } }, same: gains({ balanced: 1 }) },
    { as: 'fighting', own: { rules: { balanced: 1 } }, same: gains({ balanced: false, ceaseless: true }) },
    { as: 'fighting', also: ['Plasma knives'], own: { weapon: 'Plasma knife' }, same: gains({ ceaseless: true }) },
    { as: ['shooting', 'retaliating'], own: { attacks: 3, facts: { order: 'engage' } }, same: {} },
  ],
  'Hidden Engagement': [
    { as: 'shooting', same: gains({ balanced: 1 }) },
    { as: 'shooting', places: false, same: {} },
    { as: STRUCK, same: {} },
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
  'No Kin Left Behind': [
    { as: ATTACK, same: gains({ mysticScry: true }) },
    { as: 'shot', same: {} },
    { as: ATTACK, places: false, same: {} },
  ],
};
