// The dice step, face by face: every count of unrolled dice, every roll and every re-roll.
import type { Rerolls } from './effects';
import { counting } from './team-rules';
import { crits, finalHands, normals, type Die, type RetentionRule } from './retention';
import { best, memo, overD6, type Prefers, type Value } from './values';

export interface Roller {
  dice: number;
  /** Hit or Save. */
  target: number;
  critOn?: number;
  /** No face but a 6 is critical. */
  onlySixes?: boolean;
  /** Under Soulstrike, the APL that saves are rolled against. */
  apl?: number;
  vantage?: boolean;
  /** Accurate or cover, and the player's habit with it. */
  unrolled?: number;
  habit?: 'optimal' | 'always' | 'never';
  extraUnrolled: number;
  rules: { autoCrits?: number };
  rerolls: Rerolls;
  faces: { face: number; as: Die }[];
  policy?: 'optimal' | 'fails' | 'crit-fish';
  retention: RetentionRule[];
  cursed?: boolean;
  obscured?: boolean;
  /** It loses a success at the end, a normal first. */
  discards?: boolean;
}

/** `six` is a critical 6, told apart only where 6s pay for a rule. */
export type Rolled = Die | 'six';

const limitsIn = (used: RetentionRule[]) => counting([], ...used.map(({ limit }) => limit));
const sorted = (faces: number[]) => faces.toSorted((a, b) => a - b);

/** How each face counts. */
export function facesOf(roller: Roller) {
  const { target } = roller;
  const failOf = (face: number): Die => (roller.retention.some((rule) => rule.face === face) ? `fail ${face}` : 'fail');
  const resultOf = (face: number): Die => {
    const edited = ['fail', 'normal', 'crit'].find((as) => roller.faces.some((e) => e.face === face && e.as === as));
    if (edited) return edited;
    if (roller.apl) return face === 1 ? 'crit' : face <= roller.apl && face < 6 ? 'normal' : 'fail';
    if (face === 1 || face < target) return 'fail';
    return face >= (roller.critOn || 6) ? 'crit' : 'normal';
  };
  const countsSixes = roller.retention.some(({ most }) => most);
  const dieOf = (face: number): Rolled => {
    const result = roller.onlySixes && face < 6 && resultOf(face) === 'crit' ? 'normal' : resultOf(face);
    if (result === 'fail') return failOf(face);
    return countsSixes && result === 'crit' && face === 6 ? 'six' : result;
  };
  return { failOf, resultOf, dieOf };
}

export type End = [crits: number, normals: number, cursed: number, spent: string[]];

/** Every way to retain some dice, those that spend least first. */
export function endsOf(roller: Roller, rolled: Rolled[], cursed: number, spent: string[]): End[] {
  const start = rolled.map((die) => (die === 'six' ? 'crit' : die));
  return finalHands(start, roller.retention, rolled.filter((die) => die === 'six').length)
    .sort((a, b) => limitsIn(a.used).length - limitsIn(b.used).length)
    .map(({ hand, used }) => {
      let [c, n] = roller.obscured ? [0, crits(hand) + normals(hand)] : [crits(hand), normals(hand)];
      if (roller.discards && n) n--;
      else if (roller.discards && c) c--;
      return [c, n, cursed, counting(spent, ...limitsIn(used))];
    });
}

/** The crits and the normals that may be set aside before the roll. */
export function openingsOf(roller: Roller): [sure: number, locked: number][] {
  const { dice, rules, habit } = roller;
  const autoCrits = Math.min(Number(rules.autoCrits ?? 0), dice);
  // Each is the most crits and normals that may be set aside. Vantage makes one cover save critical or adds another.
  const cover = Number(roller.unrolled ?? 0);
  const offers =
    habit === 'never'
      ? [[0, 0]]
      : roller.vantage
        ? [
            [1, (cover || 1) - 1],
            [0, (cover || 1) + 1],
          ]
        : [[0, cover]];
  const openings = [];
  for (const [extra, allowed] of offers.filter(([extra]) => autoCrits + extra <= dice)) {
    const most = Math.min(allowed + (habit === 'never' ? 0 : roller.extraUnrolled), dice - autoCrits - extra);
    for (let locked = most; locked >= (habit === 'always' ? most : 0); locked--)
      openings.push([autoCrits + extra, locked]);
  }
  return openings;
}

