import { expect, test } from 'vitest';
import { InputError } from '@shared/base/errors';
import { parseJson } from '@shared/base/check';
import { evaluate } from '@shared/games';
import { shootOf } from './kill-team/scenarios';

const withRules = (rules) => shootOf({ rules });

test.each([
  ['not an object', 7, 'the scenario is 7; allowed: an object'],
  ['null', null, 'the scenario is null; allowed: an object'],
  ['no game', {}, 'game is missing; allowed: "kill-team"'],
  ['another game', { ...shootOf(), game: 'chess' }, 'game is "chess"; allowed: "kill-team"'],
  ['another action', { ...shootOf(), action: 'dance' }, 'action is "dance"; allowed: "shoot"'],
  ['no defender', { ...shootOf(), defender: undefined }, 'defender is missing; allowed: an object'],
  ['an unknown key', { ...shootOf(), round: 2 }, /^round is not a known field; allowed here: .*rounds/],
  ['a misspelt key', shootOf({ hit: undefined, hits: 3 }), /^attacker.hits is not a known field; allowed here: .*hit,/],
  ['an unknown habit', shootOf({}, {}, { play: { covr: 1 } }), /^play.covr is not a known field; .*cover/],
  ['a bad habit', shootOf({}, {}, { play: { cover: 'yes' } }), 'play.cover is "yes"; allowed: "optimal", "always"'],
  ['too many dice', shootOf({ attacks: 13 }), 'attacker.attacks is 13; allowed: a whole number from 1 to 12'],
  ['too many saves', shootOf({}, { dice: 7 }), 'defender.dice is 7; allowed: a whole number from 0 to 6'],
  ['too many wounds', shootOf({}, { wounds: 61 }), 'defender.wounds is 61; allowed: a whole number from 1 to 60'],
  ['too many rounds', shootOf({}, {}, { rounds: 11 }), 'rounds is 11; allowed: a whole number from 1 to 10'],
  ['a fraction', shootOf({ hit: 2.5 }), 'attacker.hit is 2.5; allowed: a whole number from 2 to 6'],
  ['NaN', shootOf({ hit: NaN }), 'attacker.hit is NaN; allowed: a whole number from 2 to 6'],
  ['a BigInt', shootOf({ hit: 3n }), 'attacker.hit is 3n; allowed: a whole number from 2 to 6'],
  ['text for a number', shootOf({}, { save: '3+' }), 'defender.save is "3+"; allowed: a whole number from 2 to 6'],
  ['a missing stat', shootOf({}, { save: undefined }), 'defender.save is missing; allowed: a whole number from 2 to 6'],
  ['damage as text', shootOf({ damage: '3/4' }), 'attacker.damage is "3/4"; allowed: two numbers, [normal, critical]'],
  ['one damage', shootOf({ damage: [3] }), 'attacker.damage is [3]; allowed: two numbers'],
  ['three damages', shootOf({ damage: [3, 4, 5] }), 'attacker.damage is [3,4,5]; allowed: two numbers'],
  ['too much damage', shootOf({ damage: [3, 21] }), 'attacker.damage.1 is 21; allowed: a whole number from 0 to 20'],
  ['an unknown rule', withRules({ rendng: true }), /^attacker.rules.rendng: not a known rule; allowed: .*rending/],
  ['an inherited name', withRules({ constructor: 1 }), 'attacker.rules.constructor: not a known rule'],
  ['a bad roll', withRules({ lethal: 7 }), 'attacker.rules.lethal is 7; allowed: a whole number from 2 to 6, or 0'],
  ['a roll as a flag', withRules({ lethal: true }), 'attacker.rules.lethal is true; allowed: a whole number'],
  ['a bad flag', withRules({ rending: 'yes' }), 'attacker.rules.rending is "yes"; allowed: true or false'],
  ['a bad reading', withRules({ puritySeal: 'two' }), 'attacker.rules.puritySeal is "two"; allowed: true, "ones"'],
  ['a list of rules', withRules(['Hot']), 'attacker.rules is ["Hot"]; allowed: an object of rules, or datacard text'],
  ['bad text', withRules('Lethal 9+'), 'attacker.rules: "Lethal 9+" is not allowed; Lethal takes a whole number'],
  [
    'woundsLeft over wounds',
    shootOf({}, { woundsLeft: 13 }),
    'defender.woundsLeft is 13; allowed: 1 to its wounds, 12',
  ],
  ['no wounds left', shootOf({}, { woundsLeft: 0 }), 'defender.woundsLeft is 0; allowed: a whole number from 1'],
  [
    'woundsLeft alone',
    shootOf({ woundsLeft: 3 }),
    'attacker.woundsLeft is 3; allowed: a value only when attacker.wounds',
  ],
])('%s is refused by field, value and what is allowed', (_, input, message) => {
  expect(() => evaluate(input)).toThrow(InputError);
  expect(() => evaluate(input)).toThrow(message);
});

test('a long value is cut short', () =>
  expect(() => evaluate(shootOf({ hit: 'x'.repeat(5000) }))).toThrow(/^attacker.hit is "x{56}\.\.\.; allowed/));

test('a value nested too deeply to print is still refused by name', () => {
  // Newer versions of V8 can print it, and it is then cut short.
  const hit = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000));
  expect(() => evaluate(shootOf({ hit }))).toThrow(/^attacker\.hit is (a list|\[{57}\.\.\.); allowed: a whole number/);
});

test('broken JSON is one line of bad input', () =>
  expect(() => parseJson('{\n"a":')).toThrow(/^not valid JSON \(.*\)$/));

test('0 and false turn a rule off', () =>
  expect(evaluate(withRules({ lethal: 0, rending: false, balanced: false, puritySeal: 0 }))).toEqual(
    evaluate(shootOf()),
  ));

test('a rule that does nothing where it was put is named', () => {
  const shot = {
    game: 'kill-team',
    action: 'shoot',
    attacker: { attacks: 4, hit: 3, damage: [3, 4], rules: 'Brutal, Rending, Range 8"' },
    defender: { save: 3, wounds: 12, rules: { piercing: 1, lethal: 0 } },
  };
  expect(evaluate(shot).unused).toEqual(['attacker.rules.brutal', 'defender.rules.piercing']);
  expect(evaluate(shootOf({}))).not.toHaveProperty('unused');
  const weapons = [{ attacks: 1, skill: 3, strength: 4, ap: 0, damage: 1, rules: 'Stealth, Lance' }];
  expect(
    evaluate({
      game: 'warhammer-40k',
      weapons,
      target: { models: 1, toughness: 4, save: 3, wounds: 1, rules: 'Melta 2, Stealth' },
    }).unused,
  ).toEqual(['weapons.0.rules.stealth', 'target.rules.melta']);
});
