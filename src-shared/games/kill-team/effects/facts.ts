import { capital, either } from '../../../base/words';
import { LIMITS } from '../../../base/limits';
import type { Rules } from '../../../model/registry';
import { choice, count, FLAG, type Spec, type Value } from '../../../model/values';

export type Whose = 'own' | 'enemy';

/** What an operative has done and where it stands. Each may be left unknown. */
export const CIRCUMSTANCES = {
  movement: { stationary: 'stayed still', dashed: 'only dashed', moved: 'moved', charged: 'charged' },
  status: { ready: 'ready', expended: 'expended' },
  order: { engage: 'Engage', conceal: 'Conceal' },
} as const;
type Circumstance = keyof typeof CIRCUMSTANCES;

/** The fields of an operative that conditions read. */
export interface Facts {
  attacks?: number;
  save?: number;
  wounds?: number;
  woundsLeft?: number;
  apl?: number;
  weapon?: string;
  keywords?: string[];
  rules?: Rules;
  switches?: Record<string, boolean>;
  facts?: { [K in Circumstance]?: keyof (typeof CIRCUMSTANCES)[K] | false };
  tokens?: Record<string, number>;
  picks?: Record<string, boolean>;
}

/** An operative as a condition sees it. */
export interface Subject {
  who: Facts;
  state: { wounds: number; tokens: Readonly<Record<string, number>> };
  /** To the other operative, in inches. */
  distance?: number;
  /** Whether a target can retain a cover save, which is known only once every rule is applied. */
  coverSave?: boolean;
}

/** One question about one operative. Which of the last four fields it takes depends on the fact. */
export interface Test {
  fact: FactName;
  of?: Whose;
  name?: string;
  is?: string[];
  atLeast?: number;
  atMost?: number;
}

/** The input that gives a fact. Its key is below the operative, unless it is the whole scenario's. */
export interface FactInput {
  key: string;
  label: string;
  spec: Spec;
  fallback: Value;
  ofScenario?: boolean;
}

export interface Fact {
  /** For the editor's menu. */
  label: string;
  /** What a test of it needs: a `name`, a list in `is`, or bounds. */
  takes: ('name' | 'is' | 'bounds')[];
  /** What `is` may hold, with their words, if it is not free text. */
  options?: Record<string, string>;
  /** It depends on both operatives' rules, so one alone cannot settle it. */
  derived?: boolean;
  /** Undefined when the fact is not given. With `open`, so is a switch or a token that has not been set. */
  holds(test: Test, subject: Subject, open: boolean): boolean | undefined;
  /** The least of an operative that these tests can tell apart. Two that agree on it share their cells in a matchup. */
  reads(tests: Test[], who: Facts): Facts;
  /** How it reads after "if". */
  words(test: Test): string;
  /** What a form must ask for it, if the operative's usual fields do not say. */
  inputs?(test: Test, who: Facts): FactInput[];
  /** The least change to an operative that makes it hold. */
  meet(test: Test, who: Facts): Facts;
}

const USUAL_WOUNDS = 12;
const say = ({ of }: Test, own: string, enemy: string): string => (of === 'enemy' ? enemy : own);
const youAre = (test: Test): string => say(test, 'you are', 'the enemy is');
const youHave = (test: Test): string => say(test, 'you have', 'the enemy has');
const your = (test: Test): string => say(test, 'your', "the enemy's");

type Bounds = Pick<Test, 'atLeast' | 'atMost'>;
const ONE_OR_MORE: Bounds = { atLeast: 1 };

const within = ({ atLeast = -Infinity, atMost = Infinity }: Bounds, value: number | undefined): boolean | undefined =>
  value === undefined ? undefined : value >= atLeast && value <= atMost;
const nearest = ({ atLeast = -Infinity, atMost = Infinity }: Bounds, value: number): number =>
  Math.max(atLeast, Math.min(atMost, value));
/** A count with no bounds asks for one or more. */
const some = (test: Test): Bounds => ((test.atLeast ?? test.atMost) === undefined ? ONE_OR_MORE : test);

function boundsWords({ atLeast, atMost }: Test): string {
  if (atLeast === undefined) return `${atMost} or less`;
  return atMost === undefined ? `${atLeast} or more` : atLeast === atMost ? `${atLeast}` : `${atLeast} to ${atMost}`;
}

const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]+/gu, ' ');
export const hasInName = (weapon: string, part: string): boolean => plain(weapon).includes(plain(part));
/** A typed operative has no keywords, so a switch of the keyword's name gives one. */
const hasKeyword = ({ keywords, switches }: Facts, keyword: string): boolean | undefined =>
  switches?.[keyword.toLowerCase()] ||
  (keywords?.some((held) => plain(held) === plain(keyword)) ?? switches?.[keyword.toLowerCase()]);

const only = <T>(record: Record<string, T> | undefined, names: string[]): Record<string, T> =>
  Object.fromEntries(names.flatMap((name) => (record?.[name] ? [[name, record[name]]] : [])));
