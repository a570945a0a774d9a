import type { Condition, Whose } from './edits';

/** The fields of an operative that conditions read. */
export interface Facts {
  wounds?: number;
  woundsLeft?: number;
  switches?: Record<string, boolean>;
}

/** An operative as a condition sees it. */
export interface Subject {
  who: Facts;
  state: { wounds: number };
}

type Of<K> = K extends 'switch' ? Extract<Condition, { switch: string }> : Extract<Condition, { state: string }>;

/** One kind of condition. It looks at one of the two operatives, and at nothing of it but what `reads` gives. */
interface ConditionKind<C extends Condition> {
  about(condition: C): Whose;
  /** How it reads after "if". */
  words(condition: C): string;
  holds(condition: C, subject: Subject): boolean;
  /** The part of an operative that it reads. Two that agree on this share their cells in a matchup. */
  reads(condition: C, who: Facts): Facts;
  /** The least change to an operative that makes it hold. */
  meet(condition: C, who: Facts): Facts;
}

const SMALL_WOUNDS = 9;
const USUAL_WOUNDS = 12;

const wounded = (about: Whose, words: string): ConditionKind<Condition> => ({
  about: () => about,
  words: () => words,
  holds: (_, { who, state }) => state.wounds < (who.wounds ?? 0),
  reads: (_, { wounds, woundsLeft }) => ({ wounds, woundsLeft }),
  meet(_, { wounds = USUAL_WOUNDS, woundsLeft = wounds }) {
    return { wounds, woundsLeft: Math.max(1, Math.min(woundsLeft, wounds - 1)) };
  },
});

/** A shooter need not state its wounds, and then counts as large. */
const sized = (small: boolean, words: string): ConditionKind<Condition> => ({
  about: () => 'enemy',
  words: () => words,
  holds: (_, { who }) => (who.wounds ?? Infinity) <= SMALL_WOUNDS === small,
  reads: (_, { wounds }) => ({ wounds }),
  meet(_, { wounds: own = USUAL_WOUNDS, woundsLeft }) {
    const wounds = small ? Math.min(own, SMALL_WOUNDS) : Math.max(own, SMALL_WOUNDS + 1);
    return { wounds, woundsLeft: woundsLeft && Math.min(woundsLeft, wounds) };
  },
});

/** Every condition. The schema, the editor, the engine's cache keys and a matchup's shared cells all read this table. */
const CONDITIONS: { [K in 'switch' | Of<'state'>['state']]: ConditionKind<Of<K>> } = {
  switch: {
    about: ({ of = 'own' }) => of,
    words: ({ of, switch: name }) => `${of === 'enemy' ? 'the enemy is' : 'you are'} ${name}`,
    holds: ({ switch: name }, { who }) => who.switches?.[name] === true,
    reads: ({ switch: name }, { switches }) => (switches?.[name] ? { switches: { [name]: true } } : {}),
    meet: ({ switch: name }, { switches }) => ({ switches: { ...switches, [name]: true } }),
  },
  wounded: wounded('own', 'you have lost wounds'),
  'enemy-wounded': wounded('enemy', 'the enemy has lost wounds'),
  'enemy-small': sized(true, `the enemy has a Wounds stat of ${SMALL_WOUNDS} or less`),
  'enemy-large': sized(false, `the enemy has a Wounds stat of ${SMALL_WOUNDS + 1} or more`),
};

export const kindOfCondition = (condition: Condition): ConditionKind<Condition> =>
  CONDITIONS['switch' in condition ? 'switch' : condition.state];

/** The conditions that Critmap can see for itself, with their words. */
export const STATES = Object.fromEntries(
  Object.keys(CONDITIONS)
    .filter((kind) => kind !== 'switch')
    .map((state) => [state, conditionWords({ state } as Condition)]),
) as Record<Of<'state'>['state'], string>;

export function conditionWords(condition: Condition): string {
  return kindOfCondition(condition).words(condition);
}

export function holds(condition: Condition | undefined, own: Subject, enemy: Subject): boolean {
  if (!condition) return true;
  const kind = kindOfCondition(condition);
  return kind.holds(condition, kind.about(condition) === 'own' ? own : enemy);
}
