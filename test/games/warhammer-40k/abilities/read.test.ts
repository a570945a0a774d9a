import { describe, expect, it } from 'vitest';
import { evaluate } from '@shared/games';
import { readAbility } from '../../../../src-shared/games/warhammer-40k/abilities/read';
import { sentenceOf } from '../../../../src-shared/games/warhammer-40k/modifiers/words';

const read = (text, name = 'Trick') => readAbility(name, text);
const inWords = (text, name?) => read(text, name).modifiers?.map(sentenceOf).join(' ');

const SHOOTS = 'Each time a model in this unit makes a ranged attack';
const LEADS = 'While the bearer is leading a unit';
const PICKS = 'At the start of the Fight phase, select one enemy Walker unit within 7" of this model';

describe('what always holds', () => {
  it.each([
    [
      `${SHOOTS} that targets a Swarm, Beast or Walker unit, subtract 2 from the Wound roll.`,
      'Ranged attacks against SWARM, BEAST or WALKER units: -2 to wound.',
    ],
    [
      `${SHOOTS} that targets a unit (excluding Swarms and Beasts), you can re-roll the Damage roll.`,
      'Ranged attacks against units that are not SWARMS or BEASTS: re-roll Damage.',
    ],
    [
      `${SHOOTS} that targets a Mounted Psyker unit, an unmodified Wound roll of 4+ scores a Critical Wound.`,
      'Ranged attacks against MOUNTED PSYKER units: Critical wounds on 4+.',
    ],
    [
      `${SHOOTS} with a moon rifle, improve the Damage and Armour Penetration characteristics of that attack by 3.`,
      'Ranged attacks with moon rifle: +3 Damage, AP 3 better.',
    ],
    [`${SHOOTS}, you can ignore any or all modifiers to the Wound roll.`, 'Ranged attacks: Ignores wound modifiers.'],
    [
      `${LEADS}, Blast weapons equipped by models in that unit have the [MELTA 3] and [ASSAULT] abilities.`,
      'Attacks with Blast weapons, while the unit has a leader: Melta 3.',
    ],
    [
      `${LEADS}, add 3 to the Objective Control characteristic of models in that unit and models in that unit have a 3+ invulnerable save against melee attacks.`,
      'Melee attacks against this unit, while the unit has a leader: 3+ invulnerable save.',
    ],
    [
      'Each time the bearer ends a Charge move, until the end of the turn, its tusks have the [CLEAVE 3] ability.',
      'Attacks by the bearer with tusks, after a charge: Cleave 3.',
    ],
    [
      'Each time a ranged attack is allocated to the bearer, subtract 2 from the Damage characteristic of that attack.',
      'Ranged attacks against the bearer: Reduce damage 2.',
    ],
    [
      "Each time a melee attack targets this unit, if the Strength characteristic of that attack is less than this unit's Toughness characteristic, worsen the Armour Penetration characteristic of that attack by 2.",
      'Melee attacks against this unit, if Strength is below Toughness: AP 2 worse.',
    ],
    [
      'Each time the bearer is selected to fight, you can re-roll one Wound roll or one Damage roll when resolving those attacks.',
      'Melee attacks by the bearer: re-roll one wound or Damage roll.',
    ],
    [
      'The bearer has the Feel No Pain 2+ ability against mortal wounds.',
      'Attacks against the bearer: Feel No Pain against mortal wounds 2+.',
    ],
    [
      '^^**Moon Baron**^^ model only. This unit’s ranged attacks can re‑roll **damage rolls** of 1.',
      'Ranged attacks: re-roll Damage rolls of 1.',
    ],
  ])('%s', (text, words) => expect(inWords(text)).toBe(words));

  it('tells "that unit" when it is the led unit from when it is the target', () => {
    const led = `${LEADS}, each time a model in that unit makes an attack, add 2 to the Hit roll if that unit is Below Half-strength.`;
    const aimed = `${SHOOTS} that targets an enemy unit, if that unit is Below Half-strength, add 2 to the Hit roll.`;
    expect(read(led).modifiers[0].when).toEqual({ attackerStrength: ['belowHalf'] });
    expect(read(aimed).modifiers[0].when).toEqual({ targetStrength: ['belowHalf'] });
  });

  it('says which models an ability reaches', () => {
    expect(read('The bearer has a 3+ invulnerable save against melee attacks.').models).toBe('one');
    expect(read('Melee weapons equipped by Moon Hound models in this unit have [LANCE].').models).toEqual([
      'moon hound',
    ]);
    expect(read(`${SHOOTS}, add 2 to the Hit roll.`).models).toBeUndefined();
  });

  it.each([
    ['Feel No Pain 5+', '', 'Feel No Pain 5+'],
    ['Feel No Pain 4+', 'Written as **Feel No Pain X+**, it saves wounds.', 'Feel No Pain 4+'],
    ['Feel No Pain', '6+', 'Feel No Pain 6+'],
    ['Invulnerable Save', '4+', '4+ invulnerable save'],
    ['Invulnerable Save (3+)', '', '3+ invulnerable save'],
    ['Stealth', 'Hard to see, and so in cover.', 'Stealth'],
  ])("keeps the core ability %s to the unit's own models", (name, text, words) => {
    expect(inWords(text, name)).toBe(`Attacks against the bearer: ${words}.`);
    expect(read(text, name).models).toBeUndefined();
  });
});

