// A condition is tests of facts (facts.ts), joined by all, any and not. A fact that is not given is unknown, and so is
// its opposite: neither satisfies a condition.
import { FACTS, type Facts, type Subject, type Test, type Whose } from './facts';

/** Release 1.0's names for four tests. */
export const STATES = {
  wounded: { fact: 'wounded' },
  'enemy-wounded': { fact: 'wounded', of: 'enemy' },
  'enemy-small': { fact: 'wounds', of: 'enemy', atMost: 9 },
  'enemy-large': { fact: 'wounds', of: 'enemy', atLeast: 10 },
} satisfies Record<string, Test>;

type Simple = Test | { switch: string; of?: Whose } | { state: keyof typeof STATES };
export type Condition = Simple | { all: Condition[] } | { any: Condition[] } | { not: Condition };

export function testOf(condition: Simple): Test {
  if ('fact' in condition) return condition;
  return 'state' in condition ? STATES[condition.state] : { fact: 'switch', name: condition.switch, of: condition.of };
}

/** Each test in a condition. `negated` is true under an odd number of nots. */
export function testsIn(condition: Condition | undefined, negated = false): { test: Test; negated: boolean }[] {
  if (!condition) return [];
  if ('not' in condition) return testsIn(condition.not, !negated);
  if ('all' in condition || 'any' in condition) return partsOf(condition).flatMap((part) => testsIn(part, negated));
  return [{ test: testOf(condition), negated }];
}

const partsOf = (condition: { all: Condition[] } | { any: Condition[] }): Condition[] =>
  'all' in condition ? condition.all : condition.any;

/** True, false, or undefined when it turns on a fact that is not given. With `open`, an unset switch or token is such a fact. */
export type Truth = (own: Subject, enemy: Subject, open: boolean) => boolean | undefined;

/** Reads a condition once, for asking many times. */
export function truthOf(condition: Condition): Truth {
  if ('not' in condition) {
    const part = truthOf(condition.not);
    return (own, enemy, open) => {
      const truth = part(own, enemy, open);
      return truth === undefined ? undefined : !truth;
    };
  }
  if ('all' in condition || 'any' in condition) {
    const decisive = 'any' in condition;
    const parts = partsOf(condition).map(truthOf);
    return (own, enemy, open) => {
      let isKnown = true;
      for (const part of parts) {
        const truth = part(own, enemy, open);
        if (truth === decisive) return decisive;
        isKnown &&= truth !== undefined;
      }
      return isKnown ? !decisive : undefined;
    };
  }
  // Every test gets the same fields, since V8 reads objects of one shape faster.
  const { fact, of, name, is, atLeast, atMost } = testOf(condition);
  const test = { fact, of, name, is, atLeast, atMost };
  const { holds } = FACTS[fact];
  return of === 'enemy' ? (_, enemy, open) => holds(test, enemy, open) : (own, _, open) => holds(test, own, open);
}

export const holds = (condition: Condition | undefined, own: Subject, enemy: Subject): boolean =>
  !condition || truthOf(condition)(own, enemy, false) === true;

/** The tests of facts not yet given that could make a condition hold. None, if it holds or never can. */
export function waitingOn(condition: Condition | undefined, own: Subject, enemy: Subject): Test[] {
  if (!condition || holds(condition, own, enemy)) return [];
  const open = (part: Condition): Test[] => {
    if (truthOf(part)(own, enemy, true) !== undefined) return [];
    if ('not' in part) return open(part.not);
    return 'all' in part || 'any' in part ? partsOf(part).flatMap(open) : [testOf(part)];
  };
  return open(condition);
}

/** What is left of a condition once the tests that `isKnown` picks are settled for `own`: true, false, or the rest. */
export function settled(
  condition: Condition,
  own: Subject,
  isKnown: (test: Test) => boolean,
  negated = false,
): Condition | boolean {
  if ('not' in condition) {
    const rest = settled(condition.not, own, isKnown, !negated);
    return typeof rest === 'boolean' ? !rest : { not: rest };
  }
  if ('all' in condition || 'any' in condition) {
    const decisive = 'any' in condition;
    const parts = partsOf(condition).map((part) => settled(part, own, isKnown, negated));
    const rest = parts.filter((part) => typeof part !== 'boolean');
    if (parts.includes(decisive) || !rest.length) return parts.includes(decisive) === decisive;
    return rest.length === 1 ? rest[0] : decisive ? { any: rest } : { all: rest };
  }
  const test = testOf(condition);
  // An unknown fact must not help the whole condition to hold, whichever way it is asked.
  return isKnown(test) ? (FACTS[test.fact].holds(test, own, false) ?? negated) : condition;
}

/** The least of an operative that some tests of it can tell apart. */
export function readBy(tests: Test[], who: Facts): Facts[] {
  return [...new Set(tests.map(({ fact }) => fact))].map((fact) =>
    FACTS[fact].reads(
      tests.filter((test) => test.fact === fact),
      who,
    ),
  );
}

/** Some tests that together make a condition hold, leaving aside those that must fail. */
export function enoughFor(condition: Condition): Test[] {
  if ('not' in condition) return [];
  if ('any' in condition) return enoughFor(condition.any[0]);
  return 'all' in condition ? condition.all.flatMap(enoughFor) : [testOf(condition)];
}
