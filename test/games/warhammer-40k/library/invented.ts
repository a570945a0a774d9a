import { WARHAMMER_11 } from '@shared/import/game-system';

// Builders for invented 40k catalogues, in BattleScribe's schema. An item's id is its name, unless it is given one.

export const POINTS = '51b2-306e-1021-d207';
export const CRUSADE_FORCE = 'crusade-force';

const profile = (typeName, name, stats, more = {}) => ({
  id: `${name} profile`,
  name,
  typeName,
  characteristics: Object.entries(stats).map(([column, $text]) => ({
    name: column,
    typeId: column,
    $text: `${$text}`,
  })),
  ...more,
});
export const stats = (name, T = 4, Sv = '3+', W = 1, InSv = '') => profile('Unit', name, { M: '6"', T, Sv, W, InSv });
export const ability = (name, Description) => profile('Abilities', name, { Description });
export const gun = (name, A = 1, S = 4, AP = 0, D = 1, Keywords = '-') =>
  profile('Ranged Weapons', name, { Range: '24"', A, BS: '3+', S, AP, D, Keywords });
export const blade = (name, A = 2, S = 4, AP = 0, D = 1, Keywords = '-') =>
  profile('Melee Weapons', name, { Range: 'Melee', A, WS: '3+', S, AP, D, Keywords });

export const when = (type, value, childId, scope = 'root-entry', field = 'selections') => ({
  type,
  value,
  childId,
  scope,
  field,
  includeChildSelections: true,
});
export const modifier = (type, field, value, ...conditions) => ({ type, field, value, conditions });

/** `min` and `max` make constraints with the ids "NAME min" and "NAME max". `holds` takes entries, groups and links. */
function item(name, { min, max, points, keywords = [], holds = [], constraints = [], ...more }) {
  const limit = (type, value) =>
    value === undefined ? [] : [{ id: `${name} ${type}`, type, value, field: 'selections', scope: 'parent' }];
  return {
    id: name,
    name,
    constraints: [...limit('min', min), ...limit('max', max), ...constraints],
    costs: points === undefined ? [] : [{ name: 'pts', typeId: POINTS, value: points }],
    categoryLinks: keywords.map((keyword) => ({ name: keyword, targetId: keyword })),
    selectionEntries: holds.filter((each) => each.type && !each.targetId),
    selectionEntryGroups: holds.filter((each) => !each.type),
    entryLinks: holds.filter((each) => each.targetId),
    ...more,
  };
}
export const unit = (name, more = {}) => item(name, { type: 'unit', ...more });
export const model = (name, more = {}) => item(name, { type: 'model', ...more });
export const upgrade = (name, more = {}) => item(name, { type: 'upgrade', ...more });
export const group = (name, more = {}) => item(name, more);
export const link = (name, more = {}) =>
  item(name, { id: `to ${name}`, type: 'selectionEntry', targetId: name, ...more });
export const weapon = (row, more = {}) => upgrade(row.name, { profiles: [row], ...more });
export const ONE = { min: 1, max: 1 };
const has = (...names) => names.map((name) => link(name, ONE));
const oneOf = (name, first, ...others) =>
  group(name, { ...ONE, defaultSelectionEntryId: first.id, holds: [first, ...others] });

/** `datasheets` are offered at the top. `links` names the catalogues that it links to, and `uses` those that lend it theirs. */
export function catalogue(name, { datasheets = [], shared = [], links = [], uses = [], ...more } = {}) {
  const own = [...datasheets, ...shared].filter((each) => !each.targetId);
  return {
    catalogue: {
      id: name,
      name,
      revision: 1,
      gameSystemId: WARHAMMER_11,
      catalogueLinks: [...links, ...uses].map((other) => ({
        name: other,
        targetId: other,
        importRootEntries: uses.includes(other),
      })),
      entryLinks: datasheets.map((each) => (each.targetId ? each : link(each.name, { targetId: each.id }))),
      sharedSelectionEntries: own.filter((each) => each.type),
      sharedSelectionEntryGroups: own.filter((each) => !each.type),
      ...more,
    },
  };
}

