// A slow, obvious 40k solver: every die in turn, the models as a list, and the saves sorted by face.
import { groupWith, isInForce, isReached, passes, reaching, strengthHolds, weaponWith } from './warhammer-modifiers';
import { planFor, remembered } from './warhammer-one-die';
import {
  average,
  D6,
  damageFrom,
  dice,
  felt,
  hitRoll,
  rerolling,
  results,
  saves,
  surely,
  andThen,
  times,
  total,
  totalRoll,
  woundRoll,
} from './warhammer-rolls';

/** In a pool of save dice, a Devastating Wound. It sorts after every face. */
const UNSAVEABLE = 7;
const pooled = (a, b) => [...a, ...b].sort();

/** One attack, as the pool of save dice that it causes. */
function oneAttack(gun, { hit, wound, save, lethal }) {
  const { rules } = gun;
  const saveDie = andThen(save, (face) => surely([face]));
  const woundDie = andThen(results(wound), (result) => {
    if (result === 'fail') return surely([]);
    return result === 'crit' && rules.devastatingWounds ? surely([UNSAVEABLE]) : saveDie;
  });
  const oneMore = (pool) => andThen(woundDie, (more) => surely(pooled(pool, more)));
  return andThen(results(hit), (result) => {
    if (result === 'fail') return surely([]);
    if (result === 'pass') return woundDie;
    return andThen(dice(rules.sustainedHits), (extra) => times(extra, lethal ? saveDie : woundDie, oneMore));
  });
}

/** Tries every choice that the weapon has, against the group that it starts on. */
function bestAttack(gun, groups, { situation = {}, play = {} }, woundWith, first) {
  const { hitReroll, woundReroll, twinLinked, lethalHits } = gun.rules;
  const core = play.reading === 'core';
  const either = (reroll) => (reroll === 'best' ? ['fails', 'all'] : [reroll]);
  const taking = { always: [true], never: [false], best: [true, false] }[(core && play.lethalHits) || 'always'];
  const fails = (face) => face === UNSAVEABLE || !saves(face, first, situation);
  const save = rerolling((face) => ({ ones: face === 1, fails: fails(face) })[first.rules.saveReroll]);
  let best;
  for (const onHit of either(hitReroll))
    for (const onWound of either(twinLinked && !['all', 'best'].includes(woundReroll) ? 'fails' : woundReroll))
      for (const lethal of lethalHits ? taking : [false]) {
        const rolls = { hit: hitRoll(gun, groups, situation, core, onHit), wound: woundWith(onWound), save, lethal };
        const pools = oneAttack(gun, rolls);
        const unsaved = average(pools, (pool) => pool.filter(fails).length);
        const hits = average(
          rolls.hit,
          ({ is }) => ({ fail: 0, pass: 1, crit: 1 + average(dice(gun.rules.sustainedHits)) })[is],
        );
        if (!best || unsaved > best.unsaved + 1e-12) best = { ...rolls, pools, unsaved, hits };
      }
  return { ...best, failedSave: average(save, (face) => Number(fails(face))) };
}

/** A weapon's dice against the groups that are `living`, which are given by number. */
function attackOf(own, scenario, listed, living) {
  const { situation = {} } = scenario;
  const modifiers = reaching(own, scenario, listed);
  const plain = modifiers.filter(({ when }) => !when?.strength);
  const early = weaponWith(own, listed, plain);
  const strengths = andThen(dice(early.strength), (s) => surely(Math.max(1, s + total(early.changes.strength))));
  const bodyguard = living.filter((g) => !listed[g].character);
  const toughness = Math.max(
    ...(bodyguard.length ? bodyguard : living)
      .map((g) => groupWith(listed[g], own, plain))
      .map((group) => Math.max(1, group.toughness + total(group.changes.toughness))),
  );
  const holding = modifiers.filter((modifier) => strengths.every(([s]) => strengthHolds(modifier, s, toughness)));
  const gun = weaponWith(own, listed, holding);
  const groups = listed.map((group) => groupWith(group, own, holding));
  const woundWith = (reroll) =>
    andThen(strengths, (s) => {
      const { changes } = weaponWith(
        own,
        listed,
        modifiers.filter((modifier) => strengthHolds(modifier, s, toughness)),
      );
      return woundRoll(gun, groups, situation, s, toughness, changes.woundRoll, reroll);
    });
  const picked = gun.rules.precision ? living.find((g) => listed[g].character) : undefined;
  const first = groups[picked ?? living[0]];
  const halfRange = gun.halfRange ?? situation.halfRange;
  const rapidFire = (halfRange && gun.rules.rapidFire) || 0;
  const [fixed, rolled] = typeof rapidFire === 'string' ? [0, rapidFire] : [rapidFire, 0];
  const fives = Math.floor(total(groups.map(({ models }) => models)) / 5);
  const more = total(gun.changes.attacks) + fixed + ((gun.rules.blast ?? 0) + (gun.rules.cleave ?? 0)) * fives;
  const lostTo = (g, roll, isMortal) => damageFrom(roll, gun, groups[g], halfRange, isMortal);
  return {
    ...bestAttack(gun, groups, scenario, woundWith, first),
    gun,
    groups,
    picked,
    modifiers,
    threatened: gun.rules.precision ? groups : groups.slice(living[0]),
    attacks: totalRoll(gun.attacks, gun.rules.attacksReroll),
    attacksFrom: (roll) => Math.max(1, roll + more),
    rolledRapidFire: times(gun.count ?? 1, surely(0), (sum) => dice(rolled).map(([n, p]) => [sum + n, p])),
    damage: totalRoll(first.damage, gun.rules.damageReroll),
    plannedDamage: first.damage,
    damageRolls: groups.map((group) => totalRoll(group.damage, gun.rules.damageReroll)),
    lostTo: remembered(lostTo),
    worthOf: (roll) => average(lostTo(groups.indexOf(first), roll, false), (points) => Math.min(points, first.wounds)),
  };
}

