import fc from 'fast-check';
import { STATES } from '@shared/games/kill-team/effects/conditions';
import { FACTS } from '@shared/games/kill-team/effects/facts';
import { int, oneOf, record, someOf, sometimes, whose } from './arbitraries';

export const ENTRY_IDS = ['first', 'second', 'third'];
const SWITCHES = ['psyker', 'poisoned', 'stationary', 'magnified', 'near terrain', 'expended'];
const CIRCUMSTANCES = {
  movement: ['stationary', 'dashed', 'moved', 'charged'],
  status: ['ready', 'expended'],
  order: ['engage', 'conceal'],
};

const some = (...words) => fc.subarray(words, { minLength: 1 });
const bounds = (least, most) =>
  fc.oneof(
    record({ atLeast: int(least, most) }),
    record({ atMost: int(least, most) }),
    int(least, most).map((n) => ({ atLeast: n, atMost: n + 1 })),
  );
const named = (...names) =>
  fc.tuple(oneOf(...names), sometimes(bounds(0, 2))).map(([name, within]) => ({ name, ...within }));
const bare = oneOf({});

/** What each fact takes. A new fact fails here until it is added, and the slow solver has learnt it. */
const TAKES = {
  switch: record({ name: oneOf(...SWITCHES) }),
  keyword: record({ is: some('PSYKER', 'LEADER', 'Gunner') }),
  weapon: record({ is: some('bolt', 'Hot-shot', 'sword') }),
  rule: named('piercing', 'lethal', 'cover', 'saturate', 'balanced'),
  cover: bare,
  'cover-save': bare,
  distance: bounds(1, 7),
  movement: record({ is: some(...CIRCUMSTANCES.movement) }),
  status: record({ is: some(...CIRCUMSTANCES.status) }),
  order: record({ is: some(...CIRCUMSTANCES.order) }),
  token: named('poison', 'wrecka'),
  wounded: bare,
  injured: bare,
  wounds: bounds(2, 10),
  'wounds-left': bounds(1, 8),
  attacks: bounds(1, 3),
  save: bounds(2, 6),
  apl: bounds(1, 3),
  using: record({ name: oneOf(...ENTRY_IDS) }),
};

export const testOf = (...facts) =>
  oneOf(...facts).chain((fact) => fc.tuple(whose, TAKES[fact]).map(([of, rest]) => ({ fact, of, ...rest })));

const anyState = record({ state: oneOf(...Object.keys(STATES)) });
export const onWounds = fc.oneof(anyState, testOf('wounded', 'injured', 'wounds-left'));
export const simpleCondition = fc.oneof(anyState, record({ switch: oneOf(...SWITCHES), of: whose }));

const joined = (part) => {
  const parts = fc.array(part, { minLength: 1, maxLength: 3 });
  return fc.oneof(part, part, record({ not: part }), record({ all: parts }), record({ any: parts }));
};
export const conditionOn = (...facts) => joined(joined(testOf(...facts)));
export const anyCondition = conditionOn(...Object.keys(FACTS));

/** The fields of an operative that conditions read. */
export const anyFacts = {
  switches: someOf(Object.fromEntries(SWITCHES.map((name) => [name, oneOf(true, true, false)])), 6),
  facts: someOf(
    Object.fromEntries(Object.entries(CIRCUMSTANCES).map(([key, words]) => [key, oneOf(false, ...words)])),
    3,
  ),
  tokens: someOf({ poison: int(0, 2), wrecka: int(0, 3) }, 2),
  keywords: oneOf(undefined, [], ['PSYKER'], ['LEADER', 'GUNNER']),
  weapon: oneOf(undefined, 'Bolt pistol', 'Hot‑shot lasgun', 'Chainsword'),
};
