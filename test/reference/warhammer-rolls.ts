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

/** `judge` calls a face 'fail', 'pass' or 'crit'. */
function rollWith(judge, reroll) {
  const again = (face) =>
    (reroll === 'ones' && face === 1) ||
    (reroll === 'fails' && judge(face) === 'fail') ||
    (reroll === 'all' && judge(face) !== 'crit');
  return andThen(rerolling(again), (face) => surely(judge(face)));
}

export function hitRoll({ type, skill, rules = {} }, groups, situation, core, reroll) {
  if (rules.torrent) return surely('pass');
  const ranged = type !== 'melee';
  const indirect = ranged && rules.indirectFire && situation.indirect;
  const hidden = situation.cover || indirect || groups.every((group) => group.rules?.stealth);
  const cover = ranged && hidden && !rules.ignoresCover && !rules.psychic;
  let modifiers = [situation.hitModifier ?? 0].flat();
  if (ranged && rules.heavy && situation.stationary) modifiers.push(1);
  if (cover && !core) modifiers.push(-1);
  if (rules.psychic) modifiers = core ? modifiers.filter((by) => by > 0) : [];
  const changes = [situation.skillModifier ?? 0].flat().filter((by) => !(core && rules.psychic && by < 0));
  const better = (ranged && situation.plungingFire ? 1 : 0) - (cover && core ? 1 : 0) + total(changes);
  const judge = (face) => {
    if (face === 1) return 'fail';
    if (core && indirect && face <= (situation.stationary && situation.spotted ? 3 : 5)) return 'fail';
    if (face >= (rules.criticalHit ?? 6)) return 'crit';
    return face + within(total(modifiers), -1, 1) >= within(skill - better, 2, 6) ? 'pass' : 'fail';
  };
  return rollWith(judge, indirect ? undefined : reroll);
}

export function woundRoll({ strength: s, rules = {} }, groups, situation, t, reroll) {
  const needs = s >= 2 * t ? 2 : 2 * s <= t ? 6 : s > t ? 3 : s === t ? 4 : 5;
  const modifier = within(total(situation.woundModifier) + (rules.lance && situation.charged ? 1 : 0), -1, 1);
  const keywords = groups.flatMap((group) => group.keywords ?? []);
  const judge = (face) => {
    if (face === 1) return 'fail';
    if (face === 6 || keywords.some((keyword) => face >= rules.anti?.[keyword])) return 'crit';
    return face + modifier >= needs ? 'pass' : 'fail';
  };
  return rollWith(judge, reroll);
}

export function saves(face, { ap }, { save, invulnerable }, situation) {
  if (face === 1) return false;
  if (invulnerable && face >= invulnerable) return true;
  return save < 7 && face - Math.abs(ap) + total(situation.saveModifier) >= save;
}

/** The points that one unsaved wound gets past Feel No Pain. */
export function damageRoll(gun, { rules = {} }, halfRange) {
  return andThen(dice(gun.damage), (rolled) => {
    let points = rolled + (halfRange ? (gun.rules?.melta ?? 0) : 0);
    if (rules.halveDamage) points /= 2;
    points = Math.max(1, Math.ceil(points - (rules.reduceDamage ?? 0)));
    return times(points, surely(0), (felt) =>
      die().map(([face, p]) => [face >= rules.feelNoPain ? felt : felt + 1, p]),
    );
  });
}
