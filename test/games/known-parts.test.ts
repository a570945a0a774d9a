import { expect, test } from 'vitest';
import { evaluate } from '@shared/games';

const shot = () => ({
  game: 'kill-team',
  action: 'shoot',
  attacker: { attacks: 4, hit: 3, damage: [3, 4], wounds: 8 },
  defender: { save: 3, wounds: 12 },
});

test('an input that is changed between calls is read afresh', () => {
  const input = shot();
  const before = evaluate(input).expectedDamage;
  input.attacker.damage[0] = 6;
  input.attacker.damage[1] = 8;
  expect(evaluate(input).expectedDamage).toBeCloseTo(2 * before, 12);
  expect(evaluate(shot()).expectedDamage).toBe(before);
});

test('parts that passed once do not pass where they do not belong', () => {
  const { attacker, defender, ...frame } = shot();
  evaluate(shot());
  expect(() => evaluate({ ...frame, attacker })).toThrow(/defender is missing/);
  expect(() => evaluate({ ...frame, attacker: defender, defender: attacker })).toThrow(/not a known field/);
  expect(() => evaluate({ ...frame, action: 'fight', attacker, defender })).toThrow(
    /defender\.save is not a known field/,
  );
  expect(() => evaluate({ ...frame, attacker: JSON.stringify(attacker), defender })).toThrow(/allowed: an object/);
});
