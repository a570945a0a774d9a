import { killTeamRules } from '../rules';
import { readRuleText } from '../../../model/rule-text';
import type { Operative, Team, Weapon } from './team';

const weaponOf =
  (type: Weapon['type']) =>
  (name: string, attacks: number, hit: number, damage: [number, number], text = ''): Weapon => {
    const { rules, unmodelled } = readRuleText(killTeamRules, text);
    return { name, type, attacks, hit, damage, rules, unmodelled };
  };
const gun = weaponOf('ranged');
const melee = weaponOf('melee');

type Body = Pick<Operative, 'save' | 'wounds' | 'apl'>;
type Kind = [name: string, count: number, weapons: Weapon[], unlike?: Partial<Operative>];

const team = (name: string, body: Body, kinds: Kind[], equipment: Weapon[]): Team => ({
  name,
  game: 'kill-team',
  operatives: kinds.map(([name, count, weapons, unlike]) => ({ name, count, ...body, weapons, ...unlike })),
  equipment,
});

const BOMBS = [
  gun('Shrapnel bomb', 5, 4, [2, 3], 'Range 6", Blast 2", Limited 1'),
  gun('Breaching charge', 3, 4, [5, 6], 'Range 4", Piercing 1, Limited 1'),
];
const shiv = melee('Shiv', 3, 4, [2, 4]);
const stock = melee('Rifle stock', 3, 4, [2, 3]);
const rifle = gun('Service rifle', 4, 4, [3, 3]);
const gauntlet = melee('Gauntlet', 4, 3, [3, 5]);
const knife = melee('Long knife', 3, 3, [3, 4]);
const talons = melee('Talons', 5, 3, [3, 5], 'Rending');

const archetype = (name: string, save: number, wounds: number, apl: number, weapons: Weapon[]): Operative => ({
  name,
  count: 1,
  save,
  wounds,
  apl,
  weapons,
});

/** A yardstick that spans the game's Saves and Wounds. Its weapons are the standard ones. Names are short, to head columns. */
export const STANDARD_TARGETS: Team = {
  name: 'Standard targets',
  game: 'kill-team',
  operatives: [
    archetype('Horde', 6, 6, 2, [gun('Pistol', 4, 4, [2, 2], 'Range 8"'), melee('Knife', 3, 4, [2, 2])]),
    archetype('Trooper', 5, 8, 2, [gun('Rifle', 4, 4, [3, 3]), melee('Club', 4, 4, [3, 3])]),
    archetype('Armoured', 4, 10, 2, [
      gun('Sniper', 4, 2, [3, 4], 'Heavy, Devastating 2'),
      melee('Sword', 4, 3, [4, 4]),
    ]),
    archetype('Elite', 3, 14, 3, [gun('Blaster', 4, 3, [5, 5], 'Piercing 1'), melee('Axe', 5, 3, [4, 5], 'Lethal 5+')]),
    archetype('Big', 5, 20, 2, [
      gun('Burner', 5, 2, [2, 3], 'Range 8", Saturate, Torrent 2"'),
      melee('Claws', 6, 4, [4, 5], 'Rending'),
    ]),
    archetype('Tank', 2, 18, 3, [gun('Cannon', 4, 3, [6, 6], 'Piercing 2'), melee('Hammer', 4, 3, [6, 6], 'Brutal')]),
  ],
  equipment: [],
};

