import { expect, onTestFinished, test } from 'vitest';
import { evaluate, LIMITS } from '@shared/index';
import { killTeamRules } from '@shared/games/kill-team/rules';
import { solve } from '@shared/games';
import { parseScenario } from '@shared/games/scenario';
import { count } from '@shared/model/values';
import { shootOf } from './kill-team/scenarios';

const volley = () => ({
  game: 'warhammer-40k',
  weapons: [{ attacks: 10, skill: 3, strength: 4, ap: 0, damage: 1, rules: { anti: { VEHICLE: 5 } } }],
  target: { models: 1, toughness: 9, save: 3, wounds: 12, keywords: ['VEHICLE'] },
  situation: { hitModifier: [0] },
});
const fighter = () => ({ attacks: 4, hit: 3, damage: [3, 4], wounds: 8, rules: 'Balanced, Odd rule' });
const duel = () => ({ game: 'kill-team', action: 'fight', attacker: fighter(), defender: fighter() });

/** Changes every number and empties every list, in place. */
function spoil(value) {
  for (const key in value) {
    if (typeof value[key] === 'object') spoil(value[key]);
    else if (typeof value[key] === 'number') value[key] = 2;
  }
  if (Array.isArray(value)) value.push(1);
}

test.each([volley, duel, shootOf])('changing an input or a result afterwards changes no later answer', (make) => {
  const input = make();
  const result = evaluate(input);
  const expected = structuredClone(result);
  spoil(input);
  spoil(result);
  expect(evaluate(make())).toEqual(expected);
});

test('an input that is refused is refused after its near twin has passed', () => {
  evaluate(shootOf({ rules: {} }));
  expect(() => evaluate(shootOf({ rules: { lethal: () => 5 } }))).toThrow(/lethal/);
  expect(() => evaluate(shootOf({ rules: { odd: undefined } }))).toThrow(/odd/);
  expect(() => evaluate(shootOf({ rules: {}, hit: new Number(3) }))).toThrow(/hit/);
});

test('a caller cannot move the limits', () => expect(() => (LIMITS.attackDice = 20)).toThrow(TypeError));

test('an enemy-facing rule is cached with its number', () => {
  killTeamRules.byKey.set('jam', {
    key: 'jam',
    name: 'Jam',
    value: count(0, 3),
    on: ['shot'],
    effect: (by) => [{ edit: { kind: 'stat', stat: 'attacks', whose: 'enemy', by: -by } }],
  });
  onTestFinished(() => void killTeamRules.byKey.delete('jam'));
  const base = parseScenario(shootOf());
  for (const jam of [1, 2, 3]) {
    const jammed = solve({ ...base, defender: { ...base.defender, rules: { jam } } });
    expect(jammed.expectedDamage).toBe(evaluate(shootOf({ attacks: 4 - jam })).expectedDamage);
  }
});