describe('what needs a switch', () => {
  it.each([
    [
      `${SHOOTS} that targets the closest Walker unit, add 2 to the Hit roll.`,
      'the target is the closest target of its kind',
    ],
    [
      'Select one visible enemy unit (excluding Lone Operative units) within 7" and roll two D6: for each 5+, that unit suffers 2 mortal wounds.',
      'the target is not a Lone Operative; the target is visible and was selected, within 7"',
    ],
    [
      `${PICKS}. While this model is on the battlefield, that enemy unit is dazed. While a unit is dazed, each time a model in that unit makes an attack, subtract 2 from the Wound roll.`,
      'this unit is on the battlefield; the attacker is Walker; the attacker was selected, within 7" of this model',
    ],
  ])('leaves no condition of "%s" out', (text, needs) =>
    expect(read(text).modifiers.map((each) => each.switch)).toEqual([needs]),
  );

  it.each([
    [
      'While this model has 1-2 wounds remaining, each time this model makes an attack, subtract 2 from the Hit roll.',
      'Attacks by the bearer, when switched on (this model has 1-2 wounds remaining): -2 to hit.',
    ],
    [
      'Twice per battle, in your Shooting phase, the bearer can use this ability. If it does, until the end of the phase, its weapons have the [TORRENT] ability.',
      'Ranged attacks by the bearer, when switched on (used twice per battle): Torrent.',
    ],
    [
      `${SHOOTS}, re-roll a Damage roll of 1. If the target is within a ruin, you can re-roll the Damage roll instead.`,
      'Ranged attacks: re-roll Damage rolls of 1. Ranged attacks, when switched on (the target is within a ruin): re-roll Damage.',
    ],
    [
      `${SHOOTS}, add 2 to the Hit roll if it is night, and add 2 to the Wound roll as well if it rains.`,
      'Ranged attacks, when switched on (it is night): +2 to hit. Ranged attacks, when switched on (it rains): +2 to wound.',
    ],
    [
      'While a friendly Moon Folk Infantry unit is within 7" of the bearer, add 2 to the Toughness characteristic of models in that unit.',
      'Attacks against the army\'s MOON FOLK INFANTRY units, when switched on (the unit is within 7" of the bearer): +2 Toughness.',
    ],
    [
      `${PICKS}. Until the end of the phase, each time a model in that unit makes an attack, subtract 2 from the Wound roll.`,
      'Melee attacks against the army\'s units, when switched on (the attacker is Walker; the attacker was selected, within 7" of this model): -2 to wound.',
    ],
    [
      `${PICKS}. Until the end of the turn, that unit cannot have the Benefit of Cover.`,
      'Ranged attacks by the army\'s units against WALKER units, when switched on (the target was selected, within 7" of this model): Ignores Cover.',
    ],
    [
      'Select one of the following:\n- Moon: The bearer has Stealth.\n- Sun: The bearer has a 3+ invulnerable save.',
      'Attacks against the bearer, when switched on (Moon is the one chosen): Stealth. Attacks against the bearer, when switched on (Sun is the one chosen): 3+ invulnerable save.',
    ],
    [
      "Select one of the following abilities: [TORRENT]; [MELTA 1]. The bearer's ranged weapons have that ability.",
      'Ranged attacks by the bearer, when switched on (TORRENT is the one chosen): Torrent. Ranged attacks by the bearer, when switched on (MELTA 1 is the one chosen): Melta 1.',
    ],
    [
      "The bearer's melee weapons have +5 A and AP.",
      'Melee attacks by the bearer, when switched on (the profile does not include it already): +5 Attacks, AP 5 better.',
    ],
    [
      'Until the end of the turn, the bearer has a 2+ invulnerable save.',
      'Attacks against the bearer, when switched on (the ability is in effect): 2+ invulnerable save.',
    ],
  ])('%s', (text, words) => expect(inWords(text)).toBe(words));

  it('rolls one die for a whole table of mortal wounds', () => {
    const text = `${PICKS} and roll one D6: on a 1, this model suffers 1 mortal wound; on a 2-4, that enemy unit suffers 2 mortal wounds; on a 5+, that enemy unit suffers D6+1 mortal wounds.`;
    expect(read(text, 'Glare (Psychic)').modifiers.map(({ edits }) => edits)).toEqual([
      [{ kind: 'mortalWounds', faces: [0, 2, 2, 2, 'D6+1', 'D6+1'], psychic: true }],
    ]);
  });
});

