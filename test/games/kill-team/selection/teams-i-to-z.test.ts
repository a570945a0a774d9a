import { describe, expect, test } from 'vitest';
import { legalityOfSelected } from '@shared/games/kill-team/selection/legality';
import { loadoutsOf } from '@shared/games/kill-team/selection/loadouts';
import { SHIPPED_PACKS } from '@shared/games/kill-team/teams/packs';

// Each team's number of operatives, then changes to its typical team: "out, out > in: weapon, in".
// A change is followed by words from the one problem that it makes, or by nothing if it is legal.
const TEAMS = {
  'imperial-navy-breachers': [
    12,
    ['Armsman > Gunner: Navis las-volley', 'the limit is 2'],
    ['Gunner: Plasma gun > Gunner: Meltagun', 'with Meltagun'],
    ['Surveyor > Armsman', 'without Navis Surveyor'],
    ['Void-Jammer > Armsman', 'without Navis Void-Jammer'],
    ['Surveyor, C.A.T. Unit > Armsman'],
    ['C.A.T. Unit > Armsman', '10.5'],
  ],
  'inquisitorial-agents': [
    12,
    ['Pistolier > Servitor: Multi-melta', 'Piercing 2'],
    ['Autosavant > Servitor: Plasma cannon', 'Piercing: 4'],
    ['Autosavant > Servitor: Heavy bolter'],
    ['Mystic, Pistolier > Servitor: Heavy bolter, Servitor: Plasma cannon', 'Gun servitors'],
    [
      'Scion Gunner, Scion Gunner, Scion Medic, Scion Trooper, Scion Vox-Operator, Mystic > Enlightener, Hexorcist, Legionnaire, Mystic, Servitor: Multi-melta, Servitor: Plasma cannon',
    ],
    ['> Kasrkin Trooper', 'cannot be selected'],
  ],
  kasrkin: [10, ['Trooper > Gunner with flamer', 'the limit is 4']],
  kommandos: [11, ['Grot >'], ['Grot > Kommando Boy', '9.5'], ['Kommando Boy > Rokkit Boy', 'Rokkit Boy: 2']],
  legionaries: [
    6,
    ['> Aspiring Champion', 'the limit is 1'],
    ['Anointed > Legionary Gunner: Meltagun', 'Gunner: 2'],
    ['Anointed, Shrivetalon > Warrior, Warrior'],
  ],
  mandrakes: [9, ['Warrior > Abyssal', 'Abyssal: 2']],
  murderwing: [6, ['Curseclaw > Raptor: Plasma pistol', 'the limit is 2'], ['Curseclaw > Raptor: Bolt pistol']],
  'nemesis-claw': [6, ['Screecher > Gunner: Meltagun', 'Gunner: 2'], ['Screecher > Heavy Gunner']],
  'non-player-operatives': [22, ['Termagant > Hormagaunt', 'Hormagaunt: 2']],
  novitiates: [10, ['Duellist > Purgatus', 'the limit is 2']],
  pathfinders: [
    11,
    ["> Shas'La Pathfinder", 'the limit is 11'],
    ['Recon Drone > Gun Drone, Shield Drone'],
    ['Blooded Pathfinder > Weapons Expert Pathfinder', 'the limit is 2'],
  ],
  'phobos-strike-team': [6, ['> Incursor Sergeant', 'the limit is 1'], ['Minelayer > Marksman', 'Marksman: 2']],
  'plague-marines': [6, ['Fighter, Bombardier > Warrior, Warrior', 'Warrior: 2']],
  ratling: [11, ['Ogryn, Bullgryn, Bullgryn >'], ['Sneak >', 'at least 7'], ['Sneak > Bomber', 'Bomber: 2']],
  raveners: [5, ['Wrecker > Felltalon', 'Felltalon: 2'], ['Wrecker > Warrior']],
  sanctifier: [
    11,
    ['Missionary > Missionary: Plasma gun', 'Braziers'],
    [
      'Abbot, Assassin, Miraculist, Persecutor, Reliquant > Preacher, Preacher, Preacher, Preacher, Preacher',
      'the limit is 4',
    ],
  ],
  'scout-squad': [9, ['Heavy Gunner: Heavy bolter > Heavy Gunner: Missile launcher', 'with Missile launcher']],
  'spectre-squad': [11, ['Loader > Gunner: Meltagun', 'Gunner: 2'], ['Beacon >', 'the team needs 1']],
  'strike-force-variel': [6, ['> Nahrden', 'the limit is 6']],
  'tempestus-aquilons': [
    11,
    ['Gunner: Plasma carbine > Gunner: Melta carbine', 'with Melta carbine'],
    ['Servo-sentry >', 'the team needs 1'],
  ],
  'vespid-stingwings': [11, ['Warrior > Longsting', 'Longsting: 2']],
  'void-dancer-troupe': [
    8,
    ['Death Jester > Player: Fusion pistol', 'Fusion pistols'],
    ['Shadowseer > Shadowseer: Neuro disruptor', 'Neuro disruptors'],
  ],
  warpcoven: [
    5,
    ['Destiny > Destiny: Warpflame pistol', 'Warpflame pistols'],
    ['Destiny, Tempyrion, Warpfire > Marine Warrior, Marine Warrior, Marine Warrior', 'Sorcerers'],
    ['Destiny > Tzaangor Warrior, Tzaangor Warrior'],
    ['Destiny > Gunner: Soulreaper cannon', 'Gunner'],
  ],
  'wolf-scouts': [6, ['Fenrisian Wolf >', 'the team needs 1'], ['Pack Leader > Hunter']],
  'wrecka-krew': [8, ['Squig >', 'the team needs 2'], ['Fighter > Rokkiteer', 'Rokkiteer: 2'], ['Krusha > Gunner']],
  wyrmblade: [
    12,
    ['Warrior, Warrior > Talon', 'Cult agents'],
    ['Warrior > Neophyte Gunner: Webber', 'the limit is 2'],
    ['Locus > Warrior', 'the team needs 13'],
  ],
  'xv26-battlesuits': [7, ['Lodestar > Infiltrator: Fusion blaster', 'Fusion blasters']],
};

describe.each(Object.entries(TEAMS))('%s', (id, [size, ...changes]) => {
  const pack = SHIPPED_PACKS.find((each) => each.id === id);
  const names = pack.operatives.map(({ name }) => name);
  const typical = pack.selection.typical.flatMap(({ count = 1, ...one }) => Array(count).fill(one));
  const parse = (side) =>
    side
      .split(',')
      .filter((each) => each.trim())
      .map((each) => {
        const [short, weapon] = each.trim().split(': ');
        const name = names.includes(short) ? short : names.find((full) => full.endsWith(short));
        return { name, fits: (loadout) => !weapon || loadout.includes(weapon) };
      });

  test(`its typical team has ${size} operatives`, () => expect(typical).toHaveLength(size));

  test.each(changes.map(([change, problem]) => ({ change, problem })))('$change', ({ change, problem }) => {
    const [dropped, added] = change.split('>').map(parse);
    const team = [...typical];
    for (const { name, fits } of dropped) {
      const at = team.findIndex((one) => one.name === name && fits(one.loadout));
      expect(team.splice(at, 1)[0].name).toBe(name);
    }
    team.push(...added.map(({ name, fits }) => ({ name, loadout: loadoutsOf(pack, name).find(fits) })));
    expect(legalityOfSelected(pack, team).problems).toEqual(problem ? [expect.stringContaining(problem)] : []);
  });
});
