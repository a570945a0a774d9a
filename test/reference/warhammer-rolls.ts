// The 40k rolls, face by face. Shares no code with the engine.

export const D6 = [1, 2, 3, 4, 5, 6];
export const total = (numbers) => [numbers ?? 0].flat().reduce((a, b) => a + b, 0);
const within = (n, low, high) => Math.min(high, Math.max(low, n));

/** Chances are lists of [outcome, chance]. This follows each outcome with a further roll, and merges equal results. */
export function andThen(chances, next) {
  const merged = new Map();
  for (const [outcome, p] of chances)
    for (const [result, q] of next(outcome)) {
      const key = JSON.stringify(result);
      merged.set(key, [result, (merged.get(key)?.[1] ?? 0) + p * q]);
    }
  return [...merged.values()];
}
export const surely = (outcome) => [[outcome, 1]];
export const times = (n, chances, next) => (n ? times(n - 1, andThen(chances, next), next) : chances);
export const average = (chances, of = (outcome) => outcome) => total(chances.map(([outcome, p]) => p * of(outcome)));

const die = (sides = 6) => D6.slice(0, sides).map((face) => [face, 1 / sides]);
export const rerolling = (again) => andThen(die(), (face) => (again(face) ? die() : surely(face)));

export function dice(text) {
  if (typeof text !== 'string') return surely(text ?? 0);
  const [, count, sides, plus] = /^(\d*)D(\d)\+?(\d*)$/.exec(text);
  return times(Number(count || 1), surely(Number(plus)), (sum) => die(Number(sides)).map(([f, p]) => [sum + f, p]));
}

/** A die's outcome `is` its result. It has the chances of a fresh roll as `again`, unless it has been re-rolled. */
function rolled(fresh, judge, isRerolled) {
  const again = andThen(fresh, (face) => surely(judge(face)));
  return andThen(fresh, (face) =>
    isRerolled(face) ? again.map(([is, p]) => [{ is }, p]) : surely({ is: judge(face), again }),
  );
}
export const results = (roll) => andThen(roll, ({ is }) => surely(is));

/** `judge` calls a face 'fail', 'pass' or 'crit'. */
const rollWith = (judge, reroll) =>
  rolled(
    die(),
    judge,
    (face) =>
      (reroll === 'ones' && face === 1) ||
      (reroll === 'fails' && judge(face) === 'fail') ||
      (reroll === 'all' && judge(face) !== 'crit'),
  );

/** An Attacks or Damage roll. */
export function totalRoll(text, reroll) {
  if (typeof text !== 'string') return surely({ is: text });
  const plus = Number(text.split('+')[1] ?? 0);
  const again = (sum) => (reroll === 'ones' ? sum - plus === 1 : reroll === 'best' && sum < average(dice(text)) - 1e-9);
  return rolled(dice(text), (sum) => sum, again);
}

export function hitRoll({ type, skill, rules, changes }, groups, situation, core, reroll) {
  if (rules.torrent) return surely({ is: 'pass' });
  const ranged = type !== 'melee';
  const indirect = ranged && rules.indirectFire && situation.indirect;
  const hidden = situation.cover || indirect || groups.every((group) => group.rules.stealth);
  const cover = ranged && hidden && !rules.ignoresCover && !rules.psychic;
  let modifiers = [situation.hitModifier ?? 0, changes.hitRoll ?? 0].flat();
  if (ranged && rules.heavy && situation.stationary) modifiers.push(1);
  if (cover && !core) modifiers.push(-1);
  if (rules.psychic && !core) modifiers = [];
  if (rules.psychic || rules.ignoresHitModifiers) modifiers = modifiers.filter((by) => by > 0);
  let better = [situation.skillModifier ?? 0, changes.skill ?? 0].flat();
  better.push(ranged && situation.plungingFire ? 1 : 0, cover && core ? -1 : 0);
  if ((core && rules.psychic) || rules.ignoresSkillModifiers) better = better.filter((by) => by > 0);
  const judge = (face) => {
    if (face === 1) return 'fail';
    if (core && indirect && face <= (situation.stationary && situation.spotted ? 3 : 5)) return 'fail';
    if (face >= (rules.criticalHit ?? 6)) return 'crit';
    if (face + within(total(modifiers), -1, 1) < within(skill - total(better), 2, 6)) return 'fail';
    return face >= rules.successfulCriticalHit ? 'crit' : 'pass';
  };
  return indirect ? andThen(die(), (face) => surely({ is: judge(face) })) : rollWith(judge, reroll);
}

export function woundRoll({ rules }, groups, situation, s, t, given, reroll) {
  const needs = s >= 2 * t ? 2 : 2 * s <= t ? 6 : s > t ? 3 : s === t ? 4 : 5;
  const modifiers = [situation.woundModifier ?? 0, given ?? 0, rules.lance && situation.charged ? 1 : 0].flat();
  const modifier = within(total(modifiers.filter((by) => by > 0 || !rules.ignoresWoundModifiers)), -1, 1);
  const keywords = groups.flatMap((group) => group.keywords ?? []);
  const judge = (face) => {
    if (face === 1) return 'fail';
    if (face >= (rules.criticalWound ?? 6) || keywords.some((word) => face >= rules.anti?.[word])) return 'crit';
    return face + modifier >= needs ? 'pass' : 'fail';
  };
  return rollWith(judge, reroll);
}

export function saves(face, { ap, save, invulnerable, changes }, situation) {
  if (face === 1) return false;
  if (invulnerable && invulnerable < 7 && face >= invulnerable - total(changes.invulnerable)) return true;
  const armour = Math.max(2, save - total(changes.save));
  const piercing = Math.max(0, ap + total(changes.ap));
  return armour < 7 && face - piercing + total(situation.saveModifier) + total(changes.saveRoll) >= armour;
}

/** The points that get past Feel No Pain. */
export function felt(points, { rules }, isMortal, isPsychic) {
  const ignores = (face) =>
    face >= rules.feelNoPain ||
    (isMortal && face >= rules.feelNoPainMortal) ||
    (isPsychic && face >= rules.feelNoPainPsychic);
  return times(points, surely(0), (sum) => die().map(([face, p]) => [ignores(face) ? sum : sum + 1, p]));
}

/** What one unsaved wound does, once its Damage has been rolled. */
export function damageFrom(roll, gun, group, halfRange, isMortal) {
  const {
    rules,
    changes: { damage = [] },
  } = group;
  let points = roll + (halfRange ? (gun.rules.melta ?? 0) : 0) + total(damage.filter((by) => by > 0));
  if (rules.halveDamage) points /= 2;
  points = Math.max(1, Math.ceil(points - (rules.reduceDamage ?? 0) + total(damage.filter((by) => by < 0))));
  return felt(points, group, isMortal, gun.rules.psychic);
}
