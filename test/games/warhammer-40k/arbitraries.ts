import fc from 'fast-check';

const int = (min, max) => fc.integer({ min, max });
const one = fc.constantFrom;
const flag = fc.constant(true);
/** Each of the optional fields is there about one time in `rarity`. */
const record = (required, optional, rarity = 3) =>
  fc
    .record({
      ...required,
      ...Object.fromEntries(
        Object.entries(optional).map(([key, value]) => [
          key,
          fc.oneof({ arbitrary: fc.constant(undefined), weight: rarity - 1 }, { arbitrary: value, weight: 1 }),
        ]),
      ),
    })
    .map((fields) => JSON.parse(JSON.stringify(fields)));
const flags = (...keys) => Object.fromEntries(keys.map((key) => [key, flag]));
const reroll = one('ones', 'fails', 'all', 'best');
const modifier = fc.oneof(int(-2, 2), fc.array(int(-2, 2), { maxLength: 3 }));

const EITHER = {
  ...flags('lethalHits', 'devastatingWounds', 'precision', 'twinLinked', 'lance', 'hazardous', 'psychic'),
  torrent: one(true, false, false),
  sustainedHits: one(1, 1, 2, 'D3'),
  criticalHit: int(2, 6),
  hitReroll: reroll,
  woundReroll: reroll,
  anti: record({}, { INFANTRY: int(2, 5), PSYKER: int(2, 5) }, 2),
};
const RANGED = {
  ...flags('heavy', 'indirectFire', 'ignoresCover'),
  rapidFire: one(1, 'D3'),
  blast: one(1),
  melta: int(1, 2),
};

const weapon = (type, rules) =>
  record(
    {
      type: one(type),
      attacks: one(1, 2, 3, 'D3'),
      skill: int(2, 6),
      strength: int(2, 10),
      ap: int(-3, 1),
      damage: one(1, 2, 3, 'D3', 'D3+1', 'D6'),
      rules: record({}, { ...EITHER, ...rules }),
    },
    { count: one(2), ...(type === 'ranged' && { halfRange: fc.boolean() }) },
    5,
  );

/** The most save dice that a weapon can cause, which is what the slow solver pays for. */
function mostWounds({ count = 1, attacks, rules }) {
  const most = (value = 0) => (value === 'D3' ? 3 : value);
  return (
    count *
    (most(attacks) + most(rules.rapidFire) + most(rules.blast) + most(rules.cleave)) *
    (1 + most(rules.sustainedHits))
  );
}

const group = record(
  {
    models: int(1, 3),
    toughness: int(2, 8),
    save: int(2, 7),
    wounds: int(1, 3),
    character: fc.boolean(),
    rules: record(
      {},
      {
        ...flags('stealth', 'halveDamage'),
        feelNoPain: int(3, 6),
        reduceDamage: one(1),
        saveReroll: one('ones', 'fails'),
      },
    ),
  },
  { invulnerable: int(3, 6), keywords: fc.subarray(['INFANTRY', 'PSYKER']) },
);

export const attacks = ({ weapons, groups, wounds }) =>
  fc.record({
    game: one('warhammer-40k'),
    weapons: fc.array(
      fc
        .oneof(weapon('ranged', RANGED), weapon('ranged', RANGED), weapon('melee', { cleave: one(1) }))
        .filter((gun) => mostWounds(gun) <= wounds),
      { minLength: weapons[0], maxLength: weapons[1] },
    ),
    target: fc
      .array(group, { minLength: groups[0], maxLength: groups[1] })
      .map(([first, ...others]) => ({ ...first, others })),
    situation: record(
      {},
      {
        ...flags('cover', 'halfRange', 'charged', 'stationary', 'indirect', 'spotted', 'plungingFire'),
        attackerIsMonsterOrVehicle: flag,
        hitModifier: modifier,
        woundModifier: modifier,
        saveModifier: modifier,
        skillModifier: int(-1, 1),
      },
    ),
    play: fc.record({ reading: one('summary', 'core'), lethalHits: one('always', 'never', 'best') }),
  });