describe('what is not modelled', () => {
  it.each([
    `${SHOOTS}, add 1 to the Hit roll and double the Damage.`,
    `${SHOOTS}, add 1 to the Hit roll. Its saving throws always fail.`,
    `${SHOOTS}, add 1 to the Hit roll. This ability works only at night.`,
    `${SHOOTS}, add 1 to the Hit roll unless it rains.`,
    `${SHOOTS}, add 1 to the Hit roll, if it rains.`,
    `${SHOOTS}, add 1 to the Hit roll and add 1 to the Wound roll if it rains.`,
    `${SHOOTS}, add 1 to the Hit roll. If it rains, add 2 to the Hit roll instead.`,
    `${SHOOTS}, you can re-roll the Hit roll. If it rains, re-roll a Hit roll of 1 instead.`,
    `${SHOOTS}, if a Critical Wound is scored, that attack has the [LANCE] ability.`,
    `${SHOOTS}, a successful unmodified Wound roll of 4+ scores a Critical Wound.`,
    `${SHOOTS}, that attack has the [MOONSTRUCK] ability.`,
    `${SHOOTS}, add 1 to the Armour Penetration characteristic of that attack.`,
    `${SHOOTS} or the bearer charges, add 1 to the Hit roll.`,
    `${LEADS}, each time a model in that unit makes an attack that targets an enemy unit, if that unit is Below Half-strength, add 1 to the Hit roll.`,
    `${LEADS}, that Character model has a 3+ invulnerable save.`,
    `${PICKS} and roll one D6, adding 3 to the result: on a 6+, that enemy unit suffers 1 mortal wound.`,
    'Once per turn, each time the bearer makes an attack, add 1 to the Hit roll.',
    'Plant a flag. If you do, the bearer has a 3+ invulnerable save.',
    "Add 5 to the strength of the bearer's melee weapons for every 3 enemy models nearby.",
    'The bearer has a 9+ invulnerable save.',
    'The bearer has 2+ Sv.',
    'The bearer has +3 W.',
    'Select one of the Moon abilities. The bearer has that ability.',
    'The bearer is equipped with 1 moon gun.',
    'The bearer has Stealth and '.repeat(70) + 'more.',
    '',
  ])('%s', (text) => expect(read(text)).toEqual({ status: 'not-modelled' }));
});

describe('what changes no dice', () => {
  it('is not a Leader ability that also gives a bonus', () =>
    expect(read('It can lead Moon Folk. By night, models in that unit have Stealth.', 'Leader').status).toBe(
      'not-modelled',
    ));

  it.each([
    ['Swift', 'Add 7" to the Move characteristic of the bearer, and you can re-roll Charge rolls made for it.'],
    ['Mend', 'At dawn, this model regains up to D6 lost wounds.'],
    ['Brisk', "The bearer's bows have the [ASSAULT] ability."],
    ['Deadly Demise D6', 'A blast of mortal wounds.'],
    ['Leader', 'Attacks use the Toughness of the bodyguard.'],
  ])('%s', (name, text) => expect(read(text, name)).toEqual({ status: 'no-dice' }));
});

it('makes a "successful" roll critical only if it hits', () => {
  const { modifiers } = readAbility('Keen', `${SHOOTS}, a successful unmodified Hit roll of 5+ scores a Critical Hit.`);
  const hitsWith = (skill) =>
    evaluate({
      game: 'warhammer-40k',
      weapons: [{ attacks: 6, skill, strength: 4, ap: 0, damage: 1, rules: { sustainedHits: 1 } }],
      target: { models: 1, toughness: 4, save: 7, wounds: 20 },
      modifiers,
    }).stages.hits;
  expect([hitsWith(4), hitsWith(6)]).toEqual([expect.closeTo(5, 12), expect.closeTo(2, 12)]);
});