const escaped = (text) => `${text}`.replace(/[<&"\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const tagIn = (list) =>
  list
    .replace(/^shared(.)/, (_, first) => first.toLowerCase())
    .replace(/ies$/, 'y')
    .replace(/s$/, '');
function xml(tag, { $text = '', ...fields }) {
  const [attributes, children] = [[], []];
  for (const [key, value] of Object.entries(fields)) {
    if (Array.isArray(value))
      children.push(`<${key}>\n${value.map((each) => xml(tagIn(key), each)).join('\n')}</${key}>`);
    else if (key === 'description' || key === 'comment') children.push(`<${key}>${escaped(value)}</${key}>`);
    else attributes.push(` ${key}="${escaped(value)}"`);
  }
  return `<${tag}${attributes.join('')}>${escaped($text)}${children.join('')}</${tag}>`;
}

/** A catalogue or a game system as a file, in `json` or `xml`. */
export function fileOf(data, form = 'json') {
  const [[tag, root]] = Object.entries(data);
  const extension = form === 'json' ? 'json' : tag === 'catalogue' ? 'cat' : 'gst';
  return {
    name: `${root.name}.${extension}`,
    bytes: Buffer.from(form === 'json' ? JSON.stringify(data) : xml(tag, root)),
  };
}

export const SYSTEM = {
  gameSystem: {
    id: WARHAMMER_11,
    name: 'Invented system',
    sharedRules: [{ id: 'Feel No Pain', name: 'Feel No Pain', description: 'Shrugs off wounds.' }],
  },
};

export const ARMOURY = catalogue('Library - Armoury', {
  library: true,
  shared: [weapon(gun('Spark rifle', 2)), weapon(gun('Spark pistol', 1, 4, 0, 1, 'Pistol')), weapon(blade('Knife'))],
});

const ENHANCEMENTS = group('Enhancements', {
  max: 1,
  holds: [
    upgrade('Old Lantern', {
      points: 15,
      profiles: [ability('Old Lantern', 'The bearer has a 4+ invulnerable save.')],
      modifiers: [modifier('set', 'hidden', true, when('lessThan', 1, 'Night Watch', 'roster'))],
    }),
  ],
});

/** 5 models for 80 points or up to 10 for 150, and 10 more from an army's third. One heavy gun for every five. */
const WARDENS = unit('Lantern Wardens', {
  points: 80,
  keywords: ['Infantry', 'Battleline', 'Faction: Lantern Host'],
  profiles: [stats('Warden'), stats('Warden Prime', 4, '3+', 2)],
  modifiers: [
    modifier('set', POINTS, 150, when('atLeast', 6, 'model')),
    {
      ...modifier('increment', POINTS, 10),
      conditionGroups: [
        {
          type: 'and',
          localConditionGroups: [{ type: 'atLeast', value: 2, conditions: [when('before', 1, 'any', 'self')] }],
        },
      ],
    },
  ],
  holds: [
    model('Warden Prime', {
      ...ONE,
      holds: [
        ...has('Spark pistol'),
        oneOf('Melee weapon', link('Knife'), weapon(blade('Storm maul', 3, 8, -2, 2), { points: 5 })),
      ],
    }),
    group('4-9 Wardens', {
      min: 4,
      max: 9,
      defaultSelectionEntryId: 'Warden',
      holds: [
        model('Warden w/ heavy gun', {
          max: 1,
          modifiers: [modifier('increment', 'Warden w/ heavy gun max', 1, when('atLeast', 10, 'model'))],
          holds: [
            ...has('Knife'),
            oneOf('Heavy gun', weapon(gun('Arc cannon', 2, 9, -2, 3)), weapon(gun('Ember thrower', 'D6', 5))),
          ],
        }),
        model('Warden', { max: 9, holds: has('Spark rifle', 'Knife') }),
      ],
    }),
    upgrade('Banner', { max: 1, profiles: [ability('Banner', 'It flies high.')] }),
    group('Battle Honours', {
      holds: [upgrade('Scarred')],
      modifiers: [modifier('set', 'hidden', true, when('lessThan', 1, CRUSADE_FORCE, 'roster', 'forces'))],
    }),
  ],
});

const MARSHAL = model('Lantern Marshal', {
  points: 70,
  keywords: ['Infantry', 'Character', 'Faction: Lantern Host'],
  profiles: [
    stats('Lantern Marshal', 4, '3+', 5),
    ability('Leader', 'This model can be attached to the following units:\n■ ^^**Lantern Wardens**^^\n■ BULWARK SUITS'),
  ],
  infoLinks: [
    { name: 'Feel No Pain', type: 'rule', targetId: 'Feel No Pain', modifiers: [modifier('append', 'name', '5+')] },
  ],
  holds: [
    ...has('Spark pistol'),
    upgrade('Sun blade', {
      ...ONE,
      profiles: [blade('➤ Sun blade - strike', 4, 8, -2, 2), blade('➤ Sun blade - sweep', 8, 5, -1)],
    }),
    upgrade('Warlord', { max: 1 }),
    link('Enhancements', { type: 'selectionEntryGroup' }),
  ],
});

/** 1 to 3 models at 40 points each. A shield gives its own model a wound. */
const SUITS = unit('Bulwark Suits', {
  keywords: ['Vehicle', 'Faction: Lantern Host'],
  holds: [
    model('Bulwark Suit', {
      min: 1,
      max: 3,
      points: 40,
      profiles: [stats('Bulwark Suit', 6, '2+', 4)],
      holds: [
        weapon(blade('Fists', 3, 6), ONE),
        group('Guns', {
          min: 2,
          max: 2,
          defaultSelectionEntryId: 'Beam',
          holds: [weapon(gun('Beam', 1, 9, -3, 'D6')), weapon(gun('Rotor', 4, 5))],
        }),
        upgrade('Shield', {
          max: 1,
          profiles: [ability('Shield', "Add 1 to the bearer's Wounds characteristic.")],
          modifiers: [{ ...modifier('increment', 'W', 1), scope: 'model', affects: 'profiles.Unit' }],
        }),
      ],
    }),
  ],
});

export const HOST = catalogue('Lantern Host', {
  links: ['Library - Armoury'],
  datasheets: [
    upgrade('Detachment', { holds: [group('Detachments', { holds: [upgrade('Night Watch')] })] }),
    WARDENS,
    MARSHAL,
    SUITS,
  ],
  shared: [ENHANCEMENTS],
});

const mob = (count) =>
  upgrade(`${count} Mirelings`, {
    holds: [
      model('Mireling', {
        id: `Mireling of ${count}`,
        min: count,
        max: count,
        holds: [weapon(blade('Claws', 2, 3), ONE)],
      }),
    ],
  });

export const SWARM = catalogue('Mire Swarm', {
  datasheets: [
    unit('Mirelings', {
      points: 60,
      keywords: ['Infantry', 'Faction: Mire Swarm'],
      profiles: [stats('Mireling', 3, '6+')],
      modifiers: [modifier('set', POINTS, 110, when('greaterThan', 10, 'model'))],
      holds: [oneOf('Unit composition', mob(10), mob(20))],
    }),
    model('Bog Titan [Legends]', {
      points: 200,
      keywords: ['Monster', 'Faction: Mire Swarm'],
      profiles: [stats('Bog Titan', 11, '3+', 14, '5+'), blade('Trunk', 5, 12, -2, 3)],
    }),
  ],
});

/** Two armies, a library of weapons that one of them links to, and their game system. */
export const inventedFiles = (form = 'json') => [SYSTEM, ARMOURY, HOST, SWARM].map((data) => fileOf(data, form));

export async function inventedFactions() {
  // Imported here, because journeys use this file too and cannot load the games.
  const { readRosters } = await import('@shared/analysis/rosters/read');
  return (await readRosters(inventedFiles())).factions;
}
