import { describe, expect, it } from 'vitest';
import { InputError } from '@shared/base/errors';
import { readKtcalcLink } from '@shared/games/kill-team/import/ktcalc-link';
import { evaluate } from '@shared/games';

const EXAMPLE = 'view=shoot&a1=4:3:3:4:0:0:0:X:0:0:0:0:0:&d1=3:12:1:0:0:0:0:0:X::0&so1=1';
const first = (link) => readKtcalcLink(link).scenarios[0];
const fighter = (flags, niche = '') => first(`fa=12:4:3:3:4:X:0:0:0:0:0:${niche}:${flags}:0:0`).attacker.rules;
const on = (keys) => Object.fromEntries(keys.split(' ').map((key) => [key, true]));

describe('a Shoot link', () => {
  it.each([
    `?${EXAMPLE}`,
    EXAMPLE,
    `https://example.com/?${EXAMPLE.replaceAll(':', '%3A')}#results`,
    `  ?${EXAMPLE.replace('&d1', ' \n&d1').replace('3:12', '3: 12')}\n`,
    'a1=4&d1=::1',
    ...['&amp;', '&amp;amp;', '&#38;', '&#x26;', '\\&', '\\u0026'].map((and) => `?${EXAMPLE.replaceAll('&', and)}`),
    `<https://example.com/?${EXAMPLE}>`,
    `[my shot](https://example.com/?${EXAMPLE}).`,
  ])('gives 7799/2916 damage from %j', (link) => {
    const { scenarios, habits, notes } = readKtcalcLink(link);
    expect([scenarios.length, notes]).toEqual([1, []]);
    expect(evaluate({ ...scenarios[0], play: habits[0] })).toMatchObject({
      expectedDamage: expect.closeTo(7799 / 2916, 9),
    });
    expect(evaluate(scenarios[0])).toMatchObject({ expectedDamage: expect.closeTo(7799 / 2916, 9) });
  });

  it('puts every field in its place', () => {
    const link =
      'a1=9:2:6:0:7:1:2:BothOnesAndBalanced:5:3:4:6:8:rendsevpunpuritymscryclosecurse' +
      '&d1=4:20:1:2:3:4:5:6:DoubleBalanced:indobsjascjasnpuncurse:2&so1=3';
    expect(first(link)).toEqual({
      game: 'kill-team',
      action: 'shoot',
      rounds: 3,
      attacker: {
        attacks: 9,
        hit: 2,
        damage: [6, 0],
        rules: {
          ...{ devastating: 7, piercing: 1, piercingCrits: 2, balanced: 1, lethal: 5 },
          ...{ accurate: 3, autoCrits: 4, failsToNorms: 6, normsToCrits: 8 },
          ...on('rerollOnes rending severe punishing puritySeal mysticScry closeAssault curseOfRot'),
        },
      },
      defender: {
        save: 4,
        wounds: 20,
        rules: {
          ...{ cover: 1, autoCrits: 2, normsToCrits: 3, failsToNorms: 4, hardy: 5, feelNoPain: 6 },
          ...{ balanced: 2, saintlyRelics: 2 },
          ...on('indomitus obscured justAScratch justAScratchNormals punishing curseOfRot'),
        },
      },
    });
  });

  it('gives each of two scenarios its own habits', () => {
    const { scenarios, habits, notes } = readKtcalcLink('a1=4&d1=3&a2=5:::::::CritFishRelentless&d2=3&so2=2');
    expect(scenarios[1]).toMatchObject({ rounds: 2, attacker: { attacks: 5, rules: { relentless: true } } });
    expect(scenarios.map(({ play }) => play)).toEqual([undefined, undefined]);
    expect(habits).toEqual([
      { cover: 'always', rerolls: 'fails' },
      { cover: 'always', rerolls: 'fails', attackerRerolls: 'crit-fish' },
    ]);
    expect(notes).toEqual([expect.stringContaining('Scenario B, attacker: fishing for crits')]);
  });

  it('reads the flags of the shorter early links', () => {
    const { attacker, defender } = first('a1=4:3:3:4:0:0:0:X:0:1:rendpun&d1=3:12:1:ind');
    expect(attacker.rules).toEqual({ accurate: 1, ...on('rending punishing') });
    expect(defender.rules).toEqual({ cover: 1, indomitus: true });
  });
});

