import { describe, expect, test } from 'vitest';
import { LIMITS } from '@shared/base/limits';
import { critmap, HOST_NODE, SWEEP } from './support';

const CAPPED = [HOST_NODE, '--max-old-space-size=256'];
const run = (command: string, input: unknown, ...flags: string[]) =>
  critmap([command, '-', ...flags], typeof input === 'string' ? input : JSON.stringify(input), CAPPED);
const refusal = (words: string) => ({ status: 2, stdout: '', stderr: expect.stringContaining(words) });

const shoot = (attacker = {}, defender = {}, rounds = 1) => ({
  game: 'kill-team',
  action: 'shoot',
  attacker: { attacks: 12, hit: 3, damage: [19, 20], rules: 'Relentless, Lethal 5+, Rending', ...attacker },
  defender: { save: 3, wounds: 60, dice: 6, rules: { cover: 1, feelNoPain: 5 }, ...defender },
  rounds,
});
const gun = { attacks: 1, skill: 3, strength: 5, ap: 1, damage: 'D3' };
const group = { models: 1, toughness: 4, save: 3, wounds: 2 };
const volley = (weapons: object[], target = {}) => ({
  game: 'warhammer-40k',
  weapons: weapons.map((weapon) => ({ ...gun, ...weapon })),
  target: { ...group, ...target },
});
const sweepOf = (axes: object[], metrics = ['killChance']) => ({ base: SWEEP.base, axes, metrics });
const saves = (count: number) => ({ path: 'defender.save', values: Array(count).fill(3) });
const hits = (count: number) => ({ path: 'attacker.hit', values: Array(count).fill(3) });
const chances = (count: number) => Array.from({ length: count }, (_, i) => `distribution.${i}`);

describe('just inside the limits', () => {
  test('scenarios are solved', () => {
    const scenarios = [
      shoot({}, {}, 10),
      volley([{ count: 50, attacks: 20, rules: { sustainedHits: 1, lethalHits: true } }], { models: 50, wounds: 10 }),
      volley(Array(60).fill({}), { others: Array(11).fill(group) }),
    ];
    const { status, stdout } = run('eval', scenarios.map((scenario) => JSON.stringify(scenario)).join('\n'));
    const totals = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).distribution.reduce((a: number, b: number) => a + b));
    expect([status, totals]).toEqual([0, scenarios.map(() => expect.closeTo(1, 9))]);
  });

  test('a file is read', () => {
    expect(run('eval', JSON.stringify(SWEEP.base).padEnd(LIMITS.fileBytes))).toMatchObject({ status: 0, stderr: '' });
  });

  test('a sweep gives every metric', () => {
    const [row] = JSON.parse(run('sweep', sweepOf([], chances(16)), '--format', 'json').stdout).rows;
    expect(Object.keys(row)).toEqual(chances(16));
  });
});

test.each([
  ['attack dice', 'eval', shoot({ attacks: 13 }), 'attacker.attacks is 13'],
  ['defence dice', 'eval', shoot({}, { dice: 7 }), 'defender.dice is 7'],
  ['wounds', 'eval', shoot({}, { wounds: 61 }), 'defender.wounds is 61'],
  ['damage', 'eval', shoot({ damage: [20, 21] }), 'is 21'],
  ['rounds', 'eval', shoot({}, {}, 11), 'rounds is 11'],
  ['40k attacks', 'eval', volley([{ count: 50, attacks: 20 }, {}]), '1,000'],
  ['40k wounds', 'eval', volley([{}], { models: 50, wounds: 10, others: [{ ...group, wounds: 1 }] }), '500'],
  ['weapons', 'eval', volley(Array(61).fill({})), '60'],
  ['groups', 'eval', volley([{}], { others: Array(12).fill(group) }), 'target.others'],
  ['cells', 'sweep', sweepOf([saves(10_000), hits(1001)]), 'at most 10,000,000'],
  ['metrics', 'sweep', sweepOf([], chances(17)), '16'],
  ['axes', 'sweep', sweepOf(Array(25).fill(saves(1))), '24'],
])('just past the limit on %s is refused', (_name, command, input, words) => {
  expect(run(command, input)).toMatchObject(refusal(words));
});
