// One-die re-rolls by brute force: after each roll, every die is tried with every re-roll that is left.
// A play is { value, chances }: its worth in damage, and the chances of what it ends on.
import { andThen, average, dice, surely, times, total } from './warhammer-rolls';

const GAIN = 1e-10;
const byText = (a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b));

export function remembered(work) {
  const known = new Map();
  return (...inputs) => {
    const key = JSON.stringify(inputs);
    return known.get(key) ?? known.set(key, work(...inputs)).get(key);
  };
}

function mixed(chances, playOf) {
  const plays = chances.map(([outcome, p]) => [playOf(outcome), p]);
  return { value: average(plays, ({ value }) => value), chances: andThen(plays, (play) => play.chances) };
}

const noting = (play, note) => ({ ...play, chances: play.chances.map(([end, p]) => [{ ...end, ...note }, p]) });

/** Rolls `count` dice together. `next` takes their results and the re-rolls left. */
function roll(count, die, left, mayUse, next) {
  const decide = remembered((pool, left) => {
    let best = next(pool.map(({ is }) => is).sort(), left);
    for (const reroll of left.filter(mayUse))
      pool.forEach(({ is, again }, i) => {
        if (!again || is === 'crit') return;
        const rest = left.filter((each) => each !== reroll);
        const play = mixed(again, (now) => decide(pool.with(i, { is: now }).sort(byText), rest));
        if (play.value > best.value + GAIN) best = play;
      });
    return best;
  });
  const pools = times(count, surely([]), (pool) => die.map(([one, p]) => [[...pool, one].sort(byText), p]));
  return mixed(pools, (pool) => decide(pool, left));
}

/** `attack` holds a weapon's dice, `mayUse(roll)(reroll)` says what it can take, and `later(left)` values the rest. */
export function planFor(attack, mayUse, later) {
  const { gun, damage, worthOf, failedSave } = attack;
  const damageChoice = remembered(({ is, again }, more, left) => {
    let best = { value: worthOf(is) + damageValue(more, left) };
    for (const reroll of again ? left.filter(mayUse('damage')) : []) {
      const value =
        average(again, worthOf) +
        damageValue(
          more,
          left.filter((each) => each !== reroll),
        );
      if (value > best.value + GAIN) best = { value, reroll };
    }
    return best;
  });
  const damageValue = remembered((rolls, left) =>
    rolls ? average(damage, (die) => damageChoice(die, rolls - 1, left).value) : later(left),
  );

  const afterWounds = remembered((saveable, devastating, left) => {
    const unsaved = times(saveable, surely(devastating), (n) => [
      [n + 1, failedSave],
      [n, 1 - failedSave],
    ]);
    return { value: average(unsaved, (n) => damageValue(n, left)), chances: surely({ saveable, devastating, left }) };
  });
  const count = (list, result) => list.filter((each) => each === result).length;
  const afterHits = remembered((rolling, lethal, left) => {
    const play = roll(rolling, attack.wound, left, mayUse('wound'), (wounds, left) => {
      const devastating = gun.rules.devastatingWounds ? count(wounds, 'crit') : 0;
      return afterWounds(lethal + rolling - count(wounds, 'fail') - devastating, devastating, left);
    });
    return noting(play, { hits: rolling + lethal });
  });
  const afterAttacks = remembered((attacks, left) => {
    const play = roll(attacks, attack.hit, left, mayUse('hit'), (hits, left) => {
      const crits = count(hits, 'crit');
      const lethal = attack.lethal ? crits : 0;
      const extra = times(crits, surely(0), (sum) => dice(gun.rules.sustainedHits).map(([n, p]) => [sum + n, p]));
      return mixed(extra, (more) => afterHits(attacks - count(hits, 'fail') - lethal + more, lethal, left));
    });
    return noting(play, { attacks });
  });
  const play = remembered((left) =>
    mixed(attack.rolledRapidFire, (more) =>
      roll(gun.count ?? 1, attack.attacks, left, mayUse('attacks'), (rolls, left) =>
        afterAttacks(total(rolls.map(attack.attacksFrom)) + more, left),
      ),
    ),
  );
  return { play, damageChoice };
}
