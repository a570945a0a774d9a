// Both fighters' dice at once, face by face: every pair of rolls, and every turn to re-roll or pass.
import { endsOf, facesOf, openingsOf, type End, type Rolled, type Roller } from './dice-step';
import { counting } from './team-rules';
import { best, memo, mix, overD6, type Prefers, type Value } from './values';

/** `fresh` faces may still be re-rolled. `taken` is a place in the roller's sets of rights. */
interface Dice {
  fresh: number[];
  settled: Rolled[];
  cursed: number;
  taken: number;
  forced: number;
  singles: number;
  ceaseless: number;
}

/** Each sorted roll of some dice, with its chance. */
function rollsOf(count: number): [number, number[]][] {
  if (!count) return [[1, []]];
  const chances = new Map<string, number>();
  for (const [p, faces] of rollsOf(count - 1)) {
    for (const face of [1, 2, 3, 4, 5, 6]) {
      const key = [...faces, face].sort().join('');
      chances.set(key, (chances.get(key) ?? 0) + p / 6);
    }
  }
  return [...chances].map(([key, p]) => [p, [...key].map(Number)]);
}

export function diceAtOnce(
  rollers: Roller[],
  first: number,
  valueOf: (a: End, b: End) => Value,
  prefers: Prefers[],
): Value {
  const faces = rollers.map(facesOf);
  const end = memo(valueOf);
  /** The attacker chooses, and then the defender. */
  const inOrder = ([mine, yours], then) =>
    best(
      mine.map((a) =>
        best(
          yours.map((b) => then(a, b)),
          prefers[1],
        ),
      ),
      prefers[0],
    );

  const ends = memo((who: number, { fresh, settled, cursed, taken, singles }: Dice) => {
    const rights = rollers[who].rerolls[taken];
    const spent = counting(rights.taken, ...rights.singles.slice(0, singles).map(({ limit }) => limit));
    return endsOf(rollers[who], [...settled, ...fresh.map(faces[who].dieOf)].sort(), cursed, spent);
  });

  const turn = memo((both: Dice[], who: number, passed: boolean): Value => {
    const roll = (side: number, dice: Dice, next: number) =>
      overD6((face) =>
        turn(both.with(side, { ...dice, settled: [...dice.settled, faces[side].dieOf(face)].sort() }), next, false),
      );
    const forced = both.findIndex((dice) => dice.forced);
    if (forced >= 0) return roll(forced, { ...both[forced], forced: both[forced].forced - 1 }, who);

    const { fresh, singles, ceaseless, taken } = both[who];
    const { policy, rerolls } = rollers[who];
    const { resultOf } = faces[who];
    const rights = rerolls[taken];
    const again = (i: number, change = {}) =>
      roll(who, { ...both[who], fresh: fresh.toSpliced(i, 1), ...change }, 1 - who);
    const pass = () => (passed ? inOrder([ends(0, both[0]), ends(1, both[1])], end) : turn(both, 1 - who, true));
    if (policy === 'crit-fish' && rights.any) {
      const i = fresh.findIndex((face) => resultOf(face) !== 'crit');
      return i < 0 ? pass() : again(i);
    }
    const options = [pass()];
    fresh.forEach((face, i) => {
      if (face === fresh[i - 1] || (policy === 'fails' && resultOf(face) !== 'fail')) return;
      if (rights.any || rights.faces.includes(face)) return options.push(again(i));
      if (rights.oneResult && (ceaseless === 0 || ceaseless === face)) options.push(again(i, { ceaseless: face }));
      if (rights.singles[singles]) options.push(again(i, { singles: singles + 1 }));
    });
    return best(options, prefers[who]);
  });

  /** A first roll under each set of rights. */
  const seen = (who: number, [sure, locked]: number[], rolled: number[]): Dice[] =>
    rollers[who].rerolls.map((rights, taken) => {
      const clean = rolled.filter((face) => !(rollers[who].cursed && face === 3));
      const cursed = rolled.length - clean.length;
      const free = clean.filter((face) => !rights.denied(face));
      const fresh = free.filter((face) => !rights.forced(face));
      const settled = [
        ...Array(sure).fill('crit'),
        ...Array(locked).fill('locked'),
        ...Array(cursed).fill(faces[who].failOf(3)),
        ...clean.filter(rights.denied).map(faces[who].dieOf),
      ];
      return { fresh, settled, cursed, taken, forced: free.length - fresh.length, singles: 0, ceaseless: 0 };
    });

  return inOrder([openingsOf(rollers[0]), openingsOf(rollers[1])], (...openings) => {
    const [attacks, defences] = openings.map((opening, who) =>
      rollsOf(rollers[who].dice - opening[0] - opening[1]).map(([p, rolled]) => [p, seen(who, opening, rolled)]),
    );
    const play = (a: Dice, b: Dice) => turn([a, b], first, false);
    return mix(attacks.flatMap(([p, a]) => defences.map(([q, b]) => [p * q, inOrder([a, b], play)])));
  });
}