const namesIn = (tests: Test[]): string[] => tests.map(({ name }) => name!);
const listsIn = (tests: Test[]): string[] => [...new Set(tests.flatMap(({ is }) => is!))];
const readsWounds = (_: Test[], { wounds, woundsLeft }: Facts): Facts => ({ wounds, woundsLeft });

/** The switch that gave a fact in release 1.0, and still does. */
const SWITCH_FOR: Record<string, string> = { movement: 'stationary', status: 'expended' };

export const tokensOf = ({ tokens, switches }: Facts): Record<string, number> | undefined =>
  switches?.poisoned ? { ...tokens, poison: tokens?.poison || 1 } : tokens;

function circumstance(key: Circumstance, words: (test: Test, options: string) => string): Fact {
  const options: Record<string, string> = CIRCUMSTANCES[key];
  const valueOf = ({ facts, switches }: Facts): string | undefined =>
    facts?.[key] || (switches?.[SWITCH_FOR[key]] ? SWITCH_FOR[key] : undefined);
  return {
    label: capital(key),
    takes: ['is'],
    options,
    holds: ({ is }, { who }) => (valueOf(who) ? is!.includes(valueOf(who)!) : undefined),
    reads: (_, who) => ({ facts: { [key]: valueOf(who) } }),
    words: (test) => words(test, either(test.is!.map((value) => options[value]))),
    inputs: () => [{ key: `facts.${key}`, label: capital(key), spec: choice(options), fallback: false }],
    meet: ({ is }, { facts }) => ({ facts: { ...facts, [key]: is![0] } }),
  };
}

function stat(key: 'attacks' | 'save' | 'apl', label: string, usual?: number): Fact {
  return {
    label: `${label} stat`,
    takes: ['bounds'],
    holds: (test, { who }) => within(test, who[key] ?? usual),
    reads: (_, who) => ({ [key]: who[key] }),
    words: (test) => `${your(test)} ${label} stat is ${boundsWords(test)}`,
    meet: (test, who) => ({ [key]: nearest(test, who[key] ?? 3) }),
  };
}

