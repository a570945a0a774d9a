import type { Dice } from '../../../dice/expression';
import { readRuleText } from '../../../model/rule-text';
import { warhammerRules } from '../rules';
import type { Army, ArmyUnit, ArmyWeapon } from './army';

type Stats = [attacks: Dice, skill: number | undefined, strength: number, ap: number, damage: Dice];
type Body = [models: number, toughness: number, save: number, wounds: number, invulnerable?: number];

const rulesOf = (text: string): ArmyWeapon['rules'] => readRuleText(warhammerRules, text).rules;

const weaponOf =
  (type: ArmyWeapon['type']) =>
  (count: number, name: string, [attacks, skill, strength, ap, damage]: Stats, text = ''): ArmyWeapon => ({
    name,
    type,
    count,
    attacks,
    ...(skill && { skill }),
    strength,
    ap,
    damage,
    rules: rulesOf(text),
  });
const gun = weaponOf('ranged');
const melee = weaponOf('melee');
const modes = (modeOf: string, ...weapons: ArmyWeapon[]): ArmyWeapon[] =>
  weapons.map((weapon) => ({ ...weapon, name: `${modeOf} - ${weapon.name}`, modeOf }));

function unit(
  name: string,
  points: number,
  keywords: string[],
  body: Body,
  weapons: ArmyWeapon[],
  text = '',
): ArmyUnit {
  const [models, toughness, save, wounds, invulnerable] = body;
  const group = { name, models, toughness, save, wounds, ...(invulnerable && { invulnerable }), rules: rulesOf(text) };
  return { name, points, keywords, groups: [group], weapons };
}

const army = (name: string, units: ArmyUnit[]): Army => ({ name, game: 'warhammer-40k', edition: 11, units });

type Armed = [name: string, stats: Stats];

function archetype(
  name: string,
  points: number,
  keywords: string[],
  body: Body,
  ranged: Armed,
  close: Armed,
): ArmyUnit {
  return unit(name, points, keywords, body, [gun(body[0], ...ranged), melee(body[0], ...close)]);
}

/** Invented units that span the game's Toughness, Saves and Wounds, with no rules on any weapon. */
export const STANDARD_TARGETS = army('Standard targets (40k)', [
  archetype('Horde', 120, ['Infantry'], [20, 3, 6, 1], ['Light gun', [1, 4, 4, 0, 1]], ['Claws', [2, 4, 3, 0, 1]]),
  archetype(
    'Light infantry',
    90,
    ['Infantry'],
    [10, 3, 4, 1],
    ['Carbine', [2, 4, 4, 0, 1]],
    ['Knife', [1, 4, 3, 0, 1]],
  ),
  archetype(
    'Armoured infantry',
    95,
    ['Infantry'],
    [5, 4, 3, 2],
    ['Rifle', [2, 3, 5, -1, 1]],
    ['Sword', [3, 3, 4, -1, 1]],
  ),
  archetype(
    'Heavy infantry',
    200,
    ['Infantry'],
    [5, 6, 2, 3, 4],
    ['Heavy rifle', [3, 3, 5, -1, 1]],
    ['Hammer', [3, 3, 8, -2, 2]],
  ),
  archetype('Bikes', 105, ['Mounted'], [3, 6, 3, 4], ['Paired guns', [4, 3, 5, -1, 1]], ['Spear', [3, 3, 5, -1, 2]]),
  archetype(
    'Monster',
    190,
    ['Monster'],
    [1, 10, 3, 14, 5],
    ['Spit', ['D6+1', 3, 7, -1, 2]],
    ['Jaws', [6, 3, 11, -2, 3]],
  ),
  archetype(
    'Light vehicle',
    85,
    ['Vehicle'],
    [1, 8, 3, 9],
    ['Light cannon', [4, 3, 7, -1, 2]],
    ['Ram', [3, 4, 6, 0, 1]],
  ),
  archetype('Tank', 180, ['Vehicle'], [1, 11, 2, 14], ['Main gun', [3, 3, 13, -3, 'D6+2']], ['Ram', [4, 4, 8, 0, 1]]),
  archetype(
    'Giant walker',
    420,
    ['Vehicle', 'Walker', 'Titanic'],
    [1, 12, 3, 25, 5],
    ['Great cannon', ['2D6+2', 3, 10, -2, 3]],
    ['Great fist', [5, 3, 16, -3, 6]],
  ),
  archetype(
    'Lone hero',
    85,
    ['Infantry', 'Character'],
    [1, 4, 3, 5, 4],
    ['Sidearm', [2, 2, 5, -1, 2]],
    ['Fine blade', [6, 2, 6, -2, 2]],
  ),
]);

