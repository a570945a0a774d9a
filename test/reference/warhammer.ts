// A slow, obvious 40k solver: every die in turn, the models as a list, and the saves sorted by face.
import {
  average,
  D6,
  damageRoll,
  dice,
  hitRoll,
  rerolling,
  saves,
  surely,
  andThen,
  times,
  total,
  woundRoll,
} from './warhammer-rolls';

/** In a pool of save dice, a Devastating Wound. It sorts after every face. */
const UNSAVEABLE = 7;
const pooled = (a, b) => [...a, ...b].sort();

/** One attack, as the pool of save dice that it causes. */
function oneAttack(gun, { hit, wound, save, lethal }) {
  const rules = gun.rules ?? {};
  const saveDie = andThen(save, (face) => surely([face]));
  const woundDie = andThen(wound, (result) => {
    if (result === 'fail') return surely([]);
    return result === 'crit' && rules.devastatingWounds ? surely([UNSAVEABLE]) : saveDie;
  });
  const oneMore = (pool) => andThen(woundDie, (more) => surely(pooled(pool, more)));
  return andThen(hit, (result) => {
    if (result === 'fail') return surely([]);
    if (result === 'pass') return woundDie;
    return andThen(dice(rules.sustainedHits), (extra) => times(extra, lethal ? saveDie : woundDie, oneMore));
  });
}

/** Tries every choice that the weapon has, against the group that it starts on. */
function bestAttack(gun, groups, { situation = {}, play = {} }, toughness, first) {
  const { hitReroll, woundReroll, twinLinked, lethalHits } = gun.rules ?? {};
  const core = play.reading === 'core';
  const either = (reroll) => (reroll === 'best' ? ['fails', 'all'] : [reroll]);
  const taking = { always: [true], never: [false], best: [true, false] }[(core && play.lethalHits) || 'always'];
  const fails = (face) => face === UNSAVEABLE || !saves(face, gun, first, situation);
  const save = rerolling((face) => ({ ones: face === 1, fails: fails(face) })[first.rules?.saveReroll]);
  let best;
  for (const onHit of either(hitReroll))
    for (const onWound of either(twinLinked && !['all', 'best'].includes(woundReroll) ? 'fails' : woundReroll))
      for (const lethal of lethalHits ? taking : [false]) {
        const hit = hitRoll(gun, groups, situation, core, onHit);
        const wound = woundRoll(gun, groups, situation, toughness, onWound);
        const pools = oneAttack(gun, { hit, wound, save, lethal });
        const unsaved = average(pools, (pool) => pool.filter(fails).length);
        const hits = average(
          hit,
          (result) => ({ fail: 0, pass: 1, crit: 1 + average(dice(gun.rules?.sustainedHits)) })[result],
        );
        if (!best || unsaved > best.unsaved + 1e-12) best = { pools, unsaved, hits };
      }
  return best;
}

function attacksRoll({ count = 1, attacks, rules = {} }, models, halfRange) {
  const extra = ((rules.blast ?? 0) + (rules.cleave ?? 0)) * Math.floor(models / 5);
  return times(count, surely(0), (sum) =>
    andThen(dice(attacks), (own) =>
      andThen(dice(halfRange ? rules.rapidFire : 0), (more) => surely(sum + own + more + extra)),
    ),
  );
}

/** A unit is the wounds left on each model. Adds what the weapon does from this one, which has chance `p`, to `stages`. */
function fire(gun, scenario, groups, models, unit, p, stages) {
  const { situation = {} } = scenario;
  const halfRange = gun.halfRange ?? situation.halfRange;
  const living = unit.some(Boolean) ? models.filter((_, m) => unit[m]) : [models.at(-1)];
  const bodyguard = living.filter(({ character }) => !character);
  const toughness = Math.max(...(bodyguard.length ? bodyguard : living).map((model) => model.toughness));
  const picked = gun.rules?.precision && living.find(({ character }) => character);
  const attack = bestAttack(gun, groups, scenario, toughness, picked || living[0]);

  const attacks = attacksRoll(gun, models.length, halfRange);
  const pools = andThen(attacks, (n) =>
    times(n, surely([]), (pool) => attack.pools.map(([more, q]) => [pooled(pool, more), q])),
  );
  stages.attacks += p * average(attacks);
  stages.hits += p * average(attacks) * attack.hits;
  stages.wounds += p * average(pools, (pool) => pool.length);

  const damage = new Map(groups.map((group) => [group, damageRoll(gun, group, halfRange)]));
  let states = pools.map(([pool, q]) => [{ pool, left: unit }, q]);
  while (states.some(([{ pool }]) => pool.length)) {
    const next = [];
    for (const [{ pool, left }, q] of states) {
      const [face, ...rest] = pool;
      let m = models.findIndex((model, i) => model === picked && left[i]);
      if (m < 0) m = left.some(Boolean) ? left.findIndex(Boolean) : models.length - 1;
      if (!face || (face !== UNSAVEABLE && saves(face, gun, models[m], situation))) {
        next.push([{ pool: rest, left }, q]);
        continue;
      }
      for (const [points, r] of damage.get(models[m])) {
        stages.unsaved += p * q * r;
        stages.rawDamage += p * q * r * points;
        stages.overkill += p * q * r * Math.max(0, points - left[m]);
        next.push([{ pool: rest, left: left.with(m, Math.max(0, left[m] - points)) }, q * r]);
      }
    }
    states = andThen(next, surely);
  }
  return states.map(([{ left }, q]) => [left, p * q]);
}

function histogram(chances, of) {
  const bins = Array(1 + Math.max(...chances.map(([outcome]) => of(outcome)))).fill(0);
  for (const [outcome, p] of chances) bins[of(outcome)] += p;
  return bins;
}

export function slowAttack(scenario) {
  const listed = [scenario.target, ...(scenario.target.others ?? [])].map((group) => ({ ...group }));
  const groups = [...listed.filter(({ character }) => !character), ...listed.filter(({ character }) => character)];
  const models = groups.flatMap((group) => Array(group.models).fill(group));
  const unhurt = models.map(({ wounds }) => wounds);
  const stages = { attacks: 0, hits: 0, wounds: 0, unsaved: 0, rawDamage: 0, overkill: 0 };
  let units = surely(unhurt);
  let selfDamage = 0;
  for (const gun of scenario.weapons) {
    units = andThen(
      units.flatMap(([unit, p]) => fire(gun, scenario, groups, models, unit, p, stages)),
      surely,
    );
    const hurt = scenario.situation?.attackerIsMonsterOrVehicle ? 3 : 1;
    if (gun.rules?.hazardous) selfDamage += (gun.count ?? 1) * total(D6.map((face) => (face <= 2 ? hurt / 6 : 0)));
  }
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