/** The chances of each pool of save dice, with the re-rolls that are then left. Adds to `stages`, for a chance of `p`. */
function poolsOf(attack, plan, left, p, stages) {
  if (!left.length) {
    const attacks = times(attack.gun.count ?? 1, attack.rolledRapidFire, (sum) =>
      attack.attacks.map(([{ is }, q]) => [sum + attack.attacksFrom(is), q]),
    );
    stages.attacks += p * average(attacks);
    stages.hits += p * average(attacks) * attack.hits;
    return andThen(attacks, (n) =>
      times(n, surely([]), (pool) => attack.pools.map(([more, q]) => [pooled(pool, more), q])),
    ).map(([pool, q]) => [{ pool, left }, q]);
  }
  const { chances } = plan.play(left);
  stages.attacks += p * average(chances, ({ attacks }) => attacks);
  stages.hits += p * average(chances, ({ hits }) => hits);
  return andThen(chances, ({ saveable, devastating, left }) =>
    times(saveable, surely(Array(devastating).fill(UNSAVEABLE)), (pool) =>
      attack.save.map(([face, q]) => [pooled(pool, [face]), q]),
    ).map(([pool, q]) => [{ pool, left }, q]),
  );
}

/** A unit is the wounds left on each model. `models` gives each model's group, and `left` the one-die re-rolls. */
function fire(attack, plan, situation, models, { unit, left }, p, stages) {
  const pools = poolsOf(attack, plan, left, p, stages);
  stages.wounds += p * average(pools, ({ pool }) => pool.length);
  const mayFail = (face) => face === UNSAVEABLE || attack.threatened.some((group) => !saves(face, group, situation));
  let states = pools.map(([state, q]) => [{ ...state, unit }, q]);
  while (states.some(([{ pool }]) => pool.length)) {
    const next = [];
    for (const [{ pool, unit, left }, q] of states) {
      const [face, ...rest] = pool;
      let m = models.findIndex((g, i) => g === attack.picked && unit[i]);
      if (m < 0) m = unit.some(Boolean) ? unit.findIndex(Boolean) : models.length - 1;
      const group = attack.groups[models[m]];
      if (!face || (face !== UNSAVEABLE && saves(face, group, situation))) {
        next.push([{ pool: rest, left, unit }, q]);
        continue;
      }
      const rolls = andThen(attack.damageRolls[models[m]], (die) => {
        const mayChoose = left.length && group.damage === attack.plannedDamage;
        const { reroll } = mayChoose ? plan.damageChoice(die, rest.filter(mayFail).length, left) : {};
        const after = left.filter((each) => each !== reroll);
        return (reroll === undefined ? surely(die.is) : die.again).map(([roll, r]) => [{ roll, after }, r]);
      });
      for (const [{ roll, after }, r] of rolls)
        for (const [points, s] of attack.lostTo(models[m], roll, face === UNSAVEABLE)) {
          stages.unsaved += p * q * r * s;
          next.push([{ pool: rest, left: after, unit: hurt(unit, m, points, p * q * r * s, stages) }, q * r * s]);
        }
    }
    states = andThen(next, surely);
  }
  return states.map(([{ unit, left }, q]) => [{ unit, left }, p * q]);
}

function hurt(unit, m, points, p, stages) {
  stages.rawDamage += p * points;
  stages.overkill += p * Math.max(0, points - unit[m]);
  return unit.with(m, Math.max(0, unit[m] - points));
}

