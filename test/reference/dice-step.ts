// The dice step, face by face: every count of unrolled dice, every roll and every re-roll.
import { crits, finalHands, normals, type Die, type RetentionRule } from './retention';
import { best, memo, overD6, type Prefers, type Value } from './values';

export interface Roller {
  dice: number;
  /** Hit or Save. */
  target: number;
  critOn?: number;
  /** Under Soulstrike, the APL that saves are rolled against. */
  apl?: number;
  vantage?: boolean;
  /** Accurate or cover, and the player's habit with it. */
  unrolled?: number;
  habit?: 'optimal' | 'always' | 'never';
  /** Read for `autoCrits` and the re-roll rights. */
  rules: { autoCrits?: number; balanced?: number; relentless?: boolean; rerollOnes?: boolean; ceaseless?: boolean };
  policy?: 'optimal' | 'fails' | 'crit-fish';
  retention: RetentionRule[];
  cursed?: boolean;
  obscured?: boolean;
}

const sorted = (faces: number[]) => faces.toSorted((a, b) => a - b);

/** What the dice step is worth to a player who values its ends by `valueOf` and chooses by `prefers`. */
export function diceStep(
  roller: Roller,
  valueOf: (crits: number, normals: number, cursed: number) => Value,
  prefers: Prefers,
): Value {
  const { dice, target, rules, policy, habit } = roller;
  const autoCrits = Math.min(Number(rules.autoCrits ?? 0), dice);
  const end = memo(valueOf);

  const dieOf = (face: number): Die => {
    if (roller.apl) return face === 1 ? 'crit' : face <= roller.apl && face < 6 ? 'normal' : 'fail';
    if (face === 1) return 'one';
    if (face < target) return 'fail';
    return face >= (roller.critOn || 6) ? 'crit' : 'normal';
  };

  const retain = memo((hand: Die[], cursed: number) => {
    const ends = finalHands(hand, roller.retention).map((final) =>
      roller.obscured
        ? end(0, Math.max(0, crits(final) + normals(final) - 1), cursed)
        : end(crits(final), normals(final), cursed),
    );
    return best(ends, prefers);
  });

  // `fresh` faces may still be re-rolled and `settled` dice may not. `ceaseless` is its face, or 0 until it is fixed.
  const reroll = memo((fresh: number[], settled: Die[], cursed: number, balanced: number, ceaseless: number): Value => {
    const again = (i: number, balancedLeft: number, fixed: number) =>
      overD6((face) => reroll(fresh.toSpliced(i, 1), [...settled, dieOf(face)].sort(), cursed, balancedLeft, fixed));
    const keep = () => retain([...settled, ...fresh.map(dieOf)].sort(), cursed);

    if (policy === 'crit-fish' && rules.relentless) {
      const i = fresh.findIndex((face) => dieOf(face) !== 'crit');
      return i < 0 ? keep() : again(i, balanced, ceaseless);
    }
    const options = [keep()];
    fresh.forEach((face, i) => {
      if (face === fresh[i - 1] || (policy === 'fails' && !['one', 'fail'].includes(dieOf(face)))) return;
      if (rules.relentless || (rules.rerollOnes && face === 1)) options.push(again(i, balanced, ceaseless));
      if (rules.ceaseless && (ceaseless === 0 || ceaseless === face)) options.push(again(i, balanced, face));
      if (balanced > 0) options.push(again(i, balanced - 1, ceaseless));
    });
    return best(options, prefers);
  });

  const roll = memo((faces: number[], sure: number, locked: number): Value => {
    if (sure + locked + faces.length < dice) return overD6((face) => roll(sorted([...faces, face]), sure, locked));
    const fresh = faces.filter((face) => !(roller.cursed && face === 3));
    const cursed = faces.length - fresh.length;
    const settled = [...Array(sure).fill('crit'), ...Array(cursed).fill('fail'), ...Array(locked).fill('locked')];
    return reroll(fresh, settled, cursed, Number(rules.balanced ?? 0), 0);
  });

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
    const most = Math.min(allowed, dice - autoCrits - extra);
    for (let locked = most; locked >= (habit === 'always' ? most : 0); locked--)
      openings.push(roll([], autoCrits + extra, locked));
  }
  return best(openings, prefers);
}