/** Generic rosters, so that every screen works before an import. They stand for no published team. */
export const BUILT_IN_TEAMS: Team[] = [
  team(
    'Line infantry',
    { save: 5, wounds: 8, apl: 2 },
    [
      [
        'Lieutenant',
        1,
        [gun('Sidearm', 4, 3, [3, 4], 'Range 8"'), melee('Sabre', 4, 3, [3, 5], 'Lethal 5+')],
        { wounds: 9 },
      ],
      ['Rifleman', 5, [rifle, melee('Bayonet', 3, 4, [3, 3])]],
      ['Support gunner', 1, [gun('Belt-fed gun', 5, 4, [4, 4], 'Heavy (Dash only), Ceaseless'), stock]],
      ['Tank stalker', 1, [gun('Thermal gun', 4, 4, [5, 4], 'Range 6", Piercing 2, Devastating 2'), stock]],
      ['Sharpshooter', 1, [gun('Scoped rifle', 4, 2, [3, 4], 'Heavy, Devastating 2, Silent'), stock]],
      [
        'Sapper',
        1,
        [gun('Fire projector', 5, 2, [2, 3], 'Range 8", Saturate, Torrent 2"'), melee('Spade', 3, 4, [3, 4])],
      ],
    ],
    BOMBS,
  ),
  team(
    'Elite',
    { save: 3, wounds: 14, apl: 3 },
    [
      [
        'Commander',
        1,
        [
          gun('Arc pistol', 4, 3, [4, 5], 'Range 8", Piercing 1'),
          melee('Charged blade', 5, 3, [4, 6], 'Lethal 5+, Balanced'),
        ],
        { wounds: 16 },
      ],
      ['Veteran', 2, [gun('Battle rifle', 4, 3, [4, 4], 'Piercing Crits 1'), gauntlet]],
      ['Cannoneer', 1, [gun('Rotary cannon', 6, 3, [3, 5], 'Heavy (Reposition only), Punishing'), gauntlet]],
      [
        'Lancer',
        1,
        [
          gun('Beam lance (steady)', 4, 3, [4, 5], 'Piercing 1'),
          gun('Beam lance (overloaded)', 4, 3, [5, 7], 'Piercing 1, Lethal 5+, Hot'),
          gauntlet,
        ],
      ],
      ['Breaker', 1, [melee('Siege hammer', 4, 4, [6, 7], 'Brutal, Shock')], { save: 2 }],
    ],
    BOMBS,
  ),
  team(
    'Horde',
    { save: 6, wounds: 7, apl: 2 },
    [
      [
        'Ringleader',
        1,
        [gun('Hand cannon', 3, 3, [4, 5], 'Range 8"'), melee('Cleaver', 4, 3, [4, 4], 'Balanced')],
        { save: 5, wounds: 9 },
      ],
      ['Scrapper', 6, [gun('Pipe pistol', 4, 5, [2, 4], 'Range 8"'), melee('Club', 4, 4, [2, 3])]],
      ['Looter', 4, [gun('Scrap gun', 5, 5, [2, 3], 'Ceaseless'), shiv]],
      ['Firebrand', 1, [gun('Fire bottle', 4, 3, [3, 3], 'Range 6", Blast 1", Saturate, Limited 2'), shiv]],
      ['Rocketeer', 1, [gun('Home-made rocket', 5, 5, [4, 6], 'Piercing 1, Hot'), shiv]],
      ['Bruiser', 1, [melee('Girder', 4, 4, [5, 6], 'Brutal')], { save: 5, wounds: 15 }],
    ],
    BOMBS.slice(0, 1),
  ),
  team(
    'Raiders',
    { save: 4, wounds: 9, apl: 3 },
    [
      [
        'Corsair captain',
        1,
        [gun('Needle pistol', 4, 2, [2, 5], 'Range 8", Rending'), melee('Rapier', 5, 2, [3, 5], 'Severe')],
        { wounds: 10 },
      ],
      ['Skirmisher', 3, [gun('Needle carbine', 4, 3, [2, 5], 'Rending'), knife]],
      ['Blade dancer', 2, [melee('Paired blades', 5, 3, [3, 5], 'Ceaseless, Lethal 5+')]],
      ['Deadeye', 1, [gun('Rail rifle', 3, 2, [4, 3], 'Heavy, Devastating 3, Piercing Crits 1, Lethal 5+'), knife]],
      [
        'Seer',
        1,
        [
          gun('Mind spike', 5, 3, [2, 3], 'Psychic, Saturate, Severe, Devastating 1'),
          melee('Staff', 3, 3, [3, 5], 'Shock'),
        ],
        { save: 5 },
      ],
    ],
    BOMBS.slice(1),
  ),
  team(
    'Beasts',
    { save: 5, wounds: 11, apl: 2 },
    [
      ['Pack alpha', 1, [melee('Great jaws', 5, 3, [5, 6], 'Rending, Brutal')], { save: 4, wounds: 20, apl: 3 }],
      ['Hunter', 3, [talons]],
      ['Spitter', 2, [gun('Acid spit', 4, 3, [3, 4], 'Range 8", Piercing 1'), melee('Claws', 4, 4, [3, 4])]],
      [
        'Quillback',
        1,
        [gun('Quill volley', 6, 4, [2, 3], 'Relentless'), melee('Tail', 3, 4, [4, 5], 'Shock')],
        { save: 3, wounds: 13 },
      ],
      ['Whelp', 3, [melee('Teeth', 4, 4, [2, 3], 'Punishing')], { save: 6, wounds: 5 }],
    ],
    [],
  ),
  STANDARD_TARGETS,
];