/** Every fact that a condition can test. The schema, the editor, the forms and the cache keys all read this table. */
export const FACTS: Record<FactName, Fact> = {
  switch: {
    label: 'A place or switch',
    takes: ['name'],
    holds: ({ name }, { who }, open) => who.switches?.[name!] ?? (open ? undefined : false),
    reads: (tests, { switches }) => ({ switches: only(switches, namesIn(tests)) }),
    words: (test) => `${youAre(test)} ${test.name}`,
    inputs: ({ name }) => [{ key: `switches.${name}`, label: capital(name!), spec: FLAG, fallback: false }],
    meet: ({ name }, { switches }) => ({ switches: { ...switches, [name!]: true } }),
  },
  keyword: {
    label: 'Keyword or operative',
    takes: ['is'],
    holds({ is }, { who }) {
      const held = is!.map((keyword) => hasKeyword(who, keyword));
      return held.includes(true) || (held.includes(undefined) ? undefined : false);
    },
    reads: (tests, who) =>
      who.keywords
        ? { keywords: listsIn(tests).filter((keyword) => hasKeyword(who, keyword)) }
        : { switches: who.switches },
    words: (test) => `${youAre(test)} ${either(test.is!)}`,
    inputs: ({ is }, { keywords }) =>
      (keywords ? [] : is!)
        .map((keyword) => keyword.toLowerCase())
        .map((name) => ({ key: `switches.${name}`, label: capital(name), spec: FLAG, fallback: false })),
    meet: ({ is }, { keywords = [] }) => ({ keywords: [...keywords, is![0]] }),
  },
  weapon: {
    label: "Weapon's name",
    takes: ['is'],
    holds: ({ is }, { who: { weapon } }) =>
      weapon === undefined ? undefined : is!.some((part) => hasInName(weapon, part)),
    reads: (tests, { weapon }) => ({
      weapon:
        weapon &&
        listsIn(tests)
          .filter((part) => hasInName(weapon, part))
          .join(' and '),
    }),
    words: (test) => `${your(test)} weapon's name has ${either(test.is!.map((part) => `“${part}”`))}`,
    meet: ({ is }) => ({ weapon: is![0] }),
  },
  rule: {
    label: 'A rule on the datacard',
    takes: ['name', 'bounds'],
    holds(test, { who }) {
      const value = who.rules?.[test.name!];
      return within(some(test), typeof value === 'number' ? value : Number(Boolean(value)));
    },
    reads: (tests, { rules }) => ({ rules: only(rules, namesIn(tests)) }),
    words: (test) => `${youHave(test)} ${test.name}${some(test) === test ? ` ${boundsWords(test)}` : ''}`,
    meet: (test, { rules }) => ({ rules: { ...rules, [test.name!]: rules?.[test.name!] || (test.atLeast ?? true) } }),
  },
  cover: {
    label: 'In cover',
    takes: [],
    holds: (_, { who }) => Boolean(who.rules?.cover || who.rules?.vantageCover),
    reads: (_, { rules }) => ({ rules: only(rules, ['cover', 'vantageCover']) }),
    words: (test) => `${youAre(test)} in cover`,
    meet: (_, { rules }) => ({ rules: { ...rules, cover: rules?.cover || 1 } }),
  },
  'cover-save': {
    label: 'Can retain a cover save',
    takes: [],
    derived: true,
    holds: (_, { coverSave }) => coverSave,
    reads: () => ({}),
    words: (test) => `${say(test, 'you', 'the enemy')} can retain a cover save`,
    meet: (_, { rules }) => ({ rules: { ...rules, cover: rules?.cover || 1 } }),
  },
  distance: {
    label: 'Distance',
    takes: ['bounds'],
    holds: (test, { distance }) => within(test, distance),
    reads: () => ({}),
    words: ({ atLeast, atMost }) =>
      `the enemy is ${[atLeast && `more than ${atLeast - 1}" away`, atMost && `within ${atMost}"`].filter(Boolean).join(' and ')}`,
    inputs: () => [{ key: 'distance', label: 'Distance', spec: count(0, 99), fallback: 0, ofScenario: true }],
    meet: () => ({}),
  },
  movement: circumstance('movement', (test, options) => `${youHave(test)} ${options}`),
  status: circumstance('status', (test, options) => `${youAre(test)} ${options}`),
  order: circumstance('order', (test, options) => `${your(test)} order is ${options}`),
  token: {
    label: 'Tokens',
    takes: ['name', 'bounds'],
    holds: (test, { state }, open) => within(some(test), state.tokens[test.name!] ?? (open ? undefined : 0)),
    reads: (tests, who) => ({ tokens: only(tokensOf(who), namesIn(tests)) }),
    words: (test) =>
      `${youHave(test)} ${some(test) === test ? `${boundsWords(test)} ${capital(test.name!)} tokens` : `${/^[aeiou]/i.test(test.name!) ? 'an' : 'a'} ${capital(test.name!)} token`}`,
    inputs: ({ name }) => [
      { key: `tokens.${name}`, label: `${capital(name!)} tokens`, spec: count(0, LIMITS.tokens), fallback: 0 },
    ],
    meet: (test, { tokens }) => ({
      tokens: { ...tokens, [test.name!]: nearest(some(test), tokens?.[test.name!] ?? 0) },
    }),
  },
  wounded: {
    label: 'Has lost wounds',
    takes: [],
    holds: (_, { who, state }) => state.wounds < (who.wounds ?? 0),
    reads: readsWounds,
    words: (test) => `${youHave(test)} lost wounds`,
    meet: (_, { wounds = USUAL_WOUNDS, woundsLeft = wounds }) => ({
      wounds,
      woundsLeft: Math.max(1, Math.min(woundsLeft, wounds - 1)),
    }),
  },
  injured: {
    label: 'Injured',
    takes: [],
    holds: (_, { who, state }) => state.wounds < (who.wounds ?? 0) / 2,
    reads: readsWounds,
    words: (test) => `${youAre(test)} injured`,
    meet: (_, { wounds = USUAL_WOUNDS }) => ({ wounds, woundsLeft: Math.max(1, Math.ceil(wounds / 2) - 1) }),
  },
  wounds: {
    label: 'Wounds stat',
    takes: ['bounds'],
    // A shooter need not state its wounds, and then counts as large.
    holds: (test, { who }) => within(test, who.wounds ?? LIMITS.wounds),
    reads: (_, { wounds }) => ({ wounds }),
    words: (test) => `${youHave(test)} a Wounds stat of ${boundsWords(test)}`,
    meet(test, { wounds: own = USUAL_WOUNDS, woundsLeft }) {
      const wounds = nearest(test, own);
      return { wounds, woundsLeft: woundsLeft && Math.min(woundsLeft, wounds) };
    },
  },
  'wounds-left': {
    label: 'Wounds left',
    takes: ['bounds'],
    holds: (test, { who, state }) => within(test, who.wounds && state.wounds),
    reads: readsWounds,
    words: (test) => `${youHave(test)} ${boundsWords(test)} wounds left`,
    meet(test, { wounds = USUAL_WOUNDS, woundsLeft = wounds }) {
      return { wounds: Math.max(wounds, nearest(test, woundsLeft)), woundsLeft: nearest(test, woundsLeft) };
    },
  },
  attacks: stat('attacks', 'Attacks'),
  save: stat('save', 'Save'),
  apl: stat('apl', 'APL', 2),
  using: {
    label: 'Uses another team rule',
    takes: ['name'],
    holds: ({ name }, { who }) => who.picks?.[name!] === true,
    reads: (tests, { picks }) => ({ picks: only(picks, namesIn(tests)) }),
    words: (test) => `${youAre(test)} using ${capital(test.name!.replace(/\B(?=[A-Z])/g, ' '))}`,
    meet: ({ name }, { picks }) => ({ picks: { ...picks, [name!]: true } }),
  },
};

export type FactName =
  | 'switch'
  | 'keyword'
  | 'weapon'
  | 'rule'
  | 'cover'
  | 'cover-save'
  | 'distance'
  | Circumstance
  | 'token'
  | 'wounded'
  | 'injured'
  | 'wounds'
  | 'wounds-left'
  | 'attacks'
  | 'save'
  | 'apl'
  | 'using';
