import { expect, test } from 'vitest';
import { InputError } from '@shared/base/errors';
import { oddsOf } from './scenarios';

const rule = (op, key, rest = {}) => ({ kind: 'rule', op, rule: key, ...rest });
const stat = (name, by, rest = {}) => ({ kind: 'stat', stat: name, by, ...rest });
const dice = (wording, from, to, rest = {}) => ({ kind: 'dice', wording, from, to, ...rest });
const damage = (op, rest = {}) => ({ kind: 'damage', op, die: 'any', ...rest });
const move = (name) => ({ kind: 'move', move: name });
const ploy = (when, edit, rest = {}) => ({ name: 'Ploy', when: when ? [when] : [], edit, ...rest });

test.each([
  ['it never applies', ploy('', stat('hit', 1))],
  ['takes no limit on uses', ploy('shooting', stat('hit', 1), { uses: 1 })],
  ['takes no limit on uses', ploy('shooting', { kind: 'reroll', right: 'any' }, { uses: 2 })],
  ['cannot be optional', ploy('fighting', move('brutal'), { optional: true })],
  ['cannot be optional', ploy('shot', { kind: 'reroll', right: 'deny' }, { optional: true })],
  ['cannot be compulsory', ploy('fighting', move('riposte'), { optional: false })],
  ['cannot be compulsory', ploy('shot', { kind: 'reroll', right: 'one' }, { optional: false })],
  ['Stun has no effect on these dice', ploy('shooting', rule('grant', 'stun'))],
  ['Piercing does nothing for you when you are shot', ploy('shot', rule('ignore', 'piercing'))],
  [
    'Lethal does nothing for the enemy when you are shooting',
    ploy('shooting', rule('ignore', 'lethal', { whose: 'enemy' })),
  ],
  ['Rending has no number to weaken', ploy('shooting', rule('weaken', 'rending'))],
  ['Lethal needs a value', ploy('shooting', rule('grant', 'lethal'))],
  ['Lethal needs a value', ploy('shooting', rule('grant', 'lethal', { value: 9 }))],
  ['a change of 0 does nothing', ploy('shooting', stat('hit', 0))],
  ['not used by you when you are fighting', ploy('fighting', stat('save', 1))],
  ['not used by the enemy when you are shooting', ploy('shooting', stat('hit', -1, { whose: 'enemy' }))],
  ['would end as it began', ploy('shot', dice('change', 'normal', 'normal'))],
  ['can only be changed', ploy('shot', dice('retain', 'crit', 'normal'))],
  [
    'also needs you to hold none',
    ploy('shot', dice('change', 'fail', 'normal', { needs: 'no-crit', discard: 'crit' })),
  ],
  ['only a fail can be required to show 1', ploy('shot', dice('change', 'normal', 'crit', { ones: true }))],
  ['being shot deals no damage', ploy('shot', damage('add', { amount: 1 }))],
  ['shooting takes no damage', ploy('shooting', damage('ignore'))],
  ['already deals Normal Damage', ploy('shot', damage('as-normal', { die: 'normal' }))],
  ['an amount of 1 or more', ploy('shot', damage('reduce'))],
  ['only a retaliating operative', ploy('fighting', move('resolve-first'))],
  ['only when fighting or retaliating', ploy('shot', move('block-two'))],
])('an effect is refused by name, with its reason: %s', (reason, effect) => {
  const attempt = () => oddsOf({ effects: [effect] });
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(new RegExp(`"Ploy" makes no sense: .*${reason}`));
});

test.each([
  ['attack dice to 16; allowed: at most', Array(2).fill(ploy('shooting', stat('attacks', 6)))],
  ['4 optional effects edit rules or stats', Array(4).fill(ploy('shooting', stat('hit', 1), { optional: true }))],
])('effects that pass a limit together are refused: %s', (reason, effects) => {
  expect(() => oddsOf({ effects })).toThrow(reason);
});

test('effects that are off count against no limit', () => {
  const off = { ...ploy('shooting', stat('hit', 1), { optional: true }), condition: { switch: 'ordered' } };
  expect(oddsOf({ effects: Array(20).fill(off) })).toEqual(oddsOf());
});
