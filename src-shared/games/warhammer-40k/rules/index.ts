import { registryOf, type Rule } from '../../../model/registry';
import { choice, count, dice, FLAG, roll } from '../../../model/values';

type Role = 'ranged' | 'melee' | 'target';
const WEAPON: Role[] = ['ranged', 'melee'];
const REROLL = choice({ ones: '1s', fails: 'fails', all: 'all but crits', best: 'best' });
const TOTAL_REROLL = choice({ ones: '1s', best: 'best' });

function group(
  name: string,
  on: Role[],
  rules: (Omit<Rule<Role>, 'group' | 'on' | 'value'> & Partial<Rule<Role>>)[],
): Rule<Role>[] {
  return rules.map((rule) => ({ value: FLAG, on, group: name, ...rule }));
}

export const warhammerRules = registryOf([
  ...group('Attacks', WEAPON, [
    {
      key: 'rapidFire',
      name: 'Rapid Fire',
      value: dice(1, 40),
      on: ['ranged'],
      common: true,
      help: 'This many more attacks for each weapon at half range.',
    },
    {
      key: 'blast',
      name: 'Blast',
      value: count(0, 6),
      bare: 1,
      on: ['ranged'],
      common: true,
      help: 'This many more attacks for every full five models that the target had at the start.',
    },
    {
      key: 'cleave',
      name: 'Cleave',
      value: count(0, 6),
      bare: 1,
      on: ['melee'],
      common: true,
      help: 'This many more attacks for every full five models that the target had at the start.',
    },
    {
      key: 'attacksReroll',
      name: 'Re-roll attacks',
      value: TOTAL_REROLL,
      help: 'For a weapon that rolls its Attacks. Best re-rolls whatever is below the mean.',
    },
  ]),
  ...group('Hit', WEAPON, [
    {
      key: 'sustainedHits',
      name: 'Sustained Hits',
      value: dice(1, 12),
      common: true,
      help: 'A critical hit adds this many ordinary hits.',
    },
    {
      key: 'lethalHits',
      name: 'Lethal Hits',
      common: true,
      help: 'A critical hit wounds with no roll, and so is never a critical wound. The core reading lets you decline it.',
    },
    {
      key: 'criticalHit',
      name: 'Critical hits on',
      value: roll(),
      help: 'A natural roll of this or higher is a critical hit, and always hits.',
    },
    {
      key: 'successfulCriticalHit',
      name: 'Successful hits critical on',
      value: roll(),
      help: 'A natural roll of this or higher is a critical hit, but only if it would hit anyway.',
    },
    {
      key: 'hitReroll',
      name: 'Re-roll hits',
      value: REROLL,
      common: true,
      help: 'Once a die. Best takes whichever of fails and all but crits gives more unsaved wounds.',
    },
    { key: 'torrent', name: 'Torrent', common: true, help: 'Hits with no roll, and so with no critical hits.' },
    { key: 'heavy', name: 'Heavy', on: ['ranged'], help: '+1 to the hit roll when stationary.' },
    {
      key: 'psychic',
      name: 'Psychic',
      help: 'Ignores every modifier to the hit roll; in the core reading, only Cover and the negative ones.',
    },
    {
      key: 'indirectFire',
      name: 'Indirect Fire',
      on: ['ranged'],
      help: 'Fired indirectly it meets Cover and re-rolls no hits. In the core reading natural 1s to 5s also miss, or 1s to 3s if stationary and spotted.',
    },
    {
      key: 'ignoresCover',
      name: 'Ignores Cover',
      on: ['ranged'],
      help: 'Never meets Cover, whether from terrain, Stealth or Indirect Fire.',
    },
    {
      key: 'ignoresHitModifiers',
      name: 'Ignores hit modifiers',
      help: 'Ignores each modifier that lowers the hit roll. In the summary reading, Cover is one.',
    },
    {
      key: 'ignoresSkillModifiers',
      name: 'Ignores skill modifiers',
      help: 'Ignores each modifier that worsens its skill. In the core reading, Cover is one.',
    },
  ]),
  ...group('Wound', WEAPON, [
    {
      key: 'devastatingWounds',
      name: 'Devastating Wounds',
      common: true,
      help: "A critical wound skips the save, and lands after that weapon's other damage.",
    },
    {
      key: 'anti',
      name: 'Anti',
      value: { kind: 'keywords' },
      help: 'Against a target with the keyword, a natural roll of this or higher is a critical wound. The best match counts.',
    },
    {
      key: 'criticalWound',
      name: 'Critical wounds on',
      value: roll(),
      help: 'A natural roll of this or higher is a critical wound, and always wounds.',
    },
    { key: 'twinLinked', name: 'Twin-linked', common: true, help: 'Re-rolls failed wounds.' },
    {
      key: 'woundReroll',
      name: 'Re-roll wounds',
      value: REROLL,
      help: 'Once a die. Best takes whichever of fails and all but crits gives more unsaved wounds.',
    },
    { key: 'lance', name: 'Lance', help: '+1 to the wound roll after a charge.' },
    {
      key: 'ignoresWoundModifiers',
      name: 'Ignores wound modifiers',
      help: 'Ignores each modifier that lowers the wound roll.',
    },
  ]),
  ...group('Damage', WEAPON, [
    { key: 'melta', name: 'Melta', value: count(0, 12), on: ['ranged'], help: 'This much more damage at half range.' },
    {
      key: 'damageReroll',
      name: 'Re-roll damage',
      value: TOTAL_REROLL,
      help: 'For a weapon that rolls its Damage. Best re-rolls whatever is below the mean, so a D6 averages 4.25.',
    },
    { key: 'precision', name: 'Precision', help: 'Starts on the first character. Turn it off to decline.' },
    {
      key: 'hazardous',
      name: 'Hazardous',
      help: 'A D6 for each such weapon: a 1 or 2 costs the attacker 1 mortal wound, or 3 if it is a monster or vehicle.',
    },
  ]),
  ...group(
    'Target',
    ['target'],
    [
      {
        key: 'feelNoPain',
        name: 'Feel No Pain',
        aliases: ['FNP'],
        value: roll(),
        common: true,
        help: 'Rolls for each point of damage, and ignores it on this result or better.',
      },
      {
        key: 'feelNoPainMortal',
        name: 'Feel No Pain against mortal wounds',
        value: roll(),
        help: 'Feel No Pain against mortal wounds alone, which include Devastating Wounds.',
      },
      {
        key: 'feelNoPainPsychic',
        name: 'Feel No Pain against psychic attacks',
        value: roll(),
        help: 'Feel No Pain against Psychic weapons and the mortal wounds of psychic abilities alone.',
      },
      {
        key: 'stealth',
        name: 'Stealth',
        common: true,
        help: 'Cover against ranged attacks, if every group in the unit has it.',
      },
      {
        key: 'reduceDamage',
        name: 'Reduce damage',
        value: count(0, 6),
        bare: 1,
        common: true,
        help: "Takes this much off each attack's damage, to a least of 1.",
      },
      {
        key: 'halveDamage',
        name: 'Halve damage',
        common: true,
        help: "Halves each attack's damage, rounding up, before any reduction.",
      },
      {
        key: 'saveReroll',
        name: 'Re-roll saves',
        value: choice({ ones: '1s', fails: 'fails' }),
        help: "Once a die. A weapon's saves are rolled together, so those of the group that it starts on count.",
      },
    ],
  ),
  ...group('No effect on these dice', WEAPON, [
    { key: 'assault', name: 'Assault', inert: true, help: 'Can shoot after advancing.' },
    {
      key: 'pistol',
      name: 'Pistol',
      aliases: ['Close-Quarters'],
      inert: true,
      help: 'Can shoot in combat, but not together with other weapons. Rosters stow it where a model has a better gun.',
    },
    {
      key: 'extraAttacks',
      name: 'Extra Attacks',
      inert: true,
      help: "Fights as well as the model's other melee weapon, not instead of it.",
    },
    {
      key: 'oneShot',
      name: 'One Shot',
      inert: true,
      help: 'Fires once a battle. Matchups can leave such weapons out.',
    },
  ]),
]);

export const isWeaponRule = (key: string): boolean => !warhammerRules.byKey.get(key)!.on.includes('target');