/** Generic armies, which stand for no published ones. */
export const EXAMPLE_ARMIES: Army[] = [
  army('Armoured company', [
    unit(
      'Line squad',
      150,
      ['Infantry'],
      [10, 4, 4, 2],
      [
        gun(8, 'Pulse rifle', [2, 3, 4, 0, 1], 'Rapid Fire 1'),
        ...modes('Arc gun', gun(2, 'steady', [2, 3, 6, -2, 1]), gun(2, 'overloaded', [2, 3, 8, -2, 2], 'Hazardous')),
        melee(10, 'Bayonet', [2, 4, 4, 0, 1]),
      ],
    ),
    {
      ...unit(
        'Field marshal',
        75,
        ['Infantry', 'Character'],
        [1, 4, 3, 5, 5],
        [
          gun(1, 'Duelling pistol', [2, 2, 5, -1, 2], 'Pistol'),
          melee(1, 'Charged sabre', [5, 2, 6, -2, 2], 'Lethal Hits'),
        ],
      ),
      leads: 'Line squad',
    },
    unit(
      'Breacher squad',
      190,
      ['Infantry'],
      [5, 6, 2, 3, 5],
      [
        gun(5, 'Fire projector', ['D6', undefined, 4, 0, 1], 'Torrent, Ignores Cover'),
        melee(5, 'Siege maul', [3, 3, 7, -2, 2]),
      ],
    ),
    unit(
      'Marksmen',
      80,
      ['Infantry'],
      [5, 3, 4, 2],
      [gun(5, 'Scoped rifle', [1, 3, 5, -2, 2], 'Heavy, Precision'), melee(5, 'Knife', [2, 4, 3, 0, 1])],
      'Stealth',
    ),
    unit(
      'Tank stalkers',
      110,
      ['Mounted'],
      [3, 5, 4, 4],
      [gun(3, 'Thermal lance', [1, 3, 10, -3, 'D6'], 'Melta 2'), melee(3, 'Cavalry spear', [3, 3, 5, -1, 1], 'Lance')],
    ),
    unit(
      'Siege tank',
      210,
      ['Vehicle'],
      [1, 11, 2, 14],
      [
        ...modes(
          'Turret gun',
          gun(1, 'shrapnel', ['2D6', 3, 6, -1, 1], 'Blast'),
          gun(1, 'solid shot', [2, 3, 15, -3, 'D6+3']),
        ),
        gun(2, 'Hull repeater', [4, 3, 5, -1, 1], 'Sustained Hits 1'),
        melee(1, 'Ram', [4, 4, 8, 0, 1]),
      ],
    ),
  ]),
  army('Raiding host', [
    unit(
      'Rabble',
      130,
      ['Infantry'],
      [20, 4, 6, 1],
      [gun(20, 'Scrap gun', [2, 5, 3, 0, 1], 'Assault'), melee(20, 'Hatchet', [2, 4, 4, -1, 1])],
    ),
    unit(
      'Reavers',
      150,
      ['Infantry'],
      [10, 4, 4, 1, 6],
      [
        gun(10, 'Needle pistol', [1, 3, 3, -1, 1], 'Pistol, Anti-Infantry 4+'),
        melee(10, 'Paired blades', [4, 3, 4, -1, 1], 'Sustained Hits 1'),
      ],
    ),
    {
      ...unit(
        'Reaver queen',
        90,
        ['Infantry', 'Character', 'Psyker'],
        [1, 4, 4, 5, 4],
        [
          gun(1, 'Mind spike', ['D3+1', 3, 6, -2, 'D3'], 'Psychic, Devastating Wounds'),
          melee(1, 'Glaive', [6, 2, 5, -2, 2], 'Precision'),
        ],
      ),
      leads: 'Reavers',
    },
    unit('Brutes', 120, ['Infantry'], [3, 7, 5, 5], [melee(3, 'Girder', [4, 4, 9, -1, 3])], 'Feel No Pain 5+'),
    unit(
      'Gun wagon',
      125,
      ['Vehicle'],
      [1, 8, 4, 11, 6],
      [gun(2, 'Harpoon cannon', [2, 4, 11, -2, 'D3+2'], 'Twin-linked'), melee(1, 'Spiked prow', [5, 4, 7, -1, 1])],
    ),
    unit(
      'Great beast',
      200,
      ['Monster'],
      [1, 10, 3, 15],
      [
        gun(1, 'Acid spray', ['D6+2', undefined, 6, -2, 1], 'Torrent'),
        ...modes('Talons', melee(1, 'crush', [4, 3, 13, -3, 'D6+1']), melee(1, 'rake', [10, 3, 7, -1, 2])),
        melee(1, 'Tail', [3, 3, 6, 0, 1], 'Extra Attacks'),
      ],
      'Reduce damage 1',
    ),
  ]),
];

export const BUILT_IN_ARMIES: Army[] = [...EXAMPLE_ARMIES, STANDARD_TARGETS];