function inflict({ faces, dice: count = 1, most = Infinity, psychic }, groups, models, states, stages) {
  const die = andThen(
    D6.map((face) => [faces[face - 1], 1 / 6]),
    dice,
  );
  const counts = times(count, surely(0), (sum) => die.map(([n, p]) => [Math.min(most, sum + n), p]));
  let pending = andThen(states, (state) => counts.map(([n, p]) => [{ ...state, n }, p]));
  while (pending.some(([{ n }]) => n)) {
    const next = pending.flatMap(([{ unit, left, n }, p]) => {
      if (!n) return [[{ unit, left, n }, p]];
      const m = unit.some(Boolean) ? unit.findIndex(Boolean) : models.length - 1;
      const points = felt(1, groups[models[m]], true, psychic);
      return points.map(([lost, q]) => [{ unit: hurt(unit, m, lost, p * q, stages), left, n: n - 1 }, p * q]);
    });
    pending = andThen(next, surely);
  }
  return pending.map(([{ unit, left }, p]) => [{ unit, left }, p]);
}

function histogram(chances, of) {
  const bins = Array(1 + Math.max(...chances.map(([outcome]) => of(outcome)))).fill(0);
  for (const [outcome, p] of chances) bins[of(outcome)] += p;
  return bins;
}

export function slowAttack(scenario) {
  const { situation = {} } = scenario;
  const listed = [scenario.target, ...(scenario.target.others ?? [])];
  const groups = [...listed.filter(({ character }) => !character), ...listed.filter(({ character }) => character)];
  const models = groups.flatMap((group, g) => Array(group.models).fill(g));
  const unhurt = models.map((g) => groups[g].wounds);
  const guns = scenario.weapons.filter(({ targets }) => passes(groups, targets));
  const inForce = (scenario.modifiers ?? []).filter((modifier) => isInForce(modifier, scenario, groups));
  const editsOf = (kind) =>
    inForce.flatMap((modifier) =>
      modifier.edits.filter((edit) => edit.kind === kind).map((edit) => ({ ...edit, modifier })),
    );

  const rerolls = editsOf('rerollOne');
  const attackAt = remembered((w, living) => attackOf(guns[w], scenario, groups, living));
  const planAt = remembered((w, living) => {
    const attack = attackAt(w, living);
    const mayUse = (roll) => (r) => rerolls[r].rolls.includes(roll) && attack.modifiers.includes(rerolls[r].modifier);
    return planFor(attack, mayUse, (left) => (guns[w + 1] ? planAt(w + 1, [...groups.keys()]).play(left).value : 0));
  });

  const stages = { attacks: 0, hits: 0, wounds: 0, unsaved: 0, rawDamage: 0, overkill: 0 };
  let states = surely({ unit: unhurt, left: [...rerolls.keys()] });
  const always = inForce.filter(
    ({ side, weapons, when = {} }) => side === 'defence' && !weapons && !when.strength && !('halfRange' in when),
  );
  const mortalWounds = (after) => {
    for (const edit of editsOf('mortalWounds'))
      if (Boolean(edit.after) === after && guns.some((gun) => isReached(gun, edit.modifier, scenario, groups)))
        states = inflict(
          edit,
          groups.map((group) => groupWith(group, {}, always)),
          models,
          states,
          stages,
        );
  };
  mortalWounds(false);
  let selfDamage = 0;
  guns.forEach((gun, w) => {
    const fired = states.flatMap(([state, p]) => {
      const alive = [...new Set(models.filter((_, m) => state.unit[m]))];
      const living = alive.length ? alive : [groups.length - 1];
      return fire(attackAt(w, living), planAt(w, living), situation, models, state, p, stages);
    });
    states = andThen(fired, surely);
    const { rules } = weaponWith(
      gun,
      groups,
      reaching(gun, scenario, groups).filter(({ when }) => !when?.strength),
    );
    const cost = situation.attackerIsMonsterOrVehicle ? 3 : 1;
    if (rules.hazardous) selfDamage += (gun.count ?? 1) * total(D6.map((face) => (face <= 2 ? cost / 6 : 0)));
  });
  mortalWounds(true);
  const units = states.map(([{ unit }, p]) => [unit, p]);
  const lost = (unit) => total(unhurt) - total(unit);
  const slain = (unit) => unit.filter((left) => !left).length;
  return {
    expectedDamage: average(units, lost),
    expectedModelsSlain: average(units, slain),
    killChance: average(units, (unit) => (unit.some(Boolean) ? 0 : 1)),
    distribution: histogram(units, lost),
    modelsSlain: histogram(units, slain),
    stages,
    selfDamage,
  };
}