/** What the dice step is worth to a player who values its ends by `valueOf` and chooses by `prefers`. */
export function diceStep(
  roller: Roller,
  valueOf: (crits: number, normals: number, cursed: number, spent: string[]) => Value,
  prefers: Prefers,
): Value {
  const { dice, policy } = roller;
  const { failOf, resultOf, dieOf } = facesOf(roller);
  const end = memo(valueOf);
  const retain = memo((rolled: Rolled[], cursed: number, spent: string[]) =>
    best(
      endsOf(roller, rolled, cursed, spent).map((each) => end(...each)),
      prefers,
    ),
  );

  /** The rest of the step, once the first roll is seen and a set of rights taken. */
  const afterRoll = roller.rerolls.map((rights) => {
    // `fresh` faces may still be re-rolled and `settled` dice may not. `singles` counts the single re-rolls made, and
    // `ceaseless` is its face, or 0 until it is fixed.
    const reroll = memo(
      (fresh: number[], settled: Rolled[], cursed: number, singles: number, ceaseless: number): Value => {
        const again = (i: number, made = singles, fixed = ceaseless) =>
          overD6((face) => reroll(fresh.toSpliced(i, 1), [...settled, dieOf(face)].sort(), cursed, made, fixed));
        const spent = counting(rights.taken, ...rights.singles.slice(0, singles).map(({ limit }) => limit));
        const keep = () => retain([...settled, ...fresh.map(dieOf)].sort(), cursed, spent);

        if (policy === 'crit-fish' && rights.any) {
          const i = fresh.findIndex((face) => resultOf(face) !== 'crit');
          return i < 0 ? keep() : again(i);
        }
        const options = [keep()];
        fresh.forEach((face, i) => {
          if (face === fresh[i - 1] || (policy === 'fails' && resultOf(face) !== 'fail')) return;
          if (rights.any || rights.faces.includes(face)) options.push(again(i));
          if (rights.oneResult && (ceaseless === 0 || ceaseless === face)) options.push(again(i, singles, face));
          if (rights.singles[singles]) options.push(again(i, singles + 1));
        });
        return best(options, prefers);
      },
    );

    /** The re-rolls that the enemy forces come before the player's own. */
    const force = memo((count: number, fresh: number[], settled: Rolled[], cursed: number): Value =>
      count
        ? overD6((face) => force(count - 1, fresh, [...settled, dieOf(face)].sort(), cursed))
        : reroll(fresh, settled, cursed, 0, 0),
    );

    return (faces: number[], unrolled: Die[]) => {
      const clean = faces.filter((face) => !(roller.cursed && face === 3));
      const cursed = faces.length - clean.length;
      const free = clean.filter((face) => !rights.denied(face));
      const fresh = free.filter((face) => !rights.forced(face));
      const settled = [...unrolled, ...Array(cursed).fill(failOf(3)), ...clean.filter(rights.denied).map(dieOf)];
      return force(free.length - fresh.length, fresh, settled, cursed);
    };
  });

  const roll = memo((faces: number[], sure: number, locked: number): Value => {
    if (sure + locked + faces.length < dice) return overD6((face) => roll(sorted([...faces, face]), sure, locked));
    const unrolled = [...Array(sure).fill('crit'), ...Array(locked).fill('locked')];
    return best(
      afterRoll.map((rest) => rest(faces, unrolled)),
      prefers,
    );
  });

  return best(
    openingsOf(roller).map(([sure, locked]) => roll([], sure, locked)),
    prefers,
  );
}
