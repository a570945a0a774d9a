import { clamp } from '../../../base/lists';

export interface Modifier {
  source: string;
  by: number;
}

/** A hit or wound roll: what it needs, and the modifiers that led to that. */
export interface RollTest {
  /** What the die must reach, with the modifier. */
  needs: number;
  modifiers: Modifier[];
  /** The sum of the modifiers. */
  total: number;
  /** That sum, capped at 1 either way. */
  applied: number;
  /** The lowest natural roll that succeeds, and the lowest that is critical. 7 is none. */
  passOn: number;
  critOn: number;
}

export type Reroll = 'ones' | 'fails' | 'all' | undefined;

export function modifiersOf(source: string, given: number | number[] | undefined): Modifier[] {
  return given === undefined
    ? []
    : [given]
        .flat()
        .filter(Boolean)
        .map((by) => ({ source, by }));
}

/** Modifiers are summed and then capped at 1 either way. A natural 1 fails, and a critical roll succeeds. */
export function cappedTest(needs: number, modifiers: Modifier[], critOn: number): RollTest {
  const total = modifiers.reduce((all, { by }) => all + by, 0);
  const applied = clamp(total, -1, 1);
  return { needs, modifiers, total, applied, passOn: clamp(needs - applied, 2, critOn), critOn };
}

/** The chance of each face after a re-roll, by face from 1. */
export function facesAfter({ passOn, critOn }: Pick<RollTest, 'passOn' | 'critOn'>, reroll: Reroll): number[] {
  const rerolled = reroll === 'ones' ? 1 : reroll === 'fails' ? passOn - 1 : reroll === 'all' ? critOn - 1 : 0;
  return [1, 2, 3, 4, 5, 6].map((face) => (face > rerolled ? 1 / 6 : 0) + rerolled / 36);
}

export interface Chances {
  fail: number;
  normal: number;
  crit: number;
}

export function chancesOf(test: Pick<RollTest, 'passOn' | 'critOn'>, reroll: Reroll): Chances {
  const chances = { fail: 0, normal: 0, crit: 0 };
  facesAfter(test, reroll).forEach(
    (p, i) => (chances[i + 1 >= test.critOn ? 'crit' : i + 1 >= test.passOn ? 'normal' : 'fail'] += p),
  );
  return chances;
}
