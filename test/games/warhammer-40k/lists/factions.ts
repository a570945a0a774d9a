// Invented factions, as the unit library stores them.
const limits = (min, max) => [
  { type: 'min', value: min },
  { type: 'max', value: max },
];
const card = (name, T = 4, W = 2) => ({ name, type: 'Unit', stats: { T: `${T}`, SV: '3+', W: `${W}` } });

function weapon(name, type, [min, max]) {
  const aim = type === 'Melee' ? { RANGE: 'Melee', WS: '3+' } : { RANGE: '24"', BS: '3+' };
  const stats = { ...aim, A: '2', S: `${name.length}`, AP: '-1', D: '1', KEYWORDS: '-' };
  return { name, kind: 'upgrade', limits: limits(min, max), rows: [{ name, type: `${type} Weapons`, stats }] };
}
const blade = (name, count = [1, 1]) => weapon(name, 'Melee', count);
const gun = (name, count = [0, 1]) => weapon(name, 'Ranged', count);
const model = (name, min, max, options) => ({
  name,
  kind: 'model',
  limits: limits(min, max),
  rows: [card(name)],
  options,
});

const withIds = (option, id) => ({
  ...option,
  id,
  options: option.options?.map((each, i) => withIds(each, `${id}.${i}`)),
});

function sheet(id, entry, models = 1) {
  const { name, points, keywords } = entry;
  return { id, name, keywords, models, points, entry: withIds(entry, id) };
}
const lone = (id, name, T, keywords, options) =>
  sheet(id, { name, kind: 'model', points: 70, keywords, rows: [card(name, T, 5)], options });

const faction = (id, name, datasheets, more = {}) => ({
  ...{ id, name, revision: 1, edition: 11, uses: [], missing: [], datasheets, enhancements: [] },
  ...more,
});

const wardens = {
  name: 'Lantern Wardens',
  kind: 'unit',
  points: 90,
  keywords: ['Infantry'],
  changes: [{ field: 'points', type: 'set', value: '180', when: { of: ['wardens.1'], is: 'atLeast', value: 5 } }],
  options: [
    model('Warden Prime', 1, 1, [blade('Hook and chain'), gun('Flare rifle')]),
    model('Warden with Lamp', 4, 9, [blade('Pike'), gun('Flare rifle'), gun('Arc lance')]),
  ],
};

const drone = { name: 'Drone', kind: 'upgrade', limits: limits(0, 2), options: [gun('Stinger', [1, 1])] };

export const FACTIONS = [
  faction('moths', 'Xenos - Moth Court', [
    lone('moth wagon', 'Wagon', 6, ['Vehicle'], [blade('Wheels')]),
    lone('moth', 'Great Moth', 8, ['Monster'], [blade('Wings')]),
  ]),
  faction(
    'lamps',
    "Realm - Lamp'lit Host",
    [
      lone('reeve', 'Réeve’s Herald', 4, ['Character'], [blade('Staff'), gun('Flare rifle')]),
      sheet('wardens', wardens, 5),
      lone('wagon', 'Wagon', 9, ['Vehicle'], [blade('Wheels'), gun('Arc lance', [0, 2]), drone]),
    ],
    { enhancements: [{ name: 'Old Map', points: 15, text: 'It shows the way.' }] },
  ),
];

const NEW_RECRUIT = `+++++++++++
+ FACTION KEYWORD: Realm - Lamp'lit Host
+ TOTAL ARMY POINTS: 1300pts
+ ENHANCEMENT: Old Map (on Char1: Réeve’s Herald)
+++++++++++
`;

/** One army, in each form. */
export const FORMS = {
  app: `Night: shift 2 (1,300 Points)

Lamp’lit Host
Strike Force (2,000 Points)
Long Watch (3 Detachment Points)

CHARACTERS

Reeve's herald (85 Points)
  • Warlord
  • 1x Flare rifle
    1x Staff
  • Enhancement: Old Map (Upgrade)

OTHER DATASHEETS

Lantern Warden (115 Points)
  • 1x Warden Prime
     ◦ 1x Hook and chain
  • 6x Wardens with Lamps
     ◦ 2x Arc lance
     ◦ 4x Flare rifle
     ◦ 6x Pike

Wagon (1,100 Points)
  • 2x Arc lance
    1x Wheels

Exported with App Version: v2.0.5 (128), Data Version: v886`,
  gw: `${NEW_RECRUIT}
CHARACTER

Réeve’s Herald (85 pts)
• 1x Staff
• Flare rifle, Warlord
• Old Map (+15 pts)

Lantern Wardens (115 pts)
• 1x Warden Prime
    • 1x Hook and chain
• 6x Warden with Lamp
    • 6x Pike
    • 4x Flare rifle
    • 2x Arc lance

Wagon (1100 pts)
• 1x Arc lance
• 1x Wheels
• 1x Arc lance`,
  wtc: `${NEW_RECRUIT}
Char1: 1x Réeve’s Herald (85 pts)
1 with Staff, Flare rifle, Warlord
Enhancement: Old Map (+15 pts)

BATTLELINE

7x Lantern Wardens (115 pts)
• 1x Warden Prime
    1 with Hook and chain
• 6x Warden with Lamp
    4 with Pike, Flare rifle
    2 with Pike, Arc lance

1x Wagon (1100 pts)
1 with Wheels, 2x Arc lance`,
  compact: `${NEW_RECRUIT}
Char1: 1x Réeve’s Herald (85 pts): Warlord, Staff, Flare rifle
Enhancement: Old Map (+15 pts)
7x Lantern Wardens (115 pts)
• 6x Warden with Lamp: 4 with Pike, Flare rifle, 2 with Pike, Arc lance
• 1x Warden Prime: Hook and chain
1x Wagon (1100 pts): Arc lance, Wheels, Arc lance`,
  simple: `Realm - Lamp'lit Host - Night shift - [2000 pts]

# ++ Army Roster ++ [1300 pts]
## Configuration
Battle Size: Strike Force (2000 Point limit)

## Character [85 pts]
Réeve’s Herald [85 pts]: Old Map [15 pts], Warlord, Staff, Flare rifle

## Battleline [115 pts]
Lantern Wardens [115 pts]:
• 1x Warden Prime: Hook and chain
• 4x Warden with Lamp: Pike, Flare rifle
• 2x Warden with Lamp: Pike, Arc lance

## Vehicle [1100 pts]
Wagon [1100 pts]: Wheels, 2 lances (2x Arc lance)`,
  listForge: `night shift - Lamp'lit Host - Long Watch (1300 Points)

Epic Hero:
Réeve’s Herald (85 pts)
  • Staff
  • Flare rifle
  • E: Old Map
  • Warlord

Battleline:
Lantern Wardens (115 pts)
  • Warden Prime
    • Hook and chain
  • 6x Warden with Lamp
    • 6x Pike
    • 4x Flare rifle
    • 2x Arc lance

Vehicle:
Wagon (1100 pts)
  • Wheels
  • 2x Arc lance`,
  warOrgan: `Night shift [1300 points]
Lamp'lit Host
Battle Size: Strike Force (2000 point limit)

Réeve’s Herald [85 points]
\t• Warlord
\t• Flare rifle, Staff and Old map [+15 points]

Lantern Wardens [115 points]
\t• 1 Warden Prime with Hook and chain
\t• 4 Wardens With Lamps with Flare rifle and Pike
\t• 2 Wardens with Lamps with Arc lance and Pike

Wagon [1100 points]
\t• 2 Arc lances and Wheels

Created with WarOrgan (https://example.com)`,
};