describe('a Fight link', () => {
  it('makes the fighter who goes first the attacker, with its stance and habits', () => {
    const { scenarios, habits, notes } = readKtcalcLink(
      'https://example.com/fight?fa=9:5:4:2:6:CritFishRelentless:5:1:2:3:4:::2:6&fb=8&fo=Max+Dmg%20To Enemy:Parry:B:2',
    );
    expect(scenarios[0]).toEqual({
      game: 'kill-team',
      action: 'fight',
      rounds: 2,
      attacker: { name: 'Fighter B', wounds: 8, attacks: 4, hit: 3, damage: [3, 4], rules: {} },
      defender: {
        ...{ name: 'Fighter A', wounds: 9, attacks: 5, hit: 4, damage: [2, 6] },
        rules: {
          ...{ relentless: true, lethal: 5, accurate: 1, autoCrits: 2, normsToCrits: 3, failsToNorms: 4 },
          ...{ saintlyRelics: 2, feelNoPain: 6 },
        },
      },
      play: { attackerStance: 'defensive', defenderStance: 'aggressive' },
    });
    expect(habits).toEqual([{ ...scenarios[0].play, rerolls: 'fails', defenderRerolls: 'crit-fish' }]);
    expect(notes.join('\n')).toMatch(/Fighter B: Parry has no exact equivalent[^]*Fighter B goes first/);
    expect(evaluate(scenarios[0]).notes).toEqual([]);
  });

  it.each([
    ['jascurse', 'justAScratch curseOfRot'],
    ['scratchnorm', 'justAScratchNormals'],
    ['jasshockscratchnormhalfstrike', 'justAScratch shock justAScratchNormals firstStrikeHalved'],
    ['rendsevbrupunpuritymscryduelist', 'rending severe brutal punishing puritySeal mysticScry duelist'],
  ])('splits the flags %s', (flags, keys) => expect(fighter(flags)).toEqual(on(keys)));

  it.each([
    ['CloseAssault', 'closeAssault'],
    ['Waaagh2021', 'waaagh'],
    ['Dueller2021', 'dueller'],
    ['Hammerhand2021', 'hammerhand'],
    ['StormShield2021', 'stormShield'],
    ['MurderousEntrance2021', 'murderousEntrance'],
  ])('reads %s', (niche, key) => expect(fighter('', niche)).toEqual(on(key)));
});

it('says when a side is missing, and when ties or Strike play otherwise in ktcalc', () => {
  expect(readKtcalcLink('a1=4').notes).toEqual([expect.stringMatching(/^Defender: .*default is used/)]);
  expect(readKtcalcLink('fa=8&fb=8').notes).toEqual([expect.stringContaining('a ktcalc fighter strikes')]);
  expect(readKtcalcLink('fa=8&fb=8&fo=Strike:Strike').notes).toEqual(
    Array(2).fill(expect.stringContaining('Strike has no exact equivalent')),
  );
});

it('names whatever it cannot use', () => {
  const { scenarios, notes } = readKtcalcLink('view=fight&a1=4&fa=12:4:3:3:4:X:0:0:0:0:0::renddurzap:0:0:7');
  expect(scenarios[0].attacker).toMatchObject({ rules: { rending: true }, unmodelled: ['Durable'] });
  expect(notes).toEqual(
    [
      'Durable is not modelled',
      '“zap”',
      '“7”',
      'Fighter B: the link has no such part',
      'a ktcalc fighter strikes',
      'also holds a Shoot',
    ].map((text) => expect.stringContaining(text)),
  );
});

it.each([
  ['', 'not a ktcalc share link'],
  ['https://example.com/?view=shoot', 'not a ktcalc share link'],
  ['a1=99', 'Attacker: Attacks is “99”; allowed: a whole number from 1 to 12.'],
  ['a1=4:3%3', 'Attacker: Hit is “3%3”; allowed: a whole number from 2 to 6.'],
  ['a1=4:3:-1', 'Normal damage is “-1”'],
  ['a1=4:3:3:4:0:0:0:X:1', 'Lethal is “1”; allowed: a whole number from 2 to 6, or 0 for off.'],
  ['a1=4:3:3:4:0:0:0:Sometimes', 'the re-roll is “Sometimes”; allowed: X, Balanced'],
  ['a1=4&d2=3:0', 'Scenario B, defender: Wounds is “0”'],
  ['a1=4&so1=11', 'Rounds is “11”; allowed: a whole number from 1 to 10.'],
  ['fb=12:4:3:3:4:X:0:0:0:0:0:Odd', 'Fighter B: the niche rule is “Odd”; allowed: CloseAssault'],
  ['fa=12&fo=Run', 'Fighter A: the strategy is “Run”; allowed: Max Dmg To Enemy'],
  ['fa=12&fo=Strike:Strike:C', 'The first fighter is “C”; allowed: A, B.'],
])('refuses %j', (link, message) => {
  expect(() => readKtcalcLink(link)).toThrow(InputError);
  expect(() => readKtcalcLink(link)).toThrow(message);
});
