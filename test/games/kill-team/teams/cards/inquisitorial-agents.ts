const ATTACK = ['shooting', 'fighting', 'retaliating'];
const MELEE = ['fighting', 'retaliating'];
const HURT = ['shot', 'fighting', 'retaliating'];
const has = (rules) => ({ own: { rules } });
const OBSCURED = { rules: { obscured: true } };
const SEEN = { enemy: { rules: { obscured: false } } };
const COVER = { rules: { cover: 1 } };

export default {
  'Medic!': [
    {
      who: 'Death Korps Trooper',
      as: 'shot',
      own: { wounds: 4, dice: 0 },
      enemy: { attacks: 1 },
      figures: { kill: 0 },
    },
    { who: 'Death Korps Trooper', as: 'shot', own: { wounds: 4 }, places: false, same: {} },
    { who: 'Death Korps Trooper', as: MELEE, own: { wounds: 4 }, same: {} },
    { who: 'Death Korps Medic', as: 'shot', own: { wounds: 4 }, same: {} },
  ],
  'Detonate in close quarters': [
    { who: 'Death Korps Sapper', as: 'shooting', own: { weapon: 'Remote detonator' }, same: has({ lethal: 5 }) },
    { who: 'Death Korps Sapper', as: 'shooting', own: { weapon: 'Remote detonator' }, places: false, same: {} },
    { who: 'Death Korps Sapper', as: 'shooting', same: {} },
  ],
  'Bruiser (strike when incapacitated)': [
    {
      who: 'Death Korps Bruiser',
      as: MELEE,
      also: ['Bruiser'],
      own: { wounds: 5 },
      same: {
        own: {
          rules: { justAScratchNormals: true },
          effects: [
            { name: 'Last blow', when: MELEE, edit: { kind: 'move', move: 'strike-on-death' }, optional: true },
          ],
        },
      },
    },
    {
      who: 'Death Korps Bruiser',
      as: MELEE,
      own: { wounds: 5 },
      same: {
        own: {
          effects: [
            { name: 'Last blow', when: MELEE, edit: { kind: 'move', move: 'strike-on-death' }, optional: true },
          ],
        },
      },
    },
  ],
  'The Emperor Protects': [
    { who: 'Death Korps Zealot', as: 'shot', same: has({ relentless: true }) },
    { who: 'Death Korps Zealot', as: ATTACK, same: {} },
    { as: 'shot', same: {} },
  ],
  'Uplifting Primer': [
    { as: ATTACK, same: has({ severe: true }) },
    { who: 'Death Korps Zealot', as: ATTACK, places: false, same: has({ severe: true }) },
    { as: ATTACK, places: false, same: {} },
    { as: 'shot', same: {} },
  ],
  Bruiser: [
    { who: 'Death Korps Bruiser', as: MELEE, own: { wounds: 30 }, same: has({ justAScratchNormals: true }) },
    { who: 'Death Korps Bruiser', as: 'shot', same: {} },
  ],
  Bionics: [
    { who: 'Death Korps Veteran', as: HURT, enemy: { damage: [3, 5] }, same: { enemy: { damage: [2, 5] } } },
    { who: 'Death Korps Veteran', as: HURT, enemy: { damage: [2, 5] }, same: {} },
    { as: 'shot', same: {} },
  ],
  'Zealous Dedication': [
    { who: 'Arbites Castigator', as: HURT, same: has({ feelNoPain: 5, feelNoPainFrom: 3 }) },
    { who: 'Arbites Castigator', as: 'shot', enemy: { damage: [2, 2] }, same: {} },
    { as: 'shot', same: {} },
  ],
  'Engendered Focus': [
    {
      who: 'Arbites Castigator',
      as: 'fighting',
      enemy: {
        effects: [
          { name: 'A curse', when: ['retaliating'], edit: { kind: 'stat', whose: 'enemy', stat: 'attacks', by: -1 } },
        ],
      },
      same: { enemy: { effects: [] } },
    },
    { who: 'Arbites Castigator', as: ATTACK, own: { woundsLeft: 5 }, same: has({ ignoreInjury: true }) },
  ],
  'Stubborn Subjugator': [
    {
      who: 'Arbites Subductor',
      as: 'fighting',
      enemy: {
        effects: [
          { name: 'A curse', when: ['retaliating'], edit: { kind: 'stat', whose: 'enemy', stat: 'hit', by: -1 } },
        ],
      },
      same: { enemy: { effects: [] } },
    },
    { who: 'Arbites Subductor', as: MELEE, own: { woundsLeft: 5 }, same: has({ ignoreInjury: true }) },
    { who: 'Arbites Subductor', as: 'shooting', own: { woundsLeft: 5 }, same: {} },
  ],
  Optics: [
    {
      who: 'Arbites Marksman',
      as: 'shooting',
      own: { weapon: 'Executioner shotgun (concealed)' },
      same: has({ lethal: 5 }),
    },
    {
      who: 'Arbites Marksman',
      as: 'shooting',
      own: { weapon: 'Executioner shotgun (stationary)' },
      enemy: OBSCURED,
      same: { ...has({ lethal: 5 }), ...SEEN },
    },
    {
      who: 'Arbites Marksman',
      as: 'shooting',
      own: { weapon: 'Executioner shotgun (mobile)' },
      enemy: OBSCURED,
      same: SEEN,
    },
    { who: 'Arbites Marksman', as: 'shooting', enemy: OBSCURED, same: {} },
  ],
  Veriscant: [
    { as: ATTACK, same: has({ lethal: 5, severe: true }) },
    { as: ATTACK, places: false, same: {} },
  ],
  Aggressive: [
    { who: 'R-VR Cyber-Mastiff', as: MELEE, same: has({ relentless: true }) },
    { who: 'Arbites Leashmaster', as: MELEE, same: {} },
  ],
  Defensive: [
    { who: 'R-VR Cyber-Mastiff', as: 'shot', same: { own: { save: 3 } } },
    { who: 'Arbites Leashmaster', as: 'shot', same: {} },
  ],
  Apprehend: [
    { who: 'R-VR Cyber-Mastiff', as: MELEE, same: { enemy: { hit: 5 } } },
    { as: MELEE, same: { enemy: { hit: 5 } } },
    { as: MELEE, enemy: { woundsLeft: 5 }, same: {} },
    { as: MELEE, places: false, same: {} },
  ],
  Emboldened: [
    {
      who: 'Navis Axejack',
      as: HURT,
      own: { facts: { movement: 'charged' } },
      same: has({ feelNoPain: 5, feelNoPainFrom: 3 }),
    },
    { who: 'Navis Axejack', as: HURT, own: { facts: { movement: 'moved' } }, places: false, same: {} },
    { as: 'shot', own: { facts: { movement: 'charged' } }, same: {} },
  ],
  Grenadier: [
    { who: 'Navis Grenadier', as: 'shooting', own: { weapon: 'Frag grenade' }, same: { own: { hit: 3 } } },
    { who: 'Navis Grenadier', as: 'shooting', own: { weapon: 'Krak grenade' }, same: { own: { hit: 3 } } },
    { who: 'Navis Grenadier', as: 'shooting', same: {} },
    { as: 'shooting', own: { weapon: 'Krak grenade' }, same: {} },
  ],
  'Void Armour': [
    { who: 'Navis Armsman', as: 'shot', enemy: { rules: { blast: 2 } }, same: has({ balanced: 1 }) },
    { who: 'Navis Armsman', as: 'shot', enemy: { rules: { torrent: 1 } }, same: has({ balanced: 1 }) },
    { who: 'Navis Armsman', as: 'shot', enemy: { weapon: 'Big gun (sweeping)', rules: { torrent: 1 } }, same: {} },
    { who: 'Navis Armsman', as: 'shot', same: {} },
    { who: 'Navis Grenadier', as: 'shot', enemy: { rules: { blast: 2 } }, same: has({ balanced: 2 }) },
    { as: 'shot', enemy: { rules: { blast: 2 } }, same: {} },
  ],
  'Blast Padding': [
    { who: 'Kasrkin Demo-Trooper', as: 'shot', enemy: { rules: { blast: 2 } }, same: has({ balanced: 1 }) },
    { who: 'Kasrkin Demo-Trooper', as: 'shot', enemy: { rules: { torrent: 1 } }, same: has({ balanced: 1 }) },
    {
      who: 'Kasrkin Demo-Trooper',
      as: 'shot',
      enemy: { weapon: 'Big gun (sweeping)', rules: { torrent: 1 } },
      same: {},
    },
    { who: 'Kasrkin Demo-Trooper', as: 'shot', same: {} },
  ],
  'Camo Cloak': [
    { who: 'Kasrkin Sharpshooter', as: 'shot', own: COVER, same: has({ vantageCover: true }) },
    {
      who: 'Kasrkin Sharpshooter',
      as: 'shot',
      own: COVER,
      enemy: { rules: { saturate: true } },
      same: { ...has({ vantageCover: true }), enemy: { rules: { saturate: false } } },
    },
    { who: 'Kasrkin Sharpshooter', as: 'shot', own: { rules: { cover: 1, vantageCover: true } }, same: {} },
    { who: 'Kasrkin Sharpshooter', as: 'shot', same: {} },
    { as: 'shot', own: COVER, same: {} },
  ],
  'Auspex Scan': [
    { as: 'shooting', enemy: { ...OBSCURED, tokens: 1 }, same: SEEN },
    { as: 'shooting', enemy: OBSCURED, same: {} },
  ],
  Spot: [
    { who: 'Interrogator', as: 'shooting', distance: 5, enemy: OBSCURED, same: SEEN },
    { who: 'Interrogator', as: 'shooting', distance: 5, enemy: OBSCURED, places: false, same: {} },
  ],
  Zealot: [
    { who: 'Questkeeper', as: HURT, same: has({ feelNoPain: 5, feelNoPainFrom: 3 }) },
    { who: 'Questkeeper', as: 'shot', enemy: { damage: [2, 2] }, same: {} },
    { as: 'shot', same: {} },
  ],
  Denunciation: [
    { who: 'Questkeeper', as: ATTACK, same: { own: { attacks: 5 } } },
    { who: 'Questkeeper', as: ATTACK, places: false, same: {} },
  ],
  Sanctification: [
    { who: 'Questkeeper', as: HURT, same: { enemy: { attacks: 3 } } },
    { who: 'Questkeeper', as: HURT, places: false, same: {} },
  ],
  'Irrepressible Purpose': [
    {
      who: 'Questkeeper',
      as: MELEE,
      own: { wounds: 5 },
      same: {
        own: {
          effects: [
            { name: 'Last blow', when: MELEE, edit: { kind: 'move', move: 'strike-on-death' }, optional: true },
          ],
        },
      },
    },
    { as: MELEE, own: { wounds: 5 }, same: {} },
  ],
  Weathered: [
    { who: 'Death World Veteran', as: MELEE, same: has({ justAScratchNormals: true }) },
    { who: 'Death World Veteran', as: 'shot', same: {} },
  ],
  Guidance: [
    { as: ATTACK, same: has({ mysticScry: true }) },
    { as: 'shot', same: {} },
  ],
  Protection: [
    { as: 'shot', same: has({ mysticScry: true }) },
    { as: ATTACK, same: {} },
  ],
  Hexorcise: [
    {
      as: [...ATTACK, 'shot'],
      distance: 9,
      enemy: { rules: { balanced: 1 } },
      same: { enemy: { rules: { balanced: false } } },
    },
    {
      who: 'Hexorcist',
      as: [...ATTACK, 'shot'],
      distance: 6,
      places: false,
      enemy: { rules: { balanced: 1 } },
      same: { enemy: { rules: { balanced: false } } },
    },
    { who: 'Hexorcist', as: 'shot', distance: 7, places: false, enemy: { rules: { balanced: 1 } }, same: {} },
  ],
  'Chem-mask': [
    { who: 'Penal Legionnaire', as: ATTACK, own: { woundsLeft: 5 }, same: has({ ignoreInjury: true }) },
    {
      who: 'Penal Legionnaire',
      as: MELEE,
      enemy: { rules: { shock: true } },
      same: { enemy: { rules: { shock: false } } },
    },
  ],
  Cruel: [
    { who: 'Penal Legionnaire', as: ATTACK, enemy: { woundsLeft: 11 }, same: has({ relentless: true }) },
    { who: 'Penal Legionnaire', as: ATTACK, same: {} },
  ],
  Pistolier: [
    {
      who: 'Pistolier',
      as: 'shooting',
      enemy: {
        effects: [{ name: 'A curse', when: ['shot'], edit: { kind: 'stat', whose: 'enemy', stat: 'hit', by: -1 } }],
      },
      same: { enemy: { effects: [] } },
    },
    { who: 'Pistolier', as: 'shooting', own: { woundsLeft: 5 }, same: has({ ignoreInjury: true }) },
    { who: 'Pistolier', as: MELEE, own: { woundsLeft: 5 }, same: {} },
  ],
  'Psychic Null': [
    {
      who: 'Sister of Silence Vigilator',
      as: 'shot',
      distance: 9,
      enemy: { rules: { psychic: true, devastating: 2 } },
      figures: { dealt: 0 },
    },
    {
      who: 'Sister of Silence Prosecutor',
      as: MELEE,
      enemy: { rules: { psychic: true, lethal: 5 } },
      same: { enemy: { damage: [3, 4], rules: { lethal: false } } },
    },
    {
      as: MELEE,
      enemy: { rules: { psychic: true, lethal: 5 } },
      same: { enemy: { damage: [3, 4], rules: { lethal: false } } },
    },
    { who: 'Sister of Silence Vigilator', as: HURT, distance: 9, same: {} },
  ],
  'Armoured Bodysuits': [
    {
      as: 'shot',
      own: { save: 5, dice: 1 },
      enemy: { attacks: 1 },
      figures: { dealt: (2 / 6) * (3 / 6) * 4 + (1 / 6) * (5 / 6) * 5 },
    },
    { as: 'shot', own: { save: 6 }, same: {} },
    { who: 'Tome-skull', as: 'shot', own: { save: 5 }, same: {} },
  ],
  'Combat Daggers': [
    { who: 'Sister of Silence Prosecutor', as: MELEE, own: { weapon: 'Combat dagger' }, same: { own: { attacks: 5 } } },
    { who: 'Sister of Silence Prosecutor', as: MELEE, same: {} },
    { as: MELEE, own: { weapon: 'Combat dagger' }, same: {} },
  ],
  'Irrefutable Jurisdiction': [
    { as: 'shot', same: has({ ceaseless: true }) },
    { as: 'shot', places: false, same: {} },
  ],
  Quarry: [
    { as: ATTACK, same: has({ ceaseless: true }) },
    { as: ATTACK, places: false, same: {} },
  ],
  "The Emperor's Will": [
    {
      as: 'fighting',
      enemy: {
        effects: [
          {
            name: 'A curse',
            when: ['retaliating'],
            edit: { kind: 'stat', whose: 'enemy', stat: 'normalDamage', by: -1 },
          },
        ],
      },
      same: { enemy: { effects: [] } },
    },
    { as: ['shooting', 'fighting'], own: { woundsLeft: 5 }, same: has({ ignoreInjury: true }) },
  ],
};
