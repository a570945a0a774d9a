import { expect, test } from 'vitest';
import { sum } from '@shared/base/lists';
import { legalityOfSelected } from '@shared/games/kill-team/selection/legality';
import { SHIPPED_PACKS } from '@shared/games/kill-team/teams/packs';

// Each team's number of operatives, then changes to its typical team with the one problem that each must raise.
// "A, B > C: Gun" takes out an A and a B, and puts in a C with that weapon. A name's ending is enough.
const TEAMS = [
  ['angels-of-death', 6, { 'Grenadier > Heavy Intercessor Gunner': 'Snipers and heavy gunners: 2' }],
  [
    'battleclade',
    10,
    {
      'Breacher Servitor > Combat Servitor: Meltagun': 'Meltaguns: 2',
      'Breacher Servitor, Technomedic Servitor > Combat Servitor: Incendine igniter, Combat Servitor: Incendine igniter':
        'igniters: 4',
    },
  ],
  ['blades-of-khaine', 8, { '> Dire Avenger Exarch': 'Leader: 2' }],
  [
    'blooded',
    12,
    {
      'Thug > Sharpshooter': 'sharpshooters: 4',
      'Chieftain > Chieftain: Plasma pistol': 'Plasma weapons: 2',
      'Ogryn > Trooper': '3 taken, and the team needs 4',
    },
  ],
  [
    'brood-brothers',
    13,
    {
      'Medic > Gunner: Flamer': 'snipers: 4',
      'Familiar >': 'Familiar: 1',
      'Primus > Patriarch': 'Patriarch cannot be selected',
    },
  ],
  ['canoptek-circle', 8, { 'Crawler > Crawler: Transdimensional isolator': 'isolators: 2' }],
  ['celestian-insidiants', 9, { 'Warrior > Cremator': 'Cremator: 3' }],
  ['chaos-cult', 14, { '> Mutant': 'Mutant cannot be selected', 'Devotee >': 'Devotee: 8' }],
  ['corsair-voidscarred', 9, { 'Heavy Gunner > Heavy Gunner: Wraithcannon': 'wraithcannons: 2' }],
  [
    'death-korps',
    14,
    { 'Zealot > Gunner: Meltagun': 'Meltagun: 2', 'Trooper > Medic': '10 taken, and the limit is 9' },
  ],
  ['deathwatch', 5, { 'Aegis Veteran > Bombard Veteran': 'Gravis operatives: 2' }],
  ['elucidian-starstriders', 10, { 'Canid >': 'Canid: none' }],
  [
    'exaction-squad',
    11,
    {
      'Marksman > Gunner: Webber': 'Gunner: 3',
      'Marksman, Castigator, Revelatum > Subductor, Subductor, Subductor': 'Subductor: 5',
    },
  ],
  [
    'farstalker-kinband',
    12,
    { 'Warrior > Hound': 'Hound: 3', 'Warrior > Heavy Gunner: Dvorgite skinner': 'Gunner: 2' },
  ],
  ['fellgor-ravagers', 10, { 'Shaman > Vandal': 'Vandal: 2' }],
  ['gellerpox-infected', 11, { 'Glitchling >': 'Glitchling: 3' }],
  ['goremonger', 8, { 'Aspirant > Stalker': 'Stalker: 2' }],
  ['hand-of-the-archon', 9, { 'Heavy Gunner > Heavy Gunner: Dark lance': 'Darklight weapons: 3' }],
  [
    'hearthkyn-salvagers',
    10,
    { 'Dôzr > Gunner: L7 missile launcher': 'Gunner: 4', 'Gunner > Gunner: Magna rail rifle': 'Magna rail rifle: 2' },
  ],
  ['hernkyn-yaegirs', 10, { 'Warrior > Gunner': 'Gunner: 2' }],
  ['hierotek-circle', 8, { 'Deathmark > Despotek': 'Despotek: 2', 'Reanimator >': 'Reanimator: none' }],
  [
    'hunter-clade',
    10,
    {
      'Ranger Gunner > Ruststalker Warrior': 'Sicarians: 6',
      'Ranger Gunner > Ranger Gunner: Plasma caliver': 'calivers: 2',
      'Ranger Surveyor > Ranger Diktat': 'Diktats: 2',
      'Ruststalker Princeps, Ranger Surveyor > Ranger Alpha, Ruststalker Warrior': 'Sicarian warriors: 8',
    },
  ],
];

function changed(pack, change) {
  const [out, added] = change.split('>').map((side) => side.trim().split(', ').filter(Boolean));
  const team = pack.selection.typical.flatMap(({ count = 1, ...one }) => Array(count).fill(one));
  for (const ending of out) {
    const at = team.findIndex(({ name }) => name.endsWith(ending));
    expect(at, ending).not.toBe(-1);
    team.splice(at, 1);
  }
  for (const [ending, ...loadout] of added.map((each) => each.split(': ')))
    team.push({ name: pack.operatives.find(({ name }) => name.endsWith(ending)).name, loadout });
  return team;
}

const packOf = (id) => SHIPPED_PACKS.find((pack) => pack.id === id);
const problemsAfter = (id, change) => legalityOfSelected(packOf(id), changed(packOf(id), change)).problems;

test.each(TEAMS)('%s fields %i, and refuses what its rules forbid', (id, size, changes) => {
  expect(sum(packOf(id).selection.typical.map(({ count = 1 }) => count))).toBe(size);
  for (const [change, problem] of Object.entries(changes))
    expect(problemsAfter(id, change), change).toEqual([expect.stringContaining(problem)]);
});

test.each([
  ['blooded', 'Ogryn > Trooper, Trooper'],
  ['brood-brothers', 'Primus, Familiar, Familiar > Patriarch'],
  ['brood-brothers', 'Primus, Familiar, Familiar >'],
  ['death-korps', 'Trooper, Trooper, Trooper, Trooper >'],
])('%s allows %s', (id, change) => expect(problemsAfter(id, change)).toEqual([]));
