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

const keywordTest = one({ any: ['INFANTRY', 'PSYKER'] }, { all: ['INFANTRY', 'PSYKER'] }, { none: ['PSYKER'] });
const owner = one('Chief', 'Mob');
const totalReroll = one('ones', 'best');
const oneOfRules = (rules) => fc.oneof(...Object.entries(rules).map(([key, value]) => fc.record({ [key]: value })));
const GRANTED = {
  ...EITHER,
  ...flags('ignoresHitModifiers', 'ignoresSkillModifiers', 'ignoresWoundModifiers'),
  sustainedHits: one(1),
  criticalWound: int(2, 5),
  successfulCriticalHit: int(2, 5),
  attacksReroll: totalReroll,
  damageReroll: totalReroll,
};
const DEFENCES = {
  ...flags('stealth', 'halveDamage'),
  feelNoPain: int(3, 6),
  feelNoPainMortal: int(2, 6),
  feelNoPainPsychic: int(2, 6),
  reduceDamage: one(1),
  saveReroll: one('ones', 'fails'),
};
const edit = (kind, fields, optional = {}) => record({ kind: one(kind), ...fields }, optional);
const STATS = ['skill', 'strength', 'ap', 'damage', 'toughness', 'save', 'invulnerable'];
const plainEdit = (rules) =>
  fc.oneof(
    { arbitrary: edit('rules', { rules: oneOfRules(rules) }), weight: 4 },
    { arbitrary: edit('change', { stat: one('attacks', ...STATS), by: one(-2, -1, 1) }), weight: 2 },
    edit('set', { stat: one(...STATS), to: int(2, 6) }),
    edit('roll', { roll: one('hit', 'wound', 'save'), by: one(-1, 1) }),
  );
const mortalWounds = edit(
  'mortalWounds',
  { faces: one([0, 0, 0, 1, 1, 1], [0, 'D3', 'D3', 'D3', 'D3', 3]) },
  { dice: int(1, 3), most: int(1, 4), after: flag, psychic: flag },
);
const rerollOne = edit('rerollOne', { rolls: fc.subarray(['attacks', 'hit', 'wound', 'damage'], { minLength: 1 }) });
const strengths = fc.subarray(['full', 'belowStarting', 'belowHalf'], { minLength: 1 });
const reach = {
  bearer: owner,
  weapons: one({ type: 'ranged' }, { type: 'melee' }, { named: ['Gun'] }, { rule: 'psychic' }),
};
const modifierOf = (side, edits, optional) =>
  record({ name: one('a', 'b'), side: one(side), edits: fc.array(edits, { minLength: 1, maxLength: 2 }) }, optional, 5);
const conditions = {
  ...reach,
  switch: one('on'),
  when: oneOfRules({
    target: keywordTest,
    halfRange: fc.boolean(),
    charged: fc.boolean(),
    stationary: fc.boolean(),
    attackerStrength: strengths,
    targetStrength: strengths,
  }),
};
const byStrength = record(
  {
    name: one('c'),
    side: one('attack', 'defence'),
    when: fc.record({ strength: one('above', 'atLeast', 'atMost', 'below') }),
    edits: fc.tuple(
      fc.oneof(
        edit('roll', { roll: one('hit', 'wound'), by: one(-1, 1) }),
        edit('change', { stat: one('ap', 'damage'), by: one(-1, 1) }),
      ),
    ),
  },
  {},
);
const anyModifier = fc.oneof(
  { arbitrary: modifierOf('attack', plainEdit(GRANTED), conditions), weight: 3 },
  { arbitrary: modifierOf('defence', plainEdit(DEFENCES), conditions), weight: 3 },
  modifierOf('attack', mortalWounds, conditions),
  byStrength,
);
const moreOfGun = record(
  { name: one('Gun', 'Blade'), owner },
  {
    strength: one('D6', 'D3+3'),
    targets: keywordTest,
    against: fc.tuple(fc.record({ target: keywordTest, rules: oneOfRules(GRANTED) })),
  },
  5,
);
const several = (arbitrary, minLength, maxLength = minLength) => fc.array(arbitrary, { minLength, maxLength });

/** The same with modifiers, of which `rerolls` are re-rolls of one die. */
export const modifiedAttacks = ({ modifiers, rerolls = [0], ...shape }) =>
  fc
    .tuple(
      attacks(shape),
      several(anyModifier, ...modifiers),
      several(record({ name: one('d'), side: one('attack'), edits: fc.tuple(rerollOne) }, reach, 6), ...rerolls),
      several(moreOfGun, 3),
      several(owner, 4),
      record({}, { attackerStrength: one('belowStarting'), targetStrength: one('belowHalf') }),
      record({}, { attack: one({ 'a-on': true }, { b: false }), defence: one({ 'b-on': true }, { a: false }) }, 2),
    )
    .map(([scenario, plain, oneDie, guns, owners, situation, picks]) => ({
      ...scenario,
      weapons: scenario.weapons.map((gun, i) => ({ ...gun, ...guns[i] })),
      target: {
        ...scenario.target,
        owner: owners[0],
        others: scenario.target.others.map((group, i) => ({ ...group, owner: owners[i + 1] })),
      },
      situation: { ...scenario.situation, ...situation },
      modifiers: [...plain, ...oneDie],
      picks,
    }));
